// The version, and forward declarations for headers that only name the library's types.
#pragma once

#define REVERSI_VERSION_MAJOR 1
#define REVERSI_VERSION_MINOR 1
#define REVERSI_VERSION_PATCH 0

namespace reversi::inline v1 {

inline constexpr const char* version = "1.1.0";

enum class Color : unsigned char;
struct Size;
class Square;
class Move;
class Error;
class Score;
struct Limits;
struct SearchResult;
class DynamicBoard;
class Book;

template <class T>
class Expected;

template <int Width, int Height = Width>
class SquareSet;

template <int Width, int Height = Width>
class BitBoard;

template <int Width, int Height = Width>
class ArrayBoard;

/// The standard board.
using Board = BitBoard<8>;

template <class B>
class Game;

template <class B>
class Engine;

} // namespace reversi::inline v1
