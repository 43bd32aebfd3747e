#include <doctest/doctest.h>
#include <reversi/core/threads.hpp>

#include <array>
#include <stdexcept>
#include <thread>

using namespace reversi;

static_assert(detail::thread_count(-3) == 1 && detail::thread_count(1'000'000) == 64);

TEST_CASE("the first piece of work runs on the calling thread, and the others on their own") {
    std::array<std::thread::id, 3> ids;
    std::atomic<bool> halt{false};
    detail::run_together(3, halt, [&](std::size_t i) { ids.at(i) = std::this_thread::get_id(); });
    CHECK(ids[0] == std::this_thread::get_id());
    for (const std::thread::id helper : {ids[1], ids[2]})
        CHECK((helper != ids[0] && helper != std::thread::id{}));
    CHECK(!halt);
}

TEST_CASE("an exception on any thread halts the others and reaches the caller") {
    for (std::size_t thrower = 0; thrower < 3; ++thrower) {
        std::atomic<bool> halt{false};
        const auto work = [&](std::size_t i) {
            if (i == thrower)
                throw std::runtime_error{"failed"};
            while (!halt)
                std::this_thread::yield();
        };
        CHECK_THROWS_AS(detail::run_together(3, halt, work), std::runtime_error);
    }
}
