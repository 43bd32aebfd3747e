#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "midgame_table.hpp"
#include "move_loop.hpp"
#include "probcut.hpp"
#include "siblings.hpp"
#include "square_classes.hpp"

namespace reversi::inline v1::detail {

/// Lets a depth-limited search use the solver, without depending on it.
template <class B>
class LeafSolver {
public:
    /// The final margin, fail-soft. It passes for an estimate, since the tree above it is pruned.
    virtual Hundredths solve(const B& board, Hundredths alpha, Hundredths beta, Worker& worker) = 0;

protected:
    ~LeafSolver() = default;
};

/// One thread's depth-limited alpha-beta search. It is a `SearchTree`.
template <class B, class E, class Kernels>
class MidgameTree {
    using Play = Rules<B, Kernels>;
    using Rate = Rater<B, E, Kernels>;
    using Bits = typename Play::Bits;

    // To tune these and ProbCut, use `bench/run tune` on games. History tables, reducing by two
    // plies, extending forced moves, and pruning by whether a node is expected to cut do not play
    // better.

    /// From this depth on, moves are ordered by a search and not by their estimates.
    static constexpr int least_depth_to_look_ahead = 16;
    /// That search need not tell apart moves that are this far below the window.
    static constexpr Hundredths hopeless{800};
    /// What each of the opponent's replies adds to a move's cost, which is in hundredths.
    static constexpr int cost_of_reply = 40;
    /// Late-move reduction takes a move whose cost is this far above the least.
    static constexpr int least_gap_to_reduce = 600;
    static constexpr int least_depth_to_reduce = 3;
    /// A shallower search is over before another thread could help.
    static constexpr int least_depth_to_share = 7;
    /// The solver's nodes are so cheap that it takes over at 11 empties from a search that would
    /// stop 4 short of the end. With each empty less, that search may stop one further from it.
    static constexpr int most_empties_to_solve = 11;
    static constexpr int most_empties_left = 4;

public:
    using Value = Hundredths;
    static constexpr Size layout = Play::layout;
    static constexpr auto area = static_cast<std::size_t>(layout.area());

    /// Also keeps the estimates that ordering has made, so that no position is rated twice.
    struct List : MoveList<area> { // NOLINT(*-member-init): only what is `rated` is read.
        Bits rated{};
        std::array<std::int16_t, area> estimates;
    };

    struct Node {
        B board;
        Bits moves;
        /// `infinite` if it is not known.
        Value estimate;
        typename Rate::State state;
    };

    /// `confidence` is for ProbCut, as in a `Stage`.
    MidgameTree(E& evaluator, MidgameTable& table, Scoring scoring, int confidence, Worker& worker,
                LeafSolver<B>* solver = nullptr) noexcept
        : evaluator_(evaluator), table_(table), scoring_(scoring), probcut_{evaluator, confidence},
          worker_(worker), solver_(solver) {}

    [[nodiscard]] Worker& worker() const noexcept { return worker_; }

    REVERSI_NOINLINE Node root(const B& board) {
        return {board, Rules<B>::moves(board), infinite<Value>, Rate::prepare(evaluator_, board)};
    }

    /// The same for the position after a ply, which is quicker.
    REVERSI_NOINLINE Node root(const B& before, const typename Rate::State& state, const B& board) {
        return {board, Rules<B>::moves(board), infinite<Value>,
                Rate::update(evaluator_, state, before, board)};
    }

    REVERSI_INLINE Node child(const Node& node, int move) {
        ++worker_.nodes;
        return Kernels::template call<&MidgameTree::follow>(this, node, move);
    }

    /// For a move that was in `list`, and is about to be searched.
    REVERSI_INLINE Node child(const Node& node, int move, const List& list) {
        Node next = child(node, move);
        if (has_bit(list.rated, move))
            next.estimate = Value{list.estimates[static_cast<std::size_t>(move)]};
        return next;
    }

    /// For a move that `siblings` may have made already.
    REVERSI_INLINE Node child(const Node& node, int move,
                              [[maybe_unused]] const Siblings<B, Kernels>& siblings) {
        if constexpr (Siblings<B, Kernels>::are_ever_made) {
            if (siblings.has(move)) {
                ++worker_.nodes;
                return node_after(node, siblings.board_after(node.board, move),
                                  siblings.moves_after(move));
            }
        }
        return child(node, move);
    }

    REVERSI_INLINE Node pass(const Node& node) {
        return Kernels::template call<&MidgameTree::follow>(this, node, no_move);
    }

    [[nodiscard]] REVERSI_INLINE Value final_value(const Node& node) const {
        return finished_with(Margin{Play::margin(node.board, scoring_)});
    }

    REVERSI_INLINE Value search(const Node& node, int depth, Value alpha, Value beta, Line* line) {
        REVERSI_ASSERT(depth >= 0 && depth <= Play::empties(node.board) && alpha < beta);
        return Kernels::template call<&MidgameTree::visit>(this, node, depth, alpha, beta, line);
    }

    /// As `search`, for callers that mostly ask for depth 0.
    REVERSI_INLINE Value look_ahead(const Node& node, int depth, Value alpha, Value beta,
                                    Line* line) {
        return depth == 0 && any(node.moves)
                   ? Kernels::template call<&MidgameTree::rate>(this, node)
                   : search(node, depth, alpha, beta, line);
    }

    REVERSI_INLINE Value estimate(const Node& node) {
        REVERSI_ASSERT(any(node.moves));
        return node.estimate != infinite<Value>
                   ? node.estimate
                   : Kernels::template call<&MidgameTree::rate>(this, node);
    }

    REVERSI_INLINE Bits order(List& list, const Node& node, Bits moves, int depth, Value alpha,
                              Value beta) {
        return Kernels::template call<&MidgameTree::list_moves>(this, node, &list, moves, depth,
                                                                alpha, beta);
    }

    [[nodiscard]] REVERSI_INLINE bool is_reduced(const Node& node, int depth, int gap,
                                                 Value alpha) const {
        return depth >= least_depth_to_reduce && gap >= least_gap_to_reduce &&
               probcut_.applies(depth, Play::empties(node.board), alpha, above(alpha));
    }

    [[nodiscard]] REVERSI_INLINE bool is_shared(int depth) const noexcept {
        return depth >= least_depth_to_share && worker_.has_company();
    }

    [[nodiscard]] MidgameTree for_helper(Worker& helper) const noexcept {
        return {evaluator_, table_, scoring_, probcut_.confidence, helper, solver_};
    }

private:
    REVERSI_INLINE Value visit(const Node& node, int depth, Value alpha, Value beta, Line* line) {
        if (!any(node.moves)) [[unlikely]]
            return Kernels::template call<&MidgameTree::stuck>(this, node, depth, alpha, beta,
                                                               line);
        if (depth == 0)
            return estimate(node);
        if (solver_ != nullptr && is_worth_solving(Play::empties(node.board), depth, alpha, beta))
            return solver_->solve(node.board, alpha, beta, worker_);
        if (depth == 1)
            return Kernels::template call<&MidgameTree::frontier>(this, node, alpha, beta, line);
        return Kernels::template call<&MidgameTree::interior>(this, node, depth, alpha, beta, line);
    }

    /// The node after a move, or for `no_move` after a pass.
    REVERSI_INLINE Node follow(const Node& node, int move) {
        const B board =
            move == no_move ? Play::pass(node.board) : Play::template play<true>(node.board, move);
        return node_after(node, board, Play::moves(board));
    }

    REVERSI_INLINE Node node_after(const Node& node, const B& board, const Bits& moves) {
        return {board, moves, infinite<Value>,
                Rate::update(evaluator_, node.state, node.board, board)};
    }

    REVERSI_INLINE Value rate(const Node& node) {
        return Value{Rate::rate(evaluator_, node.board, node.state, node.moves)};
    }

    REVERSI_INLINE Value stuck(const Node& node, int depth, Value alpha, Value beta, Line* line) {
        return search_pass(*this, node, depth, alpha, beta, line);
    }

    /// The move that last made a cutoff for this side, or none.
    REVERSI_INLINE Bits& killer_at(const Node& node) noexcept {
        return killers_[static_cast<std::size_t>(node.board.turn())];
    }

    /// Removes a move from the set: the killer move first, then corners, and X-squares last.
    REVERSI_INLINE int take_likeliest(const Node& node, Bits& moves) {
        const auto& grid = Play::Traits::grid(node.board);
        const int move = lowest_bit(
            prefer(prefer(prefer(moves, killer_at(node)), grid.corners), ~x_squares(grid)));
        moves = moves ^ single_bit<Bits>(move);
        return move;
    }

    /// Good moves make cutoffs, and moves with few replies make them cheaply.
    REVERSI_INLINE Bits list_moves(const Node& node, List* list, Bits moves, int depth, Value alpha,
                                   Value beta) {
        if (count_bits(moves) == 1) {
            list->add(pop_lowest(moves), 0);
            return moves;
        }
        const auto& grid = Play::Traits::grid(node.board);
        const int empties = Play::empties(node.board);
        const int ahead =
            depth < least_depth_to_look_ahead ? 0 : (depth - least_depth_to_look_ahead) / 2 + 1;
        const Value lost_cause = -(std::max)(alpha - hopeless, above(-infinite<Value>));
        // A move is not searched if its reply is a margin and a half too good. One whose reply is
        // `ample` makes the cutoff on sight, so that the others need not be rated.
        Value futile = infinite<Value>;
        Value ample = -infinite<Value>;
        if (probcut_.applies(depth, empties, alpha, beta)) {
            const Value margin = probcut_.at(depth - 1).margin(empties - 1, 0, depth - 1);
            futile = Value{as_int(margin) * 3 / 2} - alpha;
            ample = -beta - (depth == 2 ? margin : margin + margin);
        }
        Siblings<B, Kernels> siblings;
        siblings.make(node.board, moves);
        while (any(moves) && !worker_.must_unwind()) {
            const int move = take_likeliest(node, moves);
            const Node next = child(node, move, siblings);
            const Value reply = look_ahead(next, ahead, -infinite<Value>, lost_cause, nullptr);
            if (ahead == 0) {
                list->rated = list->rated | single_bit<Bits>(move);
                list->estimates[static_cast<std::size_t>(move)] = static_cast<std::int16_t>(reply);
            }
            // Many moves are futile, so a branch would often be mispredicted.
            const int is_wanted = -int{reply < futile};
            const int cost = as_int(reply) + cost_of_reply * weighted_count(grid, next.moves);
            list->add(move, (cost & is_wanted) | (List::futile & ~is_wanted));
            if (depth > 2)
                table_.prefetch(Play::hash(next.board) & static_cast<Word>(is_wanted));
            if (ahead == 0 && reply <= ample) {
                killer_at(node) = single_bit<Bits>(move);
                break;
            }
        }
        return moves;
    }

    /// One ply from the horizon, where tables and sorting would cost more than they save.
    REVERSI_INLINE Value frontier(const Node& node, Value alpha, Value beta, Line* line) {
        // Step 1. Futility pruning, by an estimate that ordering has already paid for.
        if (const int empties = Play::empties(node.board);
            node.estimate < alpha && probcut_.applies(1, empties, alpha, beta) &&
            node.estimate <= alpha - probcut_.at(1).margin(empties, 0, 1))
            return alpha;

        // Step 2. Rate the moves until one makes a cutoff.
        Value best = -infinite<Value>;
        Siblings<B, Kernels> siblings;
        siblings.make(node.board, node.moves);
        for (Bits moves = node.moves; any(moves) && !worker_.must_unwind();) {
            const int move = take_likeliest(node, moves);
            const Value value = -look_ahead(child(node, move, siblings), 0, -infinite<Value>,
                                            infinite<Value>, next_line(line));
            if (value >= beta) {
                killer_at(node) = single_bit<Bits>(move);
                return value;
            }
            if (line != nullptr && value > best)
                join_line(line[0], layout.square(move), line[1]);
            best = (std::max)(best, value);
        }
        return best;
    }

    REVERSI_INLINE Value interior(const Node& node, int depth, Value alpha, Value beta,
                                  Line* line) {
        const Word hash = Play::hash(node.board);

        // Step 1. Transposition cutoff, except on the principal variation, whose line must be
        // whole.
        const TableEntry<Value> entry = table_.find(hash, depth);
        if (line == nullptr && entry.settles(alpha, beta))
            return entry.answer(beta);

        // Step 2. ProbCut, by a search of about half the depth and the same parity.
        if (const int empties = Play::empties(node.board);
            probcut_.applies(depth, empties, alpha, beta)) {
            const int shallow = (depth - 2) / 4 * 2 + depth % 2;
            const Cut cut =
                probcut_.at(depth).probe(*this, node, empties, shallow, depth, alpha, beta);
            if (cut != Cut::none)
                return cut == Cut::high ? beta : alpha;
        }

        // Step 3. Search the moves, and store what they show.
        const auto [value, move] = search_moves(*this, node, entry.move, depth, alpha, beta, line);
        if (!worker_.is_unwinding())
            table_.store(hash, depth, TableEntry<Value>::from(value, move, alpha, beta));
        return value;
    }

    /// A window beyond all estimates asks for a proof, which an estimate cannot give.
    static bool is_worth_solving(int empties, int depth, Value alpha, Value beta) noexcept {
        const int slack = most_empties_to_solve - empties;
        return slack >= 0 && empties - depth <= most_empties_left + slack && alpha < won &&
               beta > -won;
    }

    E& evaluator_;
    MidgameTable& table_;
    Scoring scoring_;
    ProbCut<E> probcut_;
    Worker& worker_;
    LeafSolver<B>* solver_;
    std::array<Bits, 2> killers_{};
};

} // namespace reversi::inline v1::detail
