#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "../driver/stage.hpp"
#include "endgame_table.hpp"
#include "fastest_first.hpp"
#include "midgame_tree.hpp"

namespace reversi::inline v1::detail {

/// One thread's search to the end of the game. It is a `SearchTree`. It takes the upper part of the
/// tree and the principal variation, and on bit sets leaves the rest to `FastestFirst`.
template <class B, class E, class Kernels>
class EndgameTree {
    using Play = Rules<B, Kernels>;
    using Bits = typename Play::Bits;
    using Lookahead = MidgameTree<B, E, Kernels>;
    using Table = EndgameTable<Bits>;

    // To tune these, use `bench/run tune` on solves of 15 to 24 empties. More or surer selective
    // passes, and a deeper look ahead, do not pay: the first move makes 95% of the cutoffs already.

    /// From here down, an evaluator's ordering no longer saves what it costs.
    static constexpr int fast_empties = !IsOnBitSets<B> ? 0 : CalibratedEvaluator<E> ? 11 : 12;
    static constexpr int least_empties_to_estimate = 7;
    static constexpr int least_empties_for_probcut = 12;
    /// The enhanced transposition cutoff needs children that are in the table.
    static constexpr int least_empties_for_etc = fast_empties + 2;
    static constexpr int least_empties_to_share = 13;
    /// Ordering looks a ply further ahead for each three empties past these, up to the second
    /// number.
    static constexpr int empties_without_look_ahead = 14;
    static constexpr int deepest_look_ahead = 8;
    /// At an estimate this far below the window, every move will fail, in whatever order.
    static constexpr Hundredths sure_to_fail{1400};
    /// The look ahead need not tell apart moves this far below the window, or this far above it.
    static constexpr Hundredths hopeless{1000};
    static constexpr Hundredths ample{2400};
    // What a move costs for each reply, for each empty square beside the mover's discs, for each
    // reply with no empty neighbor, and if it lies next to an empty corner.
    static constexpr int reply_cost = 320;
    static constexpr int frontier_cost = 100;
    static constexpr int lone_reply_cost = 100;
    static constexpr int beside_corner_cost = 150;
    /// A move may still fall short of the window until its estimate is this far above it.
    static constexpr int safe_lead = 1800;
    // In fifths: what each hundredth of the opponent's estimate costs, and each one of that risk.
    static constexpr int estimate_cost = 3;
    static constexpr int risk_cost = 6;

public:
    using Value = Margin;
    using List = MoveList<Lookahead::area>;
    using Node = typename Lookahead::Node;
    static constexpr Size layout = Play::layout;

    /// `confidence` is for ProbCut, and `certain` for a proof.
    EndgameTree(E& evaluator, MidgameTable& midgame_table, Table& table,
                std::span<LocalTable<Bits>> local_tables, Scoring scoring, int confidence,
                Worker& worker) noexcept
        : EndgameTree({evaluator, midgame_table, scoring, playing_confidence, worker},
                      {evaluator, confidence}, midgame_table, table, local_tables, scoring) {}

    [[nodiscard]] Worker& worker() const noexcept { return lookahead_.worker(); }
    Node root(const auto&... position) { return lookahead_.root(position...); }
    REVERSI_INLINE Node pass(const Node& node) { return lookahead_.pass(node); }

    REVERSI_INLINE Node child(const Node& node, int move, const List& /*list*/) {
        return lookahead_.child(node, move);
    }

    [[nodiscard]] REVERSI_INLINE Value final_value(const Node& node) const {
        return Value{Play::margin(node.board, scoring_)};
    }

    REVERSI_INLINE Value search(const Node& node, int empties, Value alpha, Value beta,
                                Line* line) {
        REVERSI_ASSERT(empties == Play::empties(node.board) && alpha < beta);
        return Kernels::template call<&EndgameTree::visit>(this, node, empties, alpha, beta, line);
    }

    REVERSI_INLINE Bits order(List& list, const Node& node, Bits moves, int empties, Value alpha,
                              Value beta) {
        return Kernels::template call<&EndgameTree::list_moves>(this, node, &list, moves, empties,
                                                                alpha, beta);
    }

    /// Every move is searched to the end.
    static bool is_reduced(const Node&, int /*empties*/, int /*gap*/, Value /*alpha*/) noexcept {
        return false;
    }

    [[nodiscard]] REVERSI_INLINE bool is_shared(int empties) const noexcept {
        return empties >= least_empties_to_share && worker().has_company();
    }

    [[nodiscard]] EndgameTree for_helper(Worker& helper) const noexcept {
        return {lookahead_.for_helper(helper),
                probcut_,
                midgame_table_,
                table_,
                local_tables_,
                scoring_};
    }

private:
    EndgameTree(const Lookahead& lookahead, ProbCut<E> probcut, const MidgameTable& midgame_table,
                Table& table, std::span<LocalTable<Bits>> local_tables, Scoring scoring) noexcept
        : lookahead_(lookahead), probcut_(probcut), midgame_table_(midgame_table), table_(table),
          local_tables_(local_tables), local_table_(local_tables[worker().index()].use()),
          scoring_(scoring) {}

    /// Margins are even if the number of squares is, and odd if that is odd. So the line between
    /// failing low and failing high is of the other kind.
    static REVERSI_INLINE Margin edge_above(Margin alpha, const Node& node) noexcept {
        const int parity = Play::Traits::square_count(node.board) % 2;
        return Margin{((as_int(alpha) + parity) | 1) - parity};
    }

    /// Estimates the work of refuting a position with a move. `reply` is the
    /// opponent's value. It counts most where the move may fall short of `alpha`; among moves that
    /// are surely good enough, the one with the smallest subtree should go first.
    static REVERSI_INLINE int cost(const Node& next, int move, Hundredths reply, Value alpha) {
        const auto& grid = Play::Traits::grid(next.board);
        const Bits mover = Play::theirs(next.board);
        const Bits empty = grid.all ^ mover ^ Play::mine(next.board);
        const int shape = reply_cost * weighted_count(grid, next.moves) +
                          frontier_cost * count_bits(grid.neighbors(mover) & empty) +
                          lone_reply_cost * count_bits(isolated(grid, next.moves, empty)) +
                          beside_corner_cost * has_bit(grid.neighbors(grid.corners & empty), move);
        const int value = std::clamp(as_int(reply), -Score::max_hundredths, Score::max_hundredths);
        // Rules of thumb are a poor guide this late in the game.
        if constexpr (!CalibratedEvaluator<E>)
            return shape + value / 3;
        const int shortfall = value + as_int(in_hundredths(edge_above(alpha, next)));
        const int risk = (std::max)(shortfall + safe_lead, 0) + (std::max)(shortfall, 0);
        return shape + (estimate_cost * value + risk_cost * risk) / 5;
    }

    /// Enhanced transposition cutoff: a move that the table already knows to fail high, if any.
    REVERSI_INLINE int transposition_cutoff(const Node& node, Bits moves, Value beta) {
        for (Bits ahead = moves; any(ahead);)
            table_.prefetch(Play::hash(Play::play(node.board, pop_lowest(ahead))));
        while (any(moves)) {
            const int move = pop_lowest(moves);
            const auto key = Table::key_of(Play::play(node.board, move));
            if (table_.find(key, probcut_.confidence).entry.upper <= -beta)
                return move;
        }
        return no_move;
    }

    REVERSI_INLINE Bits list_moves(const Node& node, List* list, Bits moves, int empties,
                                   Value alpha, Value beta) {
        const int first = count_bits(moves) == 1 ? lowest_bit(moves)
                          : empties >= least_empties_for_etc
                              ? transposition_cutoff(node, moves, beta)
                              : no_move;
        if (first != no_move) {
            list->add(first, 0);
            return moves ^ single_bit<Bits>(first);
        }
        int ahead = std::clamp((empties - empties_without_look_ahead) / 3, 0, deepest_look_ahead);
        if (ahead > 0 && lookahead_.estimate(node) < in_hundredths(alpha) - sure_to_fail)
            ahead = 0;
        const Hundredths low = -in_hundredths(beta) - ample;
        const Hundredths high = hopeless - in_hundredths(alpha);
        Siblings<B, Kernels> siblings;
        siblings.make(node.board, moves);
        while (any(moves) && !worker().must_unwind()) {
            const int move = pop_lowest(moves);
            const Node next = lookahead_.child(node, move, siblings);
            const Hundredths reply = empties >= least_empties_to_estimate
                                         ? lookahead_.look_ahead(next, ahead, low, high, nullptr)
                                         : Hundredths{0};
            list->add(move, cost(next, move, reply, alpha));
        }
        return moves;
    }

    REVERSI_INLINE Value visit(const Node& node, int empties, Value alpha, Value beta, Line* line) {
        if constexpr (IsOnBitSets<B>) {
            // A small shape may still be in the open start, which only `Rules` knows.
            if (above(alpha) == beta && empties >= 3 && empties <= fast_empties &&
                empties <= Play::Traits::square_count(node.board) - 4) {
                const auto geometry = Raw::geometry(node.board);
                return FastestFirst{Kernels{}, geometry, scoring_, worker(), local_table_}.solve(
                    Play::mine(node.board), Play::theirs(node.board), node.moves, alpha);
            }
        }
        if (!any(node.moves))
            return search_pass(*this, node, empties, alpha, beta, line);
        return Kernels::template call<&EndgameTree::interior>(this, node, empties, alpha, beta,
                                                              line);
    }

    REVERSI_INLINE Value interior(const Node& node, int empties, Value alpha, Value beta,
                                  Line* line) {
        const typename Table::Key key = Table::key_of(node.board);

        // Step 1. Stability cutoff. Under the rules of a user's board, stable discs may not be.
        table_.prefetch(key.hash);
        if constexpr (IsOnBitSets<B>) {
            const Value bound = stability_bound<Kernels>(Raw::geometry(node.board), key.mine,
                                                         key.theirs, empties, alpha);
            if (bound <= alpha)
                return bound;
        }

        // Step 2. Transposition cutoff, except on the principal variation.
        auto [entry, confidence] = table_.find(key, probcut_.confidence);
        if (line == nullptr && entry.settles(alpha, beta)) {
            worker().guesses += confidence != certain;
            return entry.answer(beta);
        }

        // Step 3. ProbCut, by a midgame search of about a quarter of the depth and the same parity.
        if constexpr (CalibratedEvaluator<E>) {
            if (probcut_.confidence != certain && above(alpha) == beta &&
                empties >= least_empties_for_probcut) {
                const int shallow = (empties - 2) / 8 * 2 + empties % 2;
                const Hundredths edge = in_hundredths(edge_above(alpha, node));
                const Cut cut =
                    probcut_.probe(lookahead_, node, empties, shallow, empties, edge, edge);
                worker().guesses += cut != Cut::none;
                if (cut != Cut::none)
                    return edge_above(alpha, node) + Margin{cut == Cut::high ? 1 : -1};
            }
        }

        // Step 4. Search the moves, and store what they show.
        if (entry.move == no_move && line != nullptr)
            entry.move = midgame_table_.find(key.hash, 0).move;
        const std::uint64_t guesses_before = worker().guesses;
        const auto [value, move] =
            search_moves(*this, node, entry.move, empties, alpha, beta, line);
        if (!worker().is_unwinding())
            table_.store(key, empties,
                         worker().guesses == guesses_before ? certain : probcut_.confidence,
                         TableEntry<Value>::from(value, move, alpha, beta));
        return value;
    }

    Lookahead lookahead_;
    ProbCut<E> probcut_;
    const MidgameTable& midgame_table_;
    Table& table_;
    std::span<LocalTable<Bits>> local_tables_;
    Memory<LocalEntry<Bits>>& local_table_;
    Scoring scoring_;
};

} // namespace reversi::inline v1::detail
