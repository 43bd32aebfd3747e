// All the fuzz targets share one program, which picks one by name.
#pragma once

#include <cstdlib>
#include <map>
#include <string_view>

namespace fuzz {

using Target = void (*)(std::string_view input);

inline std::map<std::string_view, Target>& targets() {
    static std::map<std::string_view, Target> all;
    return all;
}

/// Fails the run, in every build, so that libFuzzer keeps the input.
inline void require(bool condition) {
    if (!condition)
        std::abort();
}

} // namespace fuzz

/// Begins the definition of a target, whose seeds are in seeds/NAME.
#define REVERSI_FUZZ_TARGET(name, input)                                                           \
    static void fuzz_##name(std::string_view);                                                     \
    [[maybe_unused]] static const bool has_fuzz_##name =                                           \
        fuzz::targets().emplace(#name, fuzz_##name).second;                                        \
    static void fuzz_##name(std::string_view input) /* NOLINT(bugprone-macro-parentheses) */
