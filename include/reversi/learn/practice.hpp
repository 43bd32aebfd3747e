// Learning by temporal differences. The model plays itself, looking one move ahead, and then each
// position's value is moved toward what the rest of the game showed.
#pragma once

#include <cstddef>
#include <vector>

#include "../board/dispatch.hpp"
#include "../core/random.hpp"
#include "model.hpp"
#include "prepared_patterns.hpp"

namespace reversi::inline v1::detail {

class Practice {
public:
    virtual ~Practice() = default;

    /// Plays one game, and learns from it. `rate` is the part of each error to correct, in
    /// 1,024ths.
    virtual void play(Random& random, int rate) = 0;
};

template <int N>
class PracticeOn final : public Practice {
    using B = PreparedBoard<N>;
    using T = Bits<N * N>;
    using Position = Features<prepared_slots<N>>;

    // To tune these, use `bench/run variants`.
    static constexpr int random_first_moves = 4;
    /// After those, one move in so many is random.
    static constexpr int odds_of_random = 10;
    /// The part of a target, in 16ths, that comes from the next position's target.
    static constexpr int lambda = 11;

public:
    /// The model must outlive this.
    PracticeOn(const DynamicBoard& start, LearningModel& model)
        : prepared_(start), place_values_(model.layout()), model_(model) {}

    void play(Random& random, int rate) override {
        run_tuned<B>([&]<class Kernels>(Kernels)
                         REVERSI_INLINE_LAMBDA { learn(play_out<Kernels>(random), random, rate); });
    }

private:
    struct Step {
        Position position;
        Color turn;
        /// The value of its best move.
        int best;
        /// Whether another was played, so that the rest of the game says nothing of it.
        bool is_random;
    };

    struct Child {
        B board;
        T moves;
        Position position;
    };

    template <class Kernels>
    REVERSI_INLINE Child node_at(const B& board,
                                 const PatternNumbers<prepared_slots<N>>& numbers) const {
        const T moves = Rules<B, Kernels>::moves(board);
        return {board,
                moves,
                {numbers, terms_of<Kernels>(board, moves), Rules<B>::empties(board),
                 count_bits(moves)}};
    }

    /// Goes past a pass. If there is then still no move, the game is over.
    template <class Kernels>
    REVERSI_INLINE Child follow(const Child& parent, int move) const {
        Child child = parent;
        for (int ply = 0; ply == 0 || (ply == 1 && !any(child.moves)); ++ply) {
            const B next =
                ply == 0 ? Rules<B, Kernels>::play(child.board, move) : Rules<B>::pass(child.board);
            child = node_at<Kernels>(
                next, place_values_.numbers_after(child.position.numbers, child.board, next));
        }
        return child;
    }

    [[nodiscard]] REVERSI_INLINE int value_for(Color side, const Child& node) const {
        const int value = any(node.moves) ? model_.value(node.position)
                                          : LearningModel::disc *
                                                Rules<B>::margin(node.board, Scoring::tournament);
        return node.board.turn() == side ? value : -value;
    }

    /// Fills `steps_`, and gives black's final margin.
    template <class Kernels>
    REVERSI_INLINE int play_out(Random& random) {
        steps_.clear();
        const B start{prepared_, must_pass(prepared_.sample)
                                     ? after_unchecked(prepared_.sample, Move::pass())
                                     : prepared_.sample};
        Child node =
            node_at<Kernels>(start, place_values_.numbers_of(Raw::mine(start), Raw::theirs(start)));
        while (any(node.moves)) {
            const bool is_random =
                steps_.size() < random_first_moves || random.below(odds_of_random) == 0;
            int left = is_random ? random.below(node.position.moves) : -1;
            Step step{node.position, node.board.turn(), -(1 << 30), is_random};
            Child chosen = node;
            for (T moves = node.moves; any(moves); --left) {
                const Child child = follow<Kernels>(node, pop_lowest(moves));
                const int value = value_for(step.turn, child);
                if (is_random ? left == 0 : value > step.best)
                    chosen = child;
                step.best = value > step.best ? value : step.best;
            }
            steps_.push_back(step);
            node = chosen;
        }
        return value_for(Color::black, node);
    }

    REVERSI_INLINE void learn(int for_black, Random& random, int rate) {
        for (std::size_t i = steps_.size(); i-- > 0;) {
            const Step& step = steps_[i];
            const int sign = step.turn == Color::black ? 1 : -1;
            const int target = step.is_random
                                   ? step.best
                                   : (lambda * sign * for_black + (16 - lambda) * step.best) / 16;
            model_.nudge(step.position, (target - model_.value(step.position)) * rate / 1024,
                         random.next());
            for_black = sign * target;
        }
    }

    Prepared<N> prepared_;
    PlaceValues<N, prepared_slots<N>, 1> place_values_;
    LearningModel& model_;
    std::vector<Step> steps_;
};

} // namespace reversi::inline v1::detail
