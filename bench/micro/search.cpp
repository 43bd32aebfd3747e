// The searchers: nodes a second, and time to a depth. A node is a position reached by putting down
// a disc, whether it is then searched or only rated. For Mcts it is a playout.
#include <benchmark/benchmark.h>
#include <reversi/engine.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "support/data.hpp"
#include "support/games.hpp"

namespace {

using namespace reversi;

/// Caps the instruction set at the benchmark's argument, for as long as it lives.
class IsaScope {
public:
    explicit IsaScope(benchmark::State& state) {
        const auto wanted = static_cast<Isa>(state.range(0));
        cap_isa(wanted);
        state.SetLabel(to_string(wanted));
    }

    IsaScope(const IsaScope&) = delete;
    IsaScope& operator=(const IsaScope&) = delete;
    ~IsaScope() { cap_isa(Isa::avx512); }
};

void each_isa(benchmark::internal::Benchmark* benchmark) {
    benchmark->DenseRange(0, static_cast<int>(supported_isa()))->ArgName("isa");
    benchmark->Unit(benchmark::kMillisecond);
}

void count_nodes(benchmark::State& state, std::uint64_t nodes) {
    state.counters["nodes"] = {static_cast<double>(nodes), benchmark::Counter::kIsRate};
}

/// The time is for ten middle games. Every run must choose the moves that portable code chooses.
template <class B, class S>
void search_middle_games(benchmark::State& state, S searcher, const Limits& limits) {
    std::vector<B> boards;
    std::vector<SearchResult> answers;
    cap_isa(Isa::portable);
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        boards.push_back(test::random_position(B{}, B::size().area() * 5 / 8, seed));
        searcher.reset();
        answers.push_back(searcher.search(boards.back(), limits));
    }
    const IsaScope scope{state};
    std::uint64_t nodes = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        for (std::size_t i = 0; i < boards.size(); ++i) {
            state.PauseTiming();
            searcher.reset();
            state.ResumeTiming();
            const SearchResult result = searcher.search(boards[i], limits);
            nodes += result.nodes;
            if (result.line != answers[i].line || result.score != answers[i].score)
                return state.SkipWithError("the result differs from the portable one");
        }
    }
    count_nodes(state, nodes);
}

void search_negamax_depth_4(benchmark::State& state) {
    search_middle_games<Board>(state, Negamax<Board>{}, {.depth = 4});
}

void search_alpha_beta_depth_8(benchmark::State& state) {
    search_middle_games<Board>(state, AlphaBeta<Board>{}, {.depth = 8});
}

void search_alpha_beta_10x10_depth_6(benchmark::State& state) {
    search_middle_games<BitBoard<10>>(state, AlphaBeta<BitBoard<10>>{}, {.depth = 6});
}

void search_trained_depth_8(benchmark::State& state) {
    search_middle_games<Board>(state, make_alpha_beta<Board>(trained_evaluator()), {.depth = 8});
}

void search_engine_depth_14(benchmark::State& state) {
    search_middle_games<Board>(state, Engine<Board>{}, {.depth = 14});
}

void search_mcts_10000_playouts(benchmark::State& state) {
    search_middle_games<Board>(state, Mcts<Board>{}, {.nodes = 10'000});
}

template <class S>
void solve_rows(benchmark::State& state, S solver, const std::string& name) {
    const auto rows = test::obf_rows(test::data_path(name));
    const IsaScope scope{state};
    std::uint64_t nodes = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        solver.reset();
        for (const test::ObfRow& row : rows) {
            const SearchResult result = solver.search(row.board);
            nodes += result.nodes;
            if (result.score != Score::exact(row.margin))
                return state.SkipWithError("a wrong margin");
        }
    }
    count_nodes(state, nodes);
}

constexpr SolverOptions tournament{.scoring = Scoring::tournament};

void solve_14_empties(benchmark::State& state) {
    solve_rows(state, Solver<Board>{tournament}, "end14.obf");
}

void solve_14_empties_trained(benchmark::State& state) {
    solve_rows(state, make_solver<Board>(trained_evaluator(), tournament), "end14.obf");
}

void solve_20_empties_trained(benchmark::State& state) {
    solve_rows(state, make_solver<Board>(trained_evaluator(), tournament), "end20.obf");
}

BENCHMARK(search_negamax_depth_4)->Arg(0)->ArgName("isa")->Unit(benchmark::kMillisecond);
BENCHMARK(search_alpha_beta_depth_8)->Apply(each_isa);
BENCHMARK(search_alpha_beta_10x10_depth_6)->Apply(each_isa);
BENCHMARK(search_trained_depth_8)->Apply(each_isa);
BENCHMARK(search_engine_depth_14)->Apply(each_isa);
BENCHMARK(search_mcts_10000_playouts)->Apply(each_isa);
BENCHMARK(solve_14_empties)->Apply(each_isa);
BENCHMARK(solve_14_empties_trained)->Apply(each_isa);
BENCHMARK(solve_20_empties_trained)->Apply(each_isa);

} // namespace
