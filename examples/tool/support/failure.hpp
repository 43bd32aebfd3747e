#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include <reversi/rules.hpp>

namespace reversi::tool {

inline constexpr int exit_success = 0;
inline constexpr int exit_failure = 1;
inline constexpr int exit_usage = 2;

/// Bad input, or a failed check.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A command line that makes no sense.
struct BadUsage : Failure {
    using Failure::Failure;
};

/// The value, or else a `Failure` whose message begins with `context`.
template <class T>
T or_fail(Expected<T> result, const std::string& context = {}) {
    if (!result)
        throw Failure{(context.empty() ? "" : context + ": ") + result.error().message()};
    return std::move(result).value();
}

} // namespace reversi::tool
