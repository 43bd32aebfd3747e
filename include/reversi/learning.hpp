// For learning agents: many games at once as arrays, and self-play with a network of the caller's.
#pragma once

#include "learning/array_symmetry.hpp"
#include "learning/environment.hpp"
#include "learning/observation.hpp"
#include "learning/random_games.hpp"
#include "learning/self_play.hpp"
#include "rules.hpp"
