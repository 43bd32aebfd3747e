#include <random>

#include "tool/commands/commands.hpp"
#include "tool/platform/platform.hpp"
#include "tool/play/game_file.hpp"
#include "tool/play/game_saver.hpp"
#include "tool/play/screen.hpp"
#include "tool/players/books.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {
namespace {

constexpr const char* play_help =
    R"(  f5          put a disc on that square; passes are made for you
  hint        the best moves           moves       the game so far
  undo, redo  take a move back, or play it again (u, r)
  new         start again              swap        change sides
  level NAME  easy, medium, hard or expert
  strength N  from 0 to 100, in place of a level
  save FILE   load FILE                quit (q)
  replace FILE  save, whatever the file holds)";

/// With no word on its strength, the computer is a fair opponent, and no two games are alike.
/// Once it is strong enough to use a book, it has the built-in one.
PlayerOptions opponent_options(PlayerOptions options) {
    if (options.searcher == Searcher::engine && !options.has_limit() &&
        !options.has_level_or_strength())
        options.level = Level::medium;
    if (!options.book)
        options.book = {.name = "", .book = open_book("built-in")};
    if (!options.seed)
        options.seed = std::random_device{}();
    return options;
}

/// Hints are as good as can be had without a wait, however gentle the opponent.
PlayerOptions adviser_options(const PlayerOptions& options) {
    return {.nodes = 2'000'000,
            .memory = options.memory,
            .threads = options.threads,
            .weights = options.weights};
}

class Table {
public:
    Table(const Options& options, const Console& console, const PlayerFactory& factory)
        : options_(options), console_(console), factory_(factory),
          computer_options_(opponent_options(options.player)),
          computer_(factory, computer_options_), adviser_(factory, adviser_options(options.player)),
          game_(options.play.load.empty() ? read_position(options.operands, options.rules)
                                          : load_game(options.play.load, options.rules, console)),
          human_(options.play.human), screen_(console), saver_(game_, options.rules) {
        prepare_computer(game_);
        if (!options.save.empty())
            saver_.follow(options.save, game_, view());
    }

    void run() {
        screen_.say("Type a square such as " + example_move() + ", or help.");
        while (!platform::interrupted()) {
            make_forced_pass();
            save_if_changed();
            if (is_computers_turn()) {
                play_computers_move();
                continue;
            }
            screen_.draw(game_, view());
            if (is_over(game_.board()) && announced_ != game_.board())
                screen_.say(result_text() + " Type new, undo, save FILE or quit.");
            announced_ = game_.board();
            highlights_.clear();
            const std::optional<std::string> line = screen_.ask(
                is_over(game_.board()) ? "> " : capitalized(game_.board().turn()) + "> ");
            if (!line || platform::interrupted() || !try_to_obey(*line))
                break;
        }
        save_if_changed();
        screen_.close();
        if (is_over(game_.board()))
            console_.out << result_text() << '\n';
        if (game_.ply() > 0)
            console_.out << (is_over(game_.board()) ? "The moves: " + to_transcript(game_)
                                                    : "To go on: " + resume_command())
                         << '\n';
    }

private:
    [[nodiscard]] Scoring scoring() const {
        return options_.rules.scoring.value_or(Scoring::discs);
    }
    [[nodiscard]] bool is_human(Color color) const {
        return options_.play.two_players || color == human_;
    }
    [[nodiscard]] bool is_computers_turn() const {
        return !is_over(game_.board()) && !is_human(game_.board().turn());
    }

    [[nodiscard]] ViewOptions view() const {
        const auto name = [&](Color color) {
            return options_.play.two_players ? ""
                   : color == human_         ? human_name
                                             : computer_options_.name();
        };
        return {.color = console_.color,
                .legal_moves = !options_.play.no_hints && !is_computers_turn(),
                .black = name(Color::black),
                .white = name(Color::white),
                .highlights = highlights_};
    }

    [[nodiscard]] std::string example_move() const {
        const auto moves = game_.board().legal_moves();
        return moves.empty() || is_computers_turn() ? "c3" : to_string(*moves.begin());
    }

    [[nodiscard]] std::string result_text() const {
        const int lead = margin(game_.board(), Color::black, scoring());
        const Color winner = lead > 0 ? Color::black : Color::white;
        const std::string verdict =
            lead == 0 ? "a draw" : to_string(winner) + " wins by " + std::to_string(std::abs(lead));
        const bool is_triumph = lead != 0 && !options_.play.two_players && winner == human_;
        return "Game over, " + discs_text(game_.board()) + ": " + verdict +
               (is_triumph ? ". Well played!" : ".");
    }

    [[nodiscard]] std::string resume_command() const {
        const bool is_usual = game_.board(0) == DynamicBoard{};
        std::string command =
            "reversi play " + (is_usual ? to_transcript(game_) : "\"" + to_string(game_) + "\"");
        if (options_.play.two_players)
            command += " --two-players";
        else
            command += computer_options_.strength_flags() +
                       (human_ == Color::white ? " --color white" : "");
        if (scoring() == Scoring::tournament)
            command += " --scoring tournament";
        return options_.play.no_hints ? command + " --no-hints" : command;
    }

    void save_if_changed() {
        if (options_.save.empty() || saved_ == game_)
            return;
        try {
            if (const std::optional<std::string> path = saver_.keep_up(game_, view()))
                screen_.say(
                    printable("The file holds another game, so this one goes to " + *path + "."));
        } catch (const Failure& problem) {
            // Once the game is under way, ending it would lose more than it saved.
            screen_.say("Not saved: " + printable(problem.what()) + ".");
        }
        saved_ = game_;
    }

    void make_forced_pass() {
        if (!must_pass(game_.board()))
            return;
        screen_.say(capitalized(game_.board().turn()) + " has no move, and passes.");
        if (!game_.redo())
            game_.play(Move::pass()).value();
    }

    void play(Move move) {
        const Expected<Played> played = game_.play(move);
        if (!played)
            throw Failure{"cannot play " + to_string(move) + ": " + played.error().message()};
        screen_.animate(game_, played->ply, view());
    }

    void play_computers_move() {
        const DynamicBoard board = game_.board();
        screen_.draw(game_, view());
        screen_.show_status("Thinking...");
        const Limits limits = computer_options_.limits(platform::interrupted);
        const SearchResult result =
            computer_.player(board.variant(), scoring()).search(board, limits);
        if (result.move && !platform::interrupted()) {
            screen_.say(capitalized(board.turn()) + " plays " + to_string(*result.move) + ".");
            play(*result.move);
        }
    }

    /// False for `quit`.
    bool try_to_obey(std::string_view line) {
        std::string_view rest = line;
        const std::string command = lower_case(take_word(rest));
        if (command == "quit" || command == "q" || command == "exit")
            return false;
        try {
            if (!command.empty())
                obey(command, std::string{rest}, line);
        } catch (const Failure& problem) {
            const std::string message = printable(problem.what());
            screen_.say(in_capitals(message.substr(0, 1)) + message.substr(1) + ".");
        }
        return true;
    }

    void obey(const std::string& command, const std::string& argument, std::string_view line) {
        if (const Expected<Move> move = parse_move(line))
            play(*move);
        else if (command == "help" || command == "?")
            screen_.say(play_help);
        else if (command == "hint" || command == "h")
            hint();
        else if (command == "undo" || command == "u")
            undo();
        else if (command == "redo" || command == "r")
            redo();
        else if (command == "moves")
            screen_.say(game_.ply() == 0 ? "No moves yet." : joined(game_.moves()));
        else if (command == "new")
            begin(DynamicGame{new_board(), Passes::manual}, "A new game.");
        else if ((command == "swap" || command == "level" || command == "strength") &&
                 options_.play.two_players)
            throw Failure{"there is no computer in this game"};
        else if (command == "swap")
            human_ = opponent(human_);
        else if (command == "level")
            set_computer({.level = parse_choice<Level>(argument, level_names)});
        else if (command == "strength")
            set_computer({.strength = parse_int(argument, 0, 100)});
        else if (command == "save" || command == "replace" || command == "load")
            use_file(command, argument);
        else
            throw Failure{in_quotes(trim(line)) + " is not a square or a command; try help"};
    }

    [[nodiscard]] DynamicBoard new_board() const {
        return or_fail(starting_board(game_.board().variant(),
                                      options_.rules.start.value_or(Start::fixed),
                                      options_.rules.handicap));
    }

    /// Throws `Failure` if it cannot play on that board.
    void prepare_computer(const DynamicGame& game) {
        if (!options_.play.two_players)
            computer_.player(game.board().variant(), scoring()).reset();
    }

    void begin(const DynamicGame& game, const std::string& news) {
        prepare_computer(game);
        game_ = game;
        saver_.begin(game);
        screen_.say(news);
    }

    void use_file(const std::string& command, std::string path) {
        if (path.size() >= 2 && (path[0] == '"' || path[0] == '\'') && path.back() == path[0])
            path = path.substr(1, path.size() - 2);
        if (path.empty())
            throw Failure{"name the file, as in: " + command + " game.ggf"};
        if (command == "load")
            return load(path);
        if (!saver_.save(path, game_, view(), /*replaces_anything=*/command == "replace"))
            throw Failure{"not saved: " + path +
                          " holds something other than this game; to write over it, type replace " +
                          path};
        screen_.say("Saved to " + printable(path) + ".");
    }

    void load(const std::string& path) {
        try {
            begin(load_game(path, options_.rules, console_), "Loaded " + printable(path) + ".");
        } catch (const Failure& problem) {
            throw Failure{std::string{"not loaded: "} + problem.what()};
        }
    }

    /// Takes the level or the strength of `wanted`, in place of any searcher and limits.
    void set_computer(const PlayerOptions& wanted) {
        computer_options_ = {.level = wanted.level,
                             .seed = computer_options_.seed,
                             .memory = computer_options_.memory,
                             .threads = computer_options_.threads,
                             .variety = computer_options_.variety,
                             .strength = wanted.strength,
                             .book = computer_options_.book,
                             .weights = computer_options_.weights,
                             .character = computer_options_.character};
        computer_ = PlayerCache{factory_, computer_options_};
    }

    void undo() {
        bool has_undone = false;
        if (options_.play.two_players) {
            if (const std::optional<Square> last = game_.last_square())
                has_undone = game_.undo(game_.board().at(*last).value_or(human_));
        } else {
            has_undone = game_.undo(human_);
        }
        if (!has_undone)
            throw Failure{"there is no move to take back"};
        screen_.say("Took back " + to_string(game_.undone_moves().front()) + ".");
    }

    /// On to the next choice that a person made.
    void redo() {
        if (!game_.redo())
            throw Failure{"there is no move to play again"};
        while ((is_computers_turn() || must_pass(game_.board())) && game_.redo()) {
        }
    }

    void hint() {
        const DynamicBoard& board = game_.board();
        if (is_over(board))
            throw Failure{"the game is over"};
        screen_.show_status("Thinking...");
        const Limits limits = adviser_options(options_.player).limits(platform::interrupted);
        const SearchResult result =
            adviser_.player(board.variant(), scoring()).analyze(board, limits, 3);
        std::string text;
        for (const RatedMove& rated : result.moves)
            text += (text.empty() ? "Hint: " : ", ") + to_string(rated.move) + " (" +
                    to_string(rated.score) + ")";
        screen_.say(text);
        if (result.move && !result.move->is_pass())
            highlights_ = {result.move->square()};
    }

    const Options& options_;
    const Console& console_;
    const PlayerFactory& factory_;
    PlayerOptions computer_options_;
    PlayerCache computer_;
    PlayerCache adviser_;
    DynamicGame game_;
    DynamicGame saved_ = game_;
    /// The position at the last prompt, so that a result is announced once.
    std::optional<DynamicBoard> announced_;
    Color human_;
    std::vector<Square> highlights_;
    Screen screen_;
    GameSaver saver_;
};

} // namespace

int run_play(const Options& options, const Console& console, const PlayerFactory& factory) {
    if (!options.play.load.empty() && !options.operands.empty())
        throw BadUsage{"give a position or --load, but not both"};
    Table{options, console, factory}.run();
    return exit_success;
}

} // namespace reversi::tool
