#pragma once

#include <algorithm>
#include <cstdint>

#include "endgame_table.hpp"
#include "fastest_first.hpp"
#include "midgame_tree.hpp"

namespace reversi::inline v1::detail {

/// One thread's search to the end of the game, in discs. It takes the upper part of the tree and
/// the principal variation, and on a `BitBoard` leaves the rest to `FastestFirst`.
///
/// To tune its constants, time `reversi solve` on tests/data/end20.obf and on deeper positions.
template <class B, class E, class Kernels>
class EndgameTree {
    using Play = Rules<B, Kernels>;
    using Bits = typename Play::Bits;
    using Lookahead = MidgameTree<B, E, Kernels>;
    using Table = EndgameTable<Bits>;

public:
    static constexpr Size layout = Play::layout;
    using List = MoveList<Lookahead::area>;
    using Node = typename Lookahead::Node;

    /// `confidence` is `certain` for a proof.
    EndgameTree(const MidgameSetting<E>& setting, Worker& worker, Table& table,
                Memory<LocalEntry<Bits>>& local_table, int confidence) noexcept
        : lookahead_(setting, worker), fastest_(setting.scoring, worker, local_table),
          table_(table), hints_(setting.table), scoring_(setting.scoring), confidence_(confidence) {
    }

    [[nodiscard]] Worker& worker() const noexcept { return lookahead_.worker(); }
    Node root(const B& board) { return lookahead_.root(board); }

    REVERSI_INLINE Node child(const Node& node, int move, const List& /*list*/) {
        return lookahead_.child(node, move);
    }

    REVERSI_INLINE Node pass(const Node& node) { return lookahead_.pass(node); }

    [[nodiscard]] REVERSI_INLINE int final_value(const Node& node) const {
        return Play::margin(node.board, scoring_);
    }

    int search(const Node& node, int empties, int alpha, int beta, Line* line) {
        return Kernels::enter([](EndgameTree* self, const Node* at, auto... rest)
                                  REVERSI_INLINE_LAMBDA { return self->visit(*at, rest...); },
                              this, &node, empties, alpha, beta, line);
    }

    REVERSI_INLINE Bits order(List& list, const Node& node, Bits moves, int empties, int alpha,
                              int beta) {
        if (count_bits(moves) == 1) {
            list.add(pop_lowest(moves), 0);
            return moves;
        }
        if (empties > fast_empties + 1) {
            if (const int move = known_cutoff(node, moves, beta); move != no_move) {
                list.add(move, 0);
                return moves ^ single_bit<Bits>(move);
            }
        }
        // Where every move is going to fail, their order makes no difference.
        int ahead = std::clamp((empties - 15) / 3, 0, 8);
        if (ahead > 0 && lookahead_.estimate(node) < 100 * alpha - 800)
            ahead = 0;
        // Far outside the window, the look ahead need not tell one move from another.
        const int hopeless = 1000 - 100 * (std::max)(alpha, -256);
        const int ample = -1600 - 100 * (std::min)(beta, 256);
        while (any(moves) && !worker().must_unwind()) {
            const int move = pop_lowest(moves);
            const Node next = lookahead_.child(node, move);
            const int reply =
                empties > 6 ? lookahead_.search(next, ahead, ample, hopeless, nullptr) : 0;
            list.add(move, cost(next, move, reply, alpha));
        }
        return moves;
    }

    /// Every move is searched to the end.
    static constexpr bool is_long_shot(const Node& /*node*/, int /*empties*/, int /*gap*/,
                                       int /*alpha*/) noexcept {
        return false;
    }

    [[nodiscard]] REVERSI_INLINE bool is_taken(const Node& node, int empties) const {
        return is_shared(empties) && worker().is_taken(empties, Play::hash(node.board));
    }

private:
    /// From here down, an evaluator's ordering no longer saves what it costs.
    static constexpr int fast_empties = !IsBitBoard<B> ? 0 : CalibratedEvaluator<E> ? 11 : 12;

    /// Estimates the work of refuting a position with a move, in 320ths of a reply. `reply` is the
    /// opponent's value. It counts most where the move may fall short of `alpha`; among moves that
    /// are surely good enough, the one with the smallest subtree should go first.
    /// The factors were fitted as those of `FastestFirst` were.
    static REVERSI_INLINE int cost(const Node& next, int move, int reply, int alpha) {
        const auto& grid = Play::Traits::grid(next.board);
        const Bits mover = Play::theirs(next.board);
        const Bits empty = grid.all ^ mover ^ Play::mine(next.board);
        const int shape = 320 * weighted_count(grid, next.moves) +
                          100 * count_bits(grid.neighbors(mover) & empty) +
                          150 * count_bits(isolated(grid, next.moves, empty)) +
                          250 * has_bit(grid.neighbors(grid.corners & empty), move);
        const int value = std::clamp(reply, -Score::max_hundredths, Score::max_hundredths);
        // Rules of thumb are a poor guide this late in the game.
        if constexpr (!CalibratedEvaluator<E>)
            return shape + value / 3;
        const int shortfall = value + 100 * std::clamp(alpha | 1, -256, 256);
        const int risk = (std::max)(shortfall + 600, 0) + (std::max)(shortfall, 0);
        return shape + (3 * value + 6 * risk) / 5;
    }

    [[nodiscard]] bool is_shared(int empties) const noexcept {
        return empties >= 14 && worker().has_company();
    }

    static REVERSI_INLINE typename Table::Key key_of(const B& board) {
        return {Play::mine(board), Play::theirs(board), board.turn(), Play::hash(board)};
    }

    /// A move whose position the table already knows to fail low for the opponent, if any.
    REVERSI_INLINE int known_cutoff(const Node& node, Bits moves, int beta) {
        for (Bits ahead = moves; any(ahead);)
            table_.prefetch(Play::hash(Play::play(node.board, pop_lowest(ahead))));
        while (any(moves)) {
            const int move = pop_lowest(moves);
            if (table_.find(key_of(Play::play(node.board, move)), confidence_).known.upper <= -beta)
                return move;
        }
        return no_move;
    }

    REVERSI_INLINE int visit(const Node& node, int empties, int alpha, int beta, Line* line) {
        if constexpr (IsBitBoard<B>) {
            // A 4x4 board may still be in the open start at 13 empties, which only `Rules` knows.
            if (alpha + 1 == beta && empties >= 3 &&
                empties <= (std::min)(fast_empties, layout.area() - 4))
                return fastest_.solve(Play::mine(node.board), Play::theirs(node.board), node.moves,
                                      alpha);
        }
        if (!any(node.moves))
            return search_pass(*this, node, empties, alpha, beta, line);
        const typename Table::Key key = key_of(node.board);
        return worker().in_view(is_shared(empties), empties, key.hash, [&]() REVERSI_INLINE_LAMBDA {
            return expand(node, key, empties, alpha, beta, line);
        });
    }

    REVERSI_INLINE int expand(const Node& node, const typename Table::Key& key, int empties,
                              int alpha, int beta, Line* line) {
        table_.prefetch(key.hash);
        // A user's board may have rules of its own, under which stable discs are not.
        if constexpr (IsBitBoard<B>) {
            if (const int bound = stability_bound<layout.width, layout.height, Kernels>(
                    key.mine, key.theirs, empties, alpha);
                bound <= alpha)
                return bound;
        }
        auto [known, confidence] = table_.find(key, confidence_);
        if (line == nullptr && known.settles(alpha, beta)) {
            guesses_ += confidence != certain;
            return known.answer(beta);
        }

        if constexpr (CalibratedEvaluator<E>) {
            if (confidence_ != certain && alpha + 1 == beta && empties > 11) {
                const int shallow = (empties - 10) / 8 * 2 + empties % 2;
                // Margins are even, so the line between failing high and low is odd.
                const int edge = 100 * (alpha | 1);
                const int verdict =
                    lookahead_.guess(node, empties, shallow, edge, edge, confidence_);
                guesses_ += verdict != 0;
                if (verdict != 0)
                    return verdict > 0 ? (alpha | 1) + 1 : (alpha | 1) - 1;
            }
        }
        if (known.move == no_move && line != nullptr)
            known.move = hints_.find(key.hash, 0).move;

        const std::uint64_t guesses_before = guesses_;
        const Best best = search_moves(*this, node, known.move, empties, alpha, beta, line);
        if (!worker().is_unwinding())
            table_.store(key, empties, guesses_ == guesses_before ? certain : confidence_,
                         Known::from(best.value, best.move, alpha, beta));
        return best.value;
    }

    Lookahead lookahead_;
    FastestFirst<layout.width, layout.height, Kernels> fastest_;
    Table& table_;
    const MidgameTable& hints_;
    Scoring scoring_;
    int confidence_;
    /// How often a guess was relied on. A subtree in which this stood still is proven after all.
    std::uint64_t guesses_ = 0;
};

} // namespace reversi::inline v1::detail
