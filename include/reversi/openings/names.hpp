#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>

#include "../board/board_cast.hpp"
#include "../book/key.hpp"
#include "../game/game.hpp"
#include "name_list.hpp"

namespace reversi::inline v1 {
namespace detail {

inline std::optional<std::string_view> name_of(const DynamicBoard& position) {
    static const PositionKeys keys{Variant{}};
    static const auto hashes = [] {
        std::array<std::uint64_t, std::size(named_openings)> all{};
        for (std::size_t i = 0; i < all.size(); ++i) {
            const std::string_view moves = named_openings[i].moves;
            DynamicBoard board;
            for (std::size_t at = 0; at < moves.size(); at += 2)
                board.play_unchecked(Square{moves[at] - 'a', moves[at + 1] - '1'});
            all[i] = keys.of(board).hash;
        }
        return all;
    }();
    const std::uint64_t key = keys.of(position).hash;
    for (std::size_t i = 0; i < hashes.size(); ++i) {
        if (hashes[i] == key)
            return named_openings[i].name;
    }
    return std::nullopt;
}

} // namespace detail

/// The name of exactly this position, however it is turned or mirrored, such as "Tiger". Only
/// positions of the plain game on 8x8 have names. The text lasts as long as the program, and a null
/// follows it.
template <BoardLike B>
[[nodiscard]] std::optional<std::string_view> opening_name(const B& board) {
    if (variant_of(board) != Variant{})
        return std::nullopt;
    return detail::name_of(*board_cast<DynamicBoard>(board));
}

/// The opening that a game has followed: the name of its last position that has one.
template <class B>
[[nodiscard]] std::optional<std::string_view> opening_name(const Game<B>& game) {
    for (int ply = game.ply(); ply >= 0; --ply) {
        if (const std::optional<std::string_view> name = opening_name(game.board(ply)))
            return name;
    }
    return std::nullopt;
}

} // namespace reversi::inline v1
