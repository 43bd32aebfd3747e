#include <reversi/rules.hpp>

int main() {
    reversi::Game<reversi::Board> game;
    while (!is_over(game.board())) {
        if (!game.play(*game.board().legal_moves().begin()))
            return 1;
    }
    return outcome(game.board()) ? 0 : 1;
}
