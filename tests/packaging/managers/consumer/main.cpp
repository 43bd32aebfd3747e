#include <reversi/rules.hpp>

#include <iostream>

int main() {
    reversi::Game<reversi::Board> game;
    const reversi::Move f5 = reversi::Square{5, 4};
    if (!game.play(f5))
        return 1;
    std::cout << "reversi " << reversi::version << " plays " << to_string(f5) << '\n';
}
