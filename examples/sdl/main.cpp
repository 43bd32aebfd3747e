// A game in a window. It has one thread, so it learns and thinks for a slice of each frame.
//
//   reversi_sdl [STAGE]                  you are black; click a stage to start again
//   reversi_sdl STAGE FRAMES FILE.bmp    it plays itself for so many frames, and saves the last
#include <reversi/learn.hpp>

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <numbers>
#include <optional>
#include <random>
#include <string>

#include "canvas.hpp"

using namespace reversi;
using namespace std::chrono_literals;

namespace {

struct Stage {
    std::string_view name;
    Variant variant;
};

Variant with_holes() {
    Variant variant;
    for (const Square square : {Square{2, 1}, Square{6, 2}, Square{5, 6}, Square{1, 5}})
        variant.blocked.insert(square);
    return variant;
}

const std::array<Stage, 6> stages{{{"plain", {}},
                                   {"octagon", Variant::octagon()},
                                   {"cross", Variant::cross()},
                                   {"7x7", {.size = {7, 7}}},
                                   {"holes", with_holes()},
                                   {"fewest", {.goal = Goal::fewest}}}};

constexpr SDL_Rect whole{0, 0, 624, 724};
constexpr SDL_Rect field{24, 68, 576, 576};
constexpr SDL_Rect bar{104, 688, 416, 14};
constexpr SDL_Color backdrop{52, 58, 68, 255}, panel{72, 80, 92, 255}, gold{240, 190, 70, 255};
constexpr SDL_Color felt{36, 132, 88, 255}, seam{22, 88, 58, 255};
constexpr SDL_Color black{18, 18, 22, 255}, white{240, 240, 234, 255};

/// In seconds: how long a disc takes to turn over, and how long after its neighbor it begins.
constexpr double flip_time = 0.3, flip_lag = 0.08;

SDL_Rect button(std::size_t stage) {
    return {field.x + 2 + 96 * static_cast<int>(stage), 18, 92, 33};
}

SDL_Point middle(SDL_Rect area) {
    return {area.x + area.w / 2, area.y + area.h / 2};
}

/// One game on one stage.
class Table {
public:
    Table(const Stage& stage, bool plays_itself)
        : stage_(stage), plays_itself_(plays_itself), game_(starting_board(stage.variant).value()),
          options_{.level = Level::medium, .seed = plays_itself ? 0 : std::random_device{}()} {
        // The plain game's weights are built in. A game could also keep `bytes()` of learned ones.
        if (stage.variant.is_plain())
            engine_.emplace(options_);
        else
            learner_.emplace(
                Learner::create(game_.board(), {.games = plays_itself ? 1000 : 20'000}).value());
    }

    [[nodiscard]] bool is_loading() const { return !engine_; }
    [[nodiscard]] int ply() const { return game_.ply(); }

    void click(SDL_Point point) {
        for (const Square square : game_.board().legal_moves()) {
            if (const SDL_Rect area = cell(square);
                awaits_click() && SDL_PointInRect(&point, &area))
                play(square);
        }
    }

    /// One frame's work.
    void update(double seconds) {
        since_move_ += seconds;
        shown_chance_ += (chance_ - shown_chance_) * std::min(5 * seconds, 1.0);
        const DynamicBoard& board = game_.board();
        if (is_loading()) {
            if (const std::optional<LearnedEvaluator> weights = learner_->work(12ms))
                engine_.emplace(options_, *weights);
        } else if (is_over(board)) {
            chance_ = win_chance(Score::exact(margin(board, Color::black)), board);
        } else if (plays_itself_ || board.turn() == Color::white) {
            if (!is_thinking_)
                engine_->begin(board);
            is_thinking_ = true;
            // It thinks while the discs turn, and gives the same result until the next `begin`.
            if (const std::optional<SearchResult> result = engine_->think(8ms);
                result && is_still()) {
                const double chance = win_chance(result->score, board);
                if (board.legal_moves().size() > 1) // A forced move is not searched.
                    chance_ = board.turn() == Color::black ? chance : 1 - chance;
                play(result->move.value());
            }
        }
    }

    void draw(Canvas& canvas) const {
        const DynamicBoard& board = game_.board();
        for (std::size_t i = 0; i < stages.size(); ++i) {
            const bool is_chosen = &stages[i] == &stage_;
            canvas.box(button(i), is_chosen ? gold : panel);
            canvas.text(middle(button(i)), stages[i].name, is_chosen ? black : white);
        }
        for (int index = 0; index < board.size().area(); ++index) {
            if (const Square square = board.size().square(index); !board.is_blocked(square))
                draw_square(canvas, square);
        }
        const double part = is_loading() ? learner_->progress() : shown_chance_;
        canvas.box(bar, is_loading() ? panel : white);
        canvas.box({bar.x, bar.y, static_cast<int>(std::lround(part * bar.w)), bar.h},
                   is_loading() ? gold : black);
        canvas.text({middle(bar).x, bar.y - 20}, status(), white);
        for (const Color color : {Color::black, Color::white}) {
            const bool is_black = color == Color::black;
            const SDL_Point center{is_black ? field.x + 36 : field.x + field.w - 36, bar.y - 4};
            canvas.disc(center, 26, is_black ? black : white);
            canvas.text(center, std::to_string(disc_count(board, color)), is_black ? white : black);
        }
    }

private:
    [[nodiscard]] bool is_still() const { return since_move_ > flip_time + 6 * flip_lag; }
    [[nodiscard]] bool awaits_click() const {
        return !plays_itself_ && !is_loading() && game_.board().turn() == Color::black;
    }

    [[nodiscard]] SDL_Rect cell(Square square) const {
        const int side = field.w / stage_.variant.size.width;
        return {field.x + square.column() * side, field.y + square.row() * side, side, side};
    }

    [[nodiscard]] std::string status() const {
        const DynamicBoard& board = game_.board();
        const int lead = margin(board, Color::black); // It knows which way the goal counts.
        if (is_loading())
            return "learning this stage";
        if (is_over(board))
            return lead == 0 ? "a draw" : lead > 0 ? "black wins" : "white wins";
        return to_string(board.turn()) +
               (game_.last_move() == Move::pass() ? " again" : " to move") +
               (board.goal() == Goal::fewest ? "   fewest discs win" : "");
    }

    void play(Move move) {
        flipped_ = game_.flipped(game_.play(move).value().ply);
        since_move_ = 0;
        is_thinking_ = false;
    }

    /// How far a disc has turned, from 0 to 1. Each run of flipped discs has the nearest first.
    [[nodiscard]] double turned(Square square) const {
        for (const std::vector<Square>& run : flipped_) {
            if (const auto found = std::find(run.begin(), run.end(), square); found != run.end()) {
                const double wait = flip_lag * static_cast<double>(found - run.begin());
                return std::clamp((since_move_ - wait) / flip_time, 0.0, 1.0);
            }
        }
        return 1;
    }

    void draw_square(Canvas& canvas, Square square) const {
        const SDL_Rect area = cell(square);
        const SDL_Point center = middle(area);
        canvas.box({area.x - 1, area.y - 1, area.w + 2, area.h + 2}, seam);
        canvas.box({area.x + 1, area.y + 1, area.w - 2, area.h - 2}, felt);
        if (const std::optional<Color> disc = game_.board().at(square)) {
            const double face = -std::cos(std::numbers::pi * turned(square));
            const bool shows_black = (*disc == Color::black) == (face > 0);
            canvas.disc({center.x + 1, center.y + 3}, area.w * 5 / 12, seam, std::abs(face));
            canvas.disc(center, area.w * 5 / 12, shows_black ? black : white, std::abs(face));
        } else if (awaits_click() && validate(game_.board(), square)) {
            canvas.disc(center, 8, seam);
        }
        if (square == game_.last_square())
            canvas.disc(center, 6, gold);
    }

    const Stage& stage_;
    bool plays_itself_;
    Game<DynamicBoard> game_; // It makes forced passes by itself.
    EngineOptions options_;
    std::optional<Learner> learner_;
    std::optional<Engine<DynamicBoard>> engine_;
    bool is_thinking_ = false;
    std::vector<std::vector<Square>> flipped_;
    double since_move_ = 0;
    /// Black's chance to win, and the bar that glides after it.
    double chance_ = 0.5;
    double shown_chance_ = 0.5;
};

/// With a `screenshot` it plays itself, in a hurry, for `frames` after the stage is learned.
void run(const Stage& first, long frames, const char* screenshot) {
    Canvas canvas{"Reversi", whole.w, whole.h};
    const bool plays_itself = screenshot != nullptr;
    std::optional<Table> table{std::in_place, first, plays_itself};
    for (Uint32 before = SDL_GetTicks();;) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT)
                return;
            if (event.type != SDL_MOUSEBUTTONDOWN)
                continue;
            const SDL_Point point{event.button.x, event.button.y};
            table->click(point);
            for (std::size_t i = 0; i < stages.size(); ++i) {
                if (const SDL_Rect area = button(i); SDL_PointInRect(&point, &area))
                    table.emplace(stages[i], plays_itself);
            }
        }
        const Uint32 now = SDL_GetTicks();
        table->update(plays_itself ? 0.11 : (now - before) / 1000.0);
        before = now;
        canvas.box(whole, backdrop);
        table->draw(canvas);
        if (plays_itself && !table->is_loading() && --frames == 0)
            break;
        canvas.show();
        if (const Uint32 spent = SDL_GetTicks() - now; !plays_itself && spent < 16)
            SDL_Delay(16 - spent);
    }
    canvas.save(screenshot);
    std::cout << "played " << table->ply() << " plies\n";
}

} // namespace

int main(int argc, char** argv) {
    const auto is_named = [&](const Stage& stage) { return argc < 2 || stage.name == argv[1]; };
    const auto stage = std::find_if(stages.begin(), stages.end(), is_named);
    const long frames = argc == 4 ? std::strtol(argv[2], nullptr, 10) : 0;
    if (stage == stages.end() || (argc > 2 && frames < 1)) {
        std::cerr
            << "usage: reversi_sdl [plain|octagon|cross|7x7|holes|fewest [FRAMES FILE.bmp]]\n";
        return 2;
    }
    int status = 0;
    try {
        if (SDL_Init(SDL_INIT_VIDEO) != 0)
            throw std::runtime_error{SDL_GetError()};
        run(*stage, frames, argc == 4 ? argv[3] : nullptr);
    } catch (const std::runtime_error& problem) {
        std::cerr << "reversi_sdl: " << problem.what() << '\n';
        status = 1;
    }
    SDL_Quit();
    return status;
}
