// Pieces of work that check their answers and print their speed. Only the interface of
// release 1.0.0 is used, so that any commit can be compared. With no argument it lists them.
#include <reversi/engine.hpp>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

#include "support/data.hpp"
#include "support/games.hpp"

namespace {

using namespace reversi;
using namespace std::chrono_literals;

void require(bool is_right) {
    if (!is_right) {
        std::cerr << "a wrong answer\n";
        std::exit(1);
    }
}

/// Prints how many `unit`s a second `work` does. It returns how many it did.
template <class Work>
void print_speed(const char* unit, Work work) {
    const auto start = std::chrono::steady_clock::now();
    const auto amount = static_cast<double>(work());
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    std::cout << amount / time.count() << ' ' << unit << "/s\n";
}

template <class B>
void count_from_start(const B& board, int depth, std::uint64_t leaves) {
    print_speed("leaves", [&] {
        require(perft(board, depth) == leaves);
        return leaves;
    });
}

void solve(const std::string& path, std::size_t count, std::size_t megabytes) {
    const std::vector<test::ObfRow> rows = test::obf_rows(path);
    Engine<Board> engine{{.scoring = Scoring::tournament, .memory = megabytes << 20}};
    print_speed("solves", [&] {
        for (std::size_t i = 0; i < count; ++i)
            require(engine.solve(rows.at(i).board).score == Score::exact(rows[i].margin));
        return count;
    });
}

void search_to_depth() {
    Engine<Board> engine;
    print_speed("searches", [&] {
        constexpr int count = 60;
        for (int i = 0; i < count; ++i) {
            const Board board = test::random_position(Board{}, 32 + i % 20, std::uint64_t(i));
            const SearchResult result = engine.search(board, {.depth = 14});
            require(result.move && validate(board, *result.move));
        }
        return count;
    });
}

/// Searches at five points of a random game.
void search_for_a_time(Size size) {
    const DynamicBoard start = DynamicBoard::create(size).value();
    Engine<DynamicBoard> engine;
    engine.search(start, {.depth = 1});
    print_speed("nodes", [&] {
        std::uint64_t nodes = 0;
        for (int eighths = 3; eighths <= 7; ++eighths) {
            const DynamicBoard board = test::random_position(start, size.area() * eighths / 8, 1);
            const SearchResult result = engine.search(board, {.time = 100ms});
            require(result.move && validate(board, *result.move));
            nodes += result.nodes;
        }
        return nodes;
    });
}

std::vector<std::pair<std::string, std::function<void()>>> all_work() {
    std::vector<std::pair<std::string, std::function<void()>>> work{
        {"perft/8x8", [] { count_from_start(Board{}, 12, 1'939'886'636); }},
        {"perft/dynamic", [] { count_from_start(DynamicBoard{}, 9, 3'005'288); }},
        {"end14", [] { solve(test::data_path("end14.obf"), 1000, 16); }},
        {"end20", [] { solve(test::data_path("end20.obf"), 40, 16); }},
        {"midgame", search_to_depth}};
    for (const Size size : {Size{10, 10}, Size{10, 8}, Size{12, 12}, Size{14, 14}})
        work.emplace_back("nodes/" + to_string(size), [size] { search_for_a_time(size); });
    if (const char* const path = std::getenv("FFO"))
        work.emplace_back("ffo", [path] { solve(path, 10, 256); });
    return work;
}

} // namespace

int main(int count, char** arguments) {
    for (const auto& [name, run] : all_work()) {
        if (count == 1)
            std::cout << name << '\n';
        else if (name == arguments[1])
            run();
    }
}
