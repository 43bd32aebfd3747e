// Learning to play any variant, in seconds.
#pragma once

#include "engine.hpp"
#include "learn/compiled.hpp"
#include "learn/learned_evaluator.hpp"
#include "learn/learner.hpp"
