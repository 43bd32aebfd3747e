// What the benchmarks of the rules share. A name is work/size/way. The way is a board type used
// through its public interface, or else has an instruction set: `single` is the tuned kernels on
// one board at a time, and `batch` and `words` are many side by side, as boards and as raw words.
#pragma once

#include <benchmark/benchmark.h>
#include <reversi/game/move_text.hpp>
#include <reversi/kernels/isa.hpp>

#include <cstddef>
#include <cstdint>
#include <string>

namespace reversi::bench {

inline constexpr std::size_t sample_size = 1024;

/// Times `work`, which handles `items` a call, and then asks `is_right` about what it left.
template <class Work, class IsRight>
void measure(benchmark::State& state, std::uint64_t items, Work work, IsRight is_right) {
    while (state.KeepRunning()) {
        work();
        benchmark::ClobberMemory();
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(items));
    if (!is_right())
        state.SkipWithError("wrong answer");
}

template <class Run>
void add(const char* work, Size size, const std::string& way, Isa isa, Run run) {
    const std::string name = std::string{work} + "/" + to_string(size) + "/" + way;
    benchmark::RegisterBenchmark(name.c_str(),
                                 [=](benchmark::State& state) {
                                     cap_isa(isa);
                                     run(state);
                                     cap_isa(supported_isa());
                                 })
        ->Unit(benchmark::kMicrosecond)
        ->UseRealTime();
}

} // namespace reversi::bench
