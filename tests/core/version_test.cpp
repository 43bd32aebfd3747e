#include <doctest/doctest.h>
#include <reversi/fwd.hpp>

#include <string>

TEST_CASE("the version's text and its macros agree") {
    CHECK(reversi::version == std::to_string(REVERSI_VERSION_MAJOR) + "." +
                                  std::to_string(REVERSI_VERSION_MINOR) + "." +
                                  std::to_string(REVERSI_VERSION_PATCH));
}
