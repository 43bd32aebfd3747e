#include <doctest/doctest.h>
#include <reversi/game/stack.hpp>

#include <cstddef>
#include <memory>
#include <utility>

TEST_CASE("a stack keeps its items as it grows, and destroys each once") {
    using Items = reversi::detail::Stack<std::shared_ptr<int>>;
    const auto even = std::make_shared<int>(0);
    const auto odd = std::make_shared<int>(1);
    {
        Items items;
        for (std::size_t i = 0; i < 300; ++i) {
            items.reserve(i + 1);
            items.push(i % 2 == 0 ? even : odd);
        }
        CHECK((items.size() == 300 && items[0] == even && items.data()[299] == odd));
        CHECK(odd.use_count() == 151);

        Items copy = items;
        CHECK(copy == items);
        copy.truncate(3);
        CHECK(copy != items);
        CHECK(odd.use_count() == 152);

        items = copy;
        copy.truncate(2);
        copy.push(odd);
        CHECK(copy != items);
        items = std::move(copy);
        CHECK(items[2] == odd);
        CHECK(odd.use_count() == 3);
    }
    CHECK((even.use_count() == 1 && odd.use_count() == 1));
}
