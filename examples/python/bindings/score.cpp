#include <nanobind/operators.h>
#include <reversi/reversi.hpp>

#include <array>

#include "values.hpp"

namespace bindings {

void bind_score(nb::module_& module) {
    using State = std::pair<int, double>;
    nb::class_<Score>(module, "Score", "What a position is worth to the side to move.")
        .def_prop_ro("kind",
                     [](Score score) { return Choice<Score::Kind, "ScoreKind">{score.kind()}; })
        .def_prop_ro("discs", &Score::in_discs, "An estimate or an exact margin.")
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
        .def("__repr__", [](Score score) { return "<Score " + to_string(score) + ">"; })
        .def("__getstate__",
             [](Score score) {
                 const std::optional<double> hundredths = score.in_hundredths();
                 return State{static_cast<int>(score.kind()),
                              hundredths.value_or(score.as_win_rate().value_or(0))};
             })
        .def("__setstate__", [](Score* self, const State& state) {
            const auto count = static_cast<int>(in_range("a score", state.second, -1e6, 1e6));
            const std::array kinds{Score::hundredths(count),
                                   Score::win_rate(state.second),
                                   Score::win(),
                                   Score::loss(),
                                   Score::draw(),
                                   Score::exact(count / 100)};
            new (self) Score{kinds.at(static_cast<std::size_t>(state.first))};
        });
}

} // namespace bindings
