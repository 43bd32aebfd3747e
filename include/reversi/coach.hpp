// The coach: a review of a game's moves, with grades and reasons, and endgame puzzles.
#pragma once

#include "coach/puzzles.hpp"
#include "coach/review.hpp"
#include "engine.hpp"
