#include <reversi/reversi.hpp>

#include "tool/commands/commands.hpp"
#include "tool/commands/json.hpp"
#include "tool/support/array_boards.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {
namespace {

std::uint64_t count_on(BoardType type, const DynamicBoard& board, int depth, int threads) {
    return on_fastest_type(board, [&](const auto& fast) {
        return type == BoardType::bit ? perft(fast, depth, {.threads = threads})
                                      : perft(on_array(fast), depth, {.threads = threads});
    });
}

/// `position` is the board's place in a file, or 0.
void count_leaves(const DynamicBoard& board, std::uint64_t position, const Options& options,
                  Progress& progress) {
    const PerftSettings& settings = options.perft;
    const int threads = options.player.threads;
    const bool is_bit = settings.board_type == BoardType::bit;
    const Isa isa = is_bit ? active_isa() : Isa::portable;

    if (!options.json) {
        progress.print((position == 0 ? "" : "Position " + std::to_string(position) + ": ") +
                       to_string(board.variant()) + (is_bit ? " bitboard, " : " array board, ") +
                       to_string(isa) + " code, " +
                       counted(static_cast<std::uint64_t>(threads), "thread"));
        progress.print("depth                leaves    seconds   leaves/s");
    }
    const bool only_last = settings.last_only || settings.by_move || settings.depth == 0;
    for (int depth = only_last ? settings.depth : 1; depth <= settings.depth; ++depth) {
        progress.show("counting to depth " + std::to_string(depth));
        const auto start = std::chrono::steady_clock::now();
        std::uint64_t leaves = 0;
        if (settings.by_move && depth > 0 && !is_over(board)) {
            for (const Move move : moves_or_pass(board)) {
                const auto below =
                    count_on(settings.board_type, after_unchecked(board, move), depth - 1, threads);
                leaves += below;
                progress.print(options.json ? perft_json(position, move, below)
                                            : pad_left(to_string(move), 5) +
                                                  pad_left(with_commas(below), 22));
            }
        } else {
            leaves = count_on(settings.board_type, board, depth, threads);
        }
        const Duration time = std::chrono::steady_clock::now() - start;
        if (options.json) {
            progress.print(perft_json(position, depth, leaves, time, isa));
        } else {
            progress.print(pad_left(std::to_string(depth), 5) + pad_left(with_commas(leaves), 22) +
                           pad_left(with_decimals(in_seconds(time), 3), 11) +
                           pad_left(rate_text(leaves, time), 11));
        }
    }
}

} // namespace

int run_perft(const Options& options, const Console& console, const PlayerFactory& /*factory*/) {
    Progress progress{console};
    if (options.perft.file.empty()) {
        count_leaves(read_position(options.operands, options.rules).board(), 0, options, progress);
        return exit_success;
    }
    if (!options.operands.empty())
        throw BadUsage{"give a position or --file, but not both"};
    RecordFile file{options.perft.file, options.rules, console, {.progress = &progress}};
    while (const Record* record = file.next())
        count_leaves(final_board(*record).value(), file.number(), options, progress);
    return file.exit_status();
}

} // namespace reversi::tool
