#include <algorithm>
#include <chrono>
#include <filesystem>

#include <reversi/openings.hpp>

#include "tool/commands/commands.hpp"
#include "tool/commands/json.hpp"
#include "tool/platform/platform.hpp"
#include "tool/players/books.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {
namespace {

/// For a name that `open_book` would not take for a file's.
void require_file_name(const std::string& path) {
    if (path == "built-in" || path == "none" || path == "-" || path.empty())
        throw BadUsage{"a book is written to a file, and " + in_quotes(path) + " names none"};
}

Book book_if_any(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored) ? open_book(path) : Book{};
}

std::string book_summary(const Book& book, const std::string& path) {
    return path + " has " + counted(book.position_count(), "position") + " of " +
           to_string(book.variant());
}

/// Where the command line is silent, a book says what the game is. A board string of another size
/// is still read as what it is.
Rules rules_beside(const Book& book, Rules rules) {
    if (!rules.size && book.board_size() != Size{})
        rules.size = book.board_size();
    rules.usual = book.variant();
    if (!rules.scoring)
        rules.scoring = book.scoring();
    return rules;
}

class BookBuild {
    using Builder = BookBuilder<DynamicBoard>;
    using Watch = std::chrono::steady_clock;

public:
    BookBuild(const Options& options, const Console& console)
        : options_(options), console_(console), progress_(console), file_(options.book.file),
          saved_(book_if_any(file_.path())), base_(options.player.book.value_or(BookChoice{})),
          rules_(rules_beside(saved_.bytes().empty() ? base_.book : saved_, options.rules)),
          builder_(make_builder()) {}

    int run() {
        or_fail(builder_.add(saved_), file_.path());
        or_fail(builder_.add(base_.book), base_.name);
        const int status = options_.book.games.empty() ? exit_success : read_seeds();

        const auto wanted = static_cast<std::size_t>(options_.book.positions);
        if (!options_.book.games.empty() && builder_.position_count() >= wanted)
            progress_.warn("the book already has " +
                           counted(builder_.position_count(), "position") +
                           ", so the games add none; raise --positions");
        bool has_searched = false;
        while (!platform::interrupted() && builder_.grow(wanted)) {
            has_searched = true;
            if (Watch::now() >= next_save_)
                save();
            if (progress_.is_due())
                progress_.show(with_commas(builder_.position_count()) + " of " +
                               counted(wanted, "position"));
        }
        // With no search made, Ctrl-C has nothing to keep.
        const bool has_copying = saved_.bytes().empty() || base_.book.position_count() > 0;
        if (has_searched || (has_copying && !platform::interrupted()))
            save();
        progress_.clear();
        if (saved_.bytes().empty())
            return status;
        const bool is_complete = saved_.position_count() < wanted && !platform::interrupted();
        progress_.print(book_summary(saved_, file_.path()) +
                        (is_complete ? "; there are no more to add" : ""));
        return status;
    }

private:
    /// The most work that a crash loses, unless the book takes long to save.
    static constexpr std::chrono::seconds between_saves{5};

    [[nodiscard]] Builder make_builder() const {
        const PlayerOptions& player = options_.player;
        return or_fail(Builder::create(read_position(options_.operands, rules_).board(),
                                       {.limits = player.limits(platform::interrupted),
                                        .scoring = rules_.scoring.value_or(Scoring::discs),
                                        .memory = player.memory.value_or(BookOptions{}.memory),
                                        .threads = player.threads,
                                        .shard = static_cast<int>(options_.shard.index),
                                        .shards = static_cast<int>(options_.shard.count)}));
    }

    int read_seeds() {
        RecordFile file{options_.book.games, rules_, console_, {.progress = &progress_}};
        bool has_seed = false;
        while (const Record* record = file.next()) {
            const Expected<void> added =
                builder_.add(or_fail(to_game<DynamicBoard>(*record)), options_.book.game_moves);
            if (!added)
                file.reject(added.error().cause());
            has_seed = has_seed || added.has_value();
            if (progress_.is_due())
                progress_.show(counted(file.number(), "game"));
        }
        if (!has_seed && !platform::interrupted())
            throw Failure{options_.book.games + " has no game that the book can use"};
        return file.exit_status();
    }

    void save() {
        const Watch::time_point start = Watch::now();
        saved_ = builder_.book();
        file_.replace(saved_.bytes());
        next_save_ = Watch::now() + std::max<Duration>(between_saves, 50 * (Watch::now() - start));
    }

    const Options& options_;
    const Console& console_;
    Progress progress_;
    AtomicFile file_;
    /// What the file held when it was last read or written.
    Book saved_;
    BookChoice base_;
    Rules rules_;
    Builder builder_;
    Watch::time_point next_save_ = Watch::now() + between_saves;
};

int probe_book(const Options& options, const Console& console) {
    const BookChoice choice =
        options.player.book ? *options.player.book : BookChoice{"built-in", open_book("built-in")};
    const Book& book = choice.book;
    const Rules rules = rules_beside(book, options.rules);
    const DynamicGame game = read_position(options.operands, rules);
    const DynamicBoard& board = game.board();
    or_fail(book.fits(board.variant(), rules.scoring.value_or(Scoring::discs)), choice.name);

    SearchResult result =
        book.choose(board, options.player.variety, options.player.seed.value_or(0))
            .value_or(SearchResult{});
    result.moves = book.moves(board);
    const std::optional<std::string_view> opening = opening_name(game);
    if (options.json) {
        console.out << probe_json(result, opening, book.position_count()) << '\n';
        return exit_success;
    }
    if (opening)
        console.out << *opening << "\n\n";
    for (const RatedMove& rated : result.moves)
        console.out << pad_left(to_string(rated.move), 5) << pad_left(to_string(rated.score), 8)
                    << "  " << joined(rated.line) << '\n';
    if (result.move)
        console.out << "\nBook move for " << to_string(board.turn()) << ": "
                    << to_string(*result.move) << '\n';
    else
        console.out << "The position is not among the book's " << with_commas(book.position_count())
                    << ".\n";
    return exit_success;
}

int merge_book_files(const Options& options, const Console& console) {
    AtomicFile file{options.book.file};
    std::vector<Book> books;
    // The first that says its variant, and the first that says its scoring, bind the rest.
    std::optional<Variant> variant;
    std::optional<Scoring> scoring;
    for (const std::string& name : options.operands) {
        const Book& book = books.emplace_back(open_book(name));
        if (!variant && !book.bytes().empty())
            variant = book.variant();
        if (!scoring)
            scoring = book.scoring();
        or_fail(book.fits(variant.value_or(Variant{}), scoring.value_or(Scoring::discs)), name);
    }
    const Book whole = or_fail(merge_books(books));
    file.replace(whole.bytes());
    console.out << book_summary(whole, options.book.file) << '\n';
    return exit_success;
}

} // namespace

int run_book(const Options& options, const Console& console, const PlayerFactory& /*factory*/) {
    if (!options.book.action)
        throw BadUsage{"book needs one of build, probe and merge"};
    if (options.book.action == BookAction::probe)
        return probe_book(options, console);
    require_file_name(options.book.file);
    return options.book.action == BookAction::build ? BookBuild{options, console}.run()
                                                    : merge_book_files(options, console);
}

} // namespace reversi::tool
