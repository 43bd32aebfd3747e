// A perft as a user would write it, over a board's own members. It checks its answer and prints its
// speed. With no argument it lists the boards.
#include <reversi/rules.hpp>

#include <chrono>
#include <cstdint>
#include <iostream>
#include <string_view>

namespace {

using namespace reversi;

template <class B>
std::uint64_t leaves_below(const B& board, int depth) {
    const auto moves = board.legal_moves();
    if (moves.empty())
        return depth == 1 || is_over(board)
                   ? 1
                   : leaves_below(after_unchecked(board, Move::pass()), depth - 1);
    if (depth == 1)
        return static_cast<std::uint64_t>(moves.size());
    std::uint64_t leaves = 0;
    for (const Square square : moves)
        leaves += leaves_below(after_unchecked(board, square), depth - 1);
    return leaves;
}

template <class B>
int count(int depth, std::uint64_t answer) {
    const auto start = std::chrono::steady_clock::now();
    const std::uint64_t leaves = leaves_below(B{}, depth);
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    std::cout << static_cast<double>(leaves) / time.count() << " leaves/s\n";
    return leaves == answer ? 0 : 1;
}

} // namespace

int main(int words, char** arguments) {
    const std::string_view name = words > 1 ? arguments[1] : "";
    if (name == "loop/8x8")
        return count<Board>(11, 212'258'800);
    if (name == "loop/10x10")
        return count<BitBoard<10>>(10, 25'168'320);
    if (name == "loop/dynamic")
        return count<DynamicBoard>(10, 24'571'284);
    if (name == "loop/array")
        return count<ArrayBoard<8>>(9, 3'005'288);
    std::cout << "loop/8x8\nloop/10x10\nloop/dynamic\nloop/array\n";
}
