// The statistics of a match between two players: their score, Elo, and when to stop.
#pragma once

#include "learning/tally.hpp"
