#include <reversi/coach.hpp>
#include <reversi/openings.hpp>

#include "tool/analysis/review.hpp"
#include "tool/analysis/tables.hpp"
#include "tool/commands/commands.hpp"
#include "tool/commands/json.hpp"
#include "tool/platform/platform.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {
namespace {

/// None for a line a move or a game, as text or JSON.
std::optional<Format> analysis_format(const Options& options) {
    if (!options.to.empty())
        return format_named(options.to);
    const std::optional<Format> named = format_of_path(options.output);
    const bool fits = named == Format::ggf || named == Format::pgn || named == Format::sgf ||
                      named == Format::svg;
    return fits && !options.json && !options.summary ? named : std::nullopt;
}

class Analysis {
public:
    Analysis(const Options& options, const Console& console, const PlayerFactory& factory)
        : options_(options), console_(console), format_(analysis_format(options)),
          progress_(console), output_(options.output, console),
          file_(options.operands[0], options.rules, console,
                {.progress = &progress_, .only = options.record}),
          players_(factory, options.player) {
        if ((options.json || options.summary) && format_)
            throw BadUsage{(options.json ? "--json and --to " : "--summary and --to ") +
                           options.to + " ask for different things"};
    }

    int run() {
        for (bool is_first = true; const Record* record = file_.next(); is_first = false) {
            if (format_ == Format::svg && !is_first) {
                file_.reject("a chart shows one game; choose it with --record");
                break;
            }
            if (is_first && options_.summary && !options_.json)
                write(games_heading());
            analyze_record(*record);
        }
        progress_.clear();
        output_.finish(file_);
        return file_.exit_status();
    }

private:
    void write(const std::string& text) {
        progress_.clear();
        output_.write(text);
        flush_output(console_);
    }

    /// Of every legal move, or of none if Ctrl-C came.
    SearchResult rate_moves(const DynamicBoard& board) {
        const Limits limits = options_.player.limits(platform::interrupted);
        const Scoring scoring = options_.rules.scoring.value_or(file_.convention());
        SearchResult result = analyze_for_review(players_.player(board.size(), scoring), board,
                                                 limits, options_.review);
        return platform::interrupted() ? SearchResult{} : std::move(result);
    }

    void analyze_record(const Record& record) {
        // A format that cannot hold the game should show before the work is done.
        if (format_) {
            if (const Expected<std::string> trial = write_record(record, *format_); !trial)
                return file_.reject(trial.error().cause());
        }
        if (options_.summary)
            return summarize(record);
        const bool is_table = !format_ && !options_.json;
        if (is_table)
            write((file_.number() > 1 && !options_.record ? "\nRecord " : "Record ") +
                  std::to_string(file_.number()) + ": " + title_of(record) + "\n" +
                  moves_heading());
        if (record.moves.empty())
            return analyze_position(record);
        const std::vector<MoveReview> reviews = review_game(record);
        if (format_ == Format::svg)
            write(draw_chart(record, reviews));
        else if (format_)
            write_as_record(annotated(record, reviews));
        else if (is_table)
            write((opening_ ? "Opening: " + std::string{*opening_} + "\n" : "") +
                  summary_of_side(reviews, Color::black) + "\n" +
                  summary_of_side(reviews, Color::white) + "\n");
    }

    /// A game that Ctrl-C cut short gets no line.
    void summarize(const Record& record) {
        const std::vector<MoveReview> reviews = review_game(record);
        if (!platform::interrupted())
            write(options_.json ? game_review_json(file_.number(), record, reviews, opening_) + "\n"
                                : game_row(file_.number(), record, reviews, opening_));
    }

    std::vector<MoveReview> review_game(const Record& record) {
        std::vector<MoveReview> reviews;
        DynamicGame game{record.start, Passes::manual};
        opening_ = opening_name(game);
        int number = 0;
        for (const RecordedMove& ply : record.moves) {
            const DynamicBoard board = game.board();
            const Played played = game.play(ply.move).value();
            if (ply.move.is_pass())
                continue;
            ++number;
            if (const std::optional<std::string_view> name = opening_name(game.board()))
                opening_ = name;
            if (played.ply < record.dealt_moves)
                continue;
            progress_.show("record " + with_commas(file_.number()) + ", move " +
                           std::to_string(number));
            const SearchResult analysis = rate_moves(board);
            if (analysis.moves.empty())
                break;
            reviews.push_back(or_fail(review(board, ply.move, analysis)));
            reviews.back().ply = played.ply;
            write_move(number, reviews.back());
        }
        return reviews;
    }

    /// With no moves to judge, it rates those that could be played.
    void analyze_position(const Record& record) {
        const SearchResult analysis = rate_moves(record.start);
        for (const RatedMove& rated : analysis.moves) {
            DynamicGame game{record.start, Passes::manual};
            game.play(rated.move).value();
            opening_ = opening_name(game);
            write_move(1, or_fail(review(record.start, rated.move, analysis)));
        }
        write_as_record(annotated_position(record, analysis.moves));
    }

    void write_as_record(const Record& record) {
        if (!format_)
            return;
        if (const Expected<std::string> text = write_record(record, *format_))
            write(*text);
        else
            file_.reject(text.error().cause());
    }

    void write_move(int number, const MoveReview& verdict) {
        if (!format_ && !options_.summary)
            write(options_.json ? review_json(file_.number(), number, verdict, opening_) + "\n"
                                : move_rows(number, verdict));
    }

    const Options& options_;
    const Console& console_;
    std::optional<Format> format_;
    Progress progress_;
    /// First, so that no other command changes a file between its reading and its writing.
    Output output_;
    RecordFile file_;
    PlayerCache players_;
    /// The opening that the game has followed, up to the move in hand.
    std::optional<std::string_view> opening_;
};

} // namespace

int run_analyze(const Options& options, const Console& console, const PlayerFactory& factory) {
    return Analysis{options, console, factory}.run();
}

} // namespace reversi::tool
