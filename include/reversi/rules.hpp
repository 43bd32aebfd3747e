// The rules: boards, games and plain notation. Quick to compile.
#pragma once

#include "board/array_board.hpp"
#include "board/bit_board.hpp"
#include "board/board_cast.hpp"
#include "board/board_like.hpp"
#include "board/dynamic_board.hpp"
#include "board/fastest_type.hpp"
#include "board/hash.hpp"
#include "board/scoring.hpp"
#include "board/stability.hpp"
#include "board/symmetry.hpp"
#include "game/board_text.hpp"
#include "game/diagram.hpp"
#include "game/game.hpp"
#include "game/game_text.hpp"
#include "game/move_text.hpp"
#include "game/printing.hpp"
