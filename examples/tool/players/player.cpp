#include "tool/players/player.hpp"

#include <algorithm>
#include <utility>

#include "tool/support/text.hpp"

namespace reversi::tool {

PlayerCache::PlayerCache(PlayerFactory factory, const PlayerOptions& options)
    : factory_(std::move(factory)), options_(options) {}

Player& PlayerCache::player(const Variant& variant, Scoring scoring) {
    if (!player_ || variant != variant_ || scoring != scoring_) {
        // The old one goes first, so that the memory budget holds.
        player_.reset();
        player_ = factory_(options_, variant, scoring);
        variant_ = variant;
        scoring_ = scoring;
    }
    return *player_;
}

void PlayerCache::reset() {
    if (player_)
        player_->reset();
}

std::vector<PlayerCache> players_for_threads(const PlayerFactory& factory, PlayerOptions options,
                                             std::size_t count) {
    options.threads = count > 1 ? 1 : options.threads;
    if (options.memory)
        *options.memory /= count;
    std::vector<PlayerCache> players;
    players.reserve(count);
    while (players.size() < count)
        players.emplace_back(factory, options);
    return players;
}

std::string start_of_line(std::span<const Move> line) {
    return joined(line.first(std::min<std::size_t>(line.size(), 12)));
}

std::vector<double> ranked_discs(const std::vector<RatedMove>& moves) {
    std::vector<double> discs(moves.size());
    const auto gap = [&](std::size_t i) { return moves[i - 1].score == moves[i].score ? 0 : 0.01; };
    const auto raise = [&](auto is_raised) {
        for (std::size_t i = moves.size(); i-- > 1;) {
            if (is_raised(moves[i - 1].score))
                discs[i - 1] = std::max(discs[i - 1], discs[i] + gap(i));
        }
    };
    for (std::size_t i = 0; i < moves.size(); ++i)
        discs[i] = moves[i].score.expected_discs();
    // A proof with no exact margin gives way to a guess, and both to an exact margin.
    raise([](Score score) { return score == Score::win(); });
    for (std::size_t i = 1; i < moves.size(); ++i) {
        if (!moves[i].score.exact_margin())
            discs[i] = std::min(discs[i], discs[i - 1] - gap(i));
    }
    raise([](Score score) { return !score.exact_margin(); });
    return discs;
}

} // namespace reversi::tool
