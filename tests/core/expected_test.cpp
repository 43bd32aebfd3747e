#include <doctest/doctest.h>
#include <reversi/core/expected.hpp>

#include <memory>
#include <set>
#include <string>

using namespace reversi;

static_assert(*Expected<int>{3} == 3);
static_assert([] {
    Expected<int> number = Error{ErrorCode::io};
    const bool had_value = number.has_value();
    number = 3;
    const int value = ++*number;
    number = Error{ErrorCode::damaged};
    return !had_value && value == 4 && !number && number.error().code() == ErrorCode::damaged;
}());
static_assert(Error{ErrorCode::io, "no disk"}.cause() == "no disk");

TEST_CASE("an Expected holds a value or an error") {
    Expected<std::string> text{"abc"};
    REQUIRE(text);
    CHECK(text->size() == 3);
    text = Error{ErrorCode::too_large};
    REQUIRE(!text.has_value());
    CHECK(text.error().code() == ErrorCode::too_large);

    CHECK(Expected<void>{});
    CHECK(Expected<void>{Error{ErrorCode::io}}.error().code() == ErrorCode::io);
    // Success is not the value's own truth.
    CHECK(Expected<bool>{false});
    CHECK(*Expected<std::unique_ptr<int>>{std::make_unique<int>(4)}.value() == 4);
}

TEST_CASE("an error owns its words, and says where") {
    std::string cause = "no such move";
    const Error error{ErrorCode::bad_text, cause, {3, 14}};
    cause.assign(cause.size(), '?');
    CHECK(error.message() == "line 3, column 14: no such move");

    Error copy{ErrorCode::io, "something else"};
    copy = error;
    const Error moved = std::move(copy);
    CHECK(moved.code() == ErrorCode::bad_text);
    CHECK(moved.where() == TextPosition{3, 14});
    CHECK(moved.cause() == error.cause());
}

TEST_CASE("every error code has words of its own") {
    std::set<std::string> messages{"", Error{static_cast<ErrorCode>(255)}.message()};
    for (int code = 0; code <= static_cast<int>(ErrorCode::out_of_range); ++code)
        CHECK(messages.insert(Error{static_cast<ErrorCode>(code)}.message()).second);
}
