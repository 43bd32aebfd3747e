// The rules in a game loop: what a user interface needs, with random clicks in place of a player.
#include <reversi/rules.hpp>

#include <iostream>
#include <random>
#include <string>
#include <vector>

using namespace reversi;

int main() {
    Game<BitBoard<6>> game; // It makes forced passes by itself.
    std::minstd_rand mouse{1};
    std::uniform_int_distribution<int> line{0, 5};

    while (!is_over(game.board())) {
        const Color mover = game.board().turn();
        const Square click{line(mouse), line(mouse)};

        // Any square is safe to try: an illegal move changes nothing, and says why.
        const Expected<Played> played = game.play(click);
        if (!played) {
            if (game.ply() == 1)
                std::cout << "  not " << click << ": " << played.error() << '\n';
            continue;
        }

        // The discs come a direction at a time, nearest first, ready to animate.
        std::cout << mover << ' ' << click << " flips";
        for (const std::vector<Square>& run : game.flipped(played->ply)) {
            for (const Square square : run)
                std::cout << ' ' << square;
        }
        std::cout << '\n';
        if (played->forced_pass)
            std::cout << opponent(mover) << " must pass\n";
    }

    std::cout << '\n' << to_diagram(game.board(), {.last_square = game.last_square()});
    std::cout << "black " << disc_count(game.board(), Color::black) << ", white "
              << disc_count(game.board(), Color::white) << "\n\n";

    // Take back black's last move, and save the game with what can be redone.
    game.undo(Color::black);
    const std::string saved = to_string(game);
    std::cout << saved << '\n';
    return parse_game<BitBoard<6>>(saved).value() == game ? 0 : 1;
}
