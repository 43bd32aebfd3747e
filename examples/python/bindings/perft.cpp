#include <reversi/reversi.hpp>

#include <cmath>
#include <cstdint>
#include <type_traits>

#include "watch.hpp"

namespace bindings {
namespace {

/// `perft` cannot be stopped, so a large tree is counted in parts, with a look for Ctrl-C between.
template <class B>
std::uint64_t count_in_parts(const B& board, int depth, const PerftOptions& options,
                             const std::function<bool()>& look) {
    look();
    // A part takes about a tenth of a second. Moves that are few now soon grow more numerous.
    const double most_leaves = std::is_same_v<B, Board> ? 5e8 : 5e7;
    const double moves =
        (std::max)(std::sqrt(static_cast<double>(perft(board, 2))), std::sqrt(board.size().area()));
    if (std::pow(moves, (std::min)(depth, empty_count(board))) <= most_leaves || is_over(board))
        return perft(board, depth, options);
    if (must_pass(board))
        return count_in_parts(after_unchecked(board, Move::pass()), depth - 1, options, look);
    std::uint64_t leaves = 0;
    for (const Square square : board.legal_moves())
        leaves += count_in_parts(after_unchecked(board, square), depth - 1, options, look);
    return leaves;
}

std::uint64_t count_leaves(const AnyGame& game, int depth, int threads) {
    const PerftOptions options{in_range("threads", threads, 1, 64)};
    require_range("depth", depth, 0, 512);
    return Gil::without([&, board = game.board()] {
        if (const Expected<Board> standard = board_cast<Board>(board))
            return count_in_parts(*standard, depth, options, watch());
        return count_in_parts(board, depth, options, watch());
    });
}

} // namespace

void bind_perft(nb::module_& module) {
    module.def("perft", count_leaves, "game"_a, "depth"_a, nb::kw_only(), "threads"_a = 1,
               "The leaves of the game tree, `depth` plies below the game's position.");
}

} // namespace bindings
