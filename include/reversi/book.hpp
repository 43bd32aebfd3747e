// The engine, and the built-in opening book. No other header brings in that book's positions.
#pragma once

#include "book/built_in.hpp"
#include "engine.hpp"
