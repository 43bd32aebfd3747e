// What crosses between C and C++: errors, constants, lists and structs that grow.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <exception>
#include <new>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "../formats/record.hpp"
#include "../rules.hpp"
#include "reversi.h"

struct reversi_game {
    /// Its passes are automatic, and it never rests where one is due.
    reversi::Game<reversi::DynamicBoard> game;
    /// What the game was loaded from. `updated_record` says how much of it still holds.
    reversi::Record loaded = {};
    /// A program that knows of no variants takes every board for a square one.
    bool knows_variants = false;
};

namespace reversi::inline v1::detail::c {

/// Allocates nothing, so that it can report a lack of memory.
inline reversi_status fail(reversi_error* error, reversi_status status, std::string_view message,
                           TextPosition where = {}) noexcept {
    if (error == nullptr)
        return status;
    std::size_t length = (std::min)(message.size(), sizeof error->message - 1);
    // A message that is too long ends between two characters.
    while (length > 0 && length < message.size() && is_continuation(message[length]))
        --length;
    *error = {.status = status,
              .line = static_cast<std::int32_t>(where.line),
              .column = static_cast<std::int32_t>(where.column),
              .message = {}};
    message.copy(error->message, length);
    return status;
}

constexpr reversi_status status_of(ErrorCode code) noexcept {
    switch (code) {
    case ErrorCode::off_board:
    case ErrorCode::occupied:
    case ErrorCode::flips_nothing:
    case ErrorCode::outside_center:
    case ErrorCode::cannot_pass:
    case ErrorCode::game_over:
    case ErrorCode::blocked:
        return REVERSI_ERROR_ILLEGAL_MOVE;
    case ErrorCode::bad_size:
        return REVERSI_ERROR_SIZE;
    case ErrorCode::unsupported:
        return REVERSI_ERROR_UNSUPPORTED;
    case ErrorCode::out_of_range:
        return REVERSI_ERROR_RANGE;
    default:
        return REVERSI_ERROR_RECORD;
    }
}

inline reversi_status fail(reversi_error* error, const Error& cause) {
    return fail(error, status_of(cause.code()), cause.message(), cause.where());
}

inline reversi_status report(reversi_error* error, const Expected<void>& outcome) {
    return outcome ? REVERSI_OK : fail(error, outcome.error());
}

inline reversi_status refuse(reversi_error* error, std::string_view message) noexcept {
    return fail(error, REVERSI_ERROR_ARGUMENT, message);
}

/// Runs `work`, and turns whatever it throws into a status.
template <class Work>
reversi_status guarded([[maybe_unused]] reversi_error* error, Work work) noexcept {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    try {
        return work();
    } catch (const std::bad_alloc&) {
        return fail(error, REVERSI_ERROR_MEMORY, "out of memory");
    } catch (const std::exception& exception) {
        return fail(error, REVERSI_ERROR_INTERNAL, exception.what());
    } catch (...) {
        return fail(error, REVERSI_ERROR_INTERNAL, "an unknown exception");
    }
#else
    return work();
#endif
}

constexpr int color_constant(std::optional<Color> color) noexcept {
    if (!color)
        return REVERSI_NOBODY;
    return *color == Color::black ? REVERSI_BLACK : REVERSI_WHITE;
}

constexpr std::optional<Color> color_of(int constant) noexcept {
    if (constant != REVERSI_BLACK && constant != REVERSI_WHITE)
        return std::nullopt;
    return constant == REVERSI_BLACK ? Color::black : Color::white;
}

constexpr Scoring scoring_of(int constant) noexcept {
    return constant == REVERSI_SCORING_TOURNAMENT ? Scoring::tournament : Scoring::discs;
}

constexpr int number_of(Move move, Size size) noexcept {
    return move.is_pass() ? int{REVERSI_PASS} : size.index(move.square());
}

/// Writes as many of `moves` as fit, and returns how many there are.
template <class Moves>
int write_list(const Moves& moves, Size size, int* numbers, int capacity) noexcept {
    int count = 0;
    for (const Move move : moves) {
        if (numbers != nullptr && count < capacity)
            numbers[count] = number_of(move, size);
        ++count;
    }
    return count;
}

/// Checks the arguments of a call that fills an array, and leaves that empty for now.
inline reversi_status begin_list(int capacity, int* count, reversi_error* error) noexcept {
    if (count == nullptr)
        return refuse(error, "the place for the count is NULL");
    *count = 0;
    return capacity < 1 ? refuse(error, "the capacity must be at least 1") : REVERSI_OK;
}

/// Checks the arguments of a call that writes a text or a file, and leaves that empty for now.
inline reversi_status begin_bytes(const void* buffer, std::size_t capacity, std::size_t* length,
                                  reversi_error* error) noexcept {
    if (length != nullptr)
        *length = 0;
    return buffer == nullptr && capacity != 0 ? refuse(error, "the buffer is NULL") : REVERSI_OK;
}

/// Writes all of `bytes`, or none.
inline reversi_status write_bytes(std::string_view bytes, void* buffer, std::size_t capacity,
                                  reversi_error* error) {
    if (capacity < bytes.size())
        return fail(error, REVERSI_ERROR_BUFFER,
                    std::to_string(bytes.size()).append(" bytes of buffer are needed"));
    bytes.copy(static_cast<char*>(buffer), capacity);
    return REVERSI_OK;
}

/// The size of each struct in its first release, which is the least that a caller may give.
template <class T>
inline constexpr std::size_t first_size = 0;
template <>
inline constexpr std::size_t first_size<reversi_engine_options> = 40;
template <>
inline constexpr std::size_t first_size<reversi_limits> = 24;
template <>
inline constexpr std::size_t first_size<reversi_result> = 32;
template <>
inline constexpr std::size_t first_size<reversi_review> = 1788;
template <>
inline constexpr std::size_t first_size<reversi_variant> = 284;
template <>
inline constexpr std::size_t first_size<reversi_learn_options> = 16;

template <class T>
reversi_status check_struct_size(const T& given, reversi_error* error) noexcept {
    // A new member in what was padding would be read from callers who never set it.
    static_assert(std::has_unique_object_representations_v<T> && sizeof(T) >= first_size<T>);
    // The upper bound catches most structs that were never initialized.
    if (given.struct_size < first_size<T> || given.struct_size > 4096)
        return refuse(error, "struct_size must be set to the size of the struct");
    return REVERSI_OK;
}

/// Copies a caller's struct, of any release. Members that the caller lacks are zero.
template <class T>
reversi_status read_struct(const T* given, T& copy, reversi_error* error) noexcept {
    copy = {};
    if (given == nullptr)
        return REVERSI_OK;
    if (const reversi_status status = check_struct_size(*given, error); status != REVERSI_OK)
        return status;
    const auto* const bytes = reinterpret_cast<const unsigned char*>(given);
    for (std::size_t i = sizeof(T); i < given->struct_size; ++i) {
        if (bytes[i] != 0)
            return fail(error, REVERSI_ERROR_UNSUPPORTED,
                        "the struct sets a member that this release does not have");
    }
    std::memcpy(&copy, given, (std::min)(sizeof(T), std::size_t{given->struct_size}));
    return REVERSI_OK;
}

/// Fills one item of a caller's array, of any release. Members that this release lacks are zeroed.
template <class T>
void write_struct(T value, T* array, std::size_t index) noexcept {
    const std::size_t size = value.struct_size = array->struct_size;
    unsigned char* const item = reinterpret_cast<unsigned char*>(array) + index * size;
    std::memset(item, 0, size);
    std::memcpy(item, &value, (std::min)(sizeof(T), size));
}

} // namespace reversi::inline v1::detail::c
