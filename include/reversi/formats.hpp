// Game records: readers and writers for the formats that other programs use.
//
// All text is scanned by `TextCursor`, and all moves are checked by `Replay`. `TextReader` slides a
// window over the input and hands each record to its parser. In formats/, text/ has what every
// parser uses, loose/ reads text with no markup, json/ reads JSON, and tagged/ has GGF, PGN and
// SGF.
#pragma once

#include "formats/reader.hpp"
#include "formats/record_game.hpp"
#include "formats/svg.hpp"
#include "formats/writer.hpp"
#include "rules.hpp"
