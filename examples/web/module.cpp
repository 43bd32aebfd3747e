// The WebAssembly module: the library's C interface, and perft for checking the build.
#define REVERSI_C_API __attribute__((used, visibility("default")))
#define REVERSI_C_IMPLEMENTATION
#include <reversi/c/reversi.h>

#include <reversi/reversi.hpp>

namespace {

template <int N>
double leaves(reversi::Start start, int depth) {
    return static_cast<double>(reversi::perft(reversi::BitBoard<N>{start}, depth));
}

} // namespace

/// The leaves below the start of a board of size 6, 8 or 10; otherwise -1.
extern "C" REVERSI_C_API double perft_from_start(int size, int start, int depth) {
    const auto rule = start == REVERSI_START_OPEN ? reversi::Start::open : reversi::Start::fixed;
    switch (size) {
    case 6:
        return leaves<6>(rule, depth);
    case 8:
        return leaves<8>(rule, depth);
    case 10:
        return leaves<10>(rule, depth);
    default:
        return -1;
    }
}
