// Learning to play a variant.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "thinker.hpp"

namespace wasm {

inline std::string learned_file;

/// Takes earlier weights as `take_weights` does, and reports the part that is done. Answers with
/// the address and the length of a weights file, or with null after an abort.
REVERSI_EXPORT reversi_status learn_weights(const reversi_game* game, double games, double seed,
                                            double milliseconds, reversi_error* error) {
    using Timer = std::chrono::steady_clock;
    const Timer::time_point began = Timer::now();
    const std::optional<int> allowed = if_given<int>(milliseconds);
    const Expected<std::optional<LearnedEvaluator>> earlier = take_weights();
    if (!earlier)
        return fail(error, earlier.error());
    Expected<Learner> learner =
        Learner::create(game->game.board(), {.games = if_given<int>(games),
                                             .seed = static_cast<std::uint64_t>(seed),
                                             .earlier = *earlier});
    if (!learner)
        return fail(error, learner.error());
    while (!is_aborted()) {
        const std::optional<LearnedEvaluator> result = learner->work(std::chrono::milliseconds{20});
        tell(learner->progress());
        if (result) {
            learned_file = result->bytes();
            return answer(
                Json::object({{"address", reinterpret_cast<std::uintptr_t>(learned_file.data())},
                              {"length", learned_file.size()}}));
        }
        if (allowed && Timer::now() - began >= std::chrono::milliseconds{*allowed})
            learner->cut_short();
    }
    return answer(Json());
}

} // namespace wasm
