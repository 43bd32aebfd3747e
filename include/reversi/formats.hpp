// Game records: readers and writers for the formats that other programs use.
#pragma once

#include "formats/reader.hpp"
#include "formats/record_game.hpp"
#include "formats/svg.hpp"
#include "formats/writer.hpp"
#include "rules.hpp"
