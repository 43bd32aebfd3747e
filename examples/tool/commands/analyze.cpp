#include <algorithm>

#include <reversi/reversi.hpp>

#include "tool/analysis/review.hpp"
#include "tool/commands/commands.hpp"
#include "tool/commands/json.hpp"
#include "tool/platform/platform.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {
namespace {

/// None for a line a move, as text or JSON.
std::optional<Format> analysis_format(const Options& options) {
    if (!options.to.empty())
        return format_named(options.to);
    const std::optional<Format> named = format_of_path(options.output);
    const bool fits = named == Format::ggf || named == Format::pgn || named == Format::sgf ||
                      named == Format::svg;
    return fits && !options.json ? named : std::nullopt;
}

class Analysis {
public:
    Analysis(const Options& options, const Console& console, const PlayerFactory& factory)
        : options_(options), console_(console), format_(analysis_format(options)),
          progress_(console), file_(options.operands[0], options.rules, console,
                                    {.progress = &progress_, .only = options.record}),
          output_(options.output, console), players_(factory, options.player) {
        if (options.json && format_)
            throw BadUsage{"--json and --to " + options.to + " ask for different things"};
    }

    int run() {
        for (bool is_first = true; const Record* record = file_.next(); is_first = false) {
            if (format_ == Format::svg && !is_first) {
                file_.reject("a chart shows one game; choose it with --record");
                break;
            }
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

    /// Every legal move, best first; nothing if Ctrl-C came.
    std::vector<RatedMove> rate_moves(const DynamicBoard& board) {
        const Limits limits = options_.player.limits(platform::interrupted);
        const Scoring scoring = options_.rules.scoring.value_or(file_.convention());
        SearchResult result =
            players_.player(board.size(), scoring).analyze(board, limits, all_moves);
        return platform::interrupted() ? std::vector<RatedMove>{} : std::move(result.moves);
    }

    void analyze_record(const Record& record) {
        // A format that cannot hold the game should show before the work is done.
        if (format_) {
            if (const Expected<std::string> trial = write_record(record, *format_); !trial)
                return file_.reject(trial.error().cause());
        }
        // A game's analysis does not depend on the games before it.
        players_.reset();
        const bool is_table = !format_ && !options_.json;
        if (is_table)
            write((file_.number() > 1 && !options_.record ? "\nRecord " : "Record ") +
                  std::to_string(file_.number()) + ": " + title_of(record) +
                  "\n  no.  side   move    score    best    score     lost\n");
        if (record.moves.empty())
            return analyze_position(record);
        const std::vector<MoveReview> reviews = review_game(record);
        if (format_ == Format::svg)
            write(draw_chart(record, reviews));
        else if (format_)
            write_as_record(annotated(record, reviews));
        else if (is_table)
            write(summary_of_side(reviews, Color::black) + "\n" +
                  summary_of_side(reviews, Color::white) + "\n");
    }

    std::vector<MoveReview> review_game(const Record& record) {
        std::vector<MoveReview> reviews;
        DynamicBoard board = record.start;
        for (std::size_t ply = 0; ply < record.moves.size(); ++ply) {
            const Move move = record.moves[ply].move;
            if (!move.is_pass()) {
                const int number = static_cast<int>(reviews.size()) + 1;
                progress_.show("record " + with_commas(file_.number()) + ", move " +
                               std::to_string(number));
                const std::vector<RatedMove> rated = rate_moves(board);
                const auto played = std::find_if(rated.begin(), rated.end(),
                                                 [&](const auto& one) { return one.move == move; });
                if (played == rated.end())
                    break;
                const RatedMove& best = played->score >= rated[0].score ? *played : rated[0];
                reviews.push_back({ply, number, board.turn(), *played, best});
                write_line(reviews.back());
            }
            board.play_unchecked(move);
        }
        return reviews;
    }

    /// With no moves to judge, it rates those that could be played.
    void analyze_position(const Record& record) {
        const std::vector<RatedMove> rated = rate_moves(record.start);
        for (const RatedMove& one : rated)
            write_line({0, 1, record.start.turn(), one, rated[0]});
        write_as_record(annotated_position(record, rated));
    }

    void write_as_record(const Record& record) {
        if (!format_)
            return;
        if (const Expected<std::string> text = write_record(record, *format_))
            write(*text);
        else
            file_.reject(text.error().cause());
    }

    void write_line(const MoveReview& review) {
        if (format_)
            return;
        if (options_.json)
            return write(review_json(file_.number(), review) + "\n");
        const std::optional<double> lost = review.discs_lost();
        std::string row = pad_left(std::to_string(review.number), 5) + "  " +
                          to_string(review.mover) + pad_left(to_string(review.played.move), 6) +
                          pad_left(to_string(review.played.score), 9);
        if (review.played.score < review.best.score)
            row += pad_left(to_string(review.best.move), 8) +
                   pad_left(to_string(review.best.score), 9) +
                   pad_left(lost ? with_decimals(*lost, 2) : "-", 9);
        write(row + "\n");
    }

    const Options& options_;
    const Console& console_;
    std::optional<Format> format_;
    Progress progress_;
    RecordFile file_;
    Output output_;
    PlayerCache players_;
};

} // namespace

int run_analyze(const Options& options, const Console& console, const PlayerFactory& factory) {
    return Analysis{options, console, factory}.run();
}

} // namespace reversi::tool
