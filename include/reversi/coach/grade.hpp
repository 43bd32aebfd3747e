// How bad a move was, from its score and the best move's.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include "../eval/score.hpp"

namespace reversi::inline v1 {

/// From best to worst, so `grade >= Grade::mistake` picks out the moves worth a second look.
enum class Grade : unsigned char {
    best,       ///< No move was rated higher.
    good,       ///< It lost less than 2 discs.
    inaccuracy, ///< It lost less than 4.
    mistake,    ///< It lost 4 or more, or turned a win into a draw or a draw into a loss.
    blunder,    ///< It turned a win into a loss, or lost 10 or more and is not still winning.
};

/// "best", "good", "inaccuracy", "mistake" or "blunder".
[[nodiscard]] inline std::string to_string(Grade grade) {
    constexpr std::array names{"best", "good", "inaccuracy", "mistake", "blunder"};
    return names[static_cast<std::size_t>(grade)];
}

namespace detail {

// Where each grade begins, in hundredths of a disc.
inline constexpr int inaccuracy_cost = 200;
inline constexpr int mistake_cost = 400;
inline constexpr int blunder_cost = 1000;

/// An estimate at least this far from even is taken to foretell the winner.
inline constexpr int decisive_lead = 400;

/// 1 for a win, 0 for a draw and -1 for a loss; none if an estimate is too close to call.
constexpr std::optional<int> foreseen_result(Score score) noexcept {
    const int lead = score.expected_hundredths();
    if (!score.is_proven() && lead > -decisive_lead && lead < decisive_lead)
        return std::nullopt;
    return lead > 0 ? 1 : lead < 0 ? -1 : 0;
}

/// The half points that a move threw away: 2 from a win to a loss, and 1 to or from a draw.
constexpr int half_points_lost(Score played, Score best) noexcept {
    const std::optional<int> got = foreseen_result(played);
    const std::optional<int> due = foreseen_result(best);
    return got && due ? (std::max)(*due - *got, 0) : 0;
}

/// A proof outranks every estimate, but a move is no worse if it is expected to give as many discs.
constexpr bool is_as_good(Score played, Score best) noexcept {
    return played >= best || played.expected_hundredths() >= best.expected_hundredths();
}

/// The least that a move is charged for what it did to the result. To walk into a proven loss
/// throws away whatever hope there was.
constexpr int least_cost(Score played, Score best) noexcept {
    if (played.is_loss() && !best.is_proven())
        return foreseen_result(best) == -1 ? mistake_cost : blunder_cost;
    const int thrown = half_points_lost(played, best);
    return thrown == 2 ? blunder_cost : thrown == 1 ? mistake_cost : 0;
}

/// What a move is charged, from 0 to `blunder_cost`: the hundredths that it lost, more if it
/// changed the result, and less than a blunder's if it still wins.
constexpr int cost_of(Score played, Score best) noexcept {
    if (is_as_good(played, best))
        return 0;
    const int most = foreseen_result(played) == 1 ? blunder_cost - 1 : blunder_cost;
    return std::clamp(best.expected_hundredths() - played.expected_hundredths(),
                      least_cost(played, best), most);
}

constexpr Grade grade_of(Score played, Score best) noexcept {
    const int cost = cost_of(played, best);
    return cost >= blunder_cost      ? Grade::blunder
           : cost >= mistake_cost    ? Grade::mistake
           : cost >= inaccuracy_cost ? Grade::inaccuracy
           : cost > 0                ? Grade::good
                                     : Grade::best;
}

} // namespace detail
} // namespace reversi::inline v1
