#pragma once

#include <compare>
#include <optional>
#include <string>

#include "../core/config.hpp"

namespace reversi::inline v1 {

/// How good a position is for the side to move, and how that is known.
///
/// From worst to best: exact losing margins, `loss`, negative guesses, the draw and an even guess,
/// positive guesses, `win`, exact winning margins. Among guesses, a win rate of 100% ranks with an
/// estimate of +50 discs. Of scores that rank alike, `==` tells the kinds apart.
class Score {
public:
    enum class Kind : unsigned char {
        estimate, ///< A guess at the final margin.
        win_rate, ///< A guess at the share of points won, a draw counting half.
        win,      ///< Proven, by an unknown margin.
        loss,     ///< Proven, by an unknown margin.
        draw,     ///< Proven. It is also the exact margin 0.
        exact,    ///< The margin under perfect play.
    };

    /// The largest estimate, in hundredths: every square of the largest board.
    static constexpr int max_hundredths = 25'600;

    /// An even estimate.
    constexpr Score() noexcept = default;

    /// An estimate in whole discs, clamped to 256 either way.
    [[nodiscard]] static constexpr Score discs(long long count) noexcept {
        return {Kind::estimate, 100 * clamp(count, 256)};
    }

    /// An estimate in hundredths of a disc, clamped to `max_hundredths` either way.
    [[nodiscard]] static constexpr Score hundredths(long long count) noexcept {
        return {Kind::estimate, clamp(count, max_hundredths)};
    }

    /// A win rate from 0 to 1, kept to four places. Anything else is clamped, and NaN counts as 0.
    [[nodiscard]] static constexpr Score win_rate(double rate) noexcept {
        const double clamped = rate > 1 ? 1 : rate > 0 ? rate : 0;
        return {Kind::win_rate, (static_cast<int>(clamped * 20'000) + 1) / 2 - 5'000};
    }

    [[nodiscard]] static constexpr Score win() noexcept { return {Kind::win, proof}; }
    [[nodiscard]] static constexpr Score loss() noexcept { return {Kind::loss, -proof}; }
    [[nodiscard]] static constexpr Score draw() noexcept { return {Kind::draw, 0}; }

    /// A proven margin in discs. `exact(0)` is `draw()`.
    [[nodiscard]] static constexpr Score exact(int margin) noexcept {
        if (margin == 0)
            return draw();
        return {Kind::exact, clamp(margin, 256) + (margin > 0 ? proof : -proof)};
    }

    [[nodiscard]] constexpr Kind kind() const noexcept { return kind_; }

    [[nodiscard]] constexpr bool is_proven() const noexcept {
        return kind_ != Kind::estimate && kind_ != Kind::win_rate;
    }

    /// Proven, with or without a margin.
    [[nodiscard]] constexpr bool is_win() const noexcept { return rank_ >= proof; }
    [[nodiscard]] constexpr bool is_loss() const noexcept { return rank_ <= -proof; }

    /// The margin under perfect play, if that is known.
    [[nodiscard]] constexpr std::optional<int> exact_margin() const noexcept {
        if (kind_ == Kind::exact)
            return rank_ > 0 ? rank_ - proof : rank_ + proof;
        return kind_ == Kind::draw ? std::optional{0} : std::nullopt;
    }

    /// An estimate or an exact margin, in hundredths of a disc.
    [[nodiscard]] constexpr std::optional<int> in_hundredths() const noexcept {
        if (const std::optional<int> margin = exact_margin())
            return 100 * *margin;
        return kind_ == Kind::estimate ? std::optional{rank_} : std::nullopt;
    }

    /// An estimate or an exact margin, in discs.
    [[nodiscard]] constexpr std::optional<double> in_discs() const noexcept {
        const std::optional<int> count = in_hundredths();
        return count ? std::optional{*count / 100.0} : std::nullopt;
    }

    /// A win rate from 0 to 1. A proof is 0, 0.5 or 1, and an estimate has none.
    [[nodiscard]] constexpr std::optional<double> as_win_rate() const noexcept {
        if (kind_ == Kind::estimate)
            return std::nullopt;
        return (clamp(rank_, 5'000) + 5'000) / 10'000.0;
    }

    /// The same score from the other side.
    friend constexpr Score operator-(Score score) noexcept {
        if (score.kind_ == Kind::win || score.kind_ == Kind::loss)
            return score.kind_ == Kind::win ? loss() : win();
        return {score.kind_, -score.rank_};
    }

    friend constexpr bool operator==(const Score&, const Score&) noexcept = default;

    friend constexpr std::weak_ordering operator<=>(const Score& a, const Score& b) noexcept {
        return a.rank_ <=> b.rank_;
    }

private:
    static constexpr int proof = 30'000;

    constexpr Score(Kind kind, int rank) noexcept : rank_(rank), kind_(kind) {}

    static constexpr int clamp(long long value, int limit) noexcept {
        return value > limit ? limit : value < -limit ? -limit : static_cast<int>(value);
    }

    int rank_ = 0;
    Kind kind_ = Kind::estimate;
};

/// "+1.25" for an estimate, "+4" for an exact margin, "62.5%", "win", "loss" or "draw".
[[nodiscard]] inline std::string to_string(Score score) {
    if (const std::optional<int> count = score.in_hundredths(); count && score != Score::draw()) {
        const int size = *count < 0 ? -*count : *count;
        std::string text = *count < 0 ? "-" : "+";
        text.append(std::to_string(size / 100));
        if (!score.is_proven())
            text.append(".").append(std::to_string(100 + size % 100), 1, 2);
        return text;
    }
    if (score.is_proven())
        return score.is_win() ? "win" : score.is_loss() ? "loss" : "draw";
    // The four places come back whole first, so that a half rounds up on every platform.
    const int places = (static_cast<int>(*score.as_win_rate() * 20'000) + 1) / 2;
    const int tenths = (places + 5) / 10;
    return std::to_string(tenths / 10).append(".").append(std::to_string(tenths % 10)).append("%");
}

} // namespace reversi::inline v1
