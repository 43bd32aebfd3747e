#include <doctest/doctest.h>
#include <reversi/core/random.hpp>

#include <array>
#include <cstddef>

using namespace reversi;

static_assert(Random{}.next() == Random{0}.next());

TEST_CASE("Random gives SplitMix64's published numbers") {
    Random random{0};
    CHECK(random.next() == 0xe220a8397b1dcdaf);
    CHECK(random.next() == 0x6e789e6aa1b965f4);
    CHECK(random.next() == 0x06c45d188009454f);
}

TEST_CASE("numbers below a bound are spread evenly") {
    Random random{9};
    std::array<int, 7> counts{};
    for (int i = 0; i < 7'000; ++i)
        ++counts.at(static_cast<std::size_t>(random.below(7)));
    for (const int count : counts)
        CHECK((count > 880 && count < 1'120));
    CHECK(random.below(1) == 0);
}
