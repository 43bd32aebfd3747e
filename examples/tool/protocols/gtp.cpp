// The engine's side of the Go Text Protocol, version 2, as programs for this game speak it.
// Controllers compare the errors that the specification names, so those get no cause added.
#include <algorithm>
#include <array>
#include <map>

#include "tool/commands/commands.hpp"
#include "tool/protocols/gtp_arguments.hpp"
#include "tool/protocols/gtp_clock.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/values.hpp"

namespace reversi::tool {
namespace {

class GtpEngine {
public:
    GtpEngine(const Options& options, const PlayerFactory& factory)
        : options_(options), rules_(options.rules), players_(factory, options.player) {
        begin(rules_.starting_board());
    }

    /// The text of the reply. Throws the text of an error, having changed nothing.
    std::string obey(std::string_view command, GtpArguments arguments) {
        const auto found = commands_.find(command);
        if (found == commands_.end())
            throw Failure{"unknown command"};
        reply_.clear();
        found->second(arguments);
        return reply_;
    }

private:
    /// Carries out a command, and leaves any reply in `reply_`.
    using Action = std::function<void(GtpArguments&)>;

    static Action bare(const std::function<void()>& act) {
        return [act](const GtpArguments& arguments) {
            arguments.end();
            act();
        };
    }

    void list_commands() {
        for (const auto& command : commands_)
            reply_.append(reply_.empty() ? "" : "\n").append(command.first);
    }

    void show_board() {
        reply_ = "\n" + to_diagram(game_.board(), {.last_square = game_.last_square()}) +
                 discs_text(game_.board()) + ", " + to_string(game_.board().turn()) + " to move";
        if (game_.board().goal() == Goal::fewest)
            reply_ += "; fewest discs win";
    }

    [[nodiscard]] Scoring scoring() const { return rules_.scoring.value_or(Scoring::discs); }
    bool knows(GtpArguments& name) const { return commands_.contains(name.rest()); }
    Player& player() { return players_.player(game_.board().variant(), scoring()); }
    GtpClock& clock(Color color) { return clocks_[color == Color::black ? 0 : 1]; }

    static void set_game(std::string_view name) {
        if (name != "othello" && name != "reversi")
            throw Failure{"unsupported game"};
    }

    void set_size(GtpArguments& arguments) {
        const int side = arguments.count();
        arguments.end();
        Rules resized = rules_;
        resized.size = Size{side, side};
        try {
            begin(resized.starting_board());
        } catch (const Failure&) {
            // A shape, a book, weights or a searcher may be for other sizes, too.
            throw Failure{"unacceptable size"};
        }
    }

    void set_up(GtpArguments& arguments) { begin(or_fail(rules_.applied_to(arguments.board()))); }

    void begin(const DynamicBoard& start) {
        // The player is set up now, before any clock runs.
        players_.player(start.variant(), scoring()).reset();
        rules_.size = start.size();
        game_ = DynamicGame{start, Passes::manual};
        undo_points_.clear();
        clocks_.fill(full_clock_);
    }

    void set_time(GtpArguments& arguments) {
        const Duration main = from_seconds(arguments.number());
        const Duration period = from_seconds(arguments.number());
        const int moves = arguments.count();
        arguments.end();
        full_clock_ = GtpClock{main, period, moves};
        clocks_.fill(full_clock_);
    }

    void set_time_left(GtpArguments& arguments) {
        const Color color = arguments.color();
        const Duration left = from_seconds(std::max(arguments.number(-1e9), 0.0));
        const int moves = arguments.count();
        arguments.end();
        clock(color).set_left(left, moves);
    }

    /// The position in which `color` moves: after the other side's pass, if that was left out.
    /// None if it is not that side's turn.
    [[nodiscard]] std::optional<DynamicBoard> board_for(Color color) const {
        const DynamicBoard& board = game_.board();
        if (board.turn() == color || is_over(board))
            return board;
        if (!must_pass(board))
            return std::nullopt;
        return after_unchecked(board, Move::pass());
    }

    /// Precondition: the move is legal, or a pass in a finished game.
    void commit(Move move) {
        undo_points_.push_back(game_.ply());
        if (!is_over(game_.board()))
            play_after_any_pass(game_, move).value();
    }

    void play(GtpArguments& arguments) {
        const Color color = arguments.color();
        const Move move = arguments.move();
        arguments.end();
        const std::optional<DynamicBoard> board = board_for(color);
        // Controllers that know only Go end a game with passes.
        if (!board || !(validate(*board, move) || (move.is_pass() && is_over(*board))))
            throw Failure{"illegal move"};
        commit(move);
    }

    std::string generate(GtpArguments& arguments, bool plays_it) {
        const Color color = arguments.color();
        arguments.end();
        const std::optional<DynamicBoard> board = board_for(color);
        if (!board)
            throw Failure{"wrong color: it is " + to_string(opponent(color)) + "'s turn"};
        GtpClock time = clock(color);
        const SearchResult result = options_.player.has_limit()
                                        ? player().search(*board, options_.player.limits())
                                        : time.search(player(), *board);
        const Move move = result.move.value_or(Move::pass());
        if (plays_it) {
            commit(move);
            clock(color) = time;
        }
        return move.is_pass() ? "pass" : in_capitals(to_string(move));
    }

    void undo() {
        if (undo_points_.empty())
            throw Failure{"cannot undo"};
        while (game_.ply() > undo_points_.back())
            game_.undo();
        undo_points_.pop_back();
    }

    [[nodiscard]] std::string final_score() const {
        if (!is_over(game_.board()))
            throw Failure{"cannot score"};
        const int lead = margin(game_.board(), Color::black, scoring());
        return lead == 0 ? "0" : (lead > 0 ? "B+" : "W+") + std::to_string(std::abs(lead));
    }

    const Options& options_;
    Rules rules_;
    PlayerCache players_;
    DynamicGame game_;
    /// The ply before each `play` and `genmove`, which may have made a pass as well as its move.
    std::vector<int> undo_points_;
    GtpClock full_clock_;
    std::array<GtpClock, 2> clocks_;
    std::string reply_;
    const std::map<std::string_view, Action> commands_{
        {"boardsize", [this](GtpArguments& words) { set_size(words); }},
        {"clear_board", bare([this] { begin(rules_.starting_board()); })},
        {"final_score", bare([this] { reply_ = final_score(); })},
        {"genmove", [this](GtpArguments& words) { reply_ = generate(words, /*plays_it=*/true); }},
        {"known_command",
         [this](GtpArguments& words) { reply_ = knows(words) ? "true" : "false"; }},
        {"komi", [](GtpArguments& words) { words.number(-1e9); }}, // Sent whatever the game.
        {"list_commands", bare([this] { list_commands(); })},
        {"list_games", bare([this] { reply_ = "Othello"; })},
        {"name", bare([this] { reply_ = "reversi"; })},
        {"play", [this](GtpArguments& words) { play(words); }},
        {"protocol_version", bare([this] { reply_ = "2"; })},
        {"quit", bare([] {})},
        {"reg_genmove", [this](GtpArguments& words) { reply_ = generate(words, false); }},
        {"reversi-setup_board", [this](GtpArguments& words) { set_up(words); }},
        {"set_game", [](GtpArguments& words) { set_game(lower_case(words.rest())); }},
        {"showboard", bare([this] { show_board(); })},
        {"time_left", [this](GtpArguments& words) { set_time_left(words); }},
        {"time_settings", [this](GtpArguments& words) { set_time(words); }},
        {"undo", bare([this] { undo(); })},
        {"version", bare([this] { reply_ = version; })}};
};

} // namespace

int run_gtp(const Options& options, const Console& console, const PlayerFactory& factory) {
    GtpEngine engine{options, factory};
    LineReader lines{console.in};
    for (std::optional<std::string> line; console.out && (line = lines.next());) {
        const std::string text = printable(without_controls(line->substr(0, line->find('#'))));
        std::string_view words = text;
        std::string_view command = take_word(words);
        if (command.empty())
            continue;
        std::string_view id;
        if (command.find_first_not_of("0123456789") == std::string_view::npos)
            id = std::exchange(command, take_word(words));
        try {
            if (line->size() > max_line_length)
                throw Failure{"the command is longer than a megabyte"};
            const std::string reply = engine.obey(command, GtpArguments{words});
            console.out << '=' << id << ' ' << reply << "\n\n" << std::flush;
            if (command == "quit")
                break;
        } catch (const Failure& error) {
            console.out << '?' << id << ' ' << printable(error.what()) << "\n\n" << std::flush;
        }
    }
    return exit_success;
}

} // namespace reversi::tool
