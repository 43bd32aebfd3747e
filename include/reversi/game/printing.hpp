// Lets the library's values print with `<<` and `std::format`, as their `to_string` has them.
#pragma once

#include <concepts>
#include <iosfwd>
#include <string>
#include <string_view>
#include <version>

#ifdef __cpp_lib_format
#include <format>
#endif

#include "board_text.hpp"
#include "game_text.hpp"
#include "move_text.hpp"

namespace reversi::inline v1 {

/// Its `message()`.
[[nodiscard]] inline std::string to_string(const Error& error) {
    return error.message();
}

/// The squares' names, row by row, with a space between them.
template <int Width, int Height>
[[nodiscard]] std::string to_string(const SquareSet<Width, Height>& squares) {
    std::string text;
    for (const Square square : squares)
        text.append(text.empty() ? "" : " ").append(to_string(square));
    return text;
}

namespace detail {

template <class T, class... Types>
concept OneOf = (std::same_as<T, Types> || ...);

template <class T>
inline constexpr bool is_printable = OneOf<T, Color, Outcome, Size, Variant, Square, Move, Error,
                                           DynamicBoard, Score, Level, Grade, Format, Isa>;

template <int Width, int Height>
inline constexpr bool is_printable<SquareSet<Width, Height>> = true;

template <int Width, int Height>
inline constexpr bool is_printable<BitBoard<Width, Height>> = true;

template <int Width, int Height>
inline constexpr bool is_printable<ArrayBoard<Width, Height>> = true;

template <class B>
inline constexpr bool is_printable<Game<B>> = true;

template <class T>
concept Printable = is_printable<T>;

} // namespace detail

/// Writes `to_string(value)`.
template <class Traits, detail::Printable T>
std::basic_ostream<char, Traits>& operator<<(std::basic_ostream<char, Traits>& out,
                                             const T& value) {
    return out << to_string(value).c_str();
}

} // namespace reversi::inline v1

#ifdef __cpp_lib_format
template <reversi::detail::Printable T>
struct std::formatter<T, char> : std::formatter<std::string_view, char> {
    template <class Context>
    auto format(const T& value, Context& context) const {
        return std::formatter<std::string_view, char>::format(to_string(value), context);
    }
};
#endif
