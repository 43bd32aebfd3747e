#include <nanobind/stl/tuple.h>
#include <reversi/match.hpp>

#include <memory>
#include <tuple>

#include "arrays.hpp"
#include "stored_play.hpp"
#include "watch.hpp"

namespace bindings {
namespace {

/// A `Tool<B>` for the fastest type of board that has the variant.
template <template <class> class Tool>
class OnAnySize : public OneAtATime {
public:
    /// `make` is given the start on that type.
    template <class Make>
    OnAnySize(const DynamicBoard& start, Make make) {
        on_fastest_type(start, [&]<class B>(const B& board) {
            tool_ = std::make_unique<Tool<B>>(make(board));
        });
    }

    template <class Function>
    auto visit(Function function) {
        require_idle();
        return std::visit([&](auto& tool) { return function(*tool); }, tool_);
    }

private:
    std::variant<std::unique_ptr<Tool<BitBoard<6>>>, std::unique_ptr<Tool<BitBoard<8>>>,
                 std::unique_ptr<Tool<BitBoard<10>>>, std::unique_ptr<Tool<DynamicBoard>>>
        tool_;
};

using AnyEnvironment = OnAnySize<Environment>;
using AnySelfPlay = OnAnySize<SelfPlay>;

template <class B>
AnyGame game_at(const B& board) {
    return AnyGame{board_cast<DynamicBoard>(board).value(), Passes::manual};
}

/// An environment's observations, legal masks, turns and margins.
using Views = std::tuple<Planes, Flags, Array<std::int8_t>, Array<std::int16_t>>;

/// Changes the games and writes their arrays, in one call, so that no Ctrl-C can come between.
template <class Change>
void update(AnyEnvironment& self, const Views& views, Change change) {
    self.visit([&]<class B>(Environment<B>& games) {
        change(games);
        const std::span<std::uint8_t> legal = span_of(std::get<1>(views));
        std::visit([&](auto& planes) { value_of(games.observe(span_of(planes), legal)); },
                   std::get<0>(views));
        const std::span<std::int8_t> turns = span_of(std::get<2>(views));
        const std::span<const B> boards = games.boards();
        for (std::size_t i = 0; i < (std::min)(turns.size(), boards.size()); ++i)
            turns[i] = static_cast<std::int8_t>(boards[i].turn());
        const std::span<std::int16_t> margins = span_of(std::get<3>(views));
        std::copy_n(games.margins().begin(), (std::min)(margins.size(), boards.size()),
                    margins.begin());
    });
}

void step(AnyEnvironment& self, const Views& views, const Array<const std::int64_t>& actions,
          const Array<float>& rewards, const Flags& done) {
    update(self, views, [&](auto& games) {
        const Expected<void> stepped =
            games.step(span_of(actions), span_of(rewards), span_of(done));
        if (!stepped)
            fail(stepped.error(), "IllegalMoveError");
    });
}

/// A negative index counts from the end.
template <class B>
std::size_t place_of(std::int64_t index, const Environment<B>& games) {
    const auto count = static_cast<std::int64_t>(games.boards().size());
    if (index < -count || index >= count)
        throw nb::index_error(nb::str("game {} is out of range").format(index).c_str());
    return static_cast<std::size_t>(index < 0 ? index + count : index);
}

template <class B>
void set_board(Environment<B>& games, std::size_t place, const DynamicBoard& position) {
    const Expected<B> board = board_cast<B>(position);
    if (!board)
        fail({board.error().code(), "the environment is for " +
                                        to_string(variant_of(games.boards()[0])) + ", not " +
                                        to_string(position.variant())});
    value_of(games.set_board(place, *board));
}

void set_game(AnyEnvironment& self, const Views& views, std::int64_t index, const AnyGame& game) {
    update(self, views,
           [&](auto& games) { set_board(games, place_of(index, games), game.board()); });
}

std::vector<std::string> board_strings(AnyEnvironment& self) {
    return self.visit([](auto& games) {
        return each(games.boards(), [](const auto& board) { return to_string(board); });
    });
}

void set_board_strings(AnyEnvironment& self, const Views& views,
                       const std::vector<std::string>& boards) {
    update(self, views, [&](auto& games) {
        for (std::size_t i = 0; i < boards.size(); ++i)
            set_board(games, i, value_of(parse_board<DynamicBoard>(boards[i])));
    });
}

void bind_environment(nb::module_& module) {
    nb::class_<AnyEnvironment>(module, "Environment")
        .def(
            "__init__",
            [](AnyEnvironment* self, int count, const SizeArgument& size, const StartName& start,
               int handicap) {
                const auto games = static_cast<std::size_t>(in_range("count", count, 1, 1 << 20));
                new (self)
                    AnyEnvironment{start_of(size, start, handicap), [games](const auto& board) {
                                       return Environment{games, board};
                                   }};
            },
            "count"_a, "size"_a, "start"_a, "handicap"_a)
        .def("step", step)
        .def("reset",
             [](AnyEnvironment& self, const Views& views) {
                 update(self, views, [](auto& games) { games.reset(); });
             })
        .def(
            "game",
            [](AnyEnvironment& self, std::int64_t index) {
                return self.visit(
                    [&](auto& games) { return game_at(games.boards()[place_of(index, games)]); });
            },
            "index"_a)
        .def("set_game", set_game, "views"_a, "index"_a, "game"_a)
        .def("board_strings", board_strings)
        .def("set_board_strings", set_board_strings, "views"_a, "boards"_a);
}

template <class B>
void write_rows(std::span<const TrainingRow<B>> rows, const Planes& planes, const Flags& legal,
                const Array<std::int32_t>& visits, const Array<float>& margins) {
    const std::vector<B> boards = each(rows, [](const TrainingRow<B>& row) { return row.board; });
    observe_into<B>(boards, planes, legal);
    if (visits.size() != legal.size() || margins.size() != rows.size())
        throw nb::value_error("the arrays do not fit the rows");
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::vector<std::uint32_t>& counts = rows[i].visits;
        std::copy(counts.begin(), counts.end(), visits.data() + i * counts.size());
        margins.data()[i] = static_cast<float>(rows[i].margin);
    }
}

void bind_self_play(nb::module_& module) {
    nb::class_<AnySelfPlay>(module, "SelfPlay")
        .def(
            "__init__",
            [](AnySelfPlay* self, int count, const SizeArgument& size, const StartName& start,
               int simulations, std::uint64_t seed, double exploration, double root_noise,
               double temperature, std::optional<int> temperature_moves, std::size_t memory,
               int handicap, const std::optional<StoredPlay>& stored) {
                require_range("temperature_moves", temperature_moves.value_or(0), 0, 256);
                const SelfPlayOptions options{in_range("count", count, 1, 1 << 16),
                                              in_range("simulations", simulations, 1, 1e6),
                                              seed,
                                              in_range("exploration", exploration, 0, 64),
                                              in_range("root_noise", root_noise, 0, 1),
                                              in_range("temperature", temperature, 0, 1024),
                                              temperature_moves,
                                              memory};
                new (self) AnySelfPlay{
                    start_of(size, start, handicap), [&]<class B>(const B& board) {
                        return SelfPlay<B>{options, board,
                                           restored(stored.value_or(StoredPlay{}), board)};
                    }};
            },
            "count"_a, "size"_a, "start"_a, "simulations"_a, "seed"_a, "exploration"_a,
            "root_noise"_a, "temperature"_a, "temperature_moves"_a, "memory"_a, "handicap"_a,
            "stored"_a.none())
        .def("stored",
             [](AnySelfPlay& self) {
                 return self.visit([](auto& play) { return stored(play.checkpoint()); });
             })
        .def("observe",
             [](AnySelfPlay& self, const Planes& planes, const Flags& legal) {
                 self.visit([&](auto& play) { observe_into(play.leaves(), planes, legal); });
             })
        .def("submit",
             [](AnySelfPlay& self, const Floats& priors, const Floats& values) {
                 value_of(self.visit([&](auto& play) {
                     return self.run([&] { return play.submit(span_of(priors), span_of(values)); });
                 }));
             })
        .def("finished_games",
             [](AnySelfPlay& self) {
                 return self.visit([](auto& play) { return play.finished_games(); });
             })
        .def("row_count",
             [](AnySelfPlay& self) {
                 return self.visit([](auto& play) { return play.rows().size(); });
             })
        .def("write_rows",
             [](AnySelfPlay& self, const Planes& planes, const Flags& legal,
                const Array<std::int32_t>& visits, const Array<float>& margins) {
                 self.visit(
                     [&](auto& play) { write_rows(play.rows(), planes, legal, visits, margins); });
             })
        .def(
            "__delitem__",
            [](AnySelfPlay& self, const nb::ellipsis& /*all*/) {
                self.visit([](auto& play) { static_cast<void>(play.take_rows()); });
            },
            "Forgets the rows.");
}

std::vector<SymmetryName> symmetries_of(const SizeArgument& size, const StartName& start) {
    const DynamicBoard first = start_of(size, start, 0);
    std::vector<SymmetryName> kept;
    for (const Symmetry symmetry : symmetries(first.size())) {
        if (keeps_rules(first, symmetry))
            kept.emplace_back(symmetry);
    }
    return kept;
}

/// From the first player's lead in each game.
Value<"MatchResult"> rate_match(const std::vector<int>& leads) {
    Tally tally;
    for (const int lead : leads)
        tally.add({.is_draw = lead == 0, .a_wins = lead > 0, .lead = lead});
    const auto [low, high] = tally.score_interval();
    return Value<"MatchResult">::of(tally.wins(), tally.draws(), tally.losses(), tally.score(),
                                    elo_of(tally.score()), std::pair{elo_of(low), elo_of(high)},
                                    tally.mean_discs());
}

} // namespace

void bind_learning(nb::module_& module) {
    bind_environment(module);
    bind_self_play(module);
    module.def("rate_match", rate_match);
    module.def("observe", [](const AnyGame& game, const Planes& planes, const Flags& legal) {
        observe_into<DynamicBoard>({&game.board(), 1}, planes, legal);
    });
    module.def(
        "to_action",
        [](std::string_view name, const SizeArgument& size) {
            const Move move = value_of(parse_move(name));
            if (!move.is_pass() && !size_of(size).contains(move.square()))
                fail(Error{ErrorCode::off_board});
            return to_action(move, size_of(size));
        },
        "move"_a, "size"_a = 8, "Row x width + column, or the area for 'pass'.");
    module.def(
        "to_move",
        [](int action, const SizeArgument& size) {
            require_range("the action", action, 0, size_of(size).area());
            return to_string(to_move(action, size_of(size)));
        },
        "action"_a, "size"_a = 8, "The name of an action's move.");
    module.def("symmetries", symmetries_of, "size"_a = 8, nb::kw_only(), "start"_a = "fixed",
               "Those that keep the rules: eight on a plain square board, and four on any other "
               "plain one.");
    module.def("transform_policies", [](const Array<std::int64_t>& policies,
                                        const SymmetryName& symmetry, const SizeArgument& size) {
        value_of(transform_policies(span_of(policies), *symmetry, size_of(size)));
    });
}

} // namespace bindings
