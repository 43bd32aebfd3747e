#include <array>
#include <chrono>
#include <functional>
#include <memory>
#include <utility>

#include <reversi/reversi.hpp>

#include "tool/commands/commands.hpp"
#include "tool/commands/json.hpp"
#include "tool/support/array_boards.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/text.hpp"

namespace reversi::tool {
namespace {

constexpr std::array work_names{"perft", "negamax", "alpha-beta", "mcts"};

/// For each kind of work, a function that does some of it in about the time that it is given, and
/// says how many nodes that was.
using Row = std::array<std::function<std::uint64_t(Duration)>, work_names.size()>;

/// A position after a third of a random game, where there are many moves.
DynamicBoard middle_game(const DynamicBoard& start) {
    DynamicBoard board = start;
    Random random{1};
    while (3 * empty_count(board) > 2 * start.variant().square_count() &&
           !board.legal_moves().empty())
        board.play_unchecked(RandomPolicy{}(board, random));
    return board;
}

template <class B, class S>
auto searching(const B& board, S searcher) {
    return [board, held = std::make_shared<AnySearcher<B>>(std::move(searcher))](Duration time) {
        held->reset();
        const SearchResult result = held->search(board, {.time = time});
        if (!result.move || !validate(board, *result.move))
            throw Failure{"a search gave an illegal move"};
        return result.nodes;
    };
}

template <class B>
Row row_for(const B& board, const DynamicBoard& same, int threads) {
    if (perft(board, 4) != perft(same, 4))
        throw Failure{"two types of board disagree"};
    // Perft has no limit of time, so it goes a ply deeper whenever there is time for that.
    const auto counting = [board, threads, depth = 1](Duration time) mutable {
        const auto start = std::chrono::steady_clock::now();
        const std::uint64_t leaves = perft(board, depth, {.threads = threads});
        depth += 10 * (std::chrono::steady_clock::now() - start) < time && depth < 64 ? 1 : 0;
        return leaves;
    };
    return {counting, searching(board, Negamax<B>{}),
            searching(board, AlphaBeta<B>{{.threads = threads}}),
            searching(board, Mcts<B>{{.threads = threads}})};
}

void measure(const char* name, const Row& row, const Options& options, Progress& progress) {
    const Duration wanted = options.player.time.value_or(std::chrono::milliseconds{800});
    std::string text = pad_left(name, 8);
    for (std::size_t i = 0; i < row.size(); ++i) {
        progress.show(std::string{name} + ", " + work_names[i]);
        const auto start = std::chrono::steady_clock::now();
        std::uint64_t nodes = 0;
        Duration time{};
        while (nodes == 0 || time < wanted) {
            nodes += row[i](wanted / 2);
            time = std::chrono::steady_clock::now() - start;
        }
        text += pad_left(rate_text(nodes, time), 12);
        if (options.json)
            progress.print(bench_json(name, work_names[i], nodes, time));
    }
    if (!options.json)
        progress.print(text);
}

} // namespace

int run_bench(const Options& options, const Console& console, const PlayerFactory& /*factory*/) {
    const DynamicBoard board = middle_game(options.rules.starting_board());
    const int threads = options.player.threads;
    Progress progress{console};
    if (!options.json) {
        std::string heading = "Nodes a second on " + to_string(board.variant()) + ", " +
                              to_string(active_isa()) + " code, " +
                              counted(static_cast<std::uint64_t>(threads), "thread") + "\n   board";
        for (const char* work : work_names)
            heading += pad_left(work, 12);
        progress.print(heading);
    }
    on_fastest_type(board, [&](const auto& fast) {
        measure("bit", row_for(fast, board, threads), options, progress);
        measure("array", row_for(on_array(fast), board, threads), options, progress);
    });
    measure("dynamic", row_for(board, board, threads), options, progress);
    return exit_success;
}

} // namespace reversi::tool
