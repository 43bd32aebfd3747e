#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <vector>

#include "tool/commands/commands.hpp"
#include "tool/commands/json.hpp"
#include "tool/match/openings.hpp"
#include "tool/match/referee.hpp"
#include "tool/platform/platform.hpp"
#include "tool/support/crew.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {
namespace {

std::string percent_text(double share) {
    return with_decimals(100 * share, 1) + "%";
}

std::string elo_text(double score) {
    const double elo = elo_of(score);
    return std::isfinite(elo) ? with_sign(elo, 0) : elo < 0 ? "-inf" : "+inf";
}

Seat seat_for(const Options& options, std::size_t index) {
    Seat seat{.spec = parse_player_spec(options.operands[index], options)};
    if (!seat.spec.options.seed)
        seat.spec.options.seed = 2 * options.player.seed.value_or(0) + index + 1;
    return seat;
}

class Match {
public:
    Match(const Options& options, const Console& console)
        : options_(options), progress_(console), seats_{seat_for(options, 0), seat_for(options, 1)},
          openings_(options, console) {}

    int run(const Console& console, const PlayerFactory& factory) {
        if (!options_.json)
            progress_.print("A is " + seats_[0].spec.name + "\nB is " + seats_[1].spec.name + "\n");
        std::vector<std::array<Seat, 2>> tables(static_cast<std::size_t>(options_.player.threads));
        Crew crew{options_.player.threads};
        const Shard shard = options_.shard;
        for (int game = 0; game < openings_.games() && !is_over_ && !platform::interrupted();
             ++game) {
            if (static_cast<std::uint64_t>(game / 2) % shard.count + 1 != shard.index)
                continue;
            const DynamicGame opening = openings_.for_game(game);
            // A file that cannot take the game should show before it is played.
            save(to_record(opening), /*is_trial=*/true);
            crew.add([&, game, opening](std::size_t hand) {
                return play(game, opening, tables[hand], console, factory);
            });
        }
        crew.finish();
        progress_.clear();
        if (tally_.games() > 0)
            progress_.print(options_.json ? summary_json(tally_, sprt(), seats_) : summary_text());
        return status_;
    }

private:
    /// Plays a game, on any thread, with that thread's players.
    Crew::Report play(int game, const DynamicGame& opening, std::array<Seat, 2>& table,
                      const Console& console, const PlayerFactory& factory) {
        for (std::size_t side = 0; side < table.size(); ++side) {
            table[side].spec = seats_[side].spec;
            table[side].spent = {};
            // A baseline draws numbers of its own in each game, whichever thread or shard plays it.
            if (PlayerOptions& player = table[side].spec.options; player.is_baseline()) {
                player.seed =
                    Random{player.seed.value_or(0)}.next() + static_cast<std::uint64_t>(game);
                table[side].contestant = nullptr;
            }
        }
        const std::size_t black = game % 2 == 0 ? 0 : 1;
        std::optional<Record> record;
        if (!is_over_ && !platform::interrupted())
            record = play_game(opening, table[black], table[1 - black],
                               options_.rules.scoring.value_or(Scoring::discs), console, factory);
        return [this, game, opening, record = std::move(record), a = table[0].spent,
                b = table[1].spent] {
            // Past a game that Ctrl-C cut short, the others are kept, but their pairs are broken.
            has_gap_ = has_gap_ || !record;
            if (record && !is_over_)
                keep(*record);
            if (!record || has_gap_ || is_over_)
                return;
            seats_[0].spent += a;
            seats_[1].spent += b;
            count(game + 1, *record, opening);
            is_over_ = status_ != exit_success || is_decided();
            progress_.show("game " + std::to_string(game + 1) + " of " +
                           std::to_string(openings_.games()) + "; A has " +
                           percent_text(tally_.score()) +
                           (sprt() ? "; " + ratio_text(*sprt()) : ""));
        };
    }

    void keep(const Record& record) {
        try {
            save(record, /*is_trial=*/false);
        } catch (const Failure& problem) {
            progress_.warn(problem.what() + std::string{"; this game is not in it: "} +
                           or_fail(write_record(record, Format::transcript)));
            status_ = exit_failure;
        }
    }

    [[nodiscard]] const std::optional<Sprt>& sprt() const { return options_.match.sprt; }
    [[nodiscard]] bool is_decided() const {
        return sprt() && sprt()->decision(tally_.pairs()).has_value();
    }

    void save(const Record& record, bool is_trial) const {
        if (options_.save.empty())
            return;
        const Format format = format_of_path(options_.save).value_or(Format::ggf);
        if (format == Format::svg)
            throw BadUsage{
                "a picture cannot hold a match's games; save them as .ggf, .pgn or .sgf"};
        if (is_trial && is_placing(final_board(record).value()))
            return;
        const Expected<std::string> text = write_record(record, format);
        if (!text)
            throw Failure{options_.save + ": " + text.error().message() +
                          "; a file whose name ends in .saved takes any game"};
        append_to_file(options_.save, is_trial ? "" : *text);
    }

    /// `number` counts from 1.
    void count(int number, const Record& record, const DynamicGame& opening) {
        const bool a_is_black = number % 2 == 1;
        const StatedResult result = record.result.value_or(StatedResult{});
        const bool is_draw = result.outcome == Outcome::draw;
        const bool a_wins = !is_draw && (result.outcome == Outcome::black_wins) == a_is_black;
        std::optional<double> lead;
        if (result.margin)
            lead = a_is_black ? *result.margin : -*result.margin;
        const GameScore score{a_is_black, is_draw, a_wins, lead};
        tally_.add(score);

        if (options_.json)
            return progress_.print(game_json(number, score, opening, record));
        progress_.print(pad_left(std::to_string(number), 5) + (a_is_black ? "  A-B " : "  B-A ") +
                        pad_left(discs_text(final_board(record).value()), 7) +
                        (is_draw  ? "  draw"
                         : a_wins ? "  A wins"
                                  : "  B wins") +
                        (lead ? "" : "; " + record.comment));
    }

    [[nodiscard]] std::string summary_text() const {
        const Interval interval = tally_.score_interval();
        const std::optional<double> discs = tally_.mean_discs();
        std::string text = "\nA scored " + percent_text(tally_.score()) + " in " +
                           counted(static_cast<std::uint64_t>(tally_.games()), "game") + ": won " +
                           std::to_string(tally_.wins()) + ", drew " +
                           std::to_string(tally_.draws()) + ", lost " +
                           std::to_string(tally_.losses());
        text += "\nPairs with 0, 0.5, 1, 1.5 and 2 points:";
        for (const double pairs : tally_.pairs())
            text += " " + with_decimals(pairs, 0);
        text += "\nMean discs " + (discs ? with_sign(*discs, 2) : "unknown");
        if (const std::optional<Interval> range = tally_.discs_interval())
            text +=
                ", 95% interval " + with_sign(range->low, 2) + " to " + with_sign(range->high, 2);
        text += "\nElo " + elo_text(tally_.score()) + ", 95% interval " + elo_text(interval.low) +
                " to " + elo_text(interval.high);
        for (const Seat& seat : seats_) {
            const auto moves = static_cast<double>(std::max<std::uint64_t>(seat.spent.moves, 1));
            text += (&seat == seats_.data() ? "\nA thought for " : "\nB thought for ") +
                    seconds_text(seat.spent.time) + ", " +
                    with_decimals(1000 * in_seconds(seat.spent.time) / moves, 3) + " ms a move";
            if (seat.spent.forfeits > 0)
                text += ", and forfeited " + counted(seat.spent.forfeits, "game");
        }
        return sprt() ? text + "\n" + verdict_text(*sprt()) : text;
    }

    [[nodiscard]] std::string ratio_text(const Sprt& test) const {
        return "LLR " + with_sign(test.log_likelihood_ratio(tally_.pairs()), 2) + " (bounds " +
               with_sign(-Sprt::bound, 2) + " and " + with_sign(Sprt::bound, 2) + ")";
    }

    [[nodiscard]] std::string verdict_text(const Sprt& test) const {
        const std::string low = with_sign(test.elo0, 1);
        const std::string high = with_sign(test.elo1, 1);
        const std::optional<bool> decision = test.decision(tally_.pairs());
        const std::string verdict = !decision   ? "undecided between " + low + " and " + high
                                    : *decision ? "H1, " + high + " rather than " + low
                                                : "H0, " + low + " rather than " + high;
        return "SPRT: " + verdict + " Elo; " + ratio_text(test);
    }

    const Options& options_;
    Progress progress_;
    std::array<Seat, 2> seats_;
    Openings openings_;
    Tally tally_;
    int status_ = exit_success;
    bool has_gap_ = false;
    /// A test is decided, or a game could not be saved.
    std::atomic<bool> is_over_{false};
};

} // namespace

int run_match(const Options& options, const Console& console, const PlayerFactory& factory) {
    return Match{options, console}.run(console, factory);
}

} // namespace reversi::tool
