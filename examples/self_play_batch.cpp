// Many games in step, as self-play and reinforcement learning run them.
#include <reversi/reversi.hpp>

#include <cstddef>
#include <iostream>
#include <iterator>
#include <vector>

using namespace reversi;

namespace {

/// Stands in for a network: it takes a corner if it can, and otherwise any move.
Move choose(SquareSet<8> moves, Random& random) {
    constexpr SquareSet<8> corners{{0, 0}, {7, 0}, {0, 7}, {7, 7}};
    if (moves.empty())
        return Move::pass();
    if (!(moves & corners).empty())
        moves &= corners;
    return *std::next(moves.begin(), random.below(moves.size()));
}

void report(const char* title, const std::vector<Board>& games) {
    int black_wins = 0;
    int draws = 0;
    for (const Board& game : games) {
        black_wins += outcome(game) == Outcome::black_wins ? 1 : 0;
        draws += outcome(game) == Outcome::draw ? 1 : 0;
    }
    std::cout << title << ": black won " << black_wins << " and drew " << draws << " of "
              << games.size() << '\n';
}

} // namespace

int main() {
    constexpr std::size_t count = 1000;
    std::vector<Board> games(count);
    std::vector<SquareSet<8>> legal(count);
    std::vector<Move> moves(count, Move::pass());
    Random random{1};

    // A finished game just keeps passing, so two plies with no move anywhere mean that all are
    // over.
    for (int idle_plies = 0; idle_plies < 2;) {
        Batch<Board>::legal_moves(games, legal);
        ++idle_plies;
        for (std::size_t i = 0; i < count; ++i) {
            moves[i] = choose(legal[i], random);
            if (!moves[i].is_pass())
                idle_plies = 0;
        }
        Batch<Board>::play_unchecked(games, moves);
    }
    report("corners first", games);

    // Uniformly random games are one call.
    games.assign(count, Board{});
    Batch<Board>::play_out(games, random.next());
    report("random", games);
}
