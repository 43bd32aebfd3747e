#include "tool/match/referee.hpp"

#include <array>
#include <mutex>

#include <reversi/formats.hpp>

#include "tool/platform/platform.hpp"

namespace reversi::tool {
namespace {

class BuiltInContestant final : public Contestant {
public:
    BuiltInContestant(const PlayerFactory& factory, const PlayerOptions& options, Scoring scoring)
        : players_(factory, options), limits_(options.limits(platform::interrupted)),
          scoring_(scoring) {}

    void begin_game(const DynamicGame& /*opening*/) override { players_.reset(); }

    Choice choose(const DynamicGame& game, const std::optional<Clock>& clock) override {
        const DynamicBoard& board = game.board();
        Player& player = players_.player(board.variant(), scoring_);
        const auto start = std::chrono::steady_clock::now();
        const SearchResult result =
            clock ? player.search_on_clock(board, *clock, limits_) : player.search(board, limits_);
        return {.move = result.move,
                .score = result.score.in_discs(),
                .time = std::chrono::steady_clock::now() - start,
                .nodes = result.nodes};
    }

private:
    PlayerCache players_;
    Limits limits_;
    Scoring scoring_;
};

/// One player's part in the game under way.
struct Side {
    Seat& seat;
    std::optional<Clock> clock = seat.spec.clock;
    Spent spent = {};
};

std::unique_ptr<Contestant> make_contestant(const PlayerSpec& spec, Scoring scoring,
                                            const Console& console, const PlayerFactory& factory) {
    if (spec.protocol == Protocol::none)
        return std::make_unique<BuiltInContestant>(factory, spec.options, scoring);
    // Of two programs that start at once, one could inherit the other's pipes.
    static std::mutex starting;
    const std::lock_guard held{starting};
    return spec.protocol == Protocol::gtp ? make_gtp_contestant(spec, console)
                                          : make_nboard_contestant(spec, console);
}

void give_up(Record& record, Color loser, Ending ending, const std::string& reason) {
    record.result = {.outcome = loser == Color::black ? Outcome::white_wins : Outcome::black_wins,
                     .ending = ending};
    record.comment = to_string(loser) + " " + reason;
}

void take_turn(Side& side, DynamicGame& game, Record& record) {
    const Color mover = game.board().turn();
    const Choice choice = side.seat.contestant->choose(game, side.clock);
    side.spent += {.time = choice.time, .moves = 1, .nodes = choice.nodes};
    if (side.clock) {
        if (choice.time > side.clock->remaining)
            return give_up(record, mover, Ending::timeout, "ran out of time");
        side.clock->remaining += side.clock->increment - choice.time;
    }
    if (!choice.move)
        return give_up(record, mover, Ending::resignation, "resigned");
    if (const Expected<Played> played = game.play(*choice.move); !played)
        throw Forfeit{"played " + to_string(*choice.move) + ", but " + played.error().message()};
    record.moves.push_back(
        {.move = *choice.move, .score = choice.score, .seconds = in_seconds(choice.time)});
}

} // namespace

std::optional<Record> play_game(DynamicGame game, Seat& black, Seat& white, Scoring scoring,
                                const Console& console, const PlayerFactory& factory) {
    std::array<Side, 2> sides{Side{black}, Side{white}};
    const auto side_of = [&](Color color) -> Side& { return sides[color == Color::black ? 0 : 1]; };
    Record record = to_record(game);
    record.black = black.spec.name;
    record.white = white.spec.name;

    Color active = Color::black;
    try {
        for (const Color color : {Color::black, Color::white}) {
            active = color;
            Seat& seat = side_of(color).seat;
            if (!seat.contestant)
                seat.contestant = make_contestant(seat.spec, scoring, console, factory);
            seat.contestant->begin_game(game);
        }
        while (!record.result && !platform::interrupted()) {
            active = game.board().turn();
            if (is_over(game.board())) {
                record.result = to_record(game, scoring).result;
            } else if (must_pass(game.board())) {
                game.play(Move::pass()).value();
                record.moves.push_back({.move = Move::pass()});
            } else {
                take_turn(side_of(active), game, record);
            }
        }
    } catch (const Forfeit& forfeit) {
        give_up(record, active, Ending::forfeit, std::string{"forfeits: it "} + forfeit.what());
        side_of(active).seat.contestant = nullptr;
    }
    if (platform::interrupted() || !record.result)
        return std::nullopt;

    if (record.result->ending == Ending::forfeit || record.result->ending == Ending::timeout)
        ++side_of(active).spent.forfeits;
    for (const Side& side : sides)
        side.seat.spent += side.spent;
    return record;
}

} // namespace reversi::tool
