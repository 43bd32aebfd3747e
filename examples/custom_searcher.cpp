// An evaluator and a searcher of your own, in a game against each other.
#include <reversi/reversi.hpp>

#include <iostream>

using namespace reversi;

namespace {

/// An evaluator rates a position for the side to move. This one likes moves and safe discs.
Score mobility_and_safety(const Board& board) {
    const Color me = board.turn();
    const Board passed = after_unchecked(board, Move::pass());
    const int moves = board.legal_moves().size() - passed.legal_moves().size();
    const int safe = stable_discs(board, me).size() - stable_discs(board, opponent(me)).size();
    return Score::hundredths(100 * moves + 400 * safe);
}

/// A searcher needs only `search`. This one takes the most discs, which is over too soon to need
/// the limits.
struct MostFlips {
    SearchResult search(const Board& board, const Limits& /*limits*/) const {
        SearchResult best{.score = Score::discs(margin(board, board.turn())), .depth = 1};
        if (must_pass(board))
            best.move = Move::pass();
        for (const Square square : board.legal_moves()) {
            const Score score = Score::discs(margin(after_unchecked(board, square), board.turn()));
            if (!best.move || score > best.score) {
                best.move = square;
                best.score = score;
            }
            ++best.nodes;
        }
        if (best.move)
            best.line = {*best.move};
        return best;
    }
};

} // namespace

int main() {
    // AnySearcher holds either kind, so the choice could come from a menu.
    AnySearcher<Board> black = make_alpha_beta<Board>(mobility_and_safety);
    AnySearcher<Board> white = MostFlips{};

    Board board;
    // There is no move only when the game is over.
    while (const auto move =
               (board.turn() == Color::black ? black : white).search(board, {.depth = 3}).move)
        board.play(*move).value();
    std::cout << to_diagram(board) << "black's margin: " << margin(board, Color::black) << "\n\n";

    // Any searcher can rate every move, though this one has no `analyze` of its own.
    std::cout << "MostFlips after f5 d6 c3 d3:\n";
    for (const RatedMove& rated : white.analyze(parse_game<Board>("f5d6c3d3")->board()).moves)
        std::cout << "  " << rated.move << ' ' << rated.score << '\n';
}
