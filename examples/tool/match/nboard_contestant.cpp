// The GUI's side of the NBoard protocol.
#include <reversi/formats.hpp>

#include "tool/match/engine_link.hpp"
#include "tool/protocols/nboard_text.hpp"
#include "tool/support/failure.hpp"

namespace reversi::tool {
namespace {

class NboardContestant final : public Contestant {
public:
    NboardContestant(const PlayerSpec& spec, const Console& console)
        : spec_(spec), link_(spec, console) {}

    void begin_game(const DynamicGame& opening) override {
        // An engine has no way to refuse a game, and might play it by the usual rules.
        if (const Variant variant = opening.board().variant(); !variant.is_plain())
            throw Failure{spec_.name + ": the NBoard protocol cannot ask for " +
                          to_string(variant)};
        if (pings_ == 0) {
            link_.send("nboard 2");
            // Even on a clock: NTest, for one, thinks until it reaches its depth.
            link_.send("set depth " + std::to_string(spec_.options.depth.value_or(default_depth)));
        }
        first_ply_ = plies_to_set_up(opening);
        send_game(opening, spec_.clock);
        synchronize();
    }

    Choice choose(const DynamicGame& game, const std::optional<Clock>& clock) override {
        // Only a game's tags can say how much time is left.
        if (clock)
            send_game(game, clock);
        for (; told_ < game.ply(); ++told_)
            link_.send("move " + nboard_move(game.moves()[static_cast<std::size_t>(told_)]));
        synchronize();

        link_.send("go", clock ? clock->remaining : Duration{});
        std::string line;
        while (!line.starts_with("==="))
            line = link_.receive();
        const Duration time = link_.elapsed();
        const Expected<RecordedMove> answer = parse_nboard_move(std::string_view{line}.substr(3));
        if (!answer)
            throw Forfeit{"answered " + in_quotes(line) + ", which is not a move"};
        return {.move = answer->move, .score = answer->score, .time = time};
    }

private:
    static constexpr int default_depth = 12;

    void send_game(const DynamicGame& game, const std::optional<Clock>& clock) {
        Record record{.start = game.board(first_ply_)};
        for (const Move move : game.moves().subspan(static_cast<std::size_t>(first_ply_)))
            record.moves.push_back({.move = move});
        if (clock)
            record.tags.push_back({"TI", ggf_time(clock->remaining)});
        const std::string text = or_fail(write_record(record, Format::ggf), spec_.name);
        link_.send("set game " + std::string{trim(text)});
        told_ = game.ply();
    }

    /// Waits until the engine has dealt with all that it was sent.
    void synchronize() {
        const std::string number = std::to_string(++pings_);
        link_.send("ping " + number);
        while (link_.receive() != "pong " + number) {
        }
    }

    PlayerSpec spec_;
    EngineLink link_;
    int pings_ = 0;
    int first_ply_ = 0;
    /// How many plies of the game the engine knows.
    int told_ = 0;
};

} // namespace

std::unique_ptr<Contestant> make_nboard_contestant(const PlayerSpec& spec, const Console& console) {
    return std::make_unique<NboardContestant>(spec, console);
}

} // namespace reversi::tool
