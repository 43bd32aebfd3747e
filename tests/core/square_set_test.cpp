#include <doctest/doctest.h>
#include <reversi/core/random.hpp>
#include <reversi/core/square_set.hpp>

#include <algorithm>
#include <iterator>
#include <set>

using namespace reversi;

static_assert(std::forward_iterator<SquareSet<8>::Iterator>);
static_assert(!std::is_convertible_v<SquareSet<8>, std::uint64_t>);
static_assert((~SquareSet<10>{{0, 0}, {9, 9}}).size() == 98);

namespace {

template <int Width, int Height>
void check_like_a_set() {
    constexpr Size size{Width, Height};
    Random random{1};
    SquareSet<Width, Height> set;
    SquareSet<Width, Height> other;
    std::set<Square> model;
    CHECK(set.empty());
    for (int step = 0; step < 2 * size.area(); ++step) {
        const Square square = size.square(random.below(size.area()));
        if (step % 3 == 0) {
            set.erase(square);
            model.erase(square);
            other.insert(square);
        } else {
            set.insert(square);
            model.insert(square);
        }
    }
    CHECK(std::equal(set.begin(), set.end(), model.begin(), model.end()));
    CHECK(set.size() == static_cast<int>(model.size()));
    CHECK((~set).size() == size.area() - set.size());
    CHECK(SquareSet<Width, Height>::from_bits(set.bits()).value() == set);
    for (int index = 0; index < size.area(); ++index) {
        const Square square = size.square(index);
        const bool has = model.contains(square);
        CHECK(set.contains(square) == has);
        CHECK((set.bits()[static_cast<std::size_t>(index / 64)] >> (index % 64) & 1) == has);
        CHECK((set & other).contains(square) == (has && other.contains(square)));
        CHECK((set | other).contains(square) == (has || other.contains(square)));
        CHECK((set ^ other).contains(square) == (has != other.contains(square)));
    }
}

} // namespace

TEST_CASE("a SquareSet behaves as a set, in one word or several") {
    check_like_a_set<6, 4>();
    check_like_a_set<8, 8>();
    check_like_a_set<10, 10>();
    check_like_a_set<16, 16>();
}

TEST_CASE("a set changes in place") {
    constexpr Square a1{0, 0};
    constexpr Square d3{3, 2};
    constexpr Square d4{3, 3};
    SquareSet<8> set{d3};
    set |= SquareSet<8>{d4};
    set &= SquareSet<8>{a1, d3};
    set ^= SquareSet<8>{a1};
    auto position = set.begin();
    CHECK(*position++ == a1);
    CHECK(*position == d3);
    CHECK(++position == set.end());
}

TEST_CASE("a square off the board is in no set") {
    SquareSet<6, 4> all = ~SquareSet<6, 4>{};
    for (const Square outside : {Square{6, 0}, Square{-1, 1}, Square{0, 4}, Square{127, 127}}) {
        CHECK(!all.contains(outside));
        all.erase(outside);
    }
    CHECK(all.size() == 24);
}

TEST_CASE("raw words with a bit past the last square are refused") {
    CHECK(SquareSet<6>::from_bits({std::uint64_t{1} << 35}).value() == SquareSet<6>{{5, 5}});
    CHECK(SquareSet<6>::from_bits({std::uint64_t{1} << 36}).error().code() ==
          ErrorCode::bad_position);
    CHECK(!SquareSet<10>::from_bits({0, std::uint64_t{1} << 36}));
}
