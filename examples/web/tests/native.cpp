// Prints, a JSON object a line, what the native library computes and WebAssembly must repeat.
// It uses the C++ interface, so the C interface and its JavaScript wrapper are checked as well.
#include <cstdint>
#include <iostream>
#include <optional>

#include <reversi/engine.hpp>

using namespace reversi;

namespace {

void begin_line(const char* kind, int size, Start start) {
    std::cout << R"({"kind":")" << kind << R"(","size":)" << size << R"(,"start":")"
              << (start == Start::open ? "open" : "fixed") << '"';
}

template <int N>
void print_perft(Start start, int depth) {
    begin_line("perft", N, start);
    std::cout << R"(,"depth":)" << depth << R"(,"leaves":)" << perft(BitBoard<N>{start}, depth)
              << "}\n";
}

/// The engine plays itself. Each move is [square, hundredths of a disc, nodes].
void print_game(int size, Start start, std::optional<Level> level, std::int64_t nodes, int plies) {
    const auto seed = static_cast<std::uint64_t>(size);
    const int variety = 100;
    begin_line("game", size, start);
    std::cout << R"(,"level":")" << (level ? to_string(*level) : "full") << R"(","seed":)" << seed
              << R"(,"variety":)" << variety << R"(,"nodes":)" << nodes << R"(,"moves":[)";

    Engine<DynamicBoard> engine{{.level = level, .seed = seed, .variety = variety}};
    Game<DynamicBoard> game{DynamicBoard::create({size, size}, start).value()};
    const Limits limits{.nodes = nodes == 0 ? std::nullopt : std::optional{nodes}};
    while (game.ply() < plies && !is_over(game.board())) {
        const SearchResult result = engine.search(game.board(), limits);
        std::cout << (game.ply() == 0 ? "[" : ",[")
                  << game.board().size().index(result.move->square()) << ','
                  << result.score.in_hundredths().value_or(0) << ',' << result.nodes << ']';
        game.play(*result.move).value();
    }
    std::cout << "]}\n";
}

} // namespace

int main() {
    constexpr int whole = 200;
    for (const Start start : {Start::fixed, Start::open}) {
        print_perft<6>(start, 10);
        print_perft<8>(start, 10);
        print_perft<10>(start, 9);
        for (const int size : {6, 8, 10}) {
            print_game(size, start, Level::easy, 0, whole);
            print_game(size, start, Level::medium, 0, whole);
            print_game(size, start, std::nullopt, 20'000, whole);
        }
    }
    print_game(8, Start::fixed, Level::hard, 0, whole);
    print_game(8, Start::fixed, Level::expert, 0, 2);
}
