// The trials of `bench/run tune`: `tune play|solve AMOUNT SECONDS SEED`.
#include <reversi/engine.hpp>

#include <array>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <optional>
#include <string>

#include "effects.hpp"

namespace {

using namespace reversi;
using std::chrono::nanoseconds;
using std::chrono::steady_clock;

/// Two settings on the same work. Each has an engine of its own.
class Trial {
public:
    explicit Trial(std::uint64_t seed) : random_{seed} {}

    /// Plays both sides of a close start, and gives the first setting's lead a game.
    double play(nanoseconds clock) {
        Board start = position(52);
        while (std::abs(guide_.search(start, {.depth = 8}).score.in_hundredths().value_or(999)) >
               250)
            start = position(52);
        draw();
        double lead = 0;
        for (const Color first : {Color::black, Color::white}) {
            // A rout tells little more than a clear win does, and adds noise.
            lead += 8 * std::tanh(margin(game(start, first, clock), first) / 8.0);
        }
        return lead / 2;
    }

    /// Solves one position with each setting, and says whether they agree.
    bool solve(int empties) {
        const Board board = position(empties);
        draw();
        const auto score_of = [&](std::size_t side) {
            engines_[side].reset();
            return timed(side, [&](Engine<Board>& engine) { return engine.solve(board); }).score;
        };
        return score_of(0) == score_of(1);
    }

    void add_to(tune::Effects& effects, double lead) const {
        effects.add(settings_[0], settings_[1], lead);
    }

    /// How much more time the first setting took, in percent, on a logarithmic scale.
    [[nodiscard]] double extra_time() const {
        return 100 * std::log(std::chrono::duration<double>{used_[0]} / used_[1]);
    }

private:
    void draw() {
        settings_ = {tune::random_setting(random_), tune::random_setting(random_)};
        used_ = {};
    }

    /// From a game that begins with eight random moves. The side to move has a move.
    Board position(int empties) {
        tune::use(tune::usual_setting());
        Board board;
        while (empty_count(board) > empties || board.legal_moves().empty()) {
            const auto moves = board.legal_moves();
            if (is_over(board))
                board = Board{};
            else if (empty_count(board) > 52 && !moves.empty())
                board.play_unchecked(*std::next(moves.begin(), random_.below(moves.size())));
            else
                board.play_unchecked(guide_.search(board, {.depth = 4}).move.value());
        }
        return board;
    }

    Board game(Board board, Color first, nanoseconds clock) {
        for (Engine<Board>& engine : engines_)
            engine.reset();
        const std::array<nanoseconds, 2> used_before = used_;
        while (!is_over(board)) {
            const std::size_t side = board.turn() == first ? 0 : 1;
            const Clock left{clock - (used_[side] - used_before[side])};
            const SearchResult result = timed(
                side, [&](Engine<Board>& engine) { return engine.search_on_clock(board, left); });
            board.play_unchecked(result.move.value());
        }
        return board;
    }

    template <class Search>
    SearchResult timed(std::size_t side, Search search) {
        tune::use(settings_[side]);
        const auto begun = steady_clock::now();
        SearchResult result = search(engines_[side]);
        used_[side] += steady_clock::now() - begun;
        return result;
    }

    Random random_;
    Engine<Board> guide_{{.memory = 1 << 18}};
    std::array<Engine<Board>, 2> engines_;
    std::array<tune::Setting, 2> settings_;
    std::array<nanoseconds, 2> used_{};
};

} // namespace

int main(int count, char** arguments) {
    if (count != 5 || tune::numbers().empty()) {
        std::cerr
            << "usage: tune play|solve AMOUNT SECONDS SEED, with some number marked as tuned\n";
        return 2;
    }
    const bool is_play = std::string{arguments[1]} == "play";
    const int amount = std::stoi(arguments[2]);
    const auto end = steady_clock::now() + std::chrono::seconds{std::stoi(arguments[3])};
    Trial trial{std::stoull(arguments[4])};
    tune::Effects discs;
    tune::Effects time;
    do {
        if (is_play) {
            trial.add_to(discs, trial.play(std::chrono::milliseconds{amount}));
        } else if (!trial.solve(amount)) {
            std::cerr << "two settings disagree on an exact score\n";
            return 1;
        }
        trial.add_to(time, trial.extra_time());
    } while (steady_clock::now() < end);
    if (is_play)
        discs.print("Discs gained a game, with a rout counting as eight");
    time.print("Time added, in percent");
}
