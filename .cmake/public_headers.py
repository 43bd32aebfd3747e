"""Copies what is public in the headers into a folder, in a form that Doxygen reads well.

    python3 public_headers.py include/reversi FOLDER

It relies on clang-format's layout. Lines keep their numbers, so that a warning leads to its place.
"""

import re
import sys
from pathlib import Path

# A name is listed under the first of these headers that brings it in.
UMBRELLAS = {
    "rules": "Boards, games and plain notation.",
    "reversi": "Perft, batches, and the evaluators and searchers that need no weights.",
    "engine": "The ready-made opponent, and its trained weights.",
    "formats": "Readers and writers of game records.",
    "book": "The built-in opening book.",
    "openings": "Names of openings, balanced starts, and making books.",
    "coach": "Reviews of moves, and puzzles.",
    "learn": "Learning to play a variant.",
    "learning": "Many games as arrays, and self-play with your network.",
    "match": "A match's score and Elo.",
}

HIDDEN = [
    r"^namespace ([\w: ]*detail[\w:]*) \{$.*?^\} // namespace \1$",
    r"^(///[^\n]*\n)*(template [^\n]*\n)?struct (detail|std)::([^\n]*\{\};$|.*?^\};$)",
    r"^template [^\n]*\ninline constexpr bool detail::[^;]*;",
    r"^(extern template |REVERSI_\w+\(extern template)[^;]*;",
    r"^#define (?!REVERSI_ASSERT)([^\n]*\\\n)*[^\n]*",
    r"^ *friend [^(;]*;",
    r"^(template [^\n]*\n)?(enum class \w+ : [\w ]+|class \w+|struct \w+);",
    r"^/// For a standard library that has no .*?^\};",
]

REWRITTEN = [
    (r"::inline v1", ""),
    # Or else the comment that follows would be the group's, and not its members'.
    (r"///(@[{}])", r"/** \1 */"),
    (r"\[\[nodiscard\]\] |REVERSI_(INLINE|COLD|NOINLINE) ", ""),
    (r"(static constexpr \S+ \w+) = detail::[^;]*;", r"\1;"),
    (r"detail::words_for\(Width\* Height\)", "(Width * Height + 63) / 64"),
    # The front page explains the few that are left in signatures.
    (r"detail::", ""),
    (
        r"^    (friend .*operator==.* = default;)",
        r"/** Whether all of their parts are equal. */ \1",
    ),
    (r"^    (friend .*operator<=>.* = default;)", r"/** In the class's order. */ \1"),
    # Copying, moving and destroying.
    (
        r"^    (?=(constexpr )?(~\w+\(|\w+& operator=\(|(\w+)\((const )?\3&&?( other)?\)))",
        "/** @private */ ",
    ),
]


def blank(match: re.Match[str]) -> str:
    return "\n" * match[0].count("\n")


def with_inherited_members(text: str, headers: Path) -> str:
    """Puts the public members of the boards' hidden base at the end of the derived class."""
    text, derives = re.subn(r" : public detail::board_base::[^{]*", blank, text)
    if not derives:
        return text
    base = (headers / "board/bit_set_board.hpp").read_text(encoding="utf-8")
    members = base[base.index("public:") : base.rindex("protected:")]
    members = members.replace("BitSetBoard", re.findall(r"^class (\w+)", text, re.M)[0])
    return text.replace("\n};", f"\n{members}}};", 1)


def public_cpp(text: str, umbrella: str) -> str:
    for pattern in HIDDEN:
        text = re.sub(pattern, blank, text, flags=re.M | re.S)
    for pattern, replacement in REWRITTEN:
        text = re.sub(pattern, replacement, text, flags=re.M)
    opening = f"/** @addtogroup {umbrella}_hpp */ /** @{{ */"
    text = re.sub(r"^namespace reversi \{$", rf"\g<0> {opening}", text, flags=re.M)
    text = re.sub(r"^\} // namespace reversi$", r"/** @} */ }", text, flags=re.M)
    return re.sub(r"^///(?=.*\n#define)", f"/// @ingroup {umbrella}_hpp\n///", text, flags=re.M)


def public_c(text: str) -> str:
    """The C header has plain comments. One that stands apart from any code begins a section."""

    def section(match: re.Match[str]) -> str:
        name = re.sub(r"\W", "_", match[1].lower())
        return f"\n/** @}} */ /** @defgroup c_{name} {match[1]}\n@ingroup c{match[2]}\n@{{ */\n"

    text = text[: text.index("#if defined(REVERSI_C_IMPLEMENTATION) &&")]
    text = re.sub(r"^/\* How the functions are exported.*?\n\n", blank, text, flags=re.M | re.S)
    text = re.sub(r"^#.*|REVERSI_C_API |^extern \"C\" \{$|^\}$", "", text, flags=re.M)
    text = re.sub(r"\n\n/\* ([\w ]+)((?:\n \*.*)*) \*/\n\n", section, text)
    text = re.sub(r"\A/\* (.*?)\*/", r"/** @defgroup c c/reversi.h\n\1 @{ */", text, flags=re.S)
    text = re.sub(r"^( *)/\* ", r"\1/** ", text, flags=re.M).replace("/* ", "/**< ")
    text = re.sub(r"^typedef (struct \w+ \{.*?^\}) \w+;", r"\1;", text, flags=re.M | re.S)
    return text + "/** @} */\n"


def uncommented_types(text: str) -> list[int]:
    """The lines of types and concepts with no comment, not all of which Doxygen warns of."""
    kinds = r"^(template .*\n)?(class|struct|enum|concept) "
    return [
        text.count("\n", 0, match.start()) + 1
        for match in re.finditer(kinds, text, re.M)
        if not re.search(r"^(///|/\*\* | \* ).*\n\Z", text[: match.start()], re.M)
    ]


def main(headers: Path, output: Path) -> None:
    seen: set[Path] = set()
    faults: list[str] = []

    def write(name: Path, text: str) -> None:
        faults.extend(f"{headers / name}:{n}: no comment" for n in uncommented_types(text))
        (output / name).parent.mkdir(parents=True, exist_ok=True)
        (output / name).write_text(text, encoding="utf-8")

    def visit(header: Path, umbrella: str) -> None:
        if header in seen:
            return
        seen.add(header)
        text = header.read_text(encoding="utf-8")
        for included in re.findall(r'^#include "(.*)"', text, re.M):
            visit((header.parent / included).resolve(), umbrella)
        text = public_cpp(with_inherited_members(text, headers), umbrella)
        write(header.relative_to(headers), text)

    if unlisted := {path.stem for path in headers.glob("*.hpp")} - {"fwd", *UMBRELLAS}:
        sys.exit(f"{__file__}: UMBRELLAS lacks {', '.join(sorted(unlisted))}")
    groups = ""
    for name, summary in UMBRELLAS.items():
        visit(headers / f"{name}.hpp", name)
        groups += f"/// @defgroup {name}_hpp {name}.hpp\n/// {summary}\n\n"
    write(Path("0.dox"), groups)
    write(Path("c/reversi.h"), public_c((headers / "c/reversi.h").read_text(encoding="utf-8")))
    if faults:
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]))
