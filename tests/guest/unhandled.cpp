// Ends with the unhandled error that its argument names. It is built with NDEBUG.
#include <reversi/reversi.hpp>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string_view>

int main(int count, char** arguments) {
    using namespace reversi;
    // CTest fails a program that aborts, whatever it has printed.
    std::signal(SIGABRT, [](int /*signal*/) { std::_Exit(EXIT_SUCCESS); });

    const std::string_view name = count == 2 ? arguments[1] : "";
    if (name == "value")
        parse_game<Board>("f5a1").value();
    if (name == "void")
        validate(Board{}, Move::pass()).value();
    if (name == "model") {
        const auto in_discs = [](std::span<const Board> /*boards*/, std::span<float> /*priors*/,
                                 std::span<float> values) { values[0] = 64; };
        make_mcts<Board>(in_discs).search(Board{}, {.nodes = 1});
    }
    std::fputs("It went on.\n", stderr);
}
