#include "tool/protocols/nboard_text.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "tool/support/values.hpp"

namespace reversi::tool {
namespace {

/// A number as Java writes it, such as -2.5 or 1.0E-4, within a billion either way.
std::optional<double> nboard_number(std::string_view text) {
    std::istringstream stream{std::string{trim(text)}};
    double value = 0;
    return stream >> value && stream.eof() && std::abs(value) <= 1e9 ? std::optional{value}
                                                                     : std::nullopt;
}

/// Seconds, from "20", "5:00" or "1:00:00". After a comma, GGF counts moves.
double clock_seconds(std::string_view text) {
    double seconds = 0;
    for (const std::string_view part : split(text.substr(0, text.find(',')), ':'))
        seconds = 60 * seconds + nboard_number(part).value_or(0);
    return std::clamp(seconds, 0.0, 1e9);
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
    return RecordedMove{
        .move = *move, .score = nboard_number(parts[1]), .seconds = nboard_number(parts[2])};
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
