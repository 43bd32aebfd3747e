#include <algorithm>

#include <reversi/reversi.hpp>

#include "tool/commands/commands.hpp"
#include "tool/commands/json.hpp"
#include "tool/platform/platform.hpp"
#include "tool/play/board_view.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {
namespace {

/// Only playouts, which go many at once on a `BitBoard`, run mainly on AVX-512 code.
Isa isa_of(Searcher searcher, const DynamicBoard& board) {
    if (searcher == Searcher::negamax || searcher == Searcher::random ||
        searcher == Searcher::most_flips)
        return Isa::portable;
    const bool is_batched =
        searcher == Searcher::mcts &&
        on_fastest_type(board, []<class B>(const B&) { return !std::same_as<B, DynamicBoard>; });
    return std::min(active_isa(), is_batched ? Isa::avx512 : Isa::avx2);
}

std::string search_row(const SearchResult& result) {
    return pad_left(std::to_string(result.depth), 5) + pad_left(to_string(result.score), 8) +
           pad_left(with_commas(result.nodes), 15) +
           pad_left(with_decimals(in_seconds(result.time), 3), 9) + "  " +
           start_of_line(result.line);
}

void print_conclusion(const SearchResult& result, const DynamicBoard& board, Isa isa,
                      bool with_moves, std::ostream& out) {
    if (!result.move) {
        out << "The game is over: " << discs_text(board) << ", " << to_string(result.score)
            << " for " << to_string(board.turn()) << ".\n";
        return;
    }
    out << '\n';
    if (with_moves) {
        for (const RatedMove& rated : result.moves)
            out << pad_left(to_string(rated.move), 5) << pad_left(to_string(rated.score), 8) << "  "
                << start_of_line(rated.line) << '\n';
        out << '\n';
    }
    const char* const kind = result.from_book           ? "discs, from the book"
                             : result.score.is_proven() ? "proven"
                             : result.score.in_discs()  ? "discs, estimated"
                                                        : "win rate";
    out << "Best move for " << to_string(board.turn()) << ": " << to_string(*result.move) << ", "
        << to_string(result.score) << " (" << kind << ")\n"
        << "Chance to win: " << with_decimals(100 * win_chance(result.score, board), 0) << "%\n"
        << counted(result.nodes, "node") << " in " << seconds_text(result.time) << ", "
        << rate_text(result.nodes, result.time) << " nodes/s, on " << to_string(isa) << " code\n";
}

} // namespace

int run_search(const Options& options, const Console& console, const PlayerFactory& factory) {
    const DynamicGame game = read_position(options.operands, options.rules);
    const DynamicBoard& board = game.board();
    Player player =
        factory(options.player, board.variant(), options.rules.scoring.value_or(Scoring::discs));

    Progress progress{console};
    if (!options.json) {
        console.out << draw_game(game, {.color = console.color}) << '\n';
        if (!is_over(board))
            progress.print("depth   score          nodes  seconds  line");
    }
    // A row for each depth; later reports from the same depth only pass by on the terminal.
    SearchResult shown{.depth = -1};
    Limits limits = options.player.limits(platform::interrupted);
    limits.progress = [&](const SearchResult& result) {
        if (!options.json && result.depth > shown.depth) {
            progress.clear();
            progress.print(search_row(result));
            shown = result;
        } else if (progress.is_due()) {
            progress.show(search_row(result));
        }
    };
    const Isa isa = isa_of(options.player.searcher, board);
    const bool with_moves = options.moves.has_value();
    const SearchResult result = options.moves ? player.analyze(board, limits, *options.moves)
                                              : assess(player, board, limits);
    progress.clear();

    if (options.json) {
        progress.print(search_json(board, result, isa, with_moves));
        return exit_success;
    }
    if (result.move &&
        (result.depth != shown.depth || result.score != shown.score || result.line != shown.line))
        progress.print(search_row(result));
    print_conclusion(result, board, isa, with_moves, console.out);
    return exit_success;
}

int run_welcome(const Options& /*options*/, const Console& console, const PlayerFactory& factory) {
    const Options example{.operands = {"f5d6c3d3c4f4f6f3e6e7"},
                          .player = {.time = std::chrono::milliseconds{300}}};
    console.out << "reversi " << version << ": a short search after " << example.operands[0]
                << "\n\n";
    run_search(example, console, factory);
    console.out << R"(
Try next (in a checkout, `examples/run` stands for `reversi`):
  reversi play                          play against the computer
  reversi search f5d6c3 --time 2s       think about a position
  reversi perft --depth 11              time move generation
  reversi solve tests/data/end14.obf    solve endgames exactly
  reversi match medium easy --games 20  set two players against each other
  reversi --help                        every command
)";
    return exit_success;
}

} // namespace reversi::tool
