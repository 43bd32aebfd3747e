// The version, and forward declarations for headers that only name the library's types.
#pragma once

#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#error "reversi needs C++20: compile with -std=c++20, or /std:c++20"
// GCC and Clang go on after an #error, and bury it under others. A missing file stops them.
#pragma GCC dependency "C++20"
#endif

#define REVERSI_VERSION_MAJOR 1
#define REVERSI_VERSION_MINOR 2
#define REVERSI_VERSION_PATCH 0

namespace reversi::inline v1 {

inline constexpr const char* version = "1.2.0";

enum class Color : unsigned char;
enum class Format : unsigned char;
enum class Goal : unsigned char;
enum class Grade : unsigned char;
enum class Isa : unsigned char;
enum class Level : unsigned char;
struct Size;
struct Variant;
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
