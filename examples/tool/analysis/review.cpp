#include "tool/analysis/review.hpp"

#include <algorithm>

#include "tool/support/text.hpp"

namespace reversi::tool {
namespace {

/// "Best was a1 (+8), by 2.00 discs." or "Best is a1 (+8)."
std::string verdict(const std::string& verb, const RatedMove& best, std::optional<double> lost) {
    return "Best " + verb + " " + to_string(best.move) + " (" + to_string(best.score) + ")" +
           (lost ? ", by " + with_decimals(*lost, 2) + " discs." : ".");
}

/// The length of the `verdict` that the text begins with, or 0.
std::size_t verdict_length(std::string_view text) {
    TextCursor cursor{text};
    const bool is_verdict =
        text.starts_with("Best ") && (cursor.skip("best was ") || cursor.skip("best is ")) &&
        read_move(cursor) && cursor.skip(" (") &&
        (cursor.skip("win") || cursor.skip("loss") || cursor.skip("draw") ||
         read_decimal(cursor)) &&
        (cursor.skip(")") || cursor.skip("%)")) &&
        (!cursor.skip(", by ") || (read_decimal(cursor) && cursor.skip(" discs"))) &&
        cursor.skip(".");
    return is_verdict ? text.size() - cursor.rest().size() : 0;
}

std::string without_verdicts(std::string_view comment) {
    std::string kept;
    while (!comment.empty()) {
        if (const std::size_t length = verdict_length(comment); length > 0) {
            comment = trim(comment.substr(length));
        } else {
            kept.push_back(comment.front());
            comment.remove_prefix(1);
        }
    }
    return std::string{trim(kept)};
}

} // namespace

std::optional<double> MoveReview::discs_lost() const {
    const std::optional<int> most = best.score.in_hundredths();
    const std::optional<int> got = played.score.in_hundredths();
    if (!most || !got)
        return std::nullopt;
    return std::max(*most - *got, 0) / 100.0;
}

std::string summary_of_side(const std::vector<MoveReview>& reviews, Color color) {
    std::uint64_t turns = 0;
    int best_moves = 0;
    double lost = 0;
    for (const MoveReview& review : reviews) {
        if (review.mover == color) {
            ++turns;
            best_moves += review.played.score >= review.best.score ? 1 : 0;
            lost += review.discs_lost().value_or(0);
        }
    }
    return to_string(color) + " found a best move in " + std::to_string(best_moves) + " of " +
           counted(turns, "turn") + ", and lost " + with_decimals(lost, 2) + " discs";
}

Record annotated(Record record, const std::vector<MoveReview>& reviews) {
    for (const MoveReview& review : reviews) {
        RecordedMove& ply = record.moves[review.ply];
        ply.score = nominal_discs(review.played.score);
        ply.comment = without_verdicts(ply.comment);
        if (review.played.score < review.best.score)
            add_comment(ply.comment, verdict("was", review.best, review.discs_lost()));
    }
    return record;
}

Record annotated_position(Record record, const std::vector<RatedMove>& rated) {
    const std::vector<double> discs = ranked_discs(rated);
    record.scores.clear();
    for (std::size_t i = 0; i < rated.size(); ++i)
        record.scores.push_back({rated[i].move, discs[i]});
    if (!rated.empty()) {
        record.comment = without_verdicts(record.comment);
        add_comment(record.comment, verdict("is", rated[0], std::nullopt));
    }
    return record;
}

std::string title_of(const Record& record) {
    return printable((record.black.empty() ? "black" : record.black) + " - " +
                     (record.white.empty() ? "white" : record.white));
}

} // namespace reversi::tool
