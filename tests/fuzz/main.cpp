// Hands libFuzzer's input to the target that the environment variable REVERSI_FUZZ_TARGET names.
#include <cstddef>
#include <cstdint>
#include <cstdio>

#include "fuzz.hpp"

namespace {

fuzz::Target chosen_fuzz_target() {
    const char* name = std::getenv("REVERSI_FUZZ_TARGET");
    const auto found = fuzz::targets().find(name != nullptr ? name : "");
    if (found == fuzz::targets().end()) {
        std::fputs("REVERSI_FUZZ_TARGET must name a target\n", stderr);
        std::exit(2);
    }
    return found->second;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const fuzz::Target target = chosen_fuzz_target();
    target({reinterpret_cast<const char*>(data), size});
    return 0;
}
