// Handles that free themselves, for the tests of the C interface.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <doctest/doctest.h>
#include <reversi/c/reversi.h>

namespace c_test {

using GameHandle = std::unique_ptr<reversi_game, decltype(&reversi_game_destroy)>;
using EngineHandle = std::unique_ptr<reversi_engine, decltype(&reversi_engine_destroy)>;

/// After these, black has no move.
inline constexpr std::string_view before_pass = "f5f6d3g5h5h4f7h6";
/// The shortest game, which black wins 13-0.
inline constexpr std::string_view wipe_out = "e6f4e3f6g5d6e7f5c5";

inline GameHandle new_game(int size = 8, int start = REVERSI_START_FIXED) {
    reversi_game* game = nullptr;
    REQUIRE(reversi_game_create(size, start, &game, nullptr) == REVERSI_OK);
    return {game, reversi_game_destroy};
}

inline GameHandle game_of(std::string_view record, int size = 0) {
    GameHandle game = new_game();
    REQUIRE(reversi_game_load(game.get(), record.data(), record.size(), size, nullptr) ==
            REVERSI_OK);
    return game;
}

inline GameHandle new_game(const reversi_variant& variant) {
    reversi_game* game = nullptr;
    REQUIRE(reversi_game_create_variant(&variant, &game, nullptr) == REVERSI_OK);
    return {game, reversi_game_destroy};
}

inline EngineHandle new_engine(const reversi_engine_options& options) {
    reversi_engine* engine = nullptr;
    REQUIRE(reversi_engine_create(&options, &engine, nullptr) == REVERSI_OK);
    return {engine, reversi_engine_destroy};
}

inline EngineHandle new_engine(int level, std::uint64_t seed = 0, int threads = 0) {
    reversi_engine_options options{};
    options.struct_size = sizeof options;
    options.level = level;
    options.seed = seed;
    options.threads = threads;
    options.memory = 1 << 20;
    return new_engine(options);
}

/// A zeroed struct with its size set.
template <class T>
T sized() {
    T value{};
    value.struct_size = sizeof value;
    return value;
}

inline reversi_variant rules_of(int width, int height, int shape = REVERSI_SHAPE_RECTANGLE,
                                int goal = REVERSI_GOAL_MOST) {
    auto variant = sized<reversi_variant>();
    variant.width = width;
    variant.height = height;
    variant.shape = shape;
    variant.goal = goal;
    return variant;
}

inline reversi_result best_move(const EngineHandle& engine, const GameHandle& game,
                                const reversi_limits* limits = nullptr) {
    auto result = sized<reversi_result>();
    REQUIRE(reversi_engine_search(engine.get(), game.get(), limits, &result, nullptr) ==
            REVERSI_OK);
    return result;
}

/// What a function that writes a list gives.
template <class Function, class... Arguments>
std::vector<int> list_of(Function function, const GameHandle& game, Arguments... arguments) {
    const int length = function(game.get(), arguments..., nullptr, 0);
    std::vector<int> list(static_cast<std::size_t>(length));
    CHECK(function(game.get(), arguments..., list.data(), length) == length);
    return list;
}

inline std::string text_of(const GameHandle& game, int format = REVERSI_FORMAT_SAVED) {
    char buffer[8192];
    REQUIRE(reversi_game_save(game.get(), format, buffer, sizeof buffer, nullptr, nullptr) ==
            REVERSI_OK);
    return buffer;
}

inline bool says(const reversi_error& error, std::string_view words) {
    return std::string_view{error.message}.find(words) != std::string_view::npos;
}

} // namespace c_test
