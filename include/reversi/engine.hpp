// The ready-made opponent. This is the only umbrella header that brings in trained weights.
#pragma once

#include "engine/compiled.hpp"
#include "engine/engine.hpp"
#include "engine/many.hpp"
#include "eval/trained_evaluator.hpp"
#include "reversi.hpp"
