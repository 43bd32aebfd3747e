#pragma once

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <utility>

#include "config.hpp"
#include "error.hpp"

namespace reversi::inline v1 {
namespace detail {

[[noreturn]] REVERSI_COLD inline void abort_with(const Error& error) noexcept {
    std::fputs("reversi: unhandled error: ", stderr);
    std::fputs(error.message().c_str(), stderr);
    std::fputs("\n", stderr);
    std::abort();
}

} // namespace detail

/// A value, or the error that prevented it. It behaves the same with and without exceptions.
template <class T>
class [[nodiscard]] Expected {
public:
    /// A success. Implicit, so that a function can return its value.
    constexpr Expected(const T& value) : value_(value) {}
    /// The same, moving the value in.
    constexpr Expected(T&& value) : value_(std::move(value)) {}
    /// A failure. Implicit, so that a function can return an `Error`.
    constexpr Expected(Error error) noexcept : error_(std::move(error)) {}

    ///@{
    /// True for a value, and false for an error.
    [[nodiscard]] constexpr bool has_value() const noexcept { return value_.has_value(); }
    constexpr explicit operator bool() const noexcept { return has_value(); }
    ///@}

    ///@{
    /// The value. On an error this prints its message to standard error and aborts the program, in
    /// every build; so do `*` and `->`.
    constexpr T& value() & noexcept { return checked(value_); }
    constexpr const T& value() const& noexcept { return checked(value_); }
    constexpr T value() && { return std::move(checked(value_)); }

    constexpr T& operator*() & noexcept { return value(); }
    constexpr const T& operator*() const& noexcept { return value(); }
    constexpr T operator*() && { return std::move(value()); }
    constexpr T* operator->() noexcept { return &value(); }
    constexpr const T* operator->() const noexcept { return &value(); }
    ///@}

    /// Precondition: there is no value.
    [[nodiscard]] constexpr const Error& error() const noexcept {
        REVERSI_ASSERT(!has_value());
        return error_;
    }

private:
    template <class Optional>
    constexpr auto& checked(Optional& optional) const noexcept {
        if (!optional.has_value())
            detail::abort_with(error_);
        return *optional;
    }

    std::optional<T> value_;
    Error error_{ErrorCode{}};
};

/// Success, or the error that prevented it.
template <>
class [[nodiscard]] Expected<void> {
public:
    /// A success.
    constexpr Expected() noexcept = default;
    /// A failure. Implicit, so that a function can return an `Error`.
    constexpr Expected(Error error) noexcept : error_(std::move(error)), failed_(true) {}

    ///@{
    /// True for a success, and false for an error.
    [[nodiscard]] constexpr bool has_value() const noexcept { return !failed_; }
    constexpr explicit operator bool() const noexcept { return has_value(); }
    ///@}

    /// On an error this prints its message to standard error and aborts the program, in every
    /// build.
    constexpr void value() const noexcept {
        if (failed_)
            detail::abort_with(error_);
    }

    /// Precondition: the operation failed.
    [[nodiscard]] constexpr const Error& error() const noexcept {
        REVERSI_ASSERT(failed_);
        return error_;
    }

private:
    Error error_{ErrorCode{}};
    bool failed_ = false;
};

} // namespace reversi::inline v1
