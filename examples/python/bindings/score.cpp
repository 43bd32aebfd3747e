#include <nanobind/operators.h>
#include <reversi/reversi.hpp>

#include <array>

#include "values.hpp"

namespace bindings {
namespace {

/// The kind, and a win rate or else hundredths of a disc.
using ScoreState = std::pair<int, double>;

ScoreState state_of(Score score) {
    const bool is_rate = score.kind() == Score::Kind::win_rate;
    return {static_cast<int>(score.kind()),
            is_rate ? score.as_win_rate().value_or(0) : score.expected_hundredths()};
}

Score score_of(const ScoreState& state) {
    const auto count = static_cast<int>(in_range("a score", state.second, -1e6, 1e6));
    const std::array kinds{Score::hundredths(count),
                           Score::win_rate(state.second),
                           Score::win(count / 100),
                           Score::loss(-count / 100),
                           Score::draw(),
                           Score::exact(count / 100)};
    return kinds.at(static_cast<std::size_t>(state.first));
}

} // namespace

void bind_score(nb::module_& module) {
    nb::class_<Score> type{module, "Score", "What a position is worth to the side to move."};
    type.def_prop_ro("kind",
                     [](Score score) { return Choice<Score::Kind, "ScoreKind">{score.kind()}; })
        .def_prop_ro("discs", &Score::in_discs, "An estimate or an exact margin.")
        .def_prop_ro(
            "expected_discs", &Score::expected_discs,
            "Any score in discs. A win or a loss gives the best that is known of its margin.")
        .def_prop_ro("margin", &Score::exact_margin, "The margin under perfect play, if known.")
        .def_prop_ro("win_rate", &Score::as_win_rate, "From 0 to 1. An estimate has none.")
        .def("is_proven", &Score::is_proven)
        .def("is_win", &Score::is_win)
        .def("is_loss", &Score::is_loss)
        .def(-nb::self)
        .def(nb::self == nb::self, nb::sig("def __eq__(self, other: object, /) -> bool"))
        .def(nb::self < nb::self)
        .def(nb::self <= nb::self)
        .def("__hash__", [](Score score) { return nb::hash(nb::cast(to_string(score))); })
        .def("__str__", [](Score score) { return to_string(score); })
        .def("__repr__", [](Score score) { return "<Score " + to_string(score) + ">"; });
    def_pickling(type, state_of, score_of);
}

} // namespace bindings
