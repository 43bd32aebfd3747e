// Fails unless a 4x4 weights file predicts perfect play far better than a guess of zero.
#include <reversi/eval/pattern_evaluator.hpp>
#include <reversi/search/negamax.hpp>

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <sstream>

#include "../support/games.hpp"

int main(int argc, char** argv) {
    using namespace reversi;
    std::ostringstream file;
    file << std::ifstream{argc == 2 ? argv[1] : "", std::ios::binary}.rdbuf();
    const auto evaluator = PatternEvaluator<4>::load(file.str());
    if (!evaluator) {
        std::cerr << evaluator.error().message() << '\n';
        return 1;
    }
    Negamax<BitBoard<4>> reference{{.scoring = Scoring::tournament}};
    int error = 0;
    int guessing_zero = 0;
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const auto board = test::random_position(BitBoard<4>{}, 7, seed);
        const int truth = reference.search(board, {.depth = 7}).score.in_hundredths().value();
        error += std::abs((*evaluator)(board).in_hundredths().value() - truth);
        guessing_zero += std::abs(truth);
    }
    const int spread = evaluator->spread(7, 1, 7);
    std::cout << "error " << error << " against " << guessing_zero << ", spread " << spread << '\n';
    return 2 * error < guessing_zero && spread > 0 && spread < 1000 ? 0 : 1;
}
