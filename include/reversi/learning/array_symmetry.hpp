// Turning and mirroring observations and policies, to get more training rows from each position.
#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "../board/symmetry.hpp"
#include "observation.hpp"

namespace reversi::inline v1 {
namespace detail {

/// Transforms each item of `length` numbers: whole planes, and what is left stays in its place.
template <class T>
Expected<void> transform_items(std::span<T> items, std::size_t length, Symmetry symmetry,
                               Size size) {
    if (size.width < 1 || size.width > 16 || size.height < 1 || size.height > 16)
        return Error{ErrorCode::bad_size};
    if (static_cast<std::size_t>(symmetry) >= symmetries(size).size())
        return Error{ErrorCode::bad_size, "only a square board has this symmetry"};
    if (items.size() % length != 0) {
        return Error{ErrorCode::bad_size, "the array's length must be a multiple of " +
                                              std::to_string(length) + ", not " +
                                              std::to_string(items.size())};
    }
    const auto area = static_cast<std::size_t>(size.area());
    int target[256];
    for (int i = 0; i < size.area(); ++i)
        target[i] = size.index(transformed(size.square(i), symmetry, size));
    for (std::size_t item = 0; item < items.size(); item += length) {
        for (std::size_t first = item; first + area <= item + length; first += area) {
            T image[256];
            for (std::size_t i = 0; i < area; ++i)
                image[target[i]] = items[first + i];
            for (std::size_t i = 0; i < area; ++i)
                items[first + i] = image[i];
        }
    }
    return {};
}

} // namespace detail

/// Applies a symmetry, in place, to any number of observations that lie end to end in a vector, an
/// array or a span. Fails, changing nothing, if the last is not whole or the size has no such
/// symmetry.
template <class Array>
Expected<void> transform_observations(Array&& observations, Symmetry symmetry, Size size) {
    return detail::transform_items(std::span<detail::ItemOf<Array>>{observations},
                                   observation_length(size), symmetry, size);
}

/// The same for anything with a number for each action: policies, visit counts or legal masks.
template <class Array>
Expected<void> transform_policies(Array&& policies, Symmetry symmetry, Size size) {
    return detail::transform_items(std::span<detail::ItemOf<Array>>{policies}, action_count(size),
                                   symmetry, size);
}

} // namespace reversi::inline v1
