// The nodes of searches to depth 26 on 8 and on 16 threads, against those of one thread.
#include <reversi/engine.hpp>

#include <algorithm>
#include <array>
#include <cstdio>
#include <string>
#include <vector>

int main(int count, char** arguments) {
    using namespace reversi;

    constexpr std::array openings{"f5d6c7g5c6c5f4e3", "f5d6c3d3c4f4f6f3e6e7", "f5f6e6f4e3c5c4e7",
                                  "f5f4e3f6d3c5d6c4", "f5d6c5f4e3c6d3f6e6d7", "f5f6e6f4g5e7f7c5"};
    const int searches = std::max(count > 1 ? std::stoi(arguments[1]) : 300, 1);
    const auto nodes_of = [](const char* opening, int threads) {
        const Board board = parse_game<Board>(opening).value().board();
        const SearchResult result =
            Engine<Board>{{.memory = 256 << 20, .threads = threads}}.search(board, {.depth = 26});
        return result.depth == 26 && validate(board, result.move.value())
                   ? static_cast<double>(result.nodes)
                   : 1e18;
    };
    std::vector<double> alone(openings.size());
    std::transform(openings.begin(), openings.end(), alone.begin(),
                   [&](const char* opening) { return nodes_of(opening, 1); });
    for (const int threads : {8, 16}) {
        std::vector<double> ratios(static_cast<std::size_t>(searches));
        for (std::size_t i = 0; i < ratios.size(); ++i)
            ratios[i] =
                nodes_of(openings[i % openings.size()], threads) / alone[i % openings.size()];
        std::sort(ratios.begin(), ratios.end());
        std::printf("%2d threads: median %.2f, worst %.2f of %d\n", threads,
                    ratios[ratios.size() / 2], ratios.back(), searches);
        std::fflush(stdout);
    }
}
