// Reviews real games, and checks the grades against exact play and the reasons against a control.
#include <reversi/coach.hpp>
#include <reversi/formats.hpp>

#include <array>
#include <chrono>
#include <cstdio>
#include <fstream>
#include <map>
#include <string>
#include <vector>

namespace {

using namespace reversi;

struct Tally {
    int late_moves = 0;
    int wrong_grades = 0;
    int mistakes = 0;
    int replies = 0;
    /// How often a reason is given against a mistake, and how often it would be against the best
    /// move if the two changed places. A reason that explains anything is the more common there.
    std::map<std::string, std::array<int, 2>> reasons;

    void add_reasons(const std::vector<Reason>& found, std::size_t column) {
        reasons["any"][column] += found.empty() ? 0 : 1;
        for (const Reason& reason : found)
            ++reasons[to_string(reason.kind)][column];
    }

    void add(const Board& board, const MoveReview& verdict, Solver<Board>& solver) {
        if (empty_count(board) <= ReviewOptions{}.solve_from) {
            const MoveReview truth =
                review(board, verdict.played.move, solver.analyze(board)).value();
            ++late_moves;
            wrong_grades += truth.grade != verdict.grade ? 1 : 0;
        }
        if (verdict.grade < Grade::mistake)
            return;
        ++mistakes;
        replies += verdict.reply ? 1 : 0;
        add_reasons(verdict.reasons, 0);
        add_reasons(detail::Comparison{board, verdict.best, verdict.played}.reasons(), 1);
    }
};

} // namespace

int main(int count, char** arguments) {
    std::ifstream file{count > 1 ? arguments[1] : "", std::ios::binary};
    const int wanted = count > 2 ? std::stoi(arguments[2]) : 100;
    Limits limits;
    if (count > 3)
        limits.depth = std::stoi(arguments[3]);

    Engine<Board> engine;
    Solver<Board> solver;
    Tally tally;
    int games = 0;
    std::chrono::duration<double> time{};
    for (const Expected<Record>& record : RecordReader{file}) {
        const Game<Board> game = to_game<Board>(record.value()).value();
        const auto start = std::chrono::steady_clock::now();
        const std::vector<MoveReview> reviews = review(engine, game, limits).value();
        time += std::chrono::steady_clock::now() - start;
        for (const MoveReview& verdict : reviews)
            tally.add(game.board(verdict.ply), verdict, solver);
        if (++games == wanted)
            break;
    }
    if (tally.mistakes == 0)
        return std::fputs("give a file of 8x8 games that have mistakes\n", stderr), 1;

    std::printf("%d games, %.2f s each\n", games, time.count() / games);
    std::printf("%d of %d late grades differ from exact play's\n", tally.wrong_grades,
                tally.late_moves);
    std::printf("%d mistakes and blunders, %d with a reply\n", tally.mistakes, tally.replies);
    std::printf("%-22s %8s %8s\n", "reason", "played", "best");
    for (const auto& [name, counts] : tally.reasons)
        std::printf("%-22s %7.1f%% %7.1f%%\n", name.c_str(), 100.0 * counts[0] / tally.mistakes,
                    100.0 * counts[1] / tally.mistakes);
    return tally.wrong_grades == 0 ? 0 : 1;
}
