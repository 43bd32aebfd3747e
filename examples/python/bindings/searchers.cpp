#include <reversi/book.hpp>
#include <reversi/learning.hpp>

#include <cmath>
#include <span>

#include "arrays.hpp"
#include "searcher.hpp"

namespace bindings {
namespace {

using LevelName = Choice<Level, "Level">;
using ProgressArgument = std::optional<nb::typed<nb::callable, nb::object(ResultValue)>>;

/// Each class in Python needs a type of its own.
template <class S>
struct Held : Searcher {
    explicit Held(S source) : Searcher(std::move(source)) {}
};

struct HeldEngine : Searcher {
    HeldEngine(std::unique_ptr<Engine<DynamicBoard>> made, const Book& openings,
               const std::optional<LearnedEvaluator>& learned)
        : Searcher(std::ref(*made), openings, learned), engine(std::move(made)) {}

    std::unique_ptr<Engine<DynamicBoard>> engine;
};

/// A solver on the fastest board type for each variant, with the trained weights where there are
/// any.
class FastestSolver {
public:
    explicit FastestSolver(const SolverOptions& options) : options_(options) {}

    SearchResult search(const DynamicBoard& board, const Limits& limits) {
        return analyze(board, limits, 1);
    }

    SearchResult analyze(const DynamicBoard& board, const Limits& limits, int count) {
        using Any = AnySearcher<DynamicBoard>;
        if (!solver_ || board.variant() != variant_) {
            solver_.reset(); // First, to keep within the memory budget.
            solver_ = on_fastest_type(board, [this]<class B>(const B& /*board*/) {
                if constexpr (std::same_as<B, DynamicBoard>)
                    return Any{Solver<B>{options_}};
                else
                    return Any::on<B>(
                        make_solver<B>(trained_evaluator<B::size().width>(), options_));
            });
            variant_ = board.variant();
        }
        return solver_->analyze(board, limits, count);
    }

    [[nodiscard]] Scoring scoring() const { return options_.scoring; }

    void reset() {
        if (solver_)
            solver_->reset();
    }

private:
    SolverOptions options_;
    std::optional<AnySearcher<DynamicBoard>> solver_;
    Variant variant_;
};

/// A network in Python, as `asker_of` in reversi/_learning.py wraps it.
struct PythonModel {
    void operator()(std::span<const DynamicBoard> boards, std::span<float> priors,
                    std::span<float> values) const {
        Gil::on_any_thread([&] {
            const auto fill = nb::cpp_function([boards](const Planes& planes, const Flags& legal) {
                observe_into(boards, planes, legal);
            });
            const Size size = boards[0].size();
            const auto [by_action, rated] = nb::cast<std::pair<Floats, Floats>>(
                call_python(ask, fill, boards.size(), size.width, size.height));
            const auto area = static_cast<std::size_t>(size.area());
            for (std::size_t i = 0; i < boards.size(); ++i) {
                std::copy_n(by_action.data() + i * action_count(size), area, &priors[i * area]);
                values[i] = rated.data()[i];
                value_of(validate_answer(boards[i], priors.subspan(i * area, area), values[i]));
            }
        });
    }

    nb::handle ask;
};

struct HeldMcts : Searcher {
    explicit HeldMcts(const MctsOptions& options) : Searcher(Mcts<DynamicBoard>{options}) {}

    HeldMcts(const MctsOptions& options, nb::object asker)
        : Searcher(make_mcts<DynamicBoard>(PythonModel{asker}, options)), ask(std::move(asker)) {}

    /// Shows the model to the garbage collector, since it is often a method of this one's owner.
    static int traverse(PyObject* self, visitproc visit, void* arg) {
        Py_VISIT(Py_TYPE(self));
        if (nb::inst_ready(self))
            Py_VISIT(nb::inst_ptr<HeldMcts>(self)->ask.ptr());
        return 0;
    }

    nb::object ask;
};

int threads_of(int threads) {
    return in_range("threads", threads, 1, 64);
}

/// Adds a method that takes a game, arguments of the types `More`, and limits. `call` reads the
/// arguments, and returns the search to run without the GIL.
template <class... More, class Type, class Call, class... Names>
void def_search(Type& type, const char* name, const char* doc, Call call, const Names&... names) {
    type.def(
        name,
        [call](typename Type::Type& self, const AnyGame& game, More... more,
               std::optional<int> depth, std::optional<std::int64_t> nodes,
               std::optional<double> time, const StopArgument& stop,
               const ProgressArgument& progress) {
            const Color turn = game.board().turn();
            Limits limits = limits_of(depth, nodes, time, stop);
            if (progress) {
                limits.progress = [&](const SearchResult& result) {
                    Gil::with([&] { call_python(*progress, to_python(result, turn)); });
                };
            }
            self.require_fit(game.board().variant());
            return to_python(self.run(call(self, game.board(), limits, more...)), turn);
        },
        "game"_a, names..., nb::kw_only(), "depth"_a = nb::none(), "nodes"_a = nb::none(),
        "time"_a = nb::none(), "stop"_a = nb::none(), "progress"_a = nb::none(), doc);
}

void bind_base(nb::module_& module) {
    nb::class_<Searcher> type{module, "Searcher", "What every searcher can do."};
    def_search(type, "search", "Chooses a move, within the first limit that it reaches.",
               [](Searcher& self, const DynamicBoard& board, const Limits& limits) {
                   return [&, board] { return self.held.search(board, limits); };
               });
    def_search<std::optional<int>>(
        type, "analyze", "Rates the best `count` moves, or all of them.",
        [](Searcher& self, const DynamicBoard& board, const Limits& limits,
           std::optional<int> count) {
            return [&, board, count] {
                return self.held.analyze(board, limits, count.value_or(all_moves));
            };
        },
        "count"_a = nb::none());
    type.def(
        "reset", [](Searcher& self) { self.run([&] { self.held.reset(); }); },
        "Forgets every earlier search.");
}

void bind_engine(nb::module_& module) {
    nb::class_<HeldEngine, Searcher> type{module, "Engine", "The ready-made opponent."};
    type.def(
        "__init__",
        [](HeldEngine* self, const std::optional<LevelName>& level, std::optional<int> strength,
           const std::optional<Book>& book, const std::optional<LearnedEvaluator>& weights,
           double variety, int greed, int edges, int carelessness, std::uint64_t seed,
           const ScoringName& scoring, std::size_t memory, int threads) {
            require_range("variety", variety, 0, EngineOptions::max_variety / 100.0);
            const EngineOptions options{.level = chosen(level),
                                        .scoring = *scoring,
                                        .seed = seed,
                                        .memory = memory,
                                        .threads = threads_of(threads),
                                        .variety = static_cast<int>(std::lround(100 * variety)),
                                        .strength = strength,
                                        .book = book.value_or(Book{}),
                                        .character = {greed, edges, carelessness}};
            value_of(validate(options));
            if (weights)
                value_of(options.book.fits(weights->variant(), options.scoring));
            using Made = Engine<DynamicBoard>;
            new (self) HeldEngine{weights ? std::make_unique<Made>(options, *weights)
                                          : std::make_unique<Made>(options),
                                  options.book, weights};
        },
        "level"_a = nb::none(), nb::kw_only(), "strength"_a = nb::none(), "book"_a = nb::none(),
        "weights"_a = nb::none(), "variety"_a = 0.0, "greed"_a = 0, "edges"_a = 0,
        "carelessness"_a = 0, "seed"_a = 0, "scoring"_a = "discs",
        "memory"_a = EngineOptions{}.memory, "threads"_a = 1);
    const auto idle = [](HeldEngine& self) -> Engine<DynamicBoard>& {
        self.require_idle();
        return *self.engine;
    };
    type.def_prop_rw(
        "level",
        [](const HeldEngine& self) -> std::optional<LevelName> { return self.engine->level(); },
        [idle](HeldEngine& self, const std::optional<LevelName>& level) {
            idle(self).set_level(chosen(level));
        },
        nb::for_setter(nb::arg("level").none()),
        "Of the level and the strength, the last to be set counts. With neither, it plays its "
        "best.");
    type.def_prop_rw(
        "strength", [](const HeldEngine& self) { return self.engine->strength(); },
        [idle](HeldEngine& self, int strength) { value_of(idle(self).set_strength(strength)); },
        "From 0, which is about a random mover, to 100, which is 'expert'.");
    def_search<int>(
        type, "solve", "Finds the exact margins of the best `count` moves, whatever the level.",
        [](HeldEngine& self, const DynamicBoard& board, const Limits& limits, int count) {
            return [&, board, count] { return self.held.solve(board, limits, count); };
        },
        "count"_a = 1);
    def_search<double, double>(
        type, "search_on_clock", "Chooses a move, and manages a game clock given in seconds.",
        [](HeldEngine& self, const DynamicBoard& board, const Limits& limits, double remaining,
           double increment) {
            const Clock clock{duration_of("remaining", remaining),
                              duration_of("increment", increment)};
            return [&, board, clock] { return self.held.search_on_clock(board, clock, limits); };
        },
        "remaining"_a, "increment"_a = 0.0);
}

void bind_mcts(nb::module_& module) {
    static const PyType_Slot collection[] = {
        {Py_tp_traverse, reinterpret_cast<void*>(HeldMcts::traverse)}, {}};
    nb::class_<HeldMcts, Searcher>(module, "Mcts", nb::type_slots(collection),
                                   "Monte Carlo tree search, by random playouts or with a model.")
        .def(
            "__init__",
            [](HeldMcts* self, const std::optional<Value<"Model">>& model, std::uint64_t seed,
               double exploration, double root_noise, double temperature, int batch_size,
               const ScoringName& scoring, std::size_t memory, int threads) {
                const MctsOptions options{*scoring,
                                          seed,
                                          memory,
                                          threads_of(threads),
                                          in_range("batch_size", batch_size, 1, 4096),
                                          in_range("exploration", exploration, 0, 64),
                                          in_range("root_noise", root_noise, 0, 1),
                                          in_range("temperature", temperature, 0, 1024)};
                if (model) {
                    const nb::module_ learning = nb::module_::import_("reversi._learning");
                    new (self) HeldMcts{options, learning.attr("asker_of")(*model)};
                } else {
                    new (self) HeldMcts{options};
                }
            },
            "model"_a = nb::none(), nb::kw_only(), "seed"_a = 0, "exploration"_a = 1.0,
            "root_noise"_a = 0.0, "temperature"_a = 0.0, "batch_size"_a = 16, "scoring"_a = "discs",
            "memory"_a = MctsOptions{}.memory, "threads"_a = 1);
}

} // namespace

void bind_searchers(nb::module_& module) {
    bind_base(module);
    bind_engine(module);
    bind_mcts(module);
    module.def("release_weights", release_weights,
               "Frees the built-in weights, as soon as no searcher uses them.");

    using HeldNegamax = Held<Negamax<DynamicBoard>>;
    nb::class_<HeldNegamax, Searcher>(module, "Negamax", "Looks at every move, with no tricks.")
        .def(
            "__init__",
            [](HeldNegamax* self, const ScoringName& scoring) {
                new (self) HeldNegamax{Negamax<DynamicBoard>{{*scoring}}};
            },
            nb::kw_only(), "scoring"_a = "discs");

    using HeldAlphaBeta = Held<AlphaBeta<DynamicBoard>>;
    nb::class_<HeldAlphaBeta, Searcher>(module, "AlphaBeta", "Finds Negamax's value, far sooner.")
        .def(
            "__init__",
            [](HeldAlphaBeta* self, const ScoringName& scoring, std::size_t memory, int threads) {
                new (self)
                    HeldAlphaBeta{AlphaBeta<DynamicBoard>{{*scoring, memory, threads_of(threads)}}};
            },
            nb::kw_only(), "scoring"_a = "discs", "memory"_a = AlphaBetaOptions{}.memory,
            "threads"_a = 1);

    using HeldSolver = Held<FastestSolver>;
    nb::class_<HeldSolver, Searcher>(module, "Solver", "Finds the result of perfect play.")
        .def(
            "__init__",
            [](HeldSolver* self, const Choice<Proof, "Proof">& proof, const ScoringName& scoring,
               std::size_t memory, int threads) {
                new (self)
                    HeldSolver{FastestSolver{{*scoring, memory, threads_of(threads), *proof}}};
            },
            nb::kw_only(), "proof"_a = "margin", "scoring"_a = "discs",
            "memory"_a = SolverOptions{}.memory, "threads"_a = 1);
}

} // namespace bindings
