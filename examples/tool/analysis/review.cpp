#include "tool/analysis/review.hpp"

#include <cmath>

#include "tool/support/values.hpp"

namespace reversi::tool {
namespace {

/// "Best was a1 (+8), by 2.00 discs." or "Best is a1 (+8)."
std::string verdict(const std::string& verb, const RatedMove& best, std::optional<double> lost) {
    return "Best " + verb + " " + to_string(best.move) + " (" + to_string(best.score) + ")" +
           (lost ? ", by " + with_decimals(*lost, 2) + " discs." : ".");
}

/// The length of the `verdict` that the text begins with, or 0.
std::size_t verdict_length(std::string_view text) {
    std::string_view rest = text;
    const auto skip = [&](std::string_view words) {
        const bool is_next = rest.starts_with(words);
        rest.remove_prefix(is_next ? words.size() : 0);
        return is_next;
    };
    const auto take = [&](std::string_view letters) {
        const std::string_view run = rest.substr(0, rest.find_first_not_of(letters));
        rest.remove_prefix(run.size());
        return run;
    };
    const auto skip_number = [&] { return to_decimal(take("+-0123456789.")).has_value(); };
    const bool is_verdict = (skip("Best was ") || skip("Best is ")) &&
                            parse_move(take("abcdefghijklmnops0123456789")) && skip(" (") &&
                            (skip("win") || skip("loss") || skip("draw") || skip_number()) &&
                            (skip(")") || skip("%)")) &&
                            (!skip(", by ") || (skip_number() && skip(" discs"))) && skip(".");
    return is_verdict ? text.size() - rest.size() : 0;
}

void add_verdict(std::string& comment, const std::string& words) {
    comment += comment.empty() ? words : " " + words;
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

Performance::Performance(const std::vector<MoveReview>& reviews, Color color)
    : accuracy(reversi::accuracy(reviews, color)) {
    for (const MoveReview& review : reviews) {
        if (review.mover == color) {
            ++turns;
            ++by_grade[static_cast<std::size_t>(review.grade)];
            discs_lost += review.discs_lost().value_or(0);
        }
    }
    discs_lost = std::round(100 * discs_lost) / 100;
}

std::string summary_of_side(const std::vector<MoveReview>& reviews, Color color) {
    const Performance side{reviews, color};
    return to_string(color) + " found a best move in " + std::to_string(side.count(Grade::best)) +
           " of " + counted(static_cast<std::uint64_t>(side.turns), "turn") + ", and lost " +
           with_decimals(side.discs_lost, 2) + " discs" +
           (side.accuracy ? "; accuracy " + with_decimals(*side.accuracy, 1) : "");
}

Record annotated(Record record, const std::vector<MoveReview>& reviews) {
    for (const MoveReview& review : reviews) {
        RecordedMove& ply = record.moves[static_cast<std::size_t>(review.ply)];
        ply.score = review.played.score.expected_discs();
        ply.comment = without_verdicts(ply.comment);
        if (review.grade != Grade::best)
            add_verdict(ply.comment, verdict("was", review.best, review.discs_lost()));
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
        add_verdict(record.comment, verdict("is", rated[0], std::nullopt));
    }
    return record;
}

std::string title_of(const Record& record) {
    return printable((record.black.empty() ? "black" : record.black) + " - " +
                     (record.white.empty() ? "white" : record.white));
}

} // namespace reversi::tool
