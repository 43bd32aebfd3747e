#include <algorithm>
#include <cmath>

#include "tool/analysis/review.hpp"
#include "tool/support/text.hpp"

namespace reversi::tool {
namespace {

constexpr double chart_left = 56;
constexpr double chart_right = 776;
constexpr double lead_middle = 170;
constexpr double lead_height = 110;
constexpr double loss_base = 400;
constexpr double loss_height = 70;

/// Precondition: the text is `printable`.
std::string xml_escape(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        const bool is_markup = letter == '<' || letter == '>' || letter == '&';
        escaped += is_markup ? "&#" + std::to_string(int{letter}) + ";" : std::string{letter};
    }
    return escaped;
}

std::string attribute(const std::string& name, double value) {
    return " " + name + "=\"" + with_decimals(value, 1) + "\"";
}

std::string chart_label(double x, double y, const std::string& anchor, std::string_view words) {
    return "<text" + attribute("x", x) + attribute("y", y + 4) + " text-anchor=\"" + anchor +
           "\">" + xml_escape(words) + "</text>\n";
}

/// A line across the chart, with its value in the margin.
std::string chart_rule(double y, const std::string& value, bool is_axis) {
    return "<line" + attribute("x1", chart_left) + attribute("x2", chart_right) +
           attribute("y1", y) + attribute("y2", y) +
           (is_axis ? " stroke=\"#555\"/>\n" : " stroke=\"#ddd\"/>\n") +
           chart_label(chart_left - 8, y, "end", value);
}

/// The end of an axis that reaches `value`, and can be halved evenly.
double axis_end(double value) {
    return std::max(8.0, 8 * std::ceil(value / 8));
}

/// The attributes and tooltip that close a shape, which is filled with the mover's color.
std::string mark_of(int number, const MoveReview& review, const std::string& shape) {
    return std::string{review.mover == Color::black ? " fill=\"#111\"" : " fill=\"#fff\""} +
           " stroke=\"#111\"><title>" + std::to_string(number) + ". " +
           to_string(review.played.move) + " " + to_string(review.played.score) + ", best " +
           to_string(review.best.move) + " " + to_string(review.best.score) + "</title></" + shape +
           ">\n";
}

} // namespace

std::string draw_chart(const Record& record, const std::vector<MoveReview>& reviews) {
    double most_lead = 0;
    double most_lost = 0;
    for (const MoveReview& review : reviews) {
        most_lead = std::max(most_lead, std::abs(review.black_lead()));
        most_lost = std::max(most_lost, review.discs_lost().value_or(0));
    }
    most_lead = axis_end(most_lead);
    most_lost = axis_end(most_lost);
    const double step =
        (chart_right - chart_left) / std::max(static_cast<double>(reviews.size()), 10.0);

    std::string svg = R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 440" )"
                      R"(width="800" height="440" role="img" font-family="sans-serif" )"
                      R"(font-size="12">)";
    svg += "\n<title>" + xml_escape(title_of(record)) + "</title>\n";
    svg += "<rect width=\"800\" height=\"440\" fill=\"#fafaf7\"/>\n";
    svg += "<g font-size=\"16\">" + chart_label(400, 20, "middle", title_of(record)) + "</g>\n";
    svg +=
        chart_label(chart_left, lead_middle - lead_height - 14, "start", "Black's lead in discs");
    for (const double part : {-1.0, -0.5, 0.0, 0.5, 1.0})
        svg += chart_rule(lead_middle - part * lead_height,
                          part == 0 ? "0" : with_sign(part * most_lead, 0), part == 0);
    svg +=
        chart_label(chart_left, loss_base - loss_height - 14, "start", "Discs lost by each move");
    for (const double part : {0.0, 0.5, 1.0})
        svg += chart_rule(loss_base - part * loss_height, with_decimals(part * most_lost, 0),
                          part == 0);

    std::string points;
    std::string marks;
    int number = record.dealt_moves;
    for (const MoveReview& review : reviews) {
        const double x = chart_left + (++number - record.dealt_moves - 0.5) * step;
        const double y = lead_middle - review.black_lead() / most_lead * lead_height;
        points += with_decimals(x, 1) + "," + with_decimals(y, 1) + " ";
        marks += "<circle" + attribute("cx", x) + attribute("cy", y) +
                 attribute("r", std::min(3.5, step / 2)) + mark_of(number, review, "circle");
        if (const double height = review.discs_lost().value_or(0) / most_lost * loss_height;
            height > 0)
            marks += "<rect" + attribute("x", x - step / 3) + attribute("y", loss_base - height) +
                     attribute("width", 2 * step / 3) + attribute("height", height) +
                     mark_of(number, review, "rect");
        if (&review == reviews.data() || number % 10 == 0)
            marks += chart_label(x, loss_base + 16, "middle", std::to_string(number));
    }
    svg +=
        R"(<polyline fill="none" stroke="#1f7a4d" stroke-width="2" points=")" + points + "\"/>\n";
    return svg + marks + "</svg>\n";
}

} // namespace reversi::tool
