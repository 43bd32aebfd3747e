// How solving and searching scale, on simulated cores or, with REAL_CORES defined, on real ones.
#ifndef REAL_CORES
#include "lock_step.hpp"
#endif

#include <reversi/engine.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "support/data.hpp"

namespace {

using namespace reversi;

struct Job {
    Board board;
    /// If it is to be solved. If not, it is searched to depth 26.
    std::optional<int> margin;
};

struct Cost {
    double time = 0;
    double nodes = 0;
};

/// From 52 to 34 empties, by fair play with some variety.
std::vector<Job> midgames() {
    std::vector<Job> jobs;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        Engine<Board> player{{.seed = seed, .memory = 1 << 20, .variety = 300}};
        Board board;
        while (empty_count(board) > 52 - static_cast<int>(seed % 10 * 2))
            board = after_unchecked(board, player.search(board, {.depth = 4}).move.value());
        jobs.push_back({board, std::nullopt});
    }
    return jobs;
}

std::vector<Job> ffo_45_to_52(const char* path) {
    const std::vector<test::ObfRow> rows = test::obf_rows(path);
    std::vector<Job> jobs;
    for (std::size_t i = 5; i <= 12; ++i)
        jobs.push_back({rows.at(i).board, rows.at(i).margin});
    return jobs;
}

/// What `Engine` does, laid open so that the simulation can see the budget.
Cost cost_of(const Job& job, int cores) {
    const auto trees = detail::make_backend<Board>(
        {.scoring = Scoring::tournament, .memory = 256 << 20, .threads = cores}, {});
    const Limits limits{.depth = job.margin ? std::nullopt : std::optional{26}};
    detail::ProofPlan plan{detail::Stage::Kind::exact,
                           job.margin ? detail::Purpose::solve : detail::Purpose::play};
    detail::Budget budget{limits, detail::no_node_limit};
#ifndef REAL_CORES
    lock_step::machine().start_clock([&] { return budget.nodes(); });
#endif
    const SearchResult result = detail::Driver{budget, 1, cores}.run(plan, trees.at(job.board));
    if (!validate(job.board, result.move.value()) ||
        (job.margin ? result.score != Score::exact(*job.margin) : result.depth != 26)) {
        std::fputs("a wrong answer\n", stderr);
        std::exit(1);
    }
#ifdef REAL_CORES
    const auto time = result.time.count();
#else
    const auto time = lock_step::machine().time();
#endif
    return {static_cast<double>(time), static_cast<double>(result.nodes)};
}

void report(const char* name, const std::vector<Job>& jobs, const std::vector<int>& widths) {
    std::vector<Cost> alone(jobs.size());
    std::transform(jobs.begin(), jobs.end(), alone.begin(),
                   [](const Job& job) { return cost_of(job, 1); });
    for (const int cores : widths) {
        Cost one;
        Cost many;
        double worst = 0;
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            const Cost cost = cost_of(jobs[i], cores);
            one = {one.time + alone[i].time, one.nodes + alone[i].nodes};
            many = {many.time + cost.time, many.nodes + cost.nodes};
            worst = std::max(worst, cost.nodes / alone[i].nodes);
        }
        std::printf("%-12s %2d cores: speed-up %5.2f, nodes %.2f, worst nodes %.2f\n", name, cores,
                    one.time / many.time, many.nodes / one.nodes, worst);
        std::fflush(stdout);
    }
}

} // namespace

int main(int count, char** arguments) {
    std::vector<int> widths;
    for (int i = 1; i < count; ++i)
        widths.push_back(std::clamp(std::stoi(arguments[i]), 1, 64));
    report("Depth 26", midgames(), widths);
    if (const char* const path = std::getenv("FFO"))
        report("FFO 45 to 52", ffo_45_to_52(path), widths);
}
