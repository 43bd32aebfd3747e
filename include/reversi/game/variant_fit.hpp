#pragma once

#include <string>
#include <string_view>

#include "board_text.hpp"

namespace reversi::inline v1::detail {

/// Succeeds if what was made for one variant is wanted for the same. `made_for` begins the error,
/// as in "the book is for".
inline Expected<void> require_variant(std::string_view made_for, const Variant& own,
                                      const Variant& wanted) {
    if (own == wanted)
        return {};
    const std::string name = to_string(own);
    const std::string other = to_string(wanted);
    return Error{own.size != wanted.size ? ErrorCode::bad_size : ErrorCode::unsupported,
                 std::string{made_for}.append(" ").append(name).append(
                     name == other ? ", but in other places" : ", not " + other)};
}

} // namespace reversi::inline v1::detail
