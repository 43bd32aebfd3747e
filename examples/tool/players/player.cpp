#include "tool/players/player.hpp"

#include <algorithm>
#include <utility>

namespace reversi::tool {

SearchResult Player::search_on_clock(const DynamicBoard& board, const Clock& clock,
                                     const Limits& limits) {
    Limits timed = limits;
    timed.time = std::min(limits.time.value_or(Duration::max()), time_for_move(board, clock));
    return search(board, timed);
}

SearchResult Player::solve(const DynamicBoard& board, const Limits& limits, int count) {
    Limits to_the_end = limits;
    to_the_end.depth = limits.depth.value_or(empty_count(board));
    return analyze(board, to_the_end, count);
}

PlayerCache::PlayerCache(PlayerFactory factory, const PlayerOptions& options)
    : factory_(std::move(factory)), options_(options) {}

Player& PlayerCache::player(Size size, Scoring scoring) {
    if (!player_ || size != size_ || scoring != scoring_) {
        // The old one goes first, so that the memory budget holds.
        player_ = nullptr;
        player_ = factory_(options_, size, scoring);
        size_ = size;
        scoring_ = scoring;
    }
    return *player_;
}

void PlayerCache::reset() {
    if (player_)
        player_->reset();
}

double nominal_discs(Score score) {
    if (const std::optional<double> discs = score.in_discs())
        return *discs;
    if (score.is_proven())
        return score.is_win() ? 1 : -1;
    return 100 * (score.as_win_rate().value_or(0.5) - 0.5);
}

} // namespace reversi::tool
