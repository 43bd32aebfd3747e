#include <nanobind/stl/filesystem.h>
#include <reversi/learn.hpp>

#include <cstdint>
#include <filesystem>

#include "watch.hpp"

namespace bindings {
namespace {

using ShareArgument = std::optional<nb::typed<nb::callable, nb::object(double)>>;

LearnedEvaluator weights_of(const nb::bytes& file) {
    return value_of(LearnedEvaluator::load({file.c_str(), file.size()}));
}

nb::bytes weights_file(const LearnedEvaluator& weights) {
    return nb::bytes{weights.bytes().data(), weights.bytes().size()};
}

LearnedEvaluator learn_game(const AnyGame& game, std::optional<int> games, std::uint64_t seed,
                            const std::optional<LearnedEvaluator>& earlier,
                            const ShareArgument& progress, const StopArgument& stop) {
    LearnOptions options{.games = games, .seed = seed, .earlier = earlier, .stop = watch(stop)};
    if (progress)
        options.progress = [&](double done) { Gil::with([&] { call_python(*progress, done); }); };
    return value_of(Gil::without([&, start = game.board()] { return learn(start, options); }));
}

} // namespace

void bind_weights(nb::module_& module) {
    nb::class_<LearnedEvaluator> type{module, "Weights",
                                      "What `learn` has learned of one variant, for an `Engine`."};
    type.def_static(
            "load",
            [](const std::filesystem::path& path) {
                return weights_of(nb::bytes{call_python(nb::cast(path).attr("read_bytes"))});
            },
            "path"_a, "Reads a file that `save`, the command `reversi learn` or the trainer made.")
        .def(
            "save",
            [](const LearnedEvaluator& weights, const std::filesystem::path& path) {
                call_python(nb::cast(path).attr("write_bytes"), weights_file(weights));
            },
            "path"_a)
        .def_prop_ro("variant", [](const LearnedEvaluator& weights) { return weights.variant(); })
        .def("__repr__", [](const LearnedEvaluator& weights) {
            return "<Weights for " + to_string(weights.variant()) + ">";
        });
    def_pickling(type, weights_file, weights_of);
    module.def("learn", learn_game, "game"_a, nb::kw_only(), "games"_a = nb::none(), "seed"_a = 0,
               "earlier"_a = nb::none(), "progress"_a = nb::none(), "stop"_a = nb::none(),
               "Learns to play a game's variant, by games from its position.");
}

} // namespace bindings
