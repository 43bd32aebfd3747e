#include <doctest/doctest.h>
#include <reversi/core/color.hpp>
#include <reversi/core/move.hpp>

#include <climits>

using namespace reversi;

static_assert(opponent(Color::black) == Color::white && opponent(Color::white) == Color::black);

TEST_CASE("squares are ordered row by row") {
    CHECK(Square{} == Square{0, 0});
    CHECK(Square{5, 4}.column() == 5);
    CHECK(Square{5, 4}.row() == 4);
    CHECK(Square{7, 0} < Square{0, 1});
    CHECK(Square{0, 1} < Square{1, 1});
}

TEST_CASE("a wild coordinate never wraps onto the board") {
    for (const int wild : {INT_MIN, -256, -1, 16, 256, 259, 65'536, INT_MAX}) {
        CHECK(!Size{16, 16}.contains({wild, 0}));
        CHECK(!Size{16, 16}.contains({0, wild}));
    }
}

TEST_CASE("a square's index is row x width + column") {
    constexpr Size size{6, 4};
    CHECK(size.index({5, 0}) == 5);
    CHECK(size.index({1, 3}) == 19);
    for (int index = 0; index < size.area(); ++index) {
        CHECK(size.contains(size.square(index)));
        CHECK(size.index(size.square(index)) == index);
    }
    CHECK(!size.contains({6, 0}));
    CHECK(!size.contains({0, 4}));
}

TEST_CASE("169 sizes are supported") {
    int supported = 0;
    for (int width = -4; width <= 20; ++width) {
        for (int height = -4; height <= 20; ++height)
            supported += Size{width, height}.is_supported() ? 1 : 0;
    }
    CHECK(supported == 169);
    CHECK(Size{4, 16}.is_supported());
    CHECK(Size{16, 4}.is_supported());
}

TEST_CASE("a pass is not a move to any square") {
    constexpr Move corner = Square{0, 0};
    CHECK(!corner.is_pass());
    CHECK(corner.square() == Square{0, 0});
    CHECK(Move::pass().is_pass());
    CHECK(Move::pass() == Move::pass());
    CHECK(Move::pass() != corner);
}
