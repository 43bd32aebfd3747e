#include <doctest/doctest.h>
#include <reversi/core/threads.hpp>

#include <array>
#include <set>
#include <stdexcept>
#include <thread>

using namespace reversi;

static_assert(detail::thread_count(-3) == 1 && detail::thread_count(1'000'000) == 64);

TEST_CASE("a pool runs the first piece of work on the calling thread, and keeps its helpers") {
    detail::ThreadPool pool;
    std::set<std::thread::id> helpers;
    for (int round = 0; round < 5; ++round) {
        std::array<std::thread::id, 3> ids;
        std::atomic<bool> halt{false};
        std::atomic<int> begun{0};
        pool.run(3, halt, [&](std::size_t i) {
            ids.at(i) = std::this_thread::get_id();
            for (++begun; begun < 3;)
                std::this_thread::yield();
        });
        CHECK(ids[0] == std::this_thread::get_id());
        CHECK(!halt);
        helpers.insert({ids[1], ids[2]});
    }
    CHECK(helpers.size() == 2);
    CHECK(!helpers.contains(std::this_thread::get_id()));
}

TEST_CASE("an exception on any thread halts the others and reaches the caller") {
    detail::ThreadPool pool;
    for (std::size_t thrower = 0; thrower < 3; ++thrower) {
        std::atomic<bool> halt{false};
        const auto work = [&](std::size_t i) {
            if (i == thrower)
                throw std::runtime_error{"failed"};
            while (!halt)
                std::this_thread::yield();
        };
        CHECK_THROWS_AS(pool.run(3, halt, work), std::runtime_error);
    }
}
