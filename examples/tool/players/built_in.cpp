#include "tool/players/built_in.hpp"

#include <reversi/engine.hpp>

#include "tool/players/baseline.hpp"
#include "tool/players/searcher_player.hpp"
#include "tool/support/failure.hpp"

namespace reversi::tool {
namespace {

class EnginePlayer final : public SearcherPlayer<DynamicBoard, Engine<DynamicBoard>> {
public:
    using SearcherPlayer::SearcherPlayer;

    SearchResult search_on_clock(const DynamicBoard& board, const Clock& clock,
                                 const Limits& limits) override {
        return searcher_.search_on_clock(board, clock, limits);
    }

    SearchResult solve(const DynamicBoard& board, const Limits& limits, int count) override {
        return searcher_.solve(board, limits, count);
    }

    /// A level or a strength that was asked for says how much work to do.
    SearchResult analyze_for_review(const DynamicBoard& board, const Limits& limits,
                                    const ReviewOptions& options) override {
        if (searcher_.level() || searcher_.strength())
            return Player::analyze_for_review(board, limits, options);
        return reversi::analyze_for_review(searcher_, board, limits, options);
    }
};

std::unique_ptr<Player> make_engine_player(const PlayerOptions& options, Size size,
                                           Scoring scoring) {
    EngineOptions settings{.level = options.level,
                           .scoring = scoring,
                           .seed = options.seed.value_or(0),
                           .threads = options.threads,
                           .variety = options.variety,
                           .strength = options.strength};
    settings.memory = options.memory.value_or(settings.memory);
    if (options.book) {
        settings.book = options.book->book;
        if (const Expected<void> fit = settings.book.fits(size, scoring);
            !fit && !options.book->name.empty())
            throw Failure{options.book->name + ": " + fit.error().message()};
    }
    Engine<DynamicBoard> engine{settings};
    engine.prepare(size).value();
    return std::make_unique<EnginePlayer>(std::move(engine));
}

} // namespace

std::unique_ptr<Player> make_player(const PlayerOptions& options, Size size, Scoring scoring) {
    switch (options.searcher) {
    case Searcher::engine:
        return make_engine_player(options, size, scoring);
    case Searcher::alpha_beta:
        return make_alpha_beta_player(options, size, scoring);
    case Searcher::negamax:
        return as_player<DynamicBoard>(Negamax<DynamicBoard>{{.scoring = scoring}});
    case Searcher::mcts:
        return make_mcts_player(options, size, scoring);
    case Searcher::mcts_trained:
        return make_trained_mcts_player(options, size, scoring);
    case Searcher::random:
    case Searcher::most_flips:
        break;
    }
    return std::make_unique<Baseline>(options, scoring);
}

} // namespace reversi::tool
