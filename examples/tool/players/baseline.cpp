#include "tool/players/baseline.hpp"

#include <algorithm>

#include "tool/support/position.hpp"

namespace reversi::tool {

SearchResult Baseline::analyze(const DynamicBoard& board, const Limits& /*limits*/, int count) {
    if (is_over(board))
        return {.score = Score::exact(margin(board, board.turn(), scoring_))};
    std::vector<RatedMove> moves;
    for (const Move move : moves_or_pass(board)) {
        const int lead = is_greedy_ ? margin(after_unchecked(board, move), board.turn()) : 0;
        // Each goes in at a random place, which shuffles them all.
        moves.insert(moves.begin() + random_.below(static_cast<int>(moves.size()) + 1),
                     {.move = move, .score = Score::discs(lead), .line = {move}});
    }
    std::stable_sort(moves.begin(), moves.end(),
                     [](const RatedMove& a, const RatedMove& b) { return a.score > b.score; });
    moves.resize(std::min(moves.size(), static_cast<std::size_t>(std::max(count, 1))));
    return {.move = moves[0].move, .score = moves[0].score, .line = moves[0].line, .moves = moves};
}

} // namespace reversi::tool
