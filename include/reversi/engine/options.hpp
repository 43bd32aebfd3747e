#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../board/scoring.hpp"
#include "../book/book.hpp"
#include "../core/resource.hpp"
#include "level.hpp"

namespace reversi::inline v1 {

/// An opponent's tastes. They are no larger than its random mistakes, so it stays at about
/// the strength that was asked for. The stronger it is, the less they show.
struct Character {
    /// From -100, which likes to flip few discs, to 100, which likes to flip many.
    int greed = 0;
    /// From -100, which keeps to the middle, to 100, which loves edges and corners.
    int edges = 0;
    /// From 0 to 100: it plays most moves better, and now and then blunders.
    int carelessness = 0;

    friend bool operator==(const Character&, const Character&) = default;
};

/// The options for an `Engine`. `validate` says whether they are right.
struct EngineOptions {
    /// The strength that plays as `Level::expert`.
    static constexpr int max_strength = 100;
    /// Ten discs, in hundredths.
    static constexpr int max_variety = 1000;

    /// With none, the engine plays at full strength within the limits that it is given, and with no
    /// limit either, it does an expert's work. Limits also cut a level short.
    std::optional<Level> level = std::nullopt;
    /// Who gets the empty squares, in the margins that it plays for and gives.
    Scoring scoring = Scoring::discs;
    /// Each seed plays its own games. Give a new one for each game that should differ.
    std::uint64_t seed = 0;
    /// Bytes for all of its tables.
    std::size_t memory = std::size_t{16} << 20;
    /// Easy, medium, hard and a strength below 100 always use one.
    int threads = 1;
    /// Hundredths of a disc, from 0 to `max_variety`, that a move may give up to vary the play.
    /// This is on top of the level's own variety. Proofs and analyses are never varied.
    int variety = 0;
    /// In place of a level: from 0, which is about a random mover, to 100, which is `expert`.
    std::optional<int> strength = std::nullopt;
    /// The openings to play from, at full strength, as `expert`, and from strength 71 up. It is
    /// never used in a game that it does not fit; `Engine::set_book` refuses such a book.
    Book book = {};
    /// Its tastes. By default it has none.
    Character character = {};
    /// Where its tables and its own copy of the built-in weights come from. Null is `operator new`.
    MemoryResource* memory_resource = nullptr;
};

/// The rule for an engine's options, in every interface: a level or a strength but not both, a
/// strength from 0 to 100, a variety from 0 to 10 discs, and a character in range.
inline Expected<void> validate(const EngineOptions& options) {
    if (options.level && options.strength)
        return Error{ErrorCode::out_of_range, "give a level or a strength, not both"};
    if (const int strength = options.strength.value_or(0);
        strength < 0 || strength > EngineOptions::max_strength)
        return Error{ErrorCode::out_of_range, "the strength must be from 0 to 100"};
    if (options.variety < 0 || options.variety > EngineOptions::max_variety)
        return Error{ErrorCode::out_of_range, "the variety must be from 0 to 10 discs"};
    if (const auto [greed, edges, carelessness] = options.character;
        greed < -100 || greed > 100 || edges < -100 || edges > 100 || carelessness < 0 ||
        carelessness > 100)
        return Error{ErrorCode::out_of_range,
                     "greed and edges must be from -100 to 100, and carelessness from 0 to 100"};
    return {};
}

} // namespace reversi::inline v1
