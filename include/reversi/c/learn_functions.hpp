// The C interface's learning, and an engine's weights. Part of reversi.h. No other part refers to
// this one, so a linker can drop it from a program that does not learn.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

#include "boundary.hpp"

#ifdef REVERSI_C_IMPLEMENTATION
#include "../learn.hpp"
#include "searching.hpp"

struct reversi_learner {
    reversi::Learner learner;
    std::optional<reversi::LearnedEvaluator> weights = std::nullopt;
};

namespace reversi::inline v1::detail::c {

/// Reads a weights file that must be for `variant`. NULL and 0 leave `weights` as it is.
inline reversi_status read_weights(const void* bytes, std::size_t length, const Variant& variant,
                                   std::optional<LearnedEvaluator>& weights, reversi_error* error) {
    if (bytes == nullptr)
        return length == 0 ? REVERSI_OK : refuse(error, "the weights are NULL");
    Expected<LearnedEvaluator> loaded =
        LearnedEvaluator::load({static_cast<const char*>(bytes), length});
    if (!loaded)
        return fail(error, loaded.error());
    weights = std::move(*loaded);
    return report(error, weights->fits(variant));
}

/// The options that would make the engine as it is now.
inline EngineOptions current_options(const reversi_engine& engine) {
    EngineOptions options = engine.first_options;
    options.level = engine.engine.level();
    options.strength = engine.engine.strength();
    options.book = engine.book;
    return options;
}

} // namespace reversi::inline v1::detail::c

// NOLINTBEGIN(misc-definitions-in-headers): one file of a program compiles them.

reversi_status reversi_learner_create(const reversi_game* game,
                                      const reversi_learn_options* options, const void* earlier,
                                      size_t length, reversi_learner** learner,
                                      reversi_error* error) {
    using namespace reversi::detail::c;
    if (learner == nullptr)
        return refuse(error, "the place for the learner is NULL");
    *learner = nullptr;
    if (game == nullptr)
        return refuse(error, "the game is NULL");
    reversi_learn_options given;
    if (const reversi_status status = read_struct(options, given, error); status != REVERSI_OK)
        return status;
    return guarded(error, [&]() -> reversi_status {
        const reversi::DynamicBoard& start = game->game.board();
        reversi::LearnOptions wanted{.seed = given.seed};
        if (given.games != 0)
            wanted.games = given.games;
        if (const reversi_status status =
                read_weights(earlier, length, start.variant(), wanted.earlier, error))
            return status;
        auto made = reversi::Learner::create(start, wanted);
        if (!made)
            return fail(error, made.error());
        *learner = new reversi_learner{std::move(*made)};
        return REVERSI_OK;
    });
}

void reversi_learner_destroy(reversi_learner* learner) {
    delete learner;
}

reversi_status reversi_learner_work(reversi_learner* learner, int64_t microseconds, int* done,
                                    reversi_error* error) {
    using namespace reversi::detail::c;
    if (done == nullptr)
        return refuse(error, "the place for the answer is NULL");
    *done = 0;
    if (learner == nullptr)
        return refuse(error, "the learner is NULL");
    return guarded(error, [&]() -> reversi_status {
        learner->weights = learner->learner.work(duration_of(microseconds));
        *done = learner->weights ? 1 : 0;
        return REVERSI_OK;
    });
}

double reversi_learner_progress(const reversi_learner* learner) {
    return learner == nullptr ? 0 : learner->learner.progress();
}

void reversi_learner_cut_short(reversi_learner* learner) {
    if (learner != nullptr)
        learner->learner.cut_short();
}

reversi_status reversi_learner_save(const reversi_learner* learner, void* buffer, size_t capacity,
                                    size_t* length, reversi_error* error) {
    using namespace reversi::detail::c;
    if (const reversi_status status = begin_bytes(buffer, capacity, length, error))
        return status;
    if (learner == nullptr)
        return refuse(error, "the learner is NULL");
    if (!learner->weights)
        return refuse(error, "there are no weights yet: call reversi_learner_work until done");
    const std::string_view file = learner->weights->bytes();
    if (length != nullptr)
        *length = file.size();
    return guarded(error, [&] { return write_bytes(file, buffer, capacity, error); });
}

reversi_status reversi_engine_set_weights(reversi_engine* engine, const reversi_game* game,
                                          const void* bytes, size_t length, reversi_error* error) {
    using namespace reversi::detail::c;
    using Engine = reversi::Engine<reversi::DynamicBoard>;
    return with_game(engine, game, error, [&]() -> reversi_status {
        const reversi::Variant variant = game->game.board().variant();
        std::optional<reversi::LearnedEvaluator> weights;
        if (const reversi_status status = read_weights(bytes, length, variant, weights, error))
            return status;
        // The old engine goes last, so that it stays if memory runs out.
        const reversi::EngineOptions options = current_options(*engine);
        Engine next = weights ? Engine{options, *weights} : Engine{options};
        next.prepare(variant).value();
        engine->engine = std::move(next);
        engine->begun_at.reset();
        return REVERSI_OK;
    });
}

// NOLINTEND(misc-definitions-in-headers)
#endif
