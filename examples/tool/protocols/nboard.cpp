// The engine's side of the NBoard protocol, version 2.
#include <algorithm>

#include <reversi/formats.hpp>

#include "tool/commands/commands.hpp"
#include "tool/protocols/inbox.hpp"
#include "tool/protocols/nboard_text.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/values.hpp"

namespace reversi::tool {
namespace {

std::string nboard_score(Score score) {
    return with_decimals(score.expected_discs(), 2);
}

/// `source` is "search" or "book". The 0 is a book's count of games, which ours does not keep.
std::string hint_line(const std::string& source, const RatedMove& rated, double discs, int depth) {
    std::string moves;
    for (const Move move : rated.line)
        moves += (moves.empty() ? "" : "-") + nboard_move(move);
    const std::string reach = rated.score.exact_margin() ? "100%"
                              : rated.score.is_proven()  ? "100%W"
                                                         : std::to_string(depth);
    return source + " " + moves + " " + with_decimals(discs, 2) + " 0 " + reach;
}

class NboardEngine {
public:
    NboardEngine(const Options& options, const Console& console, const PlayerFactory& factory)
        : options_(options), out_(console.out),
          players_(factory, options.player), record_{.start = options.rules.starting_board()},
          game_(DynamicGame{record_.start, Passes::manual}), inbox_(console.in) {}

    void run() {
        while (const std::optional<std::string> line = inbox_.take()) {
            try {
                obey(*line);
            } catch (const std::exception& problem) {
                say("status Error: " + printable(problem.what()));
            }
        }
    }

private:
    void say(const std::string& line) { out_ << line << '\n' << std::flush; }

    /// The protocol asks that unknown commands be ignored.
    void obey(std::string_view line) {
        // The GUI has left the old game, whether or not the new one can be read.
        if (std::string_view words = line; take_word(words) == "set" && take_word(words) == "game")
            game_.reset();
        if (line.size() > max_line_length)
            throw Failure{"the command is longer than a megabyte"};
        const std::string_view command = take_word(line);
        if (command == "nboard")
            say("set myname reversi");
        else if (command == "set")
            set(line);
        else if (command == "move")
            play(or_fail(parse_nboard_move(line)));
        else if (command == "go")
            go();
        else if (command == "hint")
            hint(parse_int(line, 1, 1'000'000));
        else if (command == "analyze")
            analyze_game();
        else if (command == "ping")
            say(line.empty() ? "pong" : "pong " + printable(line));
        else if (command == "learn")
            say("learned"); // A book never changes, but the GUI waits for this.
    }

    void set(std::string_view words) {
        const std::string_view name = take_word(words);
        if (name == "depth") {
            depth_ = parse_int(words, 0, 1000);
        } else if (name == "game") {
            Record record = or_fail(read_record(words, {.format = Format::ggf}));
            record.start = or_fail(options_.rules.applied_to(record.start));
            // The player is set up now, before any clock runs.
            players_.player(record.start.variant(), scoring());
            game_ = or_fail(to_game<DynamicBoard>(record, Passes::manual));
            record_ = std::move(record);
        }
    }

    DynamicGame& game() {
        if (!game_)
            throw Failure{"there is no position, as the last game was refused"};
        return *game_;
    }

    void play(const RecordedMove& ply) {
        if (const Expected<void> played = play_after_any_pass(game(), ply.move); !played)
            throw Failure{to_string(ply.move) + ": " + played.error().message()};
        record_.moves.resize(game().moves().size() - 1); // A new `RecordedMove` is a pass.
        record_.moves.push_back(ply);
    }

    [[nodiscard]] Scoring scoring() const {
        return options_.rules.scoring.value_or(Scoring::tournament);
    }
    Player& player() { return players_.player(game().board().variant(), scoring()); }

    Limits limits() {
        Limits limits = options_.player.limits();
        if (!options_.player.has_limit() && !options_.player.has_level_or_strength())
            limits.depth = depth_;
        limits.stop = [this] { return inbox_.should_stop() || !out_; };
        return limits;
    }

    void report_work(const SearchResult& result) {
        say("nodestats " + std::to_string(result.nodes) + " " +
            with_decimals(in_seconds(result.time), 3));
    }

    /// Leaves out the moves in `known`.
    void report_moves(const SearchResult& result, const std::vector<RatedMove>& known) {
        const std::vector<double> discs = ranked_discs(result.moves);
        for (std::size_t i = 0; i < discs.size(); ++i) {
            const auto is_same = [&](const RatedMove& one) {
                return one.move == result.moves[i].move;
            };
            if (std::none_of(known.begin(), known.end(), is_same))
                say(hint_line("search", result.moves[i], discs[i], result.depth));
        }
        report_work(result);
    }

    void report_book_moves(const std::vector<RatedMove>& moves, int depth) {
        for (const RatedMove& rated : moves)
            say(hint_line("book", rated, rated.score.expected_discs(), depth));
    }

    /// Limits that pass on the progress of a search, no faster than a person could follow.
    Limits reporting_limits(const std::vector<RatedMove>& known = {}) {
        Limits reporting = limits();
        reporting.progress = [this, known,
                              due = report_interval](const SearchResult& result) mutable {
            if (result.time >= due) {
                report_moves(result, known);
                due = result.time + report_interval;
            }
        };
        return reporting;
    }

    void go() {
        const DynamicBoard& board = game().board();
        const std::optional<Clock> clock =
            options_.player.has_limit() ? std::nullopt : clock_of(record_, board.turn());
        say("status Thinking");
        const SearchResult result =
            clock ? player().search_on_clock(board, *clock, reporting_limits())
                  : player().search(board, reporting_limits());
        if (result.from_book)
            report_book_moves({{*result.move, result.score, result.line}}, result.depth);
        report_work(result);
        say("status");
        say("=== " + nboard_move(result.move.value_or(Move::pass())) + "/" +
            nboard_score(result.score) + "/" + with_decimals(in_seconds(result.time), 3));
    }

    /// The book's moves come first. If they are too few, a search rates others.
    void hint(int count) {
        const DynamicBoard& board = game().board();
        Player& adviser = player();
        say("status Thinking");
        const Book book = options_.player.book ? options_.player.book->book : Book{};
        std::vector<RatedMove> known = book.moves(board);
        known.resize(std::min(known.size(), static_cast<std::size_t>(count)));
        if (!known.empty())
            report_book_moves(known, book.choose(board).value().depth);
        if (known.empty() || std::ssize(known) < std::min(count, board.legal_moves().size()))
            report_moves(adviser.analyze(board, reporting_limits(known), count), known);
        say("status");
    }

    /// From the end backward, so that what is known of later positions helps with earlier ones.
    void analyze_game() {
        const int last = game().ply();
        say("status Analyzing");
        for (int ply = last; ply >= 0; --ply) {
            const SearchResult result = assess(player(), game().board(ply), limits());
            if (inbox_.should_stop())
                break;
            say("analysis " + std::to_string(ply) + " " + nboard_score(result.score));
        }
        say("status");
    }

    static constexpr Duration report_interval = std::chrono::milliseconds{100};

    const Options& options_;
    std::ostream& out_;
    PlayerCache players_;
    /// The same plies as `game_`, with their times and the time control.
    Record record_;
    /// None after a game that was refused.
    std::optional<DynamicGame> game_;
    std::optional<int> depth_;
    Inbox inbox_;
};

} // namespace

int run_nboard(const Options& options, const Console& console, const PlayerFactory& factory) {
    NboardEngine{options, console, factory}.run();
    return exit_success;
}

} // namespace reversi::tool
