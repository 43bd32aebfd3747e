#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "practice.hpp"
#include "shapes.hpp"
#include "survey.hpp"

namespace reversi::inline v1 {

/// How long `learn` or a `Learner` practices, and from what.
struct LearnOptions {
    /// The most games that one run plays.
    static constexpr int max_games = 100'000'000;

    /// From 1 to `max_games`. By default, as many as take some five seconds on 8x8, and half a
    /// minute on larger boards.
    std::optional<int> games = std::nullopt;
    /// The same start, games and seed give the same weights on every platform.
    std::uint64_t seed = 0;
    /// Weights from an earlier run on this variant, to go on from.
    std::optional<LearnedEvaluator> earlier = std::nullopt;
    /// For `learn`: given the part that is done, from 0 to 1, some fifty times a second.
    std::function<void(double)> progress = nullptr;
    /// For `learn`: asked as often. Once it says so, the weights are finished as they are.
    std::function<bool()> stop = nullptr;
    /// Where the tables come from, while learning and after. Null is `operator new`.
    MemoryResource* memory_resource = nullptr;
};

/// Learning in slices, as on a loading screen. It plays games against itself, and then measures how
/// far to trust what it has learned. How the work is sliced does not change the result.
class Learner {
public:
    /// Fails if the game is over at `start`, the number of games is out of range, or the earlier
    /// weights were not learned for this variant.
    static Expected<Learner> create(const DynamicBoard& start, const LearnOptions& options = {}) {
        const Variant variant = start.variant();
        const int games = options.games.value_or(
            variant.square_count() <= 64 ? 100'000 : 6'000'000 / variant.square_count());
        if (is_over(start))
            return Error{ErrorCode::game_over};
        if (games < 1 || games > LearnOptions::max_games)
            return Error{ErrorCode::out_of_range,
                         "the number of games must be from 1 to 100,000,000"};
        const bool is_narrow = detail::fits_a_word(variant.size);
        const std::size_t most_shapes = is_narrow ? shapes_on_a_word : detail::prepared_slots<16>;
        if (!options.earlier)
            return Learner{start, detail::learned_layout(variant, Model::phases, most_shapes),
                           games, options};

        if (const Expected<void> fit = options.earlier->fits(variant); !fit)
            return fit.error();
        detail::StoredWeights stored =
            detail::decode_weights(std::string{options.earlier->bytes()}).value();
        const detail::Layout& layout = stored.head.layout;
        if (stored.head.factors.empty() || layout.table_count() > 2 * Model::phases ||
            layout.placement_count > most_shapes)
            return Error{ErrorCode::unsupported,
                         "only weights that were learned can be learned further"};
        Learner learner{start, layout, games, options};
        learner.model_->adopt(stored);
        return learner;
    }

    /// Works for about `slice`, and gives the evaluator once it is made. A few steps take some tens
    /// of milliseconds, however short the slice.
    std::optional<LearnedEvaluator> work(std::chrono::nanoseconds slice) {
        const auto began = std::chrono::steady_clock::now();
        while (!result_) {
            step();
            if (std::chrono::steady_clock::now() - began >= slice)
                break;
        }
        return result_;
    }

    /// Plays no more games. The next slices finish the weights as they are.
    void cut_short() noexcept { games_ = played_; }

    /// The part that is done, from 0 to 1.
    [[nodiscard]] double progress() const noexcept {
        return result_ ? 1
                       : 0.9 * played_ / (std::max)(games_, 1) + 0.09 * surveyed_ / survey_length();
    }

private:
    using Model = detail::LearningModel;

    // To tune these, use `bench/run variants`.
    static constexpr std::size_t shapes_on_a_word = 48;
    /// The part of each error that is corrected, in 1,024ths. It falls evenly from the first to the
    /// last.
    /// Mirror images share their weights, and so step together: on a large board, with its many
    /// empty shapes, a first rate of 300 diverges.
    static constexpr int first_rate(Size size) noexcept {
        return detail::fits_a_word(size) ? 200 : 100;
    }
    static constexpr int last_rate = 10;

    Learner(const DynamicBoard& start, const detail::Layout& layout, int games,
            const LearnOptions& options)
        : start_(start), games_(games),
          first_rate_(first_rate(start.size()) / (options.earlier ? 2 : 1)),
          random_(detail::mix(options.seed)), resource_(options.memory_resource),
          model_(std::make_unique<Model>(layout, resource_)) {
        if (detail::fits_a_word(start.size()))
            practice_ = std::make_unique<detail::PracticeOn<8>>(start, *model_);
        else
            practice_ = std::make_unique<detail::PracticeOn<16>>(start, *model_);
    }

    [[nodiscard]] int survey_length() const noexcept { return std::clamp(games_ / 400, 40, 1000); }

    void step() {
        if (played_ < games_) {
            const std::int64_t fall = std::int64_t{first_rate_ - last_rate} * played_ / games_;
            practice_->play(random_, first_rate_ - static_cast<int>(fall));
            ++played_;
        } else if (!survey_) {
            tables_ = model_->coded_tables();
            survey_ = std::make_unique<detail::Survey>(
                start_, evaluator_with(detail::uncalibrated_spreads()), resource_);
        } else if (surveyed_ < survey_length()) {
            survey_->step(random_);
            ++surveyed_;
        } else {
            result_ = evaluator_with(survey_->spreads());
            survey_.reset();
            practice_.reset();
            model_.reset();
        }
    }

    [[nodiscard]] LearnedEvaluator evaluator_with(const detail::Spreads& spreads) const {
        detail::WeightsHead head = model_->head();
        head.spreads = spreads;
        return LearnedEvaluator::load(detail::encode_weights(head, tables_), resource_).value();
    }

    DynamicBoard start_;
    int games_;
    int played_ = 0;
    int surveyed_ = 0;
    int first_rate_;
    Random random_;
    MemoryResource* resource_;
    std::unique_ptr<Model> model_;
    std::unique_ptr<detail::Practice> practice_;
    std::string tables_;
    std::unique_ptr<detail::Survey> survey_;
    std::optional<LearnedEvaluator> result_;
};

/// Learns to play the variant of `start`, by games from there. It fails as `Learner::create` does.
inline Expected<LearnedEvaluator> learn(const DynamicBoard& start,
                                        const LearnOptions& options = {}) {
    Expected<Learner> learner = Learner::create(start, options);
    if (!learner)
        return learner.error();
    for (bool is_stopped = false;;) {
        std::optional<LearnedEvaluator> result = learner->work(std::chrono::milliseconds{20});
        if (options.progress)
            options.progress(learner->progress());
        if (result)
            return std::move(*result);
        is_stopped = is_stopped || (options.stop && options.stop());
        if (is_stopped)
            learner->cut_short();
    }
}

} // namespace reversi::inline v1
