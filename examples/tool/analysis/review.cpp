#include "tool/analysis/review.hpp"

#include <algorithm>

namespace reversi::tool {

std::optional<double> MoveReview::discs_lost() const {
    const std::optional<int> most = best.score.in_hundredths();
    const std::optional<int> got = played.score.in_hundredths();
    if (!most || !got)
        return std::nullopt;
    return std::max(*most - *got, 0) / 100.0;
}

SideReview review_of_side(const std::vector<MoveReview>& reviews, Color color) {
    SideReview side;
    for (const MoveReview& review : reviews) {
        if (review.mover == color) {
            ++side.moves;
            side.best_moves += review.played.score >= review.best.score ? 1 : 0;
            side.discs_lost += review.discs_lost().value_or(0);
        }
    }
    return side;
}

Record annotated(Record record, const std::vector<MoveReview>& reviews) {
    for (const MoveReview& review : reviews) {
        RecordedMove& ply = record.moves[review.ply];
        ply.score = nominal_discs(review.played.score);
        if (review.played.score >= review.best.score)
            continue;
        ply.comment += ply.comment.empty() ? "Best was " : " Best was ";
        ply.comment += to_string(review.best.move) + " (" + to_string(review.best.score) + ")";
        if (const std::optional<double> lost = review.discs_lost())
            ply.comment += ", by " + with_decimals(*lost, 2) + " discs";
        ply.comment += ".";
    }
    return record;
}

std::string title_of(const Record& record) {
    return printable((record.black.empty() ? "black" : record.black) + " - " +
                     (record.white.empty() ? "white" : record.white));
}

} // namespace reversi::tool
