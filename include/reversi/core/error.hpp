#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "config.hpp"

namespace reversi::inline v1 {

/// The cause of an error. Later releases may add causes at the end.
enum class ErrorCode : unsigned char {
    off_board,      ///< The square is not on the board.
    occupied,       ///< The square already holds a disc.
    flips_nothing,  ///< The move traps no disc.
    outside_center, ///< In the open start, the first four discs go in the center.
    cannot_pass,    ///< A pass by a player who has a move.
    game_over,      ///< Any move in a finished game.
    bad_position,   ///< Discs that overlap or lie off the board.
    bad_size,       ///< A size that the rules, the board type or a format cannot have.
    bad_text,       ///< Input that does not follow its format.
    ambiguous,      ///< Input that different programs read in different ways.
    unsupported,    ///< A variant or a version that is recognized but not handled.
    too_large,      ///< Input past a stated limit.
    damaged,        ///< Binary input that is cut short or fails its checks.
    io,             ///< A stream that could not be read or written.
    out_of_range,   ///< A value that is out of range, or a request that cannot be met.
    blocked,        ///< Nobody may play on the square.
};

/// A place in a text. Lines and columns count from 1; 0 means that the error is not about text.
struct TextPosition {
    std::size_t line = 0;   ///< From 1, or 0 for none.
    std::size_t column = 0; ///< From 1, or 0 for none.

    friend constexpr bool operator==(const TextPosition&, const TextPosition&) noexcept = default;
};

/// Why something failed and, for text, where.
class Error {
public:
    /// An error with the standard wording for its code.
    constexpr explicit Error(ErrorCode code) noexcept : code_(code) {}

    /// An error that words its own cause.
    constexpr Error(ErrorCode code, std::string_view cause, TextPosition where = {})
        : code_(code), where_(where), text_(copy_of(cause)), length_(cause.size()) {}

    constexpr Error(const Error& other)
        : Error(other.code_, {other.text_, other.length_}, other.where_) {}

    constexpr Error(Error&& other) noexcept
        : code_(other.code_), where_(other.where_), text_(std::exchange(other.text_, nullptr)),
          length_(std::exchange(other.length_, 0)) {}

    constexpr Error& operator=(Error other) noexcept {
        code_ = other.code_;
        where_ = other.where_;
        std::swap(text_, other.text_);
        std::swap(length_, other.length_);
        return *this;
    }

    constexpr ~Error() { delete[] text_; }

    /// The cause, for a program to test.
    [[nodiscard]] constexpr ErrorCode code() const noexcept { return code_; }
    /// The place in the text; line 0 if the error is not about text.
    [[nodiscard]] constexpr TextPosition where() const noexcept { return where_; }

    /// The cause in words, without the place. Valid for as long as this error.
    [[nodiscard]] constexpr std::string_view cause() const noexcept {
        return text_ != nullptr ? std::string_view{text_, length_} : standard_wording(code_);
    }

    /// The place and the cause, for a person to read. The wording may change between releases.
    [[nodiscard]] REVERSI_COLD std::string message() const {
        std::string text;
        if (where_.line != 0) {
            text.append("line ").append(std::to_string(where_.line));
            text.append(", column ").append(std::to_string(where_.column)).append(": ");
        }
        return text.append(cause());
    }

private:
    static constexpr const char* copy_of(std::string_view text) {
        if (text.empty())
            return nullptr;
        char* const copy = new char[text.size()];
        for (std::size_t i = 0; i < text.size(); ++i)
            copy[i] = text[i];
        return copy;
    }

    static constexpr std::string_view standard_wording(ErrorCode code) noexcept {
        switch (code) {
        case ErrorCode::off_board:
            return "the square is off the board";
        case ErrorCode::occupied:
            return "the square is occupied";
        case ErrorCode::flips_nothing:
            return "the move flips nothing";
        case ErrorCode::outside_center:
            return "the first four discs must go on the center squares";
        case ErrorCode::cannot_pass:
            return "a player with a legal move cannot pass";
        case ErrorCode::game_over:
            return "the game is over";
        case ErrorCode::bad_position:
            return "the discs overlap or lie off the board";
        case ErrorCode::bad_size:
            return "width and height must be from 4 to 16";
        case ErrorCode::bad_text:
            return "the text is malformed";
        case ErrorCode::ambiguous:
            return "the input is ambiguous";
        case ErrorCode::unsupported:
            return "the input is not supported";
        case ErrorCode::too_large:
            return "the input is too large";
        case ErrorCode::damaged:
            return "the input is damaged";
        case ErrorCode::io:
            return "reading or writing failed";
        case ErrorCode::out_of_range:
            return "a value is out of range";
        case ErrorCode::blocked:
            return "the square is blocked";
        }
        return "unknown error";
    }

    ErrorCode code_;
    TextPosition where_;
    // Not a std::string, which GCC 11 cannot use in the constant evaluation of a checked move.
    const char* text_ = nullptr;
    std::size_t length_ = 0;
};

} // namespace reversi::inline v1
