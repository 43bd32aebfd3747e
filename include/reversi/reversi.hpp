// The rules, with perft, batches, and the evaluators and searchers that need no trained weights.
#pragma once

#include "bulk/batch.hpp"
#include "bulk/perft.hpp"
#include "bulk/playout.hpp"
#include "core/random.hpp"
#include "eval/disc_evaluator.hpp"
#include "eval/evaluator.hpp"
#include "eval/heuristic_evaluator.hpp"
#include "kernels/isa.hpp"
#include "rules.hpp"
#include "search/alpha_beta.hpp"
#include "search/any_searcher.hpp"
#include "search/compiled.hpp"
#include "search/mcts.hpp"
#include "search/negamax.hpp"
#include "search/searcher.hpp"
#include "search/solver.hpp"
