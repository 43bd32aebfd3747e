#include "tool/players/built_in.hpp"

#include <reversi/engine.hpp>

#include "tool/players/baseline.hpp"
#include "tool/support/failure.hpp"

namespace reversi::tool {
namespace {

/// An engine whose level or strength also says how much work a review does.
struct LeveledEngine : Engine<DynamicBoard> {
    void judge() = delete;
};

Player make_engine_player(const PlayerOptions& options, const Variant& variant, Scoring scoring) {
    EngineOptions settings{.level = options.level,
                           .scoring = scoring,
                           .seed = options.seed.value_or(0),
                           .threads = options.threads,
                           .variety = options.variety,
                           .strength = options.strength,
                           .character = options.character};
    settings.memory = options.memory.value_or(settings.memory);
    if (options.book) {
        if (const Expected<void> fit = options.book->book.fits(variant, scoring))
            settings.book = options.book->book;
        else if (!options.book->name.empty())
            throw Failure{options.book->name + ": " + fit.error().message()};
    }
    if (options.weights)
        or_fail(options.weights->evaluator.fits(variant), options.weights->name);
    Engine<DynamicBoard> engine = options.weights
                                      ? Engine<DynamicBoard>{settings, options.weights->evaluator}
                                      : Engine<DynamicBoard>{settings};
    // A player that is limited by work may as well unpack its weights as it goes.
    if (options.time || !(options.has_level_or_strength() || options.has_limit()))
        engine.prepare(variant).value();
    if (options.has_level_or_strength())
        return LeveledEngine{std::move(engine)};
    return engine;
}

} // namespace

Player make_player(const PlayerOptions& options, const Variant& variant, Scoring scoring) {
    switch (options.searcher) {
    case Searcher::engine:
        return make_engine_player(options, variant, scoring);
    case Searcher::alpha_beta:
        return make_alpha_beta_player(options, variant, scoring);
    case Searcher::negamax:
        return Negamax<DynamicBoard>{{.scoring = scoring}};
    case Searcher::mcts:
        return make_mcts_player(options, variant, scoring);
    case Searcher::mcts_trained:
        return make_trained_mcts_player(options, variant, scoring);
    case Searcher::random:
    case Searcher::most_flips:
        break;
    }
    return Baseline{options, scoring};
}

} // namespace reversi::tool
