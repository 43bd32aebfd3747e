// The ways into the driver for `AlphaBeta` and `Solver`. A file that links reversi::engine reads
// neither the driver nor the plans.
#pragma once

#include "../searcher.hpp"
#include "driver/trees.hpp"

#ifdef REVERSI_DEFINES_COMMON
#include "plans.hpp"
#endif

namespace reversi::inline v1::detail {

/// Each gives scores to the best `count` moves at the root of the trees.
REVERSI_COMMON SearchResult deepen(Trees& trees, Budget& budget, int count, int threads,
                                   bool is_selective);
REVERSI_COMMON SearchResult prove(Trees& trees, Budget& budget, int count, int threads,
                                  Stage::Kind goal);

#ifdef REVERSI_DEFINES_COMMON
// NOLINTBEGIN(misc-definitions-in-headers): they are inline, except in one file of reversi::engine.

SearchResult deepen(Trees& trees, Budget& budget, int count, int threads, bool is_selective) {
    DeepeningPlan plan{is_selective};
    return Driver{budget, count, threads}.run(plan, trees);
}

SearchResult prove(Trees& trees, Budget& budget, int count, int threads, Stage::Kind goal) {
    ProofPlan plan{goal, Purpose::solve};
    return Driver{budget, count, threads}.run(plan, trees);
}

// NOLINTEND(misc-definitions-in-headers)
#endif

} // namespace reversi::inline v1::detail
