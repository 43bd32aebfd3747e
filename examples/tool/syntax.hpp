// The commands and their options. Each option is declared here and nowhere else, bound to the
// member of `Options` that it sets. Only command_line.cpp includes this: CLI11 is slow to compile.
#pragma once

#include <limits>
#include <string>

#include <CLI/CLI.hpp>

#include "tool/commands/commands.hpp"
#include "tool/players/books.hpp"
#include "tool/players/weights.hpp"
#include "tool/support/failure.hpp"

namespace reversi::tool {

/// Declares the options of one command.
class Syntax {
public:
    Syntax(CLI::App& app, Options& options) : app_(app), options_(options) {}

    void play() {
        position();
        choice<Color>("--color", "black|white", options_.play.human,
                      "Your color (default black, which moves first)");
        app_.add_flag("--two-players", options_.play.two_players, "Two people take turns");
        app_.add_flag("--no-hints", options_.play.no_hints, "Do not mark the legal moves");
        path("--load", options_.play.load, "Go on with the first game of a file");
        path("--save", options_.save, "Save the game to this file after every move");
        player();
    }

    void search() {
        position();
        player();
        moves();
        json();
    }

    void solve() {
        file();
        shard("Only every Nth position, from the Kth");
        moves();
        searcher();
        weights();
        searching();
        json();
    }

    void analyze() {
        file();
        format("--to", "text|ggf|pgn|sgf|svg", options_.to,
               "A table, annotated records or a chart");
        app_.add_flag("--summary", options_.summary, "A line a game, with each player's accuracy");
        number("--solve-from", options_.review.solve_from, 0, 256,
               "Solve every move from this many empties on (default 16)");
        shard("Only every Nth record, from the Kth");
        output();
        analyst();
        json();
    }

    void puzzles() {
        PuzzleOptions& settings = options_.puzzles;
        number("--count", settings.count, 1, PuzzleOptions::max_count, "How many (default 10)");
        number("--empties", settings.empties, 2, PuzzleOptions::max_empties,
               "Empty squares in each (default 10)");
        seed(settings.seed);
        board();
        scoring();
        json();
    }

    void convert() {
        file();
        format("--from", "transcript|board|obf|ggf|pgn|sgf|wthor|saved|numbers", options_.from,
               "The format to read; only numbers has to be named");
        format("--to", "transcript|board|obf|ggf|pgn|sgf|svg|saved|numbers|json", options_.to,
               "The format to write (default: the extension of --output)");
        output();
        board();
    }

    void match() {
        MatchSettings& settings = options_.match;
        operands("PLAYERS", 2, "The two players, A and B");
        number("--games", settings.games, 1, 1'000'000,
               "Games to play (default 100, or two for each opening)");
        option("--sprt", "ELO0,ELO1", settings.sprt, parse_sprt,
               "Stop once it is clear which is nearer to A's lead in Elo");
        shard("Only every Nth pair of games, from the Kth");
        path("--openings", settings.openings, "Games or positions to begin from");
        number("--opening-moves", settings.opening_moves, 0, 256,
               "With no file, random moves to begin with (default 6, or 8 with --sprt)");
        path("--save", options_.save, "Add each game to this file as it finishes");
        option("--clock", "TIME[+TIME]", settings.clock, parse_clock,
               "Time for a whole game, and an increment");
        option("--timeout", "TIME", settings.timeout, parse_duration,
               "When a silent external engine forfeits (default 60s)");
        app_.add_flag("--verbose", settings.verbose,
                      "Show what is said to and by external engines");
        book();
        weights();
        searching();
        json();
        app_.footer(R"(A player is KIND[,KEY=VALUE...][:COMMAND], such as
  hard                             a level of the engine
  engine,strength=40               a strength, from 0 to 100
  engine,time=10ms,memory=256MB    also alpha-beta, negamax, mcts, mcts-trained
  random   most-flips              the baselines
  "gtp:gtp-rhino --level=2"        an external engine; no shell is involved
  "nboard,depth=12:./ntest x"
The keys are level, strength, book, weights, depth, nodes, time, clock, seed, memory, threads,
variety, greed, edges, carelessness and name.
--depth, --nodes, --time and --clock are for players with no level, strength or limit.)");
    }

    void openings() {
        StartsOptions& settings = options_.starts;
        position();
        number("--count", settings.count, 1, StartsOptions::max_count, "How many (default 100)");
        number("--moves", settings.moves, 1, 255, "Moves in each (default 8)");
        option("--within", "DISCS", settings.within, parse_margin,
               "The most that either side may lead by (default 2)");
        number("--depth", options_.player.depth, 1, 1000,
               "Judge each by a search this deep (default 10)");
        option("--nodes", "N", options_.player.nodes, parse_count, "Or of this many nodes");
        seed(settings.seed);
        board();
        scoring();
    }

    void book_commands() {
        app_.require_subcommand(0, 1);
        book_command("build", BookAction::build, "Grow a book, or go on with one").book_build();
        book_command("probe", BookAction::probe, "Look a position up").book_probe();
        book_command("merge", BookAction::merge, "Join books into one").book_merge();
    }

    void learn() {
        app_.add_option("FILE", options_.learn.file, "The weights")->type_name("")->required();
        position();
        option("--games", "N", options_.learn.games, parse_game_count,
               "Games to learn from, such as 50k (default 100k, or fewer past 8x8)");
        seed(options_.player.seed);
        board();
        json();
    }

    void perft() {
        PerftSettings& settings = options_.perft;
        position();
        path("--file", settings.file, "Count from each position of a file; - is standard input");
        number("--depth", settings.depth, 0, 1000, "Count at each depth up to this (default 9)");
        app_.add_flag("--last-only", settings.last_only, "Count at that depth alone");
        app_.add_flag("--by-move", settings.by_move, "The same, with a count for each first move");
        choice<BoardType>("--board-type", "bit|array", settings.board_type,
                          "The board to count on (default bit)");
        board();
        machine();
        json();
    }

    void bench() {
        board();
        option("--time", "TIME", options_.player.time, parse_duration,
               "For each cell (default 800ms)");
        machine();
        json();
    }

    void player() {
        Character& own = options_.player.character;
        analyst();
        book();
        number("--greed", own.greed, -100, 100, "The engine's taste for many flips, -100 to 100");
        number("--edges", own.edges, -100, 100, "Its taste for edges and corners, -100 to 100");
        number("--carelessness", own.carelessness, 0, 100, "How given it is to blunders, 0 to 100");
    }

private:
    static constexpr int most = std::numeric_limits<int>::max();

    void position() { operands("POSITION", 0, "A game or a position (default: the start)"); }
    void file() { operands("FILE", 1, "Games or positions in any format; - is standard input"); }
    void json() { app_.add_flag("--json", options_.json, "Write one JSON object a line"); }

    void shard(const char* help) { option("--shard", "K/N", options_.shard, parse_shard, help); }

    /// A player that never opens a book.
    void analyst() {
        PlayerOptions& own = options_.player;
        searcher();
        // Of a level and a strength, the last one counts, so each is taken as it is parsed.
        const auto parse_level = [&own](std::string_view text) {
            own.strength.reset();
            return parse_choice<Level>(text, level_names);
        };
        const auto parse_strength = [&own](std::string_view text) {
            own.level.reset();
            return parse_int(text, 0, EngineOptions::max_strength);
        };
        option("--level", level_names, own.level, parse_level, "How well the engine plays")
            ->trigger_on_parse();
        option("--strength", "N", own.strength, parse_strength,
               "The same, from 0 for a random mover to 100 for expert")
            ->trigger_on_parse();
        option("--variety", "DISCS", own.variety, parse_variety,
               "What the engine may give up to vary its play");
        weights();
        searching();
    }

    void book(const char* help = "The engine's opening book") {
        const auto parse = [](const std::string& name) {
            return BookChoice{name, open_book(name)};
        };
        option("--book", "FILE|built-in|none", options_.player.book, parse, help);
    }

    void weights() {
        const auto parse = [](const std::string& name) {
            return WeightsChoice{name, open_weights(name)};
        };
        option("--weights", "FILE", options_.player.weights, parse,
               "The engine's weights, as from learn");
    }

    Syntax book_command(const char* name, BookAction action, const char* help) {
        CLI::App& own = *app_.add_subcommand(name, help)->group("Commands");
        own.callback([&settings = options_.book, action] { settings.action = action; });
        return {own, options_};
    }

    void book_build() {
        BookSettings& settings = options_.book;
        app_.add_option("FILE", settings.file, "The book")->type_name("")->required();
        position();
        option("--positions", "N", settings.positions, parse_book_size,
               "The size to grow to, such as 50k (default 10k)");
        path("--games", settings.games, "Begin with these games' commonest positions");
        number("--moves", settings.game_moves, 1, 256, "Moves to take of each game (default 20)");
        shard("Grow the Kth of N shares of the lines");
        book("Another book to take in first");
        searching();
    }

    void book_probe() {
        position();
        book("The book (default built-in)");
        option("--variety", "DISCS", options_.player.variety, parse_variety,
               "What the book's choice may give up");
        seed(options_.player.seed);
        board();
        json();
    }

    void book_merge() {
        app_.add_option("BOOKS", options_.operands, "Files, or built-in")
            ->type_name("")
            ->required();
        app_.add_option("--output,-o", options_.book.file,
                        "The file to write, which may be one of them")
            ->type_name("FILE")
            ->required();
    }

    void searcher() {
        choice<Searcher>("--searcher", searcher_names, options_.player.searcher,
                         "Who searches (default engine)");
    }

    void searching() {
        PlayerOptions& own = options_.player;
        number("--depth", own.depth, 0, 1000, "Look this many moves ahead");
        option("--nodes", "N", own.nodes, parse_count, "Search this many nodes, such as 500k");
        option("--time", "TIME", own.time, parse_duration, "Think this long a move, such as 50ms");
        seed(own.seed);
        option("--memory", "SIZE", own.memory, parse_memory, "Memory for tables, such as 256MB");
        board();
        scoring();
        machine();
    }

    void seed(auto& target) {
        option("--seed", "N", target, parse_seed, "Seed of the random choices");
    }

    void scoring() {
        choice<Scoring>("--scoring", "discs|tournament", options_.rules.scoring,
                        "In a tournament, empty squares go to the winner");
    }

    void board() {
        option("--size", "N", options_.rules.size, parse_size,
               "From 4 to 16, such as 7 or 6x4 (default 8)");
        choice<Shape>("--shape", "octagon|cross", options_.rules.shape,
                      "Block squares at the corners");
        choice<Goal>("--goal", "most|fewest", options_.rules.goal,
                     "How many discs win (default most)");
        number("--handicap", options_.rules.handicap, 0, 256, "Corners that black begins with");
        choice<Start>("--start", "fixed|open", options_.rules.start,
                      "With open, the players put down the first four discs");
    }

    void machine() {
        number("--threads", options_.player.threads, 1, 64, "Threads to work with (default 1)");
        choice<Isa>("--isa", "portable|avx2|avx512", options_.isa, "The most to use of the CPU");
    }

    void moves() {
        const auto parse = [](std::string_view text) {
            return lower_case(text) == "all" ? most : parse_int(text, 1, 256);
        };
        option("--moves", "N|all", options_.moves, parse, "Rate this many of the best moves");
    }

    void output() {
        path("--output,-o", options_.output, "Write to a file, which is replaced atomically");
        number("--record", options_.record, 1, most, "Only the file's Nth game or position");
    }

    /// An option whose value `parse` reads into `target`. Of two, the last one counts.
    CLI::Option* option(const char* name, const char* value_name, auto& target, auto parse,
                        const char* help) {
        const auto take = [&target, parse, name](const std::string& value) {
            try {
                target = parse(value);
            } catch (const BadUsage& problem) {
                throw BadUsage{std::string{name} + ": " + problem.what()};
            }
        };
        return app_.add_option_function<std::string>(name, take, help)
            ->type_name(value_name)
            ->take_last();
    }

    void number(const char* name, auto& target, int low, int high, const char* help) {
        const auto parse = [=](std::string_view text) { return parse_int(text, low, high); };
        option(name, "N", target, parse, help);
    }

    /// `names` are in the order of the enumeration.
    template <class Enum>
    void choice(const char* name, const char* names, auto& target, const char* help) {
        const auto parse = [=](std::string_view text) { return parse_choice<Enum>(text, names); };
        option(name, names, target, parse, help);
    }

    void format(const char* name, const char* names, std::string& target, const char* help) {
        const auto parse = [=](auto& text) { return split(names, '|')[parse_name(text, names)]; };
        option(name, names, target, parse, help);
    }

    void path(const char* names, std::string& target, const char* help) {
        app_.add_option(names, target, help)->type_name("FILE")->take_last();
    }

    /// With a `count` of 0 it takes any number of words.
    void operands(const char* name, int count, const char* help) {
        CLI::Option* const words = app_.add_option(name, options_.operands, help)->type_name("");
        if (count > 0)
            words->expected(count)->allow_extra_args(false)->required();
    }

    CLI::App& app_;
    Options& options_;
};

struct CommandSyntax {
    const char* name;
    const char* help;
    void (Syntax::*declare)();
    Command* run;
    /// It looks out for Ctrl-C, to keep what it has finished.
    bool handles_interrupts = true;
};

inline constexpr CommandSyntax command_syntax[]{
    {"play", "Play against the computer or another person", &Syntax::play, run_play},
    {"search", "Find the best move", &Syntax::search, run_search},
    {"solve", "Solve positions exactly, and check their scores", &Syntax::solve, run_solve},
    {"analyze", "Compare each move of a game with the best", &Syntax::analyze, run_analyze},
    {"puzzles", "Make endgames in which exactly one move wins", &Syntax::puzzles, run_puzzles},
    {"convert", "Write games or positions in another format", &Syntax::convert, run_convert},
    {"match", "Play two players against each other", &Syntax::match, run_match},
    {"openings", "Make balanced starts for matches", &Syntax::openings, run_openings},
    {"book", "Build, probe or merge opening books", &Syntax::book_commands, run_book},
    {"learn", "Learn weights for a variant, by self-play", &Syntax::learn, run_learn},
    {"perft", "Count and time the leaves of the game tree", &Syntax::perft, run_perft, false},
    {"bench", "Time perft and the searchers on each type of board", &Syntax::bench, run_bench,
     false},
    {"gtp", "Be an engine for a GTP controller, such as Quarry", &Syntax::player, run_gtp, false},
    {"nboard", "Be an engine for the NBoard GUI", &Syntax::player, run_nboard, false},
};

} // namespace reversi::tool
