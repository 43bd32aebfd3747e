#include "tool/analysis/tables.hpp"

#include "tool/support/records.hpp"

namespace reversi::tool {
namespace {

std::string performance_cells(const Performance& side) {
    return pad_left(side.accuracy ? with_decimals(*side.accuracy, 1) : "-", 10) +
           pad_left(std::to_string(side.count(Grade::mistake)), 9) +
           pad_left(std::to_string(side.count(Grade::blunder)), 9);
}

/// Black's margin, or failing that the winner.
std::string result_cell(const std::optional<StatedResult>& result) {
    if (!result)
        return "-";
    if (result->outcome == Outcome::draw)
        return "draw";
    if (result->margin)
        return with_sign(*result->margin, 0);
    return result->outcome == Outcome::black_wins ? "black" : "white";
}

} // namespace

std::string moves_heading() {
    return "  no.  side   move    score    best    score     lost  grade\n";
}

std::string move_rows(int number, const MoveReview& review) {
    const std::optional<double> lost = review.discs_lost();
    std::string rows = pad_left(std::to_string(number), 5) + "  " + to_string(review.mover) +
                       pad_left(to_string(review.played.move), 6) +
                       pad_left(to_string(review.played.score), 9);
    if (review.grade != Grade::best)
        rows += pad_left(to_string(review.best.move), 8) +
                pad_left(to_string(review.best.score), 9) +
                pad_left(lost ? with_decimals(*lost, 2) : "-", 9) + "  " + to_string(review.grade);
    if (review.reply)
        rows += "\n         " +
                (review.reply->is_pass() ? "The opponent has to pass"
                                         : "The reply is " + to_string(*review.reply)) +
                ": " + start_of_line(review.played.line) + ".";
    for (const Reason& reason : review.reasons)
        rows += "\n         " + describe(reason);
    return rows + "\n";
}

std::string games_heading() {
    return "        ---------- black ---------  ---------- white ---------\n"
           "record  accuracy mistakes blunders  accuracy mistakes blunders  result  players\n";
}

std::string game_row(std::uint64_t number, const Record& record,
                     const std::vector<MoveReview>& reviews,
                     std::optional<std::string_view> opening) {
    return pad_left(std::to_string(number), 6) + performance_cells({reviews, Color::black}) +
           performance_cells({reviews, Color::white}) +
           pad_left(result_cell(result_of(record)), 8) + "  " + title_of(record) +
           (opening ? " (" + std::string{*opening} + ")" : "") + "\n";
}

} // namespace reversi::tool
