#include "tool/protocols/nboard_text.hpp"

#include <algorithm>

#include "tool/support/values.hpp"

namespace reversi::tool {
namespace {

/// Seconds, from "20", "5:00" or "1:00:00". After a comma, GGF counts moves.
double clock_seconds(std::string_view text) {
    TextCursor cursor{trim(text.substr(0, text.find(',')))};
    return std::max(read_seconds(cursor).value_or(0), 0.0);
}

} // namespace

std::string nboard_move(Move move) {
    return move.is_pass() ? "PA" : in_capitals(to_string(move));
}

Expected<RecordedMove> parse_nboard_move(std::string_view text) {
    std::string fields{trim(text)};
    if (fields.find('/') == std::string::npos)
        std::replace(fields.begin(), fields.end(), ' ', '/');
    std::replace(fields.begin(), fields.end(), ',', '.'); // As NBoard writes in French or German.
    std::vector<std::string_view> parts = split(fields, '/');
    parts.resize(3);
    const Expected<Move> move = parse_move(parts[0]);
    if (!move)
        return move.error();
    const auto number = [](std::string_view part) {
        TextCursor cursor{trim(part)};
        const std::optional<double> value = read_decimal(cursor);
        return cursor.at_end() ? value : std::nullopt;
    };
    return RecordedMove{.move = *move, .score = number(parts[1]), .seconds = number(parts[2])};
}

std::string ggf_time(Duration time) {
    // Zero would mean that there is no clock.
    const long long seconds = std::max<long long>(time / std::chrono::seconds{1}, 1);
    return std::to_string(seconds / 60) + ":" + std::to_string(100 + seconds % 60).substr(1);
}

std::optional<Clock> clock_of(const Record& record, Color color) {
    const std::string_view control =
        record.tag(color == Color::black ? "TB" : "TW").value_or(record.tag("TI").value_or(""));
    std::vector<std::string_view> parts = split(control, '/');
    parts.resize(2);
    double left = clock_seconds(parts[0]);
    const double increment = clock_seconds(parts[1]);
    if (left == 0 && increment == 0)
        return std::nullopt;
    Color mover = record.start.turn();
    for (const RecordedMove& ply : record.moves) {
        if (mover == color && ply.seconds)
            left += increment - std::max(*ply.seconds, 0.0);
        mover = opponent(mover);
    }
    return Clock{.remaining = from_seconds(std::max(left, 0.0)),
                 .increment = from_seconds(increment)};
}

} // namespace reversi::tool
