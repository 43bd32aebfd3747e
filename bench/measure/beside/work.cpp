// Pieces of work that check their answers and print their speed. Only the interface of
// release 1.1.0 is used, so that any commit can be compared. With no argument it lists them.
#include <reversi/engine.hpp>

#include <algorithm>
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

/// So that unpacking the weights is not timed. Release 1.1.0 has done that already.
void prepare(auto& engine) {
    if constexpr (requires { engine.prepare(); })
        engine.prepare();
}

template <class B>
void count_leaves(const B& board, int depth, std::uint64_t leaves, Isa isa = Isa::avx512) {
    cap_isa(isa);
    print_speed("leaves", [&] {
        require(perft(board, depth) == leaves);
        return leaves;
    });
}

/// Counts a small tree over and over.
void count_shallow(int depth) {
    const std::uint64_t leaves = perft(ArrayBoard<8>{}, depth);
    const std::vector<Board> boards(std::size_t{50} +
                                    static_cast<std::size_t>(3'000'000 / (leaves + 20)));
    print_speed("leaves", [&] {
        for (const Board& board : boards)
            require(perft(board, depth) == leaves);
        return leaves * boards.size();
    });
}

/// Three positions from games, each counted in one go and checked against the sum of its parts.
void count_in_midgame(Isa isa) {
    cap_isa(isa);
    std::vector<std::pair<Board, std::uint64_t>> cases;
    for (const int empties : {46, 36, 26}) {
        cases.emplace_back(test::random_position(Board{}, empties, 3), 0);
        for (const MoveLeaves& part : perft_by_move(cases.back().first, 8))
            cases.back().second += part.leaves;
    }
    print_speed("leaves", [&] {
        std::uint64_t sum = 0;
        for (const auto& [board, leaves] : cases) {
            require(perft(board, 8) == leaves);
            sum += leaves;
        }
        return sum;
    });
}

void play_out(Isa isa) {
    cap_isa(isa);
    std::vector<Board> games;
    print_speed("games", [&] {
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            games.assign(4096, Board{});
            Batch<Board>::play_out(games, seed);
        }
        return 50 * games.size();
    });
    // A batch of one goes another way, and plays the same first game.
    Board alone;
    Batch<Board>::play_out({&alone, 1}, 49);
    require(alone == games[0] && std::all_of(games.begin(), games.end(), is_over<Board>));
}

void solve(const std::string& path, std::size_t count, std::size_t megabytes) {
    const std::vector<test::ObfRow> rows = test::obf_rows(path);
    Engine<Board> engine{{.scoring = Scoring::tournament, .memory = megabytes << 20}};
    prepare(engine);
    print_speed("solves", [&] {
        for (std::size_t i = 0; i < count; ++i)
            require(engine.solve(rows.at(i).board).score == Score::exact(rows[i].margin));
        return count;
    });
}

/// By `solve_many`, or in a release that lacks it by a loop over one engine.
template <class B>
std::vector<int> margins_of(const std::vector<B>& boards) {
    std::vector<int> margins;
    if constexpr (requires { solve_many(boards); }) {
        for (const auto& solution : solve_many(boards))
            margins.push_back(solution.margin);
    } else {
        Engine<B> engine;
        for (const B& board : boards)
            margins.push_back(engine.solve(board).score.exact_margin().value());
    }
    return margins;
}

void solve_in_bulk(int empties, std::size_t count) {
    std::vector<Board> boards;
    while (boards.size() < count)
        boards.push_back(test::random_position(Board{}, empties, boards.size()));
    Engine<Board> engine;
    prepare(engine);
    std::vector<int> margins;
    print_speed("solves", [&] { return (margins = margins_of(boards)).size(); });
    for (std::size_t i = 0; i < count; i += 20)
        require(engine.solve(boards[i]).score == Score::exact(margins[i]));
}

void analyze_each(int depth) {
    const std::vector<test::ObfRow> rows = test::obf_rows(test::data_path("end14.obf"));
    Engine<Board> engine;
    prepare(engine);
    print_speed("positions", [&] {
        for (const test::ObfRow& row : rows)
            require(std::ssize(engine.analyze(row.board, {.depth = depth}).moves) ==
                    std::max(row.board.legal_moves().size(), 1));
        return rows.size();
    });
}

void search_to_depth(Isa isa) {
    cap_isa(isa);
    Engine<Board> engine;
    prepare(engine);
    print_speed("searches", [&] {
        constexpr int searches = 60;
        for (int i = 0; i < searches; ++i) {
            const Board board = test::random_position(Board{}, 32 + i % 20, std::uint64_t(i));
            const SearchResult result = engine.search(board, {.depth = 14});
            require(result.move && validate(board, *result.move));
        }
        return searches;
    });
}

/// Searches at five points of a random game.
void search_for_a_time(Size size) {
    const DynamicBoard start = DynamicBoard::create(size).value();
    Engine<DynamicBoard> engine;
    engine.prepare(size).value();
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
        {"perft/10x10", [] { count_leaves(BitBoard<10>{}, 11, 221'261'132); }},
        {"perft/16x16", [] { count_leaves(BitBoard<16>{}, 11, 221'497'428); }},
        {"perft/dynamic", [] { count_leaves(DynamicBoard{}, 9, 3'005'288); }},
        {"analyze/depth-4", [] { analyze_each(4); }},
        {"bulk/8-empties", [] { solve_in_bulk(8, 20'000); }},
        {"bulk/12-empties", [] { solve_in_bulk(12, 3000); }},
        {"bulk/14-empties", [] { solve_in_bulk(14, 800); }},
        {"bulk/18-empties", [] { solve_in_bulk(18, 60); }},
        {"end20", [] { solve(test::data_path("end20.obf"), 40, 16); }}};
    for (const Size size : {Size{10, 10}, Size{10, 8}, Size{12, 12}, Size{14, 14}})
        work.emplace_back("nodes/" + to_string(size), [size] { search_for_a_time(size); });
    for (const Isa isa : {Isa::portable, Isa::avx2, Isa::avx512}) {
        if (isa > supported_isa())
            break;
        work.emplace_back("perft/8x8/" + to_string(isa),
                          [isa] { count_leaves(Board{}, 12, 1'939'886'636, isa); });
        work.emplace_back("perft/midgame/" + to_string(isa), [isa] { count_in_midgame(isa); });
        work.emplace_back("midgame/" + to_string(isa), [isa] { search_to_depth(isa); });
        work.emplace_back("end14/" + to_string(isa), [isa] {
            cap_isa(isa);
            solve(test::data_path("end14.obf"), 1000, 16);
        });
        work.emplace_back("playouts/" + to_string(isa), [isa] { play_out(isa); });
    }
    for (int depth = 1; depth <= 8; ++depth)
        work.emplace_back("perft/depth-" + std::to_string(depth),
                          [depth] { count_shallow(depth); });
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
