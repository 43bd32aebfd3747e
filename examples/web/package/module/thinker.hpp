// An engine as a worker keeps it: making one, and readying it for a game.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <reversi/learn.hpp>

#include "exchange.hpp"

namespace wasm {

/// Stands for the library's own evaluators, with no tables until a game asks for them. An engine
/// otherwise begins with those of 8x8, whose weights a page would have to fetch for every board.
struct OnDemand : HeuristicEvaluator {};

} // namespace wasm

template <>
struct reversi::detail::OwnBackend<reversi::DynamicBoard, wasm::OnDemand> {
    static Backend<DynamicBoard> with(const EngineOptions& /*options*/, wasm::OnDemand /*tag*/) {
        return {make_backend<DynamicBoard>};
    }
};

namespace wasm {

struct Thinker {
    Engine<DynamicBoard> engine;
    std::optional<LearnedEvaluator> weights;
    Book book = {};
};

/// Takes a weights file, or no text.
inline Expected<std::optional<LearnedEvaluator>> take_weights() {
    const std::vector<std::string> files = take_texts();
    if (files.empty())
        return std::optional<LearnedEvaluator>{};
    const Expected<LearnedEvaluator> weights = LearnedEvaluator::load(files[0]);
    if (!weights)
        return weights.error();
    return std::optional{*weights};
}

/// Whether an engine would ever play from a book.
REVERSI_EXPORT bool plays_from_book(int level, double strength) {
    const EngineOptions options{.level = level_of(level), .strength = if_given<int>(strength)};
    return detail::style_of(options, Size{}.area()).book_moves > 0;
}

/// Takes what `take_weights` does, and answers with the engine's address. The variety is in discs.
/// Precondition: the options are within the bounds.
REVERSI_EXPORT reversi_status create_engine(int level, double strength, int scoring, double seed,
                                            double variety, int greed, int edges, int carelessness,
                                            reversi_error* error) {
    const EngineOptions options{.level = level_of(level),
                                .scoring = scoring_of(scoring),
                                .seed = static_cast<std::uint64_t>(seed),
                                .variety = static_cast<int>(std::lround(100 * variety)),
                                .strength = if_given<int>(strength),
                                .character = {greed, edges, carelessness}};
    const Expected<std::optional<LearnedEvaluator>> weights = take_weights();
    if (!weights)
        return fail(error, weights.error());
    Engine<DynamicBoard> engine = *weights ? Engine<DynamicBoard>{options, **weights}
                                           : Engine<DynamicBoard>{options, OnDemand{}};
    return answer(reinterpret_cast<std::uintptr_t>(new Thinker{std::move(engine), *weights}));
}

REVERSI_EXPORT void destroy_engine(Thinker* thinker) {
    delete thinker;
}

/// Must come before each question. Fails if the engine's weights are for another variant.
REVERSI_EXPORT reversi_status prepare_engine(Thinker* thinker, const reversi_game* game,
                                             reversi_error* error) {
    const Variant variant = game->game.board().variant();
    if (thinker->weights) {
        if (const Expected<void> fit = thinker->weights->fits(variant); !fit)
            return fail(error, fit.error());
    }
    return report(error, thinker->engine.prepare(variant));
}

/// Takes a book file, or no text for the book that it has. Fails if that does not fit the game.
REVERSI_EXPORT reversi_status prepare_book(Thinker* thinker, const reversi_game* game,
                                           reversi_error* error) {
    const std::vector<std::string> files = take_texts();
    const Expected<Book> book = files.empty() ? thinker->book : Book::load(files[0]);
    if (!book)
        return fail(error, book.error());
    const Variant variant = game->game.board().variant();
    if (const Expected<void> fit = book->fits(variant, thinker->engine.scoring()); !fit)
        return fail(error, fit.error());
    thinker->book = *book;
    return report(error, thinker->engine.set_book(*book));
}

} // namespace wasm
