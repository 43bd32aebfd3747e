#pragma once

#include <type_traits>

#include "board_traits.hpp"
#include "dynamic_board.hpp"

namespace reversi::inline v1 {

/// The same position on another type of board. Fails if that type cannot have the variant.
/// A user's own `To` needs a default constructor, `set` and `set_turn`.
template <detail::EditableBoard To, BoardLike From>
constexpr Expected<To> board_cast(const From& from) {
    if constexpr (std::is_same_v<To, From>) {
        return from;
    } else {
        const Size size = from.size();
        To to{};
        if constexpr (std::is_same_v<To, DynamicBoard>) {
            if (!size.is_supported())
                return Error{ErrorCode::bad_size};
            to = *DynamicBoard::create(size);
        }
        if (Size{to.size()} != size)
            return Error{ErrorCode::bad_size, "the position's size is not that of the board type"};
        const Variant variant = variant_of(from);
        if constexpr (detail::TakesVariants<To>) {
            for (const Square square : variant.blocked)
                to.set_blocked(square, true);
            to.set_goal(variant.goal);
        }
        if (const Variant own = variant_of(to); own != variant)
            return Error{ErrorCode::unsupported,
                         own.goal != variant.goal
                             ? "the board type does not have the position's goal"
                             : "the board type does not have the position's blocked squares"};
        for (int index = 0; index < size.area(); ++index)
            to.set(size.square(index), from.at(size.square(index)));
        to.set_turn(from.turn());
        return to;
    }
}

} // namespace reversi::inline v1
