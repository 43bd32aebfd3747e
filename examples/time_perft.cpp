// Timing move generation on each instruction set that this CPU has. No compiler flag but -O2 is
// needed: the code is chosen at run time.
#include <reversi/reversi.hpp>

#include <chrono>
#include <cstdint>
#include <iomanip>
#include <iostream>

using namespace reversi;

int main() {
    using Clock = std::chrono::steady_clock;

    for (const Isa isa : {Isa::portable, Isa::avx2, Isa::avx512}) {
        if (isa > supported_isa())
            break;
        cap_isa(isa);

        // Go deeper until a count takes long enough to time.
        int depth = 0;
        std::uint64_t leaves = 0;
        std::chrono::duration<double> time{};
        while (time.count() < 0.05) {
            const Clock::time_point start = Clock::now();
            leaves = perft(Board{}, ++depth);
            time = Clock::now() - start;
        }
        std::cout << std::setw(8) << isa << ": perft " << depth << " = " << leaves << ", "
                  << std::fixed << std::setprecision(1)
                  << static_cast<double>(leaves) / time.count() / 1e6
                  << " million leaves a second\n";
    }
}
