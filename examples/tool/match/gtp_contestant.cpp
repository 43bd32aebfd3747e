// The controller's side of GTP.
#include <algorithm>
#include <set>

#include "tool/match/engine_link.hpp"
#include "tool/support/failure.hpp"

namespace reversi::tool {
namespace {

std::string whole_seconds(Duration time) {
    return std::to_string(std::chrono::floor<std::chrono::seconds>(time).count());
}

class GtpContestant final : public Contestant {
public:
    GtpContestant(const PlayerSpec& spec, const Console& console)
        : spec_(spec), link_(spec, console) {}

    void begin_game(const DynamicGame& opening) override {
        if (commands_.empty())
            greet();
        told_ = plies_to_set_up(opening);
        const DynamicBoard& start = opening.board(told_);
        const Size size = start.size();
        if (size.width != size.height || !ask("boardsize " + std::to_string(size.width)).succeeded)
            throw Failure{spec_.name + " does not play on " + to_string(size)};
        require("clear_board");
        if (!start.variant().is_plain())
            set_up_variant(start);
        else if (start != DynamicBoard::create(size).value())
            set_up(start);
        // GTP counts in whole seconds, and has no increment: that shows in the time left.
        if (spec_.clock)
            set_time(whole_seconds(std::max(spec_.clock->remaining, one_second)) + " 0 0");
        else if (spec_.options.time)
            set_time("0 " + whole_seconds(std::max(*spec_.options.time, one_second)) + " 1");
    }

    Choice choose(const DynamicGame& game, const std::optional<Clock>& clock) override {
        for (; told_ < game.ply(); ++told_) {
            const Move move = game.moves()[static_cast<std::size_t>(told_)];
            const std::string command =
                "play " + to_string(game.board(told_).turn()) + " " + to_string(move);
            // Some engines need to be told of a pass, and others refuse it.
            if (move.is_pass())
                ask(command);
            else
                require(command);
        }
        const std::string color = to_string(game.board().turn());
        if (clock && commands_.contains("time_left"))
            ask("time_left " + color + " " + whole_seconds(clock->remaining) + " 0");
        const std::string answer = require(
            "genmove " + color, clock ? clock->remaining : spec_.options.time.value_or(Duration{}));
        const Duration time = link_.elapsed();
        ++told_;
        if (lower_case(answer) == "resign")
            return {.time = time};
        const Expected<Move> move = parse_move(answer);
        if (!move)
            throw Forfeit{"answered " + in_quotes(answer) + ", which is not a move"};
        return {.move = *move, .time = time};
    }

private:
    static constexpr Duration one_second = std::chrono::seconds{1};

    struct Reply {
        bool succeeded = false;
        std::string text;
    };

    std::string receive() { return std::string{trim(without_controls(link_.receive()))}; }

    Reply ask(const std::string& command, Duration allowance = {}) {
        link_.send(command, allowance);
        std::string line;
        while (!line.starts_with('=') && !line.starts_with('?'))
            line = receive();
        Reply reply{line[0] == '=', line.substr(1)};
        while (!(line = receive()).empty()) {
            if (reply.text.size() < max_line_length)
                reply.text += "\n" + line;
        }
        reply.text = std::string{trim(reply.text)};
        return reply;
    }

    std::string require(const std::string& command, Duration allowance = {}) {
        const Reply reply = ask(command, allowance);
        if (!reply.succeeded)
            throw Forfeit{"refused " + in_quotes(command) + " with " + in_quotes(reply.text)};
        return reply.text;
    }

    void greet() {
        if (const Reply list = ask("list_commands"); list.succeeded) {
            for (const std::string_view command : split(list.text, '\n'))
                commands_.emplace(command);
        }
        if (commands_.contains("set_game") && !ask("set_game Othello").succeeded)
            throw Failure{spec_.name + " does not play Othello"};
    }

    void set_up(const DynamicBoard& start) {
        for (const std::string command : {"reversi-setup_board", "grhino-setup_board"}) {
            if (commands_.contains(command)) {
                require(command + " " + to_string(start));
                return;
            }
        }
        throw Failure{spec_.name + " has no command to set up a position, which an opening needs"};
    }

    /// Only our own command can say that squares are blocked, or what the goal is.
    void set_up_variant(const DynamicBoard& start) {
        const std::string command = "reversi-setup_board";
        if (!commands_.contains(command) || !ask(command + " " + to_string(start)).succeeded)
            throw Failure{spec_.name + " does not play " + to_string(start.variant())};
    }

    void set_time(const std::string& settings) {
        if (!ask("time_settings " + settings).succeeded)
            throw Failure{spec_.name + " takes no time limit; give it one in its command"};
    }

    PlayerSpec spec_;
    EngineLink link_;
    std::set<std::string> commands_;
    /// How many plies of the game the engine knows.
    int told_ = 0;
};

} // namespace

std::unique_ptr<Contestant> make_gtp_contestant(const PlayerSpec& spec, const Console& console) {
    return std::make_unique<GtpContestant>(spec, console);
}

} // namespace reversi::tool
