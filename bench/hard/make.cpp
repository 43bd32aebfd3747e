// Prints hard positions as lines of an OBF file: `make EMPTIES COUNT FIRST_SEED`.
//
// A hard position comes from a close game, and a search to depth 6 loses discs in it. Its line has
// the exact margins of the best move and of the likely ones.
#include <reversi/engine.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

#include "exact.hpp"

namespace {

using namespace reversi;

int estimate(Score score) {
    return score.in_hundredths().value_or(Score::max_hundredths);
}

/// From a game that begins with ten random moves, if it is within six discs.
std::optional<Board> close_position(Engine<Board>& engine, int empties, std::uint64_t seed) {
    Random random{seed};
    Board board;
    while (empty_count(board) > empties && !is_over(board)) {
        const SearchResult result = engine.search(board, {.depth = 8});
        const auto moves = board.legal_moves();
        if (std::abs(estimate(result.score)) > 1000)
            return std::nullopt;
        board.play_unchecked(empty_count(board) > 50 && !moves.empty()
                                 ? Move{*std::next(moves.begin(), random.below(moves.size()))}
                                 : result.move.value());
    }
    if (board.legal_moves().size() < 2 ||
        std::abs(estimate(engine.search(board, {.depth = 12}).score)) > 600)
        return std::nullopt;
    return board;
}

/// The line for a position, if it is hard.
std::optional<std::string> line_for(Engine<Board>& engine, Engine<Board>& solver,
                                    const Board& board) {
    engine.reset();
    const Move shallow = engine.search(board, {.depth = 6}).move.value();
    // A few hundredths of the work of a proof weed out most of the easy positions.
    const std::uint64_t nodes = std::uint64_t{1} << std::max(empty_count(board) - 2, 0);
    if (solver.search(board, {.nodes = nodes}).move == shallow)
        return std::nullopt;
    const SearchResult best = solver.solve(board);
    const int margin = best.score.exact_margin().value();
    if (hard::margin_after(solver, board, shallow) == margin)
        return std::nullopt;

    const auto entry = [](Move move, int value) {
        return " " + to_string(move) + (value < 0 ? ":" : ":+") + std::to_string(value) + ";";
    };
    std::string line = to_string(board) + ";" + entry(best.move.value(), margin);
    const SearchResult rated = engine.analyze(board, {.depth = 12});
    for (const RatedMove& other : rated.moves) {
        const bool is_likely = estimate(other.score) >= estimate(rated.score) - 250;
        if (other.move != best.move && (is_likely || other.move == shallow))
            line += entry(other.move, hard::margin_after(solver, board, other.move));
    }
    return line;
}

} // namespace

int main(int count, char** arguments) {
    if (count != 4) {
        std::cerr << "usage: make EMPTIES COUNT FIRST_SEED\n";
        return 2;
    }
    const int empties = std::stoi(arguments[1]);
    Engine<Board> engine{{.scoring = hard::scoring, .memory = 1 << 20}};
    Engine<Board> solver = hard::make_solver();
    std::uint64_t seed = std::stoull(arguments[3]);
    for (int left = std::stoi(arguments[2]); left > 0; ++seed) {
        const std::optional<Board> board = close_position(engine, empties, seed);
        if (const auto line = board ? line_for(engine, solver, *board) : std::nullopt) {
            std::cout << *line << '\n' << std::flush;
            --left;
        }
    }
}
