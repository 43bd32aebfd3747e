#include <reversi/reversi.hpp>

#include "tool/commands/commands.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/json.hpp"

namespace reversi::tool {
namespace {

struct Counter {
    std::uint64_t (*count)(const DynamicBoard&, int depth, int threads) = nullptr;
    BoardType type = BoardType::array;
};

template <class B>
std::uint64_t count_as(const DynamicBoard& board, int depth, int threads) {
    return perft(board_cast<B>(board).value(), depth, {.threads = threads});
}

/// An array board of any size: the middle of a 16x16 one, with no moves outside it.
struct CroppedBoard {
    ArrayBoard<16> cells{Start::open};
    Size extent;

    explicit CroppedBoard(const DynamicBoard& board) : extent(board.size()) {
        for (int index = 0; index < extent.area(); ++index)
            cells.set(shifted(extent.square(index), 1), board.at(extent.square(index)));
        cells.set_turn(board.turn());
    }

    [[nodiscard]] Square shifted(Square square, int sign) const {
        return {square.column() + sign * (8 - extent.width / 2),
                square.row() + sign * (8 - extent.height / 2)};
    }

    [[nodiscard]] Size size() const { return extent; }
    [[nodiscard]] Color turn() const { return cells.turn(); }
    [[nodiscard]] std::optional<Color> at(Square square) const {
        return cells.at(shifted(square, 1));
    }

    [[nodiscard]] SquareSet<16> legal_moves() const {
        SquareSet<16> moves;
        for (const Square square : cells.legal_moves()) {
            if (extent.contains(shifted(square, -1)))
                moves.insert(shifted(square, -1));
        }
        return moves;
    }

    void play_unchecked(Move move) {
        cells.play_unchecked(move.is_pass() ? move : shifted(move.square(), 1));
    }

    bool operator==(const CroppedBoard&) const = default;
};

std::uint64_t count_cropped(const DynamicBoard& board, int depth, int threads) {
    return perft(CroppedBoard{board}, depth, {.threads = threads});
}

template <int Side>
Counter counter_for_side(std::optional<BoardType> type) {
    if (type == BoardType::array)
        return {count_as<ArrayBoard<Side, Side>>, BoardType::array};
    return {count_as<BitBoard<Side>>, BoardType::bit};
}

Counter counter_for(Size size, std::optional<BoardType> type) {
    switch (size.width == size.height ? size.width : 0) {
    case 4:
        return counter_for_side<4>(type);
    case 6:
        return counter_for_side<6>(type);
    case 8:
        return counter_for_side<8>(type);
    case 10:
        return counter_for_side<10>(type);
    default:
        if (type == BoardType::array)
            return {count_cropped, BoardType::array};
        return {count_as<DynamicBoard>, BoardType::bit};
    }
}

} // namespace

int run_perft(const Options& options, const Console& console, const PlayerFactory& /*factory*/) {
    const DynamicBoard board = options.position().board();
    const PerftSettings& settings = options.perft;
    const int threads = options.player.threads;
    const Counter counter = counter_for(board.size(), settings.board_type);
    const bool is_bit = counter.type == BoardType::bit;
    const std::string isa = to_string(is_bit ? active_isa() : Isa::portable);

    Progress progress{console};
    if (!options.json) {
        progress.print(to_string(board.size()) + (is_bit ? " bitboard, " : " array board, ") + isa +
                       " code, " + counted(static_cast<std::uint64_t>(threads), "thread"));
        progress.print("depth                leaves    seconds   leaves/s");
    }
    const bool only_last = settings.last_only || settings.by_move || settings.depth == 0;
    for (int depth = only_last ? settings.depth : 1; depth <= settings.depth; ++depth) {
        progress.show("counting to depth " + std::to_string(depth));
        const auto start = std::chrono::steady_clock::now();
        std::uint64_t leaves = 0;
        if (settings.by_move && depth > 0 && !is_over(board)) {
            for (const Move move : moves_or_pass(board)) {
                const auto below = counter.count(after_unchecked(board, move), depth - 1, threads);
                leaves += below;
                progress.print(
                    options.json ? Json{}.move("move", move).integer("leaves", below).str()
                                 : pad_left(to_string(move), 5) + pad_left(with_commas(below), 22));
            }
        } else {
            leaves = counter.count(board, depth, threads);
        }
        const Duration time = std::chrono::steady_clock::now() - start;
        if (options.json) {
            Json json;
            json.integer("depth", depth).integer("leaves", leaves).seconds("seconds", time);
            progress.print(json.text("isa", isa).str());
        } else {
            progress.print(pad_left(std::to_string(depth), 5) + pad_left(with_commas(leaves), 22) +
                           pad_left(with_decimals(in_seconds(time), 3), 11) +
                           pad_left(rate_text(leaves, time), 11));
        }
    }
    return exit_success;
}

} // namespace reversi::tool
