#ifdef _WIN32
#include <windows.h>
#endif

#include <reversi/engine.hpp>
#include <reversi/formats.hpp>
#include <reversi/learn/practice.hpp>
#include <reversi/learn/shapes.hpp>
#include <reversi/learn/spread_fit.hpp>

#include <string>
#include <vector>

#include "report.hpp"

namespace {

using namespace reversi;

void record(Report& out, const std::string& name, const std::string& value) {
    out.text.append(name).append(": ").append(value).append("\n");
}

void expect(Report& out, const std::string& name, const std::string& value, const char* answer) {
    record(out, name, value);
    if (value != answer) {
        record(out, "WRONG, it should be", answer);
        out.correct = false;
    }
}

void report_rules(Report& out) {
    using std::to_string;
    expect(out, "perft 8x8", to_string(perft(Board{}, 8)), "390216");
    expect(out, "perft 8x8, open", to_string(perft(Board{Start::open}, 9)), "38208");
    expect(out, "perft 8x8, two threads", to_string(perft(Board{}, 8, {.threads = 2})), "390216");
    expect(out, "perft 10x10", to_string(perft(BitBoard<10>{}, 7)), "55180");
    const DynamicBoard tiny = DynamicBoard::create({4, 4}).value();
#ifdef __cpp_lib_format
    if (std::format("{:>4} {} {}", Square{5, 4}, Move::pass(), Score::exact(2)) != "  f5 pass +2")
        expect(out, "std::format", "wrong", "right");
#endif
    expect(out, "perft 4x4", to_string(perft(tiny, 8)), "9116");

    std::vector<Board> boards(11);
    Batch<Board>::play_out(boards, 1);
    for (const Board& board : boards)
        record(out, "playout", to_string(board));

    // So many go in slices.
    boards.assign(600, Board{});
    Batch<Board>::play_out(boards, 2);
    int lead = 0;
    for (const Board& board : boards)
        lead += margin(board, Color::black);
    record(out, "600 playouts", to_string(lead));
}

/// Plays games in step, in batches and one by one. The batch has a block of lanes and some over.
template <class B>
bool steps_agree() {
    std::vector<B> boards(19);
    std::vector<Move> moves(boards.size(), Move::pass());
    std::vector<decltype(B{}.legal_moves())> legal(boards.size());
    auto flipped = legal;
    Random random{1};
    for (int ply = 0; ply < B::size().area(); ++ply) {
        const std::vector<B> before = boards;
        for (std::size_t i = 0; i < boards.size(); ++i)
            moves[i] = before[i].legal_moves().empty() ? Move::pass()
                                                       : Move{RandomPolicy{}(before[i], random)};
        Batch<B>::legal_moves(boards, legal);
        Batch<B>::flips(boards, moves, flipped);
        Batch<B>::play_unchecked(boards, moves);
        for (std::size_t i = 0; i < boards.size(); ++i) {
            if (legal[i] != before[i].legal_moves() ||
                boards[i] != after_unchecked(before[i], moves[i]) ||
                (!moves[i].is_pass() && flipped[i] != before[i].flips(moves[i].square())))
                return false;
        }
    }
    return true;
}

void report_batches(Report& out) {
    expect(out, "batches 8x8", steps_agree<Board>() ? "agree" : "differ", "agree");
    expect(out, "batches 10x10", steps_agree<BitBoard<10>>() ? "agree" : "differ", "agree");
}

/// Numbers in records are where standard libraries and locales differ.
void report_formats(Report& out) {
    Record game = to_record(parse_game<Board>("e6f4e3f6g5d6e7f5c5").value());
    game.moves[0].score = -1.25;
    game.moves[0].seconds = 0.1;
    for (const Format format : {Format::ggf, Format::pgn, Format::sgf}) {
        const std::string text = write_record(game, format).value();
        record(out, to_string(format), text);
        const DynamicBoard last = final_board(read_record(text).value()).value();
        expect(out, "margin read back", std::to_string(margin(last, Color::black)), "13");
    }
}

/// Records a search, and gives its score.
template <class Searcher, class B>
std::string search(Report& out, const std::string& name, Searcher&& searcher, const B& board,
                   const Limits& limits = {}) {
    const SearchResult result = searcher.search(board, limits);
    std::string text = to_string(result.score);
    for (const Move move : result.line)
        text.append(" ").append(to_string(move));
    record(out, name, text.append(", ").append(std::to_string(result.nodes)).append(" nodes"));
    out.correct = out.correct && result.move && validate(board, *result.move);
    return to_string(result.score);
}

void report_searches(Report& out) {
    const Board middle = parse_game<Board>("f5d6c3d3c4f4f6f3e6e7").value().board();
    search(out, "Negamax", Negamax<Board>{}, middle, {.depth = 3});
    search(out, "AlphaBeta", AlphaBeta<Board>{}, middle, {.depth = 6});
    search(out, "Mcts", Mcts<Board>{{.seed = 7, .root_noise = 0.25}}, middle, {.nodes = 1'000});
    search(out, "Engine", Engine<Board>{}, middle, {.nodes = 20'000});
    search(out, "Engine, easy", Engine<Board>{{.level = Level::easy, .seed = 7}}, middle);
}

void report_solves(Report& out) {
    const Board late =
        parse_board<Board>("-OOOOO----OOXXXOX-OXXXOOOOOOOOO-OOXOOOOO-XXXXXOX--XOXX---XXXXXX- X")
            .value();
    Solver<Board> solver{{.scoring = Scoring::tournament}};
    expect(out, "14 empties", search(out, "Solver", solver, late), "-4");
    // With fewer empties, the second thread would have no part in it.
    const Board deep =
        parse_board<Board>("--XXX--O--XXXXXX--XXXOXO-XXOXXO---OOOOOO-OOOOOOO--OOOOOO---O--OO X")
            .value();
    static_assert(detail::Stage{detail::Stage::Kind::exact, 20}.is_worth_sharing());
    Engine<Board> team{{.scoring = Scoring::tournament, .threads = 2}};
    expect(out, "20 empties, two threads", to_string(team.solve(deep).score), "-20");

    Solver<DynamicBoard> any_size;
    const DynamicBoard tiny = DynamicBoard::create({4, 4}).value();
    expect(out, "4x4", search(out, "Solver 4x4", any_size, tiny), "-8");
    // The largest board has the largest stack frames.
    const DynamicBoard large = DynamicBoard::create({16, 16}).value();
    search(out, "Solver 16x16", any_size, large, {.nodes = 3'000});
}

/// The arithmetic of `learn`, without the searchers that it would take long to compile.
void report_learning(Report& out) {
    const DynamicBoard start = starting_board(Variant::octagon({6, 5})).value();
    detail::LearningModel model{detail::learned_layout(start.variant(), 5, 12), nullptr};
    detail::PracticeOn<8> practice{start, model};
    detail::SpreadFit fit{false};
    Random random{1};
    for (int game = 0; game < 50; ++game) {
        practice.play(random, 200);
        fit.add(game, game % 3, 4 + game % 4, random.below(900));
    }
    detail::WeightsHead head = model.head();
    head.spreads[0] = fit.model({});
    record(out, "learned",
           std::to_string(
               detail::weights_checksum(detail::encode_weights(head, model.coded_tables()))));
}

} // namespace

Report REVERSI_REPORT() { // NOLINT(readability-identifier-naming)
    Report out{.isa = to_string(active_isa()), .text = {}};
    report_rules(out);
    report_batches(out);
    report_formats(out);
    report_searches(out);
    report_solves(out);
    report_learning(out);
    return out;
}
