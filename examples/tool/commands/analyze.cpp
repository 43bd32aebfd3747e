#include <memory>

#include <reversi/coach.hpp>
#include <reversi/openings.hpp>

#include "tool/analysis/review.hpp"
#include "tool/analysis/tables.hpp"
#include "tool/commands/commands.hpp"
#include "tool/commands/json.hpp"
#include "tool/platform/platform.hpp"
#include "tool/support/crew.hpp"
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

/// The threads take a position each, so that even one game keeps them busy.
class Analysis {
public:
    Analysis(const Options& options, const Console& console, const PlayerFactory& factory)
        : options_(options), console_(console), format_(analysis_format(options)),
          progress_(console), output_(options.output, console),
          file_(options.operands[0], options.rules, console,
                {.progress = &progress_, .only = options.record, .shard = options.shard}),
          players_(players_for_threads(factory, options.player,
                                       static_cast<std::size_t>(options.player.threads))),
          crew_(options.player.threads) {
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
            add_record(*record, is_first);
        }
        crew_.finish();
        progress_.clear();
        output_.finish(file_);
        return file_.exit_status();
    }

private:
    /// A record, and the verdicts that have come in.
    struct Subject {
        Record record;
        RecordPlace place;
        Scoring scoring = Scoring::discs;
        /// The last opening that its game reaches.
        std::optional<std::string_view> opening = std::nullopt;
        std::vector<MoveReview> reviews = {};
    };

    using Shared = std::shared_ptr<Subject>;

    [[nodiscard]] bool is_table() const { return !format_ && !options_.json && !options_.summary; }

    void write(const std::string& text) {
        progress_.clear();
        output_.write(text);
        flush_output(console_);
    }

    /// Has every legal move rated, for `report`. Nothing is reported from the first position that
    /// Ctrl-C cut short.
    template <class Report>
    void rate_moves(const DynamicBoard& board, Scoring scoring, const Report& report) {
        crew_.add([this, board, scoring, report](std::size_t hand) {
            SearchResult analysis;
            if (!platform::interrupted())
                analysis = analyze_for_review(players_[hand].player(board.variant(), scoring),
                                              board, options_.player.limits(platform::interrupted),
                                              options_.review);
            return
                [this, report, analysis = std::move(analysis), is_cut = platform::interrupted()] {
                    is_cut_ = is_cut_ || is_cut;
                    if (!is_cut_)
                        report(analysis);
                };
        });
    }

    void add_record(const Record& record, bool is_first) {
        // A format that cannot hold the game should show before the work is done.
        if (format_) {
            if (const Expected<std::string> trial = write_record(record, *format_); !trial)
                return file_.reject(trial.error().cause());
        }
        const Shared subject = std::make_shared<Subject>(
            Subject{record, file_.place(), options_.rules.scoring.value_or(file_.convention())});
        if (is_table())
            crew_.then([this, subject, is_first] {
                if (!is_cut_)
                    write((is_first ? "Record " : "\nRecord ") +
                          std::to_string(subject->place.number) + ": " + title_of(subject->record) +
                          "\n" + moves_heading());
            });
        if (record.moves.empty() && !options_.summary)
            add_position(subject);
        else
            add_game(subject);
    }

    void add_game(const Shared& subject) {
        DynamicGame game{subject->record.start, Passes::manual};
        std::optional<std::string_view> opening = opening_name(game);
        int number = 0;
        for (const RecordedMove& ply : subject->record.moves) {
            const DynamicBoard board = game.board();
            const int index = game.play(ply.move).value().ply;
            if (ply.move.is_pass())
                continue;
            ++number;
            if (const std::optional<std::string_view> name = opening_name(game.board()))
                opening = name;
            if (index < subject->record.dealt_moves)
                continue;
            rate_moves(board, subject->scoring,
                       [=, this, move = ply.move](const SearchResult& analysis) {
                           subject->reviews.push_back(or_fail(review(board, move, analysis)));
                           subject->reviews.back().ply = index;
                           write_move(*subject, number, subject->reviews.back(), opening);
                           progress_.show("record " + with_commas(subject->place.number) +
                                          ", move " + std::to_string(number));
                       });
        }
        subject->opening = opening;
        crew_.then([this, subject] { conclude(*subject); });
    }

    /// A game that Ctrl-C cut short keeps its verdicts, but gets no line of a summary.
    void conclude(const Subject& subject) {
        const auto& [record, place, scoring, opening, reviews] = subject;
        if (is_cut_ && (options_.summary || reviews.empty()))
            return;
        if (options_.summary)
            write(options_.json ? game_review_json(place.number, record, reviews, opening) + "\n"
                                : game_row(place.number, record, reviews, opening));
        else if (format_ == Format::svg)
            write(draw_chart(record, reviews));
        else if (format_)
            write_as_record(annotated(record, reviews), place);
        else if (is_table())
            write((opening ? "Opening: " + std::string{*opening} + "\n" : "") +
                  summary_of_side(reviews, Color::black) + "\n" +
                  summary_of_side(reviews, Color::white) + "\n");
    }

    /// With no moves to judge, it rates those that could be played.
    void add_position(const Shared& subject) {
        rate_moves(subject->record.start, subject->scoring,
                   [this, subject](const SearchResult& analysis) {
                       const DynamicBoard& board = subject->record.start;
                       for (const RatedMove& rated : analysis.moves) {
                           DynamicGame game{board, Passes::manual};
                           game.play(rated.move).value();
                           write_move(*subject, 1, or_fail(review(board, rated.move, analysis)),
                                      opening_name(game));
                       }
                       if (format_)
                           write_as_record(annotated_position(subject->record, analysis.moves),
                                           subject->place);
                   });
    }

    /// Precondition: there is a format.
    void write_as_record(const Record& record, RecordPlace place) {
        if (const Expected<std::string> text = write_record(record, format_.value()))
            write(*text);
        else
            file_.reject(text.error().cause(), place);
    }

    void write_move(const Subject& subject, int number, const MoveReview& verdict,
                    std::optional<std::string_view> opening) {
        if (!format_ && !options_.summary)
            write(options_.json ? review_json(subject.place.number, number, verdict, opening) + "\n"
                                : move_rows(number, verdict));
    }

    const Options& options_;
    const Console& console_;
    std::optional<Format> format_;
    Progress progress_;
    /// First, so that no other command changes a file between its reading and its writing.
    Output output_;
    RecordFile file_;
    std::vector<PlayerCache> players_;
    bool is_cut_ = false;
    /// Last, since its jobs use the rest.
    Crew crew_;
};

} // namespace

int run_analyze(const Options& options, const Console& console, const PlayerFactory& factory) {
    return Analysis{options, console, factory}.run();
}

} // namespace reversi::tool
