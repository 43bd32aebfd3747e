// Prints, a JSON object a line, what the native library computes and WebAssembly must repeat.
// It uses the C++ interface, so the module's functions and their wrapper are checked as well.
// Its argument is a game to review.
#include <cmath>
#include <cstdint>
#include <iostream>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <reversi/book.hpp>
#include <reversi/coach.hpp>
#include <reversi/learn.hpp>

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
void print_game(int size, Start start, EngineOptions options, std::int64_t nodes, int plies) {
    options.seed = static_cast<std::uint64_t>(size) << 40U;
    options.variety = 75;
    begin_line("game", size, start);
    std::cout << R"(,"options":{"seed":)" << options.seed << R"(,"variety":)"
              << options.variety / 100.0 << R"(,"book":)" << (options.book.position_count() != 0);
    if (options.level)
        std::cout << R"(,"level":")" << to_string(*options.level) << '"';
    if (options.strength)
        std::cout << R"(,"strength":)" << *options.strength;
    std::cout << R"(},"nodes":)" << nodes << R"(,"moves":[)";

    Engine<DynamicBoard> engine{options};
    Game<DynamicBoard> game{DynamicBoard::create({size, size}, start).value()};
    const Limits limits{.nodes = nodes == 0 ? std::nullopt : std::optional{nodes}};
    while (game.ply() < plies && !is_over(game.board())) {
        const SearchResult result = engine.search(game.board(), limits);
        std::cout << (game.ply() == 0 ? "[" : ",[")
                  << game.board().size().index(result.move->square()) << ','
                  << result.score.expected_hundredths() << ',' << result.nodes << ']';
        game.play(*result.move).value();
    }
    std::cout << "]}\n";
}

void print_line(const std::vector<Move>& line) {
    std::cout << ",\"";
    for (const Move move : line)
        std::cout << to_string(move);
    std::cout << '"';
}

void print_review(std::string_view transcript) {
    const Game<DynamicBoard> game = parse_game<DynamicBoard>(transcript).value();
    Engine<DynamicBoard> engine;
    const std::vector<MoveReview> reviews = review(engine, game).value();
    const Size size = game.board().size();
    begin_line("review", size.width, Start::fixed);
    std::cout << R"(,"moves":[)";
    for (const MoveReview& one : reviews) {
        std::cout << (one.ply == 0 ? "[" : ",[") << one.ply << ",\"" << to_string(one.mover)
                  << R"(",")" << to_string(one.grade) << "\","
                  << size.index(one.played.move.square()) << ','
                  << size.index(one.best.move.square()) << ',' << one.black_lead() << ','
                  << one.is_forced << ',' << one.changed_result << ','
                  << std::lround(1000 * one.black_chance) << ",\""
                  << (one.reply ? to_string(*one.reply) : "") << '"';
        print_line(one.played.line);
        print_line(one.best.line);
        for (const Reason& reason : one.reasons) {
            std::cout << ",\"" << to_string(reason.kind) << "\"," << reason.count << ','
                      << reason.best_count << ",\"" << describe(reason) << '"';
        }
        std::cout << ']';
    }
    std::cout << R"(],"accuracy":[)" << accuracy(reviews, Color::black).value() << ','
              << accuracy(reviews, Color::white).value() << "]}\n";
}

void print_puzzle(int size, std::uint64_t seed) {
    const DynamicBoard start = DynamicBoard::create({size, size}).value();
    const auto [board, solution] = make_puzzles(start, {.empties = 7, .seed = seed}).value()[0];
    begin_line("puzzle", size, Start::fixed);
    std::cout << R"(,"seed":)" << seed << R"(,"board":")" << to_string(board) << R"(","square":)"
              << board.size().index(solution.move.square()) << R"(,"discs":)"
              << solution.score.exact_margin().value() << "}\n";
}

void print_weights(int size, int games) {
    const DynamicBoard start = starting_board(Variant::octagon({size, size})).value();
    const LearnedEvaluator weights = learn(start, {.games = games, .seed = 7}).value();
    begin_line("weights", size, Start::fixed);
    std::cout << R"(,"games":)" << games << R"(,"bytes":[)";
    for (const char* comma = ""; const char byte : weights.bytes())
        std::cout << std::exchange(comma, ",") << int{static_cast<unsigned char>(byte)};
    std::cout << "]}\n";
}

} // namespace

int main(int count, char** arguments) {
    constexpr int whole = 200;
    std::cout << std::boolalpha;
    for (const Start start : {Start::fixed, Start::open}) {
        print_perft<6>(start, 10);
        print_perft<8>(start, 10);
        print_perft<10>(start, 9);
        for (const int size : {6, 8, 10}) {
            print_game(size, start, {.level = Level::easy}, 0, whole);
            print_game(size, start, {.level = Level::medium}, 0, whole);
            print_game(size, start, {}, 20'000, whole);
        }
    }
    print_game(8, Start::fixed, {.level = Level::hard}, 0, whole);
    print_game(8, Start::fixed, {.level = Level::expert}, 0, 2);
    // The package fetches the book only for an engine that plays from it. These lie on both sides.
    for (const int strength : {0, 45, 70, 71})
        print_game(8, Start::fixed, {.strength = strength, .book = built_in_book()}, 0, 20);
    for (const Level level : {Level::hard, Level::expert})
        print_game(8, Start::fixed, {.level = level, .book = built_in_book()}, 0, 3);
    for (const int size : {6, 8, 10})
        print_puzzle(size, std::uint64_t{1} << 40U);
    print_weights(7, 200);
    print_weights(9, 20);
    if (count > 1)
        print_review(arguments[1]);
}
