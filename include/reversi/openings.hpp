// The names of openings, balanced starts for matches, and the making of books.
#pragma once

#include "engine.hpp"
#include "openings/balanced_starts.hpp"
#include "openings/book_builder.hpp"
#include "openings/names.hpp"
