// Stated results: the notation that transcripts and PGN share, and the conventions of scoring.
//
// Counts of an unfinished game that do not fill the board, such as 5-5, are kept in the tag
// ResultText. They are a result only if the record says how the game ended. Counts are discs under
// either goal, and 1-0 names black as the winner.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "format.hpp"
#include "record.hpp"

namespace reversi::inline v1::detail::formats {

/// What a format calls each `Ending`.
using EndingNames = std::array<std::string_view, 5>;

inline constexpr EndingNames ending_names{"played", "resignation", "timeout", "agreement",
                                          "forfeit"};

constexpr Outcome win_for(bool is_black) noexcept {
    return is_black ? Outcome::black_wins : Outcome::white_wins;
}

inline StatedResult result_of_margin(double lead, Ending ending = Ending::played) noexcept {
    return {lead == 0 ? Outcome::draw : win_for(lead > 0), lead, ending};
}

/// Reads "33-31", "1-0", "0-1", "1/2-1/2", or "*" for no result, if one comes next. Black's
/// figure is the first. Counts are scored for the usual goal, until `settle_counts`.
inline bool read_result(TextCursor& cursor, std::optional<StatedResult>& result) noexcept {
    if (cursor.skip_any("*", "0-0"))
        return true;
    if (cursor.skip_any("1/2-1/2", "\xc2\xbd-\xc2\xbd")) {
        result = StatedResult{};
        return true;
    }
    TextCursor ahead = cursor;
    if (!is_digit(ahead.peek()))
        return false;
    const int black = ahead.read_number();
    ahead.skip(" ");
    if (!ahead.skip_any("-", "\xe2\x80\x93"))
        return false;
    ahead.skip(" ");
    if (!is_digit(ahead.peek()))
        return false;
    const int white = ahead.read_number();
    if (black + white > Size{16, 16}.area())
        return false;
    result = result_of_margin(black - white);
    if (black + white == 1)
        result->margin.reset();
    cursor = ahead;
    return true;
}

/// Scores a result from `read_result` by the record's goal. The counts of an unfinished game, such
/// as "5-5", are its result only if they fill the board or the record says how it ended. Any that
/// do not fill it are kept in the tag ResultText. `text` begins with the result.
inline void settle_counts(std::string_view text, bool is_finished, Record& record) {
    if (!record.result || !record.result->margin)
        return;
    const int black = TextCursor{text}.read_number();
    const int white = black - static_cast<int>(*record.result->margin);
    if (record.start.goal() == Goal::fewest)
        record.result = result_of_margin(white - black, record.result->ending);
    if (is_finished || black + white == record.start.variant().square_count())
        return;
    if (record.tags.size() < max_record_tags)
        record.tags.push_back({"ResultText", formatted("{}-{}", black, white)});
    if (record.result->ending == Ending::played)
        record.result.reset();
}

/// Edax's margin for a game that has no result.
inline constexpr int edax_no_score = -127;

/// Takes away a result that is only Edax's way to state none.
inline void drop_no_score(Record& record) noexcept {
    const std::optional<double> lead = record.result ? record.result->margin : std::nullopt;
    if ((lead == edax_no_score || lead == -edax_no_score) &&
        record.start.variant().square_count() < -edax_no_score)
        record.result.reset();
}

/// Whether `lead` is black's margin in a finished game, by either way of scoring.
inline bool is_final_margin(const DynamicBoard& end, double lead) {
    return is_over(end) && (lead == margin(end, Color::black, Scoring::discs) ||
                            lead == margin(end, Color::black, Scoring::tournament));
}

/// Puts right a result that is the board's margin given to the wrong player.
inline void mend_sign(Record& record, const DynamicBoard& end) {
    std::optional<StatedResult>& result = record.result;
    if (result && result->margin && result->ending == Ending::played && !record.tag("KM") &&
        is_final_margin(end, -*result->margin))
        result = result_of_margin(0 - *result->margin);
}

/// Whether a stated result, or the lack of one, says nothing that the last position does not.
inline bool is_boards_result(const std::optional<StatedResult>& stated, const DynamicBoard& end) {
    return !stated || (is_over(end) && stated->ending == Ending::played &&
                       stated->outcome == result_of_margin(margin(end, Color::black)).outcome &&
                       (!stated->margin || is_final_margin(end, *stated->margin)));
}

/// The result to write in a format that scores by `scoring`: the board's, unless the record
/// states another. A margin that contradicts the outcome is left out.
inline std::optional<StatedResult> result_to_write(const Record& record, const DynamicBoard& end,
                                                   Scoring scoring) {
    std::optional<StatedResult> stated = record.result;
    if (is_over(end) && is_boards_result(stated, end))
        return result_of_margin(margin(end, Color::black, scoring));
    if (stated && stated->margin && result_of_margin(*stated->margin).outcome != stated->outcome)
        stated->margin.reset();
    return stated;
}

} // namespace reversi::inline v1::detail::formats
