#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "../../eval/evaluator.hpp"
#include "midgame_table.hpp"
#include "search_moves.hpp"
#include "square_classes.hpp"

namespace reversi::inline v1::detail {

/// How a tree is to be searched, and what its threads share.
template <class E>
struct MidgameSetting {
    E& evaluator;
    MidgameTable& table;
    Scoring scoring;
    /// ProbCut trusts a shallow search that is this many hundredths of a standard deviation outside
    /// the window. Zero switches it off.
    int confidence;
};

/// One thread's depth-limited alpha-beta search, in the values of value.hpp.
///
/// To tune its ordering, count nodes to a depth; to tune its pruning, play matches at equal nodes.
template <class B, class E, class Kernels>
class MidgameTree {
    using Play = Rules<B, Kernels>;
    using Rate = Rater<B, E, Kernels>;
    using Bits = typename Play::Bits;

public:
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
        int estimate;
        [[no_unique_address]] typename Rate::State state;
    };

    MidgameTree(const MidgameSetting<E>& setting, Worker& worker) noexcept
        : setting_(setting), worker_(worker) {}

    [[nodiscard]] Worker& worker() const noexcept { return worker_; }

    Node root(const B& board) {
        return {board, Rules<B>::moves(board), infinite, Rate::prepare(setting_.evaluator, board)};
    }

    REVERSI_INLINE Node child(const Node& node, int move) {
        ++worker_.nodes;
        return follow(node, Play::play(node.board, move));
    }

    /// For a move that was in `list`, and is about to be searched.
    REVERSI_INLINE Node child(const Node& node, int move, const List& list) {
        Node next = child(node, move);
        setting_.table.prefetch(Play::hash(next.board));
        if (has_bit(list.rated, move))
            next.estimate = list.estimates[static_cast<std::size_t>(move)];
        return next;
    }

    REVERSI_INLINE Node pass(const Node& node) { return follow(node, Play::pass(node.board)); }

    [[nodiscard]] REVERSI_INLINE int final_value(const Node& node) const {
        return value_of_margin(Play::margin(node.board, setting_.scoring));
    }

    /// Precondition: `depth` is no more than the number of empties.
    REVERSI_INLINE int search(const Node& node, int depth, int alpha, int beta, Line* line) {
        if (!any(node.moves)) [[unlikely]]
            return enter<&MidgameTree::stuck>(node, depth, alpha, beta, line);
        if (depth == 0)
            return estimate(node);
        if (depth == 1)
            return enter<&MidgameTree::frontier>(node, depth, alpha, beta, line);
        return enter<&MidgameTree::interior>(node, depth, alpha, beta, line);
    }

    /// Precondition: the side to move has a move.
    REVERSI_INLINE int estimate(const Node& node) {
        if (node.estimate != infinite)
            return node.estimate;
        return Kernels::enter([](MidgameTree* self, const Node* at)
                                  REVERSI_INLINE_LAMBDA { return self->rate(*at); },
                              this, &node);
    }

    /// Good moves make cutoffs, and moves with few replies make them cheaply. The deeper the search
    /// to come, the more a look ahead repays its cost.
    REVERSI_INLINE Bits order(List& list, const Node& node, Bits moves, int depth, int alpha,
                              int beta) {
        if (count_bits(moves) == 1) {
            list.add(pop_lowest(moves), 0);
            return moves;
        }
        const auto& grid = Play::Traits::grid(node.board);
        const int ahead = depth < 10 ? 0 : (depth - 8) / 2;
        const int lost_cause = -(std::max)(alpha - 800, -infinite + 1);
        // A reply this good would be pruned on sight, so the move need not be made again.
        int futile = infinite;
        if constexpr (CalibratedEvaluator<E>) {
            if (const int empties = Play::empties(node.board);
                may_guess(depth, empties, alpha, beta))
                futile = -alpha + bare_safety(empties - 1, depth - 1, confidence_at(depth - 1));
        }
        while (any(moves) && !worker_.must_unwind()) {
            const int move = pop_lowest(moves);
            const Node next = child(node, move);
            const int reply = search(next, ahead, -infinite, lost_cause, nullptr);
            if (reply >= futile) {
                list.add(move, list.skip);
                continue;
            }
            if (ahead == 0) {
                list.rated = list.rated | single_bit<Bits>(move);
                list.estimates[static_cast<std::size_t>(move)] = static_cast<std::int16_t>(reply);
            }
            if (depth > 2)
                setting_.table.prefetch(Play::hash(next.board));
            list.add(move, reply + 40 * weighted_count(grid, next.moves));
        }
        return moves;
    }

    /// Whether to test a move a ply less deep, since ordering put it `gap` behind the best.
    [[nodiscard]] REVERSI_INLINE bool is_long_shot(const Node& node, int depth, int gap,
                                                   int alpha) const {
        return CalibratedEvaluator<E> && depth >= 3 && gap >= 500 &&
               may_guess(depth, Play::empties(node.board), alpha, alpha + 1);
    }

    [[nodiscard]] REVERSI_INLINE bool is_taken(const Node& node, int depth) const {
        return is_shared(depth) &&
               worker_.is_taken(Play::empties(node.board), key_of(Play::hash(node.board), depth));
    }

    /// Guesses from shallow searches whether a search to `depth` would fail high (1), fail low (-1)
    /// or neither for sure (0). Precondition: the side to move has a move.
    REVERSI_INLINE int guess(const Node& node, int depth, int shallow, int alpha, int beta,
                             int confidence) {
        const int empties = Play::empties(node.board);
        const int value = estimate(node);
        const int wide = bare_safety(empties, depth, confidence);
        if (value >= beta + wide)
            return 1;
        if (value <= alpha - wide)
            return -1;
        // A probe is worth making only where the estimate already leans its way.
        const int gap = safety(empties, shallow, depth, confidence);
        const int high = beta + gap;
        if (shallow == 0)
            return value >= high ? 1 : value <= alpha - gap ? -1 : 0;
        if (value >= beta + gap / 4 && !is_decided(high) &&
            search(node, shallow, high - 1, high, nullptr) >= high)
            return 1;
        const int low = alpha - gap;
        if (value <= alpha - gap / 4 && !is_decided(low) &&
            search(node, shallow, low, low + 1, nullptr) <= low)
            return -1;
        return 0;
    }

private:
    using Search = int (MidgameTree::*)(const Node&, int, int, int, Line*);

    template <Search Method>
    int enter(const Node& node, int depth, int alpha, int beta, Line* line) {
        return Kernels::enter([](MidgameTree* self, const Node* at, auto... rest)
                                  REVERSI_INLINE_LAMBDA { return (self->*Method)(*at, rest...); },
                              this, &node, depth, alpha, beta, line);
    }

    REVERSI_INLINE Node follow(const Node& node, const B& board) {
        return {board, Play::moves(board), infinite,
                Rate::update(setting_.evaluator, node.state, node.board, board)};
    }

    REVERSI_INLINE int rate(const Node& node) {
        return Rate::rate(setting_.evaluator, node.board, node.state, node.moves);
    }

    REVERSI_INLINE int stuck(const Node& node, int depth, int alpha, int beta, Line* line) {
        return search_pass(*this, node, depth, alpha, beta, line);
    }

    /// One ply from the horizon, where tables and sorting would cost more than they save. The move
    /// that last caused a cutoff here goes first, then corners, and X-squares go last.
    REVERSI_INLINE int frontier(const Node& node, int /*depth*/, int alpha, int beta, Line* line) {
        if constexpr (CalibratedEvaluator<E>) {
            // An estimate that ordering has already paid for may show that no move will do.
            if (const int empties = Play::empties(node.board);
                node.estimate < alpha && may_guess(1, empties, alpha, beta) &&
                node.estimate <= alpha - safety(empties, 0, 1, confidence_at(1)))
                return alpha;
        }
        const auto& grid = Play::Traits::grid(node.board);
        Bits& killer = killers_[static_cast<std::size_t>(node.board.turn())];
        int best = -infinite;
        for (Bits moves = node.moves; any(moves) && !worker_.must_unwind();) {
            Bits choice = prefer(prefer(prefer(moves, killer), grid.corners), ~x_squares(grid));
            const int move = pop_lowest(choice);
            moves = moves ^ single_bit<Bits>(move);
            const Node next = child(node, move);
            Line* const rest = next_line(line);
            const int value = -(any(next.moves) ? estimate(next) : search_stuck(next, rest));
            if (value >= beta) {
                killer = single_bit<Bits>(move);
                return value;
            }
            if (line != nullptr && value > best)
                extend_line(line, layout.square(move));
            best = (std::max)(best, value);
        }
        return best;
    }

    REVERSI_INLINE int search_stuck(const Node& node, Line* line) {
        return enter<&MidgameTree::stuck>(node, 0, -infinite, infinite, line);
    }

    REVERSI_INLINE int interior(const Node& node, int depth, int alpha, int beta, Line* line) {
        const Word hash = Play::hash(node.board);
        return worker_.in_view(
            is_shared(depth), Play::empties(node.board), key_of(hash, depth),
            [&]() REVERSI_INLINE_LAMBDA { return expand(node, hash, depth, alpha, beta, line); });
    }

    REVERSI_INLINE int expand(const Node& node, Word hash, int depth, int alpha, int beta,
                              Line* line) {
        // No cutoffs on the principal variation, which keeps its line whole.
        const Known known = setting_.table.find(hash, depth);
        if (line == nullptr && known.settles(alpha, beta))
            return known.answer(beta);

        if constexpr (CalibratedEvaluator<E>) {
            if (may_guess(depth, Play::empties(node.board), alpha, beta)) {
                const int shallow = (depth - 2) / 4 * 2 + depth % 2;
                const int verdict = guess(node, depth, shallow, alpha, beta, confidence_at(depth));
                if (verdict != 0)
                    return verdict > 0 ? beta : alpha;
            }
        }

        const Best best = search_moves(*this, node, known.move, depth, alpha, beta, line);
        if (!worker_.is_unwinding())
            setting_.table.store(hash, depth, Known::from(best.value, best.move, alpha, beta));
        return best.value;
    }

    /// A search to the end of the game is a proof, and so is a decided value: neither is guessed
    /// at.
    [[nodiscard]] bool may_guess(int depth, int empties, int alpha, int beta) const noexcept {
        return setting_.confidence != 0 && alpha + 1 == beta && depth < empties &&
               !is_decided(alpha) && !is_decided(beta);
    }

    /// A wrong guess does more harm the nearer it is to the root.
    [[nodiscard]] int confidence_at(int depth) const noexcept {
        return setting_.confidence + 6 * ((std::min)(depth, 10) - 6);
    }

    /// How far outside the window a shallow search must be, to be trusted.
    [[nodiscard]] REVERSI_INLINE int safety(int empties, int shallow, int deep,
                                            int confidence) const {
        return confidence * setting_.evaluator.spread(empties, shallow, deep) / 100;
    }

    /// The same for a bare estimate, whose errors have long tails: it misses tactics altogether.
    [[nodiscard]] REVERSI_INLINE int bare_safety(int empties, int deep, int confidence) const {
        return safety(empties, 0, deep, confidence) * 2;
    }

    /// Below this depth, a search is over before another thread could help.
    [[nodiscard]] bool is_shared(int depth) const noexcept {
        return depth >= 5 && worker_.has_company();
    }

    static Word key_of(Word hash, int depth) noexcept {
        return hash + 2 * static_cast<Word>(depth);
    }

    MidgameSetting<E> setting_;
    Worker& worker_;
    std::array<Bits, 2> killers_{};
};

} // namespace reversi::inline v1::detail
