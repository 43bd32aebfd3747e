// Damage a valid record in one place, and the answer is the same game, a game that the damaged text
// really spells, or an error.
#include <functional>

#include "fixtures.hpp"

using namespace reversi;
using namespace reversi::test;

namespace {

using Squares = std::vector<Square>;

struct Layout {
    std::function<std::string(const Squares&)> write;
    ReadOptions options = {};
    /// In place of a square's letter, these do spell a shorter game, and a number after it.
    std::string_view signs = {};
};

Layout with_signs(std::string_view signs, Layout layout) {
    layout.signs = signs;
    return layout;
}

Record record_with(const Squares& squares) {
    Record record;
    for (const Square square : squares)
        record.moves.push_back({square});
    return record;
}

/// The texts of `after` follow the moves in turn. Every `number` moves are numbered, with `mark`.
Layout typed(const std::string& head, const std::vector<std::string>& after,
             const std::string& tail = "", std::size_t number = 0, const std::string& mark = "") {
    return {[=](const Squares& squares) {
        std::string text = head;
        for (std::size_t i = 0; i < squares.size(); ++i) {
            if (number != 0 && i % number == 0)
                text += std::to_string(i / number + 1) + mark;
            text += to_string(squares[i]) + (i + 1 < squares.size() ? after[i % after.size()] : "");
        }
        return text + tail;
    }};
}

Layout in_format(Format format) {
    return {[=](const Squares& squares) {
                const Expected<std::string> text = write_record(record_with(squares), format);
                return text ? *text : "";
            },
            {.format = format == Format::numbers ? std::optional{format} : std::nullopt}};
}

std::string quest_text(const Squares& squares) {
    std::string text = R"({"position":{"startPos":")" + to_string(squares[0]) + R"(","moves":[)";
    for (std::size_t i = 1; i < squares.size(); ++i)
        text += R"({"m":")" + to_string(squares[i]) + R"("},)";
    return text + R"({"s":"LOSE:RESIGN"}]}})";
}

/// Every text that is one slip away: a character left out, put in, replaced or swapped. The signs
/// that begin a remark or a score are left out, since with them a text does spell a shorter game.
std::vector<std::string> slips_of(const std::string& text, Random& random, int one_in,
                                  std::string_view signs = {}) {
    static const std::vector<std::string> strays{
        "c", "e",  "x",  "Q", "p", "3", "4", "0", "?", " ",      ",",      ".",
        "|", "\n", "\"", "]", ")", "*", ":", "_", "/", "\u0441", "\uff43", "\xe9"};
    std::vector<std::string> slips;
    const auto add = [&](std::size_t at, std::size_t length, const std::string& with) {
        if (random.below(one_in) == 0)
            slips.push_back(std::string{text}.replace(at, length, with));
    };
    for (std::size_t at = 0; at < text.size(); ++at) {
        add(at, 1, "");
        if (at + 1 < text.size())
            add(at, 2, {text[at + 1], text[at]});
        for (const std::string& stray : strays) {
            add(at, 0, stray);
            if (!mentions(signs, stray))
                add(at, 1, stray);
        }
    }
    return slips;
}

Squares squares_in(std::string_view text) {
    Squares squares;
    for (std::size_t i = 0; i + 1 < text.size(); ++i) {
        if (const Expected<Square> square = parse_square(text.substr(i, 2));
            square && Size{}.contains(*square))
            squares.push_back(*square);
    }
    return squares;
}

std::string without_punctuation(std::string text) {
    std::erase_if(text, [](char c) { return mentions(" ,\"])", {&c, 1}); });
    return text;
}

bool is_true_to(const std::string& damaged, const Squares& game, const Layout& layout) {
    const Expected<std::vector<Record>> records = read_records(damaged, layout.options);
    if (!records)
        return records.error().where().line > 0;
    Squares read;
    for (const Record& record : *records) {
        if (record.moves.empty())
            return false;
        for (const RecordedMove& ply : record.moves) {
            if (!ply.move.is_pass())
                read.push_back(ply.move.square());
        }
    }
    if (without_punctuation(layout.write(read)) == without_punctuation(damaged))
        return true;
    if (read.size() != game.size())
        return read.size() > game.size() && read == squares_in(damaged);
    // The slip may have made another legal move of one.
    int changed = 0;
    for (std::size_t i = 0; i < game.size(); ++i)
        changed += read[i] != game[i] ? 1 : 0;
    return changed <= 1;
}

#ifdef REVERSI_TEST_FULL
constexpr int slips_one_in = 1;
#else
constexpr int slips_one_in = 12;
#endif

} // namespace

TEST_CASE("a slip in a game never loses a move in silence") {
    const std::vector<Layout> layouts{
        with_signs(" ,", typed("", {""})),
        typed("", {" "}, "\n"),
        typed("", {", "}),
        typed("", {"-"}),
        typed("", {"\n"}, "\n"),
        typed("", {" ", "\n"}),
        with_signs(" ,", typed("", {"", "", "", "\n"})),
        typed("", {" "}, "", 2, ". "),
        typed("", {" "}, "", 1, "."),
        with_signs("\n", typed("", {" ", "\n"}, "\n", 2, ". ")),
        typed("", {" ", "\n"}, "\n", 2, " "),
        typed("Club night\n\n", {" ", "\n"}, "\n\nThanks!\n"),
        with_signs("\n", typed("Moves: ", {""}, " and so on")),
        with_signs("\n", typed("", {""}, "\t| Tiger\n")),
        typed("", {" "}, " +12\n"),
        with_signs(" ,", typed("", {""}, "\nBlack: Ann\n")),
        with_signs(" ,\n", typed("id,winner,moves\n12,-1,", {""}, "\n")),
        {quest_text},
        in_format(Format::ggf),
        in_format(Format::pgn),
        in_format(Format::sgf),
        in_format(Format::numbers)};
    Random random{14};
    for (const Layout& layout : layouts) {
        for (const std::size_t length : {2U, 3U, 4U, 5U, 6U, 9U, 12U}) {
            Squares game = squares_in(to_transcript(random_game(Board{}, random.next())));
            game.resize(std::min(length, game.size()));
            const std::string text = layout.write(game);
            REQUIRE(read_records(text, layout.options));
            REQUIRE(is_true_to(text, game, layout));
            for (const std::string& damaged : slips_of(text, random, slips_one_in, layout.signs)) {
                if (!is_true_to(damaged, game, layout))
                    FAIL_CHECK(damaged << " => " << outline_of(damaged, layout.options));
            }
        }
    }
}

TEST_CASE("a slip in a position changes no cell but its own") {
    Random random{15};
    for (const Variant& variant : {Variant{{6, 6}}, Variant::octagon({7, 7})}) {
        const DynamicBoard board = random_position(starting_board(variant).value(), 14, 3);
        const std::string cells = to_string(board);
        const std::string turn = to_string(board.turn()) + " to move\n";
        for (const std::string& text : {cells, to_diagram(board) + turn}) {
            REQUIRE(record_of(text).start == board);
            for (const std::string& damaged : slips_of(text, random, slips_one_in)) {
                const Expected<Record> record = read_record(damaged);
                if (!record)
                    continue;
                const std::string read = to_string(record->start);
                int changed = record->start.size() == board.size() ? 0 : board.size().area();
                for (std::size_t i = 0; changed <= 2 && cells[i] != ' '; ++i)
                    changed += read[i] != cells[i] ? 1 : 0;
                // A swap moves two cells, and a cell put in or left out would move all after it.
                if (changed > (damaged.size() == text.size() ? 2 : 0))
                    FAIL_CHECK(damaged << " => " << read);
            }
        }
    }
}
