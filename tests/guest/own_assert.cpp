// A host's own REVERSI_ASSERT is told of a broken precondition, and of nothing else.
#include <cstdlib>

namespace {

bool is_failure_expected = false;

[[noreturn]] void on_failure() {
    std::exit(is_failure_expected ? EXIT_SUCCESS : EXIT_FAILURE);
}

} // namespace

#define REVERSI_ASSERT(condition) ((condition) ? void() : on_failure())
#include <reversi/rules.hpp>

int main() {
    reversi::Board board;
    const reversi::Move move = *board.legal_moves().begin();
    board.play_unchecked(move);
    is_failure_expected = true;
    board.play_unchecked(move);
    return EXIT_FAILURE;
}
