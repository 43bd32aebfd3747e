// Makes each allocation of a call fail in turn. It replaces operator new, so it is a program apart.
#include <cstdlib>
#include <new>

#include "handles.hpp"

namespace {

/// Allocations before the next failure; negative for no failure.
int allocations_left = -1;

/// Repeats `call` with one more allocation each time until it succeeds.
template <class Call>
void check_every_failure(const c_test::GameHandle& game, Call call) {
    const std::string before = c_test::text_of(game);
    for (int allowed = 0;; ++allowed) {
        reversi_error error;
        allocations_left = allowed;
        const reversi_status status = call(&error);
        allocations_left = -1;
        if (status == REVERSI_OK) {
            CHECK(allowed > 0);
            return;
        }
        REQUIRE(status == REVERSI_ERROR_MEMORY);
        CHECK(c_test::says(error, "memory"));
        CHECK(c_test::text_of(game) == before);
    }
}

} // namespace

// Out of line, or GCC takes the calls to malloc and free for mismatched with new and delete.
__attribute__((noinline)) void* operator new(std::size_t size) {
    void* const memory = allocations_left == 0 ? nullptr : std::malloc(size == 0 ? 1 : size);
    if (memory == nullptr)
        throw std::bad_alloc{};
    if (allocations_left > 0)
        --allocations_left;
    return memory;
}

__attribute__((noinline)) void operator delete(void* memory) noexcept {
    std::free(memory);
}

__attribute__((noinline)) void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

TEST_CASE("C: a lack of memory is a status, and changes no game") {
    const c_test::GameHandle game = c_test::new_game();
    check_every_failure(game, [&](reversi_error* error) {
        return reversi_game_load(game.get(), "f5f6d3g5h5h4f7", 14, 0, error);
    });
    check_every_failure(
        game, [&](reversi_error* error) { return reversi_game_play(game.get(), 47, error); });
    check_every_failure(game, [&](reversi_error* error) {
        char text[1000];
        return reversi_game_save(game.get(), REVERSI_FORMAT_GGF, text, sizeof text, nullptr, error);
    });

    reversi_game* other = nullptr;
    check_every_failure(
        game, [&](reversi_error* error) { return reversi_game_create(6, 0, &other, error); });
    reversi_game_destroy(other);

    // Once with no failure, so that the weights are not unpacked anew for each attempt.
    c_test::new_engine(REVERSI_LEVEL_EASY);
    auto options = c_test::sized<reversi_engine_options>();
    options.level = REVERSI_LEVEL_EASY;
    options.memory = 1 << 16;
    reversi_engine* engine = nullptr;
    check_every_failure(game, [&](reversi_error* error) {
        return reversi_engine_create(&options, &engine, error);
    });
    auto result = c_test::sized<reversi_result>();
    check_every_failure(game, [&](reversi_error* error) {
        return reversi_engine_search(engine, game.get(), nullptr, &result, error);
    });
    CHECK(reversi_game_play(game.get(), result.move, nullptr) == REVERSI_OK);
    auto limits = c_test::sized<reversi_limits>();
    limits.depth = 3;
    check_every_failure(game, [&](reversi_error* error) {
        auto review = c_test::sized<reversi_review>();
        int count = 0;
        return reversi_engine_review(engine, game.get(), &limits, &review, 1, &count, error);
    });
    check_every_failure(game, [&](reversi_error* error) {
        return reversi_engine_begin(engine, game.get(), &limits, 1, error);
    });
    check_every_failure(game, [&](reversi_error* error) {
        int square = 0;
        int count = 0;
        return reversi_game_flipped(game.get(), 0, &square, nullptr, 1, &count, error);
    });
    reversi_engine_destroy(engine);
}
