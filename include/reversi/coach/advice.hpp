// Why a move is worse than the best, read off the two lines of play.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "course.hpp"
#include "reason.hpp"

namespace reversi::inline v1::detail {

/// Finds what goes wrong in the line of a move that was played, and not in the best move's. The
/// lines are compared at one length. `bench/run verdicts coach` says how often each reason is
/// found, and how often it would be found against the best move.
template <class B>
class Comparison {
    using Kind = Reason::Kind;
    using Step = typename Course<B>::Step;

public:
    /// Precondition: both moves are legal, and no pass. The board outlives this.
    Comparison(const B& board, const RatedMove& played, const RatedMove& best)
        : board_(board), size_(board.size()), corners_(corners_of(board)), us_(board.turn()),
          them_(opponent(us_)), played_(board, played), best_(board, best) {
        played_.shorten_to(best_);
        best_.shorten_to(played_);
    }

    /// The most telling come first.
    std::vector<Reason> reasons() && {
        if (variant_of(board_).goal == Goal::most)
            weigh_for_most();
        else
            weigh_for_fewest();
        reasons_.resize((std::min)(reasons_.size(), most_reasons));
        return std::move(reasons_);
    }

private:
    static constexpr std::size_t most_reasons = 3;
    /// In a larger region, the last move is too far off to be the point.
    static constexpr int largest_region = 6;
    // From these counts on, a guide would warn of the move.
    static constexpr int many_flips = 4;
    static constexpr int much_frontier = 3;
    static constexpr int much_mobility = 4;
    /// A count must also differ from the best move's by this much, or it explains nothing.
    static constexpr int telling_difference = 2;

    void weigh_for_most() {
        if (weigh_wipeout(Kind::allowed_wipeout, us_))
            return;
        weigh_corners();
        weigh_gaps();
        weigh_key_square();
        weigh_passes();
        weigh_edges();
        weigh_mobility();
        weigh_frontier();
    }

    /// Here a disc that cannot flip is a burden, and to have to pass is often a relief. A choice of
    /// moves is still worth having.
    void weigh_for_fewest() {
        if (weigh_wipeout(Kind::took_last_disc, them_))
            return;
        weigh_unwanted_corners();
        weigh_unwanted_edges();
        weigh_key_square();
        if (!played_.has_pass() && !best_.has_pass())
            weigh_mobility();
    }

    // Each of these adds a reason if it holds, and says whether it did.

    bool add(Kind kind, std::optional<Square> square) {
        if (square)
            reasons_.push_back({.kind = kind, .square = square});
        return square.has_value();
    }

    /// `count` is given a course.
    template <class Count>
    bool add_if_higher(Kind kind, int least, Count count) {
        const int ours = count(played_);
        const int best = count(best_);
        const bool holds = ours >= (std::max)(least, best + telling_difference);
        if (holds)
            reasons_.push_back({.kind = kind, .count = ours, .best_count = best});
        return holds;
    }

    bool weigh_wipeout(Kind kind, Color victim) {
        return disc_count(played_.end(), victim) == 0 && disc_count(best_.end(), victim) != 0 &&
               add(kind, played_.steps().back().square);
    }

    /// A corner counts only if the line as a whole comes out worse in corners, and not if it is
    /// traded for another.
    void weigh_corners() {
        if (corner_lead(played_) >= corner_lead(best_))
            return;
        const Squares lost = corners_ & played_.taken_by(them_) & ~best_.taken_by(them_);
        const Squares missed = corners_ & best_.taken_by(us_) & ~played_.taken_by(us_);
        const Squares opened = legal_squares(played_.first().after, them_) &
                               ~legal_squares(best_.first().after, them_);
        const Squares touched = squares_around(Squares{played_.first().square}, size_) &
                                ~squares_around(Squares{best_.first().square}, size_);
        if (add(Kind::missed_corner, best_.first_among(missed & Squares{best_.first().square})) ||
            add(Kind::gave_up_corner, played_.first_among(lost & opened)) ||
            add(Kind::beside_empty_corner, played_.first_among(lost & touched)) ||
            add(Kind::lost_corner_later, played_.first_among(lost)))
            return;
        add(Kind::missed_corner_later, best_.first_among(missed));
    }

    void weigh_unwanted_corners() {
        if (corner_lead(played_) <= corner_lead(best_))
            return;
        const Squares taken = corners_ & played_.taken_by(us_) & ~best_.taken_by(us_);
        const Squares spared = corners_ & best_.taken_by(them_) & ~played_.taken_by(them_);
        if (!add(Kind::took_corner, played_.first_among(taken)))
            add(Kind::spared_corner, best_.first_among(spared));
    }

    void weigh_gaps() {
        const Squares only_here = played_.taken_by(them_) & ~best_.taken_by(them_);
        const Squares new_gaps = edge_gaps(played_.first().after, us_) & ~edge_gaps(board_, us_);
        add(Kind::left_edge_gap, played_.first_among(only_here & new_gaps));
    }

    void weigh_key_square() {
        const Step* const reply = played_.next_of(them_);
        if (reply != nullptr && reply->square == best_.first().square &&
            !corners_.contains(reply->square))
            add(Kind::lost_key_square, reply->square);
    }

    /// Who runs out of moves, and who has the last move of a region.
    void weigh_passes() {
        const auto balance = [&](const Course<B>& course) {
            return course.passes_of(them_) - course.passes_of(us_);
        };
        if (balance(played_) < balance(best_) && played_.passes_of(us_) > best_.passes_of(us_))
            add(Kind::ran_out_of_moves, played_.first_to_force_pass(them_));
        else if (balance(played_) < balance(best_))
            add(Kind::missed_forcing_pass, best_.first().square);

        Squares ceded;
        int won_back = 0;
        for (Squares rest = squares_of(board_, std::nullopt); !rest.empty();) {
            const Squares region = region_of(board_, *rest.begin());
            rest &= ~region;
            const Step* const last = played_.last_in(region);
            const Step* const best_last = best_.last_in(region);
            if (region.size() > largest_region || last == nullptr || best_last == nullptr)
                continue;
            if (!last->is_ours && best_last->is_ours)
                ceded.insert(last->square);
            won_back += last->is_ours && !best_last->is_ours ? 1 : 0;
        }
        if (ceded.size() > won_back)
            add(Kind::gave_away_last_move, played_.first_among(ceded));
    }

    /// Discs on the edges that can never flip again.
    void weigh_edges() {
        const auto swing = [&](const Squares& part) {
            return stable_lead(best_, part) - stable_lead(played_, part);
        };
        const std::vector<Squares> edges = edges_of(board_);
        if (edges.empty() || swing(rim()) < telling_difference)
            return;
        const Squares worst =
            *std::max_element(edges.begin(), edges.end(), [&](const Squares& a, const Squares& b) {
                return swing(a) < swing(b);
            });
        const Squares changed =
            worst & ~corners_ &
            ((stable_squares(played_.end(), them_) & ~stable_squares(best_.end(), them_)) |
             (stable_squares(best_.end(), us_) & ~stable_squares(played_.end(), us_)));
        if (swing(worst) > telling_difference)
            add(Kind::lost_edge, first_of(changed));
    }

    void weigh_unwanted_edges() {
        const auto kept = [&](const Course<B>& course) {
            return (stable_squares(course.end(), us_) & rim()).size();
        };
        if (stable_lead(played_, rim()) - stable_lead(best_, rim()) > telling_difference)
            add_if_higher(Kind::kept_edge_discs, telling_difference, kept);
    }

    /// The moves that each side has to choose from. It must be a move a turn worse over the line.
    void weigh_mobility() {
        const int ours = played_.choices_of(us_);
        const int theirs = played_.choices_of(them_);
        const int lost = best_.choices_of(us_) - ours;
        const int given = theirs - best_.choices_of(them_);
        const int turns =
            (std::max)(static_cast<int>(played_.steps().size() - 1) / 2, telling_difference);
        if (2 * (lost + given) < turns || (std::max)({lost, given, lost + given}) < turns)
            return;
        const auto fall = [&](const Course<B>& course) {
            return mobility(board_) - mobility(course.first().after);
        };
        if (add_if_higher(Kind::lost_mobility, much_mobility, fall))
            return;
        if (lost >= given)
            reasons_.push_back({Kind::ran_short_of_moves, std::nullopt, ours, ours + lost});
        else
            reasons_.push_back({Kind::freed_opponent, std::nullopt, theirs, theirs - given});
    }

    /// Discs next to empty squares give the opponent moves. In the last third of the game, nearly
    /// every disc that matters is one.
    void weigh_frontier() {
        const int squares = variant_of(board_).square_count();
        if (3 * empty_count(board_) <= squares)
            return;
        const auto exposed = [&](const B& position, Color color) {
            return frontier_discs(position, color).size();
        };
        const auto excess = [&](const Course<B>& course) {
            return exposed(course.end(), us_) - exposed(course.end(), them_);
        };
        const int swing = excess(played_) - excess(best_);
        if (swing <= 0)
            return;
        const auto flips = [&](const Course<B>& course) { return course.first().flipped.size(); };
        const auto added = [&](const Course<B>& course) {
            return exposed(course.first().after, us_) - exposed(board_, us_);
        };
        const auto at_end = [&](const Course<B>& course) { return exposed(course.end(), us_); };
        if (add_if_higher(Kind::opened_frontier, much_frontier, added) ||
            (2 * empty_count(board_) > squares &&
             add_if_higher(Kind::took_many_discs, many_flips, flips)))
            return;
        if (has_quiet_reply(played_) && !has_quiet_reply(best_))
            add(Kind::gave_quiet_move, played_.next_of(them_)->square);
        else if (swing > telling_difference)
            add_if_higher(Kind::built_wall, much_frontier, at_end);
    }

    [[nodiscard]] Squares rim() const { return corners_ | as_squares(edge_squares(board_)); }

    /// The corners that we take in a line, less the opponent's.
    [[nodiscard]] int corner_lead(const Course<B>& course) const {
        return (course.taken_by(us_) & corners_).size() -
               (course.taken_by(them_) & corners_).size();
    }

    /// Our stable discs on a part of the board at the end of a line, less the opponent's.
    [[nodiscard]] int stable_lead(const Course<B>& course, const Squares& part) const {
        return (stable_squares(course.end(), us_) & part).size() -
               (stable_squares(course.end(), them_) & part).size();
    }

    /// Our legal moves less the opponent's.
    [[nodiscard]] int mobility(const B& position) const {
        return legal_squares(position, us_).size() - legal_squares(position, them_).size();
    }

    /// Whether the opponent answers at once, and flips no disc that lies next to an empty square.
    [[nodiscard]] bool has_quiet_reply(const Course<B>& course) const {
        if (course.steps().size() < 2 || course.steps()[1].is_ours)
            return false;
        const Step& reply = course.steps()[1];
        return (reply.flipped & squares_around(squares_of(reply.after, std::nullopt), size_))
            .empty();
    }

    const B& board_;
    Size size_;
    Squares corners_;
    Color us_;
    Color them_;
    Course<B> played_;
    Course<B> best_;
    std::vector<Reason> reasons_;
};

} // namespace reversi::inline v1::detail
