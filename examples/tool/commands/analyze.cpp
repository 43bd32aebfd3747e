#include <algorithm>

#include <reversi/reversi.hpp>

#include "tool/analysis/review.hpp"
#include "tool/commands/commands.hpp"
#include "tool/platform/platform.hpp"
#include "tool/support/failure.hpp"
#include "tool/support/json.hpp"
#include "tool/support/records.hpp"

namespace reversi::tool {
namespace {

/// None for a line a move, as text or JSON.
std::optional<Format> analysis_format(const Options& options) {
    if (!options.to.empty())
        return options.to == "text" ? std::nullopt : std::optional{*parse_format(options.to)};
    const std::optional<Format> named = format_of_path(options.output);
    const bool fits = named == Format::ggf || named == Format::pgn || named == Format::sgf ||
                      named == Format::svg;
    return fits && !options.json ? named : std::nullopt;
}

class Analysis {
public:
    Analysis(const Options& options, const Console& console, const PlayerFactory& factory)
        : options_(options), console_(console), format_(analysis_format(options)),
          progress_(console),
          file_(options.operands[0], options.rules, console, {.only = options.record}),
          output_(options.output, console), players_(factory, options.player) {
        if (options.json && format_)
            throw BadUsage{"--json and --to " + options.to + " ask for different things"};
    }

    int run() {
        bool has_analyzed = false;
        while (const Expected<Record>* record = file_.next()) {
            if (format_ == Format::svg && has_analyzed) {
                complain(file_.describe("a chart shows one game; choose it with --record"));
                break;
            }
            if (*record)
                analyze_record(**record);
            else
                complain(file_.describe(record->error()));
            has_analyzed = has_analyzed || record->has_value();
        }
        progress_.clear();
        output_.finish(!has_failed_ && !platform::interrupted());
        return has_failed_ ? exit_failure : exit_success;
    }

private:
    void complain(const std::string& message) {
        progress_.warn(message);
        has_failed_ = true;
    }

    void write(const std::string& text) {
        progress_.clear();
        output_.write(text);
        console_.out.flush();
    }

    /// Every legal move, best first; nothing if Ctrl-C came.
    std::vector<RatedMove> rate_moves(const DynamicBoard& board) {
        Limits limits = options_.player.limits();
        limits.stop = platform::interrupted;
        const Scoring scoring = options_.rules.scoring.value_or(file_.convention());
        SearchResult result =
            players_.player(board.size(), scoring).analyze(board, limits, all_moves);
        return platform::interrupted() ? std::vector<RatedMove>{} : std::move(result.moves);
    }

    void analyze_record(const Record& record) {
        // A format that cannot hold the game should show before the work is done.
        if (format_) {
            if (const Expected<std::string> trial = write_record(record, *format_); !trial)
                return complain(file_.describe(trial.error().cause()));
        }
        // A game's analysis does not depend on the games before it.
        players_.reset();
        const bool is_table = !format_ && !options_.json;
        if (is_table)
            write((file_.number() > 1 && !options_.record ? "\nRecord " : "Record ") +
                  std::to_string(file_.number()) + ": " + title_of(record) +
                  "\n  no.  side   move    score    best    score     lost\n");
        if (record.moves.empty()) {
            analyze_position(record);
            return;
        }
        const std::vector<MoveReview> reviews = review_game(record);
        if (format_ == Format::svg)
            write(draw_chart(record, reviews));
        else if (format_)
            write_as_record(annotated(record, reviews));
        for (const Color color : {Color::black, Color::white}) {
            const SideReview side = review_of_side(reviews, color);
            if (is_table)
                write(to_string(color) + " found a best move in " +
                      std::to_string(side.best_moves) + " of " +
                      counted(static_cast<std::uint64_t>(side.moves), "turn") + ", and lost " +
                      with_decimals(side.discs_lost, 2) + " discs\n");
        }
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
    void analyze_position(Record record) {
        const std::vector<RatedMove> rated = rate_moves(record.start);
        record.scores.clear();
        for (const RatedMove& one : rated) {
            write_line({0, 1, record.start.turn(), one, rated[0]});
            record.scores.push_back({one.move, nominal_discs(one.score)});
        }
        if (format_ && format_ != Format::svg && !rated.empty())
            record.comment += (record.comment.empty() ? "Best is " : " Best is ") +
                              to_string(rated[0].move) + " (" + to_string(rated[0].score) + ").";
        write_as_record(record);
    }

    void write_as_record(const Record& record) {
        if (!format_)
            return;
        if (const Expected<std::string> text = write_record(record, *format_))
            write(*text);
        else
            complain(file_.describe(text.error().cause()));
    }

    void write_line(const MoveReview& review) {
        if (format_)
            return;
        const std::optional<double> lost = review.discs_lost();
        if (options_.json) {
            Json json;
            json.integer("record", file_.number()).integer("number", review.number);
            json.text("color", to_string(review.mover)).move("move", review.played.move);
            json.score(review.played.score).move("best", review.best.move);
            write(json.score(review.best.score, "best_").number("lost", lost).str() + "\n");
            return;
        }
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
    bool has_failed_ = false;
};

} // namespace

int run_analyze(const Options& options, const Console& console, const PlayerFactory& factory) {
    return Analysis{options, console, factory}.run();
}

} // namespace reversi::tool
