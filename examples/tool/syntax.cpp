#include "tool/syntax.hpp"

#include <limits>

#include "tool/match/player_spec.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/values.hpp"

namespace reversi::tool {
namespace {

using OptionList = std::vector<OptionSyntax>;

OptionList operator+(OptionList first, const OptionList& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

constexpr const char* match_footer = R"(A player is KIND[,KEY=VALUE...][:COMMAND], such as
  hard                             a level of the engine
  engine,time=10ms,memory=256MB    also alpha-beta, negamax, mcts, mcts-trained
  random   most-flips              the baselines
  "gtp:gtp-rhino --level=2"        an external engine; no shell is involved
  "nboard,depth=12:./ntest x"
The keys are level, depth, nodes, time, clock, seed, memory, threads, variety and name.
--depth, --nodes, --time and --clock are for players with no level or limit of their own.)";

constexpr int most_int = std::numeric_limits<int>::max();

Shard parse_shard(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '/');
    if (parts.size() != 2)
        throw BadUsage{"expected K/N, such as 1/4, not " + in_quotes(text)};
    const int count = parse_int(parts[1], 1, most_int);
    return {static_cast<std::uint64_t>(parse_int(parts[0], 1, count)),
            static_cast<std::uint64_t>(count)};
}

std::string parse_target(const std::string& command, const std::string& value) {
    if (command == "analyze")
        parse_name(value, {"text", "ggf", "pgn", "sgf", "svg"});
    else
        parse_name(value, {"transcript", "board", "obf", "ggf", "pgn", "sgf", "svg", "saved"});
    return lower_case(value);
}

} // namespace

std::vector<CommandSyntax> command_syntax() {
    const OptionList board{
        {"--size", "N", "4, 6, 8 or 10; or any even size to 16, such as 6x4 (default 8)"},
        {"--start", "fixed|open", "With open, the players put down the first four discs"}};
    const OptionList scoring{
        {"--scoring", "discs|tournament", "In a tournament, empty squares go to the winner"}};
    const OptionList machine{{"--threads", "N", "Threads to work with (default 1)"},
                             {"--isa", "portable|avx2|avx512", "The most to use of the CPU"}};
    const OptionList limits{{"--depth", "N", "Look this many moves ahead"},
                            {"--nodes", "N", "Search this many nodes, such as 500k"},
                            {"--time", "TIME", "Think this long a move, such as 50ms or 2s"},
                            {"--seed", "N", "Seed of the random choices"},
                            {"--memory", "SIZE", "The searcher's memory, such as 256MB"}};
    const OptionList searcher{
        {"--searcher", "NAME", "engine (default), alpha-beta, negamax, mcts or mcts-trained"}};
    const OptionList style{{"--level", "NAME", "easy, medium, hard or expert"},
                           {"--variety", "DISCS", "What the engine may give up to vary its play"}};
    const OptionList player = searcher + style + limits + board + scoring + machine;
    const OptionList json{{"--json", "", "Write one JSON object a line"}};
    const OptionList moves{{"--moves", "N|all", "Rate this many of the best moves"}};
    const OptionList output{
        {"--output,-o", "FILE", "Write to a file, which is replaced atomically"},
        {"--record", "N", "Only the file's Nth game or position"}};
    const OptionSyntax position{"POSITION", "",
                                "A transcript or a board string (default: the start)"};
    const OptionSyntax file{"FILE", "", "Games or positions in any format; - is standard input"};

    return {
        {"play", "Play against the computer or another person", run_play, true, position, 0,
         OptionList{{"--color", "black|white", "Your color (default black, which moves first)"},
                    {"--two-players", "", "Two people take turns"},
                    {"--no-hints", "", "Do not mark the legal moves"},
                    {"--load", "FILE", "Go on with the first game of a file"},
                    {"--save", "FILE", "Replace this file with the game after every move"}} +
             player},
        {"search", "Find the best move", run_search, true, position, 0, player + moves + json},
        {"solve", "Solve positions exactly, and check the scores that they carry", run_solve, true,
         file, 1,
         OptionList{{"--shard", "K/N", "Only every Nth position, beginning with the Kth"}} + moves +
             searcher + limits + board + scoring + machine + json},
        {"analyze", "Compare each move of a game with the best", run_analyze, true, file, 1,
         OptionList{{"--to", "FORMAT", "text; ggf, pgn or sgf with comments; or an svg chart"}} +
             output + player + json},
        {"convert", "Write games or positions in another format", run_convert, true, file, 1,
         OptionList{{"--to", "FORMAT", "transcript, board, obf, ggf, pgn, sgf, svg or saved"}} +
             output + board},
        {"match",
         "Play two players against each other",
         run_match,
         true,
         {"PLAYERS", "", "The two players, A and B"},
         2,
         OptionList{
             {"--games", "N", "Games to play (default 100, or two for each opening)"},
             {"--openings", "FILE", "Games or positions to begin from"},
             {"--opening-moves", "N", "With no file, random moves to begin with (default 6)"},
             {"--save", "FILE", "Add each game to this file as it finishes"},
             {"--clock", "TIME[+TIME]", "Time for a whole game, and an increment"},
             {"--timeout", "TIME", "When a silent external engine forfeits (default 60s)"},
             {"--verbose", "", "Show what external engines are told, and say"}} +
             limits + board + scoring + machine + json,
         match_footer},
        {"perft", "Count and time the leaves of the game tree", run_perft, false, position, 0,
         OptionList{{"--depth", "N", "Count at each depth up to this (default 9)"},
                    {"--last-only", "", "Count at that depth alone"},
                    {"--by-move", "", "The same, with the count below each first move"},
                    {"--board-type", "bit|array", "The board to count on (default bit)"}} +
             board + machine + json},
        {"gtp", "Be an engine for a GTP controller, such as Quarry", run_gtp, false, {}, 0, player},
        {"nboard", "Be an engine for the NBoard GUI", run_nboard, false, {}, 0, player},
    };
}

void set_option(Options& options, const std::string& command, const std::string& name,
                const std::string& value) {
    if (name == "depth" && command == "perft")
        options.perft.depth = parse_int(value, 0, 1000);
    else if (name == "board-type")
        options.perft.board_type = parse_choice<BoardType>(value, {"bit", "array"});
    else if (name == "by-move")
        options.perft.by_move = true;
    else if (name == "last-only")
        options.perft.last_only = true;
    else if (name == "size")
        options.rules.size = parse_size(value);
    else if (name == "start")
        options.rules.start = parse_choice<Start>(value, {"fixed", "open"});
    else if (name == "scoring")
        options.rules.scoring = parse_choice<Scoring>(value, {"discs", "tournament"});
    else if (name == "isa")
        options.isa = parse_choice<Isa>(value, {"portable", "avx2", "avx512"});
    else if (name == "json")
        options.json = true;
    else if (name == "to")
        options.to = parse_target(command, value);
    else if (name == "output")
        options.output = value;
    else if (name == "save")
        options.save = value;
    else if (name == "record")
        options.record = static_cast<std::uint64_t>(parse_int(value, 1, most_int));
    else if (name == "moves")
        options.moves = lower_case(value) == "all" ? most_int : parse_int(value, 1, 256);
    else if (name == "shard")
        options.shard = parse_shard(value);
    else if (name == "color")
        options.play.human = parse_choice<Color>(value, {"black", "white"});
    else if (name == "two-players")
        options.play.two_players = true;
    else if (name == "no-hints")
        options.play.no_hints = true;
    else if (name == "load")
        options.play.load = value;
    else if (name == "games")
        options.match.games = parse_int(value, 1, 1'000'000);
    else if (name == "openings")
        options.match.openings = value;
    else if (name == "opening-moves")
        options.match.opening_moves = parse_int(value, 0, 256);
    else if (name == "clock")
        options.match.clock = parse_clock(value);
    else if (name == "timeout")
        options.match.timeout = parse_duration(value);
    else if (name == "verbose")
        options.match.verbose = true;
    else
        options.player.set(name, value);
}

} // namespace reversi::tool
