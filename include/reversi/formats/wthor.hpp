// WTHOR, the binary game base of the French Othello federation.
//
// Games may stop early. The theoretical score goes in the tags PerfectScore (black's discs) and
// PerfectEmpties. A name past the end of its list is "#4500". Edax's padding is read, and its score
// 225 is no result.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "replay.hpp"
#include "results.hpp"
#include "text/input.hpp"

namespace reversi::inline v1 {
namespace detail::formats {

inline constexpr std::size_t wthor_header_bytes = 16;

/// A little-endian number. Precondition: `bytes` has it.
constexpr std::size_t number_at(std::string_view bytes, std::size_t offset,
                                std::size_t length = 1) noexcept {
    std::size_t value = 0;
    while (length-- > 0)
        value = value << 8 | static_cast<unsigned char>(bytes[offset + length]);
    return value;
}

/// A file begins with the century in which it was made, a byte that no text begins with.
constexpr bool resembles_wthor(std::string_view bytes) noexcept {
    return !bytes.empty() && bytes[0] >= 19 && bytes[0] <= 21;
}

/// Reads a file of games.
class WthorReader {
public:
    /// False at the end of the file.
    Expected<bool> read(Input& input, const ReadOptions& options, Record& record) {
        // A fault in the file, and not just in a game, ends the reading.
        if (std::exchange(stopped_, true))
            return false;
        if (side_ == 0)
            REVERSI_TRY(read_header(input));
        const std::size_t game_bytes = side_ == 8 ? 68 : 104;
        const std::string_view bytes = input.window().substr(0, game_bytes);
        if (read_ == games_ && bytes.empty())
            return false;
        if (read_ == games_ || bytes.size() < game_bytes)
            return Error{ErrorCode::damaged,
                         formatted("the WTHOR header counts {} games, but the file {} after {}",
                                   games_, read_ == games_ ? "goes on" : "is cut short", read_)};
        stopped_ = false;
        input.consume(game_bytes);
        ++read_;
        if (const Expected<void> game = read_game(bytes, options, record); !game)
            return Error{game.error().code(),
                         formatted("game {}: {}", read_, game.error().cause())};
        return true;
    }

private:
    Expected<void> read_header(Input& input) {
        const std::string_view header = input.window();
        if (header.size() < wthor_header_bytes)
            return Error{ErrorCode::damaged, "the WTHOR header is cut short"};
        games_ = number_at(header, 4, 4);
        if (games_ == 0 && number_at(header, 8, 2) != 0)
            return Error{ErrorCode::unsupported, "this WTHOR file holds names, not games"};
        if (number_at(header, 13) == 1)
            return Error{ErrorCode::unsupported,
                         "WTHOR puzzle (solitaire) files are not supported"};
        const std::size_t side = number_at(header, 12);
        if (side != 0 && side != 8 && side != 10)
            return Error{ErrorCode::bad_size, "a WTHOR board is 8x8 or 10x10"};
        side_ = side == 10 ? 10 : 8;
        if (const std::size_t year = number_at(header, 10, 2); year != 0)
            year_ = std::to_string(year);
        const std::size_t empties = number_at(header, 14);
        perfect_empties_ = std::to_string(empties == 0 ? 22 : empties);
        input.consume(wthor_header_bytes);
        return {};
    }

    /// A number past the end of the list, as when it is older than the games, stands for itself.
    static void look_up(std::string& name, const std::vector<std::string>& names,
                        std::size_t index) {
        if (index < names.size())
            name = names[index];
        else if (!names.empty())
            name = formatted("#{}", index);
    }

    /// Edax fills a short 8x8 game with this code and not with zeros, and its score for a game with
    /// no result is `edax_no_score` as a count of discs, cut to a byte.
    static constexpr int edax_padding = 92;
    static constexpr int edax_no_count = 256 + (64 + edax_no_score) / 2;

    /// A move is row x `base` + column, both from 1. A constant base makes the division cheap.
    template <int base>
    static Expected<void> read_moves(std::string_view codes, Replay& replay) {
        for (std::size_t i = 0; i < codes.size(); ++i) {
            const int code = static_cast<unsigned char>(codes[i]);
            if ((code == 0 || (base == 10 && code == edax_padding)) &&
                codes.find_first_not_of(codes[i], i) == not_found)
                break;
            const Square square{code % base - 1, code / base - 1};
            if (!replay.try_play(square))
                REVERSI_TRY(replay.play(square));
        }
        return {};
    }

    Expected<void> read_game(std::string_view bytes, const ReadOptions& options,
                             Record& record) const {
        Replay replay{record};
        if (side_ == 10)
            replay.set_up(*DynamicBoard::create({10, 10}));
        const std::string_view codes = bytes.substr(8);
        REVERSI_TRY(side_ == 8 ? read_moves<10>(codes, replay) : read_moves<12>(codes, replay));

        const int black_discs = static_cast<unsigned char>(bytes[6]);
        if (black_discs <= side_ * side_)
            record.result = result_of_margin(2 * black_discs - side_ * side_);
        else if (black_discs != edax_no_count)
            return Error{ErrorCode::damaged, "the score is more than the board's squares"};
        // Edax may give the score of a short game to the wrong player.
        if (codes.back() == edax_padding)
            mend_sign(record, replay.board());
        look_up(record.event, options.tournaments, number_at(bytes, 0, 2));
        look_up(record.black, options.players, number_at(bytes, 2, 2));
        look_up(record.white, options.players, number_at(bytes, 4, 2));
        record.date = year_;
        if (number_at(bytes, 7) == edax_no_count)
            return {};
        record.tags.push_back({"PerfectScore", std::to_string(number_at(bytes, 7))});
        record.tags.push_back({"PerfectEmpties", perfect_empties_});
        return {};
    }

    std::string year_;
    std::string perfect_empties_;
    std::size_t games_ = 0;
    std::size_t read_ = 0;
    int side_ = 0;
    bool stopped_ = false;
};

} // namespace detail::formats

/// The names in a WTHOR file of players (.jou) or of tournaments (.trn), for `ReadOptions`.
inline Expected<std::vector<std::string>> read_wthor_names(std::string_view bytes) {
    using detail::formats::number_at;
    if (bytes.size() < detail::formats::wthor_header_bytes || number_at(bytes, 4, 4) != 0)
        return Error{ErrorCode::damaged, "this is not a WTHOR file of players or tournaments"};
    const std::size_t count = number_at(bytes, 8, 2);
    bytes.remove_prefix(detail::formats::wthor_header_bytes);
    const std::size_t width = bytes.size() == 20 * count ? 20 : 26;
    if (bytes.size() != width * count)
        return Error{ErrorCode::damaged,
                     "the length of the WTHOR file does not fit the number of names in its header"};
    std::vector<std::string> names;
    for (; !bytes.empty(); bytes.remove_prefix(width)) {
        const std::string_view field = bytes.substr(0, width);
        names.push_back(detail::formats::clean_text(field.substr(0, field.find('\0'))));
    }
    return names;
}

} // namespace reversi::inline v1
