// The file of self-play games. Numbers are little-endian.
//
//   4 bytes  "RVSG"
//   2        the format's version, 1
//   2        the board's width, which is also its height
//   8        a fingerprint of the settings, so that a run is resumed only as it began
//   then, for each game, one byte that counts its moves, and for each move (passes are implied):
//   1        the square's index, plus 128 if the move was chosen at random
//   2        the value of the position before it, in hundredths of a disc for the mover, or -32768
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files.hpp"

namespace trainer {

struct Ply {
    int square = 0;
    bool is_random = false;
    std::optional<int> value;
};

using Plies = std::vector<Ply>;

inline constexpr std::size_t games_header_size = 16;
inline constexpr int no_value = -32768;

inline std::string games_header(int width, std::uint64_t fingerprint) {
    reversi::detail::BitWriter header;
    header.bytes = "RVSG";
    header.write(1, 16);
    header.write(static_cast<std::uint64_t>(width), 16);
    header.write(fingerprint, 64);
    return header.bytes;
}

inline std::string encode_game(const Plies& game) {
    std::string bytes(1, static_cast<char>(game.size()));
    for (const Ply& ply : game) {
        const int value = ply.value.value_or(no_value);
        bytes.push_back(static_cast<char>(ply.square + (ply.is_random ? 128 : 0)));
        bytes.push_back(static_cast<char>(value & 255));
        bytes.push_back(static_cast<char>(value >> 8));
    }
    return bytes;
}

/// Calls `visit(game)` for each whole game, and returns the length of the file up to the last of
/// them. Anything after that is a game that was being written when its run was stopped.
template <class Visit>
std::size_t read_games(const Path& path, int width, Visit visit) {
    const std::string file = read_file(path);
    const std::string header = games_header(width, 0);
    if (file.size() < games_header_size || file.compare(0, 4, header, 0, 4) != 0)
        fail(path, "this is not a file of self-play games");
    if (file.compare(4, 2, header, 4, 2) != 0)
        fail(path, "this version of the games file is not known");
    if (file.compare(6, 2, header, 6, 2) != 0)
        fail(path, "the games are for another size of board");

    const auto byte = [&](std::size_t at) -> int { return static_cast<unsigned char>(file[at]); };
    std::size_t at = games_header_size;
    Plies game;
    while (at < file.size() && at + 3 * static_cast<std::size_t>(byte(at)) < file.size()) {
        game.resize(static_cast<std::size_t>(byte(at++)));
        for (Ply& ply : game) {
            const int value = static_cast<std::int16_t>(byte(at + 1) | byte(at + 2) << 8);
            ply = {byte(at) % 128, byte(at) >= 128,
                   value == no_value ? std::nullopt : std::optional{value}};
            at += 3;
        }
        visit(game);
    }
    return at;
}

} // namespace trainer
