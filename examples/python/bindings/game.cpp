#include <nanobind/operators.h>
#include <reversi/formats.hpp>

#include "values.hpp"

namespace bindings {
namespace {

Square square_on(const AnyGame& game, std::string_view name) {
    const Square square = value_of(parse_square(name));
    if (!game.board().size().contains(square))
        fail(Error{ErrorCode::off_board});
    return square;
}

void play(AnyGame& game, std::string_view name) {
    const Expected<Move> move = parse_move(name);
    if (!move)
        fail(move.error(), "IllegalMoveError");
    if (const Expected<Played> played = game.play(*move); !played) {
        const Error& error = played.error();
        fail({error.code(), to_string(*move) + ": " + error.message()}, "IllegalMoveError");
    }
}

AnyGame game_of(const std::string& saved) {
    return value_of(parse_game<DynamicBoard>(saved));
}

void bind_making(nb::class_<AnyGame>& type) {
    type.def(
            "__init__",
            [](AnyGame* self, const SizeArgument& size, const std::optional<ShapeName>& shape,
               const std::vector<std::string>& blocked, const std::optional<GoalName>& goal,
               int handicap, const StartName& start, const PassesName& passes) {
                new (self) AnyGame{start_of(rules_of(size, shape, blocked, goal), start, handicap),
                                   *passes};
            },
            "size"_a = 8, nb::kw_only(), "shape"_a = nb::none(), "blocked"_a = nb::tuple(),
            "goal"_a = nb::none(), "handicap"_a = 0, "start"_a = "fixed", "passes"_a = "automatic")
        .def_static(
            "parse",
            [](std::string_view text, const std::optional<SizeArgument>& size, int handicap,
               const std::optional<StartName>& start, const PassesName& passes) {
                return value_of(parse_game<DynamicBoard>(
                    text, {size_of(size), chosen(start), *passes, stated_variant(size), handicap}));
            },
            "text"_a, nb::kw_only(), "size"_a = nb::none(), "handicap"_a = 0,
            "start"_a = nb::none(), "passes"_a = "automatic",
            "Reads a transcript, such as 'f5d6', or a saved game.")
        .def_static(
            "from_board",
            [](std::string_view text, const PassesName& passes) {
                AnyGame game{value_of(parse_board<DynamicBoard>(text)), *passes};
                game.undo();
                return game;
            },
            "text"_a, nb::kw_only(), "passes"_a = "automatic",
            "A game at the position of a board string, even if its side to move must pass.")
        .def(
            "copy", [](const AnyGame& game) { return game; }, "A copy, with the whole history.")
        .def(nb::self == nb::self, nb::sig("def __eq__(self, other: object, /) -> bool"));
    type.attr("__hash__") = nb::none();
    def_pickling(
        type, [](const AnyGame& game) { return to_string(game); }, game_of);
}

void bind_playing(nb::class_<AnyGame>& type) {
    type.def("play", play, "move"_a,
             "Plays a move such as 'f5' or 'pass', or raises IllegalMoveError and changes nothing.")
        .def(
            "legal_moves",
            [](const AnyGame& game) {
                return must_pass(game.board()) ? std::vector{to_string(Move::pass())}
                                               : names_of(game.board().legal_moves());
            },
            "What may be played: only 'pass' if that is forced, and nothing once the game is over.")
        .def(
            "flips",
            [](const AnyGame& game, std::string_view square) {
                return names_of(game.board().flips(square_on(game, square)));
            },
            "square"_a, "The discs that a move would flip; none if it is illegal.")
        .def(
            "undo",
            [](AnyGame& game, const std::optional<ColorName>& color) {
                return color ? game.undo(**color) : game.undo();
            },
            "color"_a = nb::none(),
            "Goes back one ply, which may be a pass, or to a color's last choice. False if there "
            "is none.")
        .def("redo", &AnyGame::redo, "Plays an undone ply again. False if there is none.")
        .def_prop_ro(
            "moves", [](const AnyGame& game) { return names_of(game.moves()); },
            "The plies so far, passes included.");
}

void bind_position(nb::class_<AnyGame>& type) {
    type.def_prop_ro(
            "size",
            [](const AnyGame& game) {
                return std::pair{game.board().size().width, game.board().size().height};
            },
            "The width and the height.")
        .def_prop_ro(
            "variant", [](const AnyGame& game) { return game.board().variant(); },
            "The size, the blocked squares and the goal.")
        .def_prop_ro("turn", [](const AnyGame& game) { return ColorName{game.board().turn()}; })
        .def(
            "disc_at",
            [](const AnyGame& game, std::string_view square) -> std::optional<ColorName> {
                return game.board().at(square_on(game, square));
            },
            "square"_a)
        .def(
            "disc_count",
            [](const AnyGame& game, const ColorName& color) {
                return disc_count(game.board(), *color);
            },
            "color"_a)
        .def("empty_count", [](const AnyGame& game) { return empty_count(game.board()); })
        .def("is_over", [](const AnyGame& game) { return is_over(game.board()); })
        .def(
            "outcome",
            [](const AnyGame& game) -> std::optional<OutcomeName> { return outcome(game.board()); },
            "None while the game goes on.")
        .def(
            "margin",
            [](const AnyGame& game, const ColorName& color, const ScoringName& scoring) {
                return margin(game.board(), *color, *scoring);
            },
            "color"_a, "scoring"_a = "discs",
            "That color's lead if the game ended here. The winner's is positive, under either "
            "goal.");
}

/// The first ply from which a game's image can be played. A symmetry may move the center of an odd
/// size, and the placements of the open start have no image then.
int first_with_image(const AnyGame& game, Symmetry symmetry) {
    if (keeps_rules(*DynamicBoard::create(game.board().size(), Start::open), symmetry))
        return 0;
    for (int ply = 0; ply <= game.ply(); ++ply) {
        const DynamicBoard& board = game.board(ply);
        if (disc_count(board, Color::black) + disc_count(board, Color::white) >= 4)
            return ply;
    }
    fail({ErrorCode::unsupported,
          "that symmetry moves the center of this size, where the first four discs must go"});
}

/// With the history, undone moves included.
AnyGame transformed_game(const AnyGame& game, Symmetry symmetry) {
    const Size size = game.board().size();
    if (static_cast<std::size_t>(symmetry) >= symmetries(size).size())
        fail({ErrorCode::bad_size, "only a square board has that symmetry"});
    const int first = first_with_image(game, symmetry);
    AnyGame image{transformed(game.board(first), symmetry), Passes::manual};
    const std::span<const Move> played = game.moves().subspan(static_cast<std::size_t>(first));
    for (const std::span<const Move> moves : {played, game.undone_moves()}) {
        for (const Move move : moves)
            image.play(transformed(move, symmetry, size)).value();
    }
    image.set_passes(game.passes());
    while (image.ply() > game.ply() - first)
        image.undo();
    return image;
}

void bind_images(nb::class_<AnyGame>& type) {
    type.def(
            "transformed",
            [](const AnyGame& game, const SymmetryName& symmetry) {
                return transformed_game(game, *symmetry);
            },
            "symmetry"_a, "The same game, turned or mirrored. Blocked squares move with it.")
        .def(
            "canonical",
            [](const AnyGame& game) {
                const Symmetry symmetry = canonical(game.board()).symmetry;
                return std::pair{transformed_game(game, symmetry), SymmetryName{symmetry}};
            },
            "The image whose position all mirror images share, and the symmetry that gives it.")
        .def(
            "position_hash", [](const AnyGame& game) { return hash_value(game.board()); },
            "64 bits, of the discs and the turn. It may change between releases.");
}

void bind_text(nb::class_<AnyGame>& type) {
    const auto svg = [](const AnyGame& game) {
        return to_svg(game.board(), {.legal_moves = true, .last_square = game.last_square()});
    };
    type.def(
            "transcript", [](const AnyGame& game) { return to_transcript(game); },
            "The moves so far, such as 'f5d6'.")
        .def(
            "board_string", [](const AnyGame& game) { return to_string(game.board()); },
            "The position, as `from_board` reads it.")
        .def(
            "saved", [](const AnyGame& game) { return to_string(game); },
            "The whole game as one line, which `parse` reads in every later release.")
        .def("svg", svg, "A picture of the position, with the legal moves and the last one.")
        .def("_repr_svg_", svg)
        .def("__str__",
             [](const AnyGame& game) {
                 return to_diagram(game.board(), {.last_square = game.last_square()});
             })
        .def("__repr__", [](const AnyGame& game) {
            const bool is_plain = game.board(0) == DynamicBoard{} && game.undone_moves().empty() &&
                                  game.passes() == Passes::automatic;
            return "Game.parse('" + (is_plain ? to_transcript(game) : to_string(game)) + "')";
        });
}

} // namespace

void bind_game(nb::module_& module) {
    nb::class_<AnyGame> type{module, "Game", "A board of any variant, with its history."};
    bind_making(type);
    bind_playing(type);
    bind_position(type);
    bind_images(type);
    bind_text(type);
}

} // namespace bindings
