#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <string>

#include "../core/config.hpp"

namespace reversi::inline v1 {

/// How good a position is for the side to move, and how that is known.
///
/// From worst to best: exact losing margins, `loss`, negative guesses, the draw and an even guess,
/// positive guesses, `win`, exact winning margins. Among guesses, a win rate of 100% ranks with an
/// estimate of +50 discs. Of scores that rank alike, `==` tells the kinds apart. All scores of the
/// kind `win` are equal, whatever is known of their margins, and so are all of the kind `loss`.
class Score {
public:
    /// Whether a score is a guess or a proof, and of what.
    enum class Kind : unsigned char {
        estimate, ///< A guess at the final margin.
        win_rate, ///< A guess at the share of points won, a draw counting half.
        win,      ///< Proven, without the exact margin.
        loss,     ///< Proven, without the exact margin.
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

    /// A proof, with the best that is known of its margin: by `discs`, which is clamped to the
    /// range from 1 to 256.
    [[nodiscard]] static constexpr Score win(int discs = 1) noexcept {
        return {Kind::win, 100 * clamp(discs < 1 ? 1 : discs, 256)};
    }

    /// A proven loss, by `discs` as far as is known. It is `-win(discs)`.
    [[nodiscard]] static constexpr Score loss(int discs = 1) noexcept { return -win(discs); }
    /// A proven draw, which is also the exact margin 0.
    [[nodiscard]] static constexpr Score draw() noexcept { return {Kind::draw, 0}; }

    /// A proven margin in discs. `exact(0)` is `draw()`.
    [[nodiscard]] static constexpr Score exact(int margin) noexcept {
        if (margin == 0)
            return draw();
        return {Kind::exact, 100 * clamp(margin, 256)};
    }

    /// How the score is known.
    [[nodiscard]] constexpr Kind kind() const noexcept { return kind_; }

    /// True unless it is an estimate or a win rate.
    [[nodiscard]] constexpr bool is_proven() const noexcept {
        return kind_ != Kind::estimate && kind_ != Kind::win_rate;
    }

    ///@{
    /// Proven, with or without a margin.
    [[nodiscard]] constexpr bool is_win() const noexcept { return is_proven() && hundredths_ > 0; }
    [[nodiscard]] constexpr bool is_loss() const noexcept { return is_proven() && hundredths_ < 0; }
    ///@}

    /// The margin under perfect play, if that is known.
    [[nodiscard]] constexpr std::optional<int> exact_margin() const noexcept {
        const bool is_exact = kind_ == Kind::exact || kind_ == Kind::draw;
        return is_exact ? std::optional{hundredths_ / 100} : std::nullopt;
    }

    /// Any score as a margin, in hundredths of a disc. A `win` or a `loss` gives the best that is
    /// known of its margin, and a win rate a disc for each percent above 50.
    [[nodiscard]] constexpr int expected_hundredths() const noexcept { return hundredths_; }

    /// The same in discs.
    [[nodiscard]] constexpr double expected_discs() const noexcept { return hundredths_ / 100.0; }

    /// An estimate or an exact margin, in hundredths of a disc.
    [[nodiscard]] constexpr std::optional<int> in_hundredths() const noexcept {
        const bool is_margin = kind_ == Kind::estimate || exact_margin();
        return is_margin ? std::optional{hundredths_} : std::nullopt;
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
        return (clamp(rank(), 5'000) + 5'000) / 10'000.0;
    }

    /// The same score from the other side.
    friend constexpr Score operator-(Score score) noexcept {
        const Kind kind = score.kind_ == Kind::win    ? Kind::loss
                          : score.kind_ == Kind::loss ? Kind::win
                                                      : score.kind_;
        return {kind, -score.hundredths_};
    }

    /// Whether they are of one kind and rank alike.
    friend constexpr bool operator==(const Score& a, const Score& b) noexcept {
        return a.kind_ == b.kind_ && a.rank() == b.rank();
    }

    /// The better score for the side to move is the greater. The class's comment has the order.
    friend constexpr std::weak_ordering operator<=>(const Score& a, const Score& b) noexcept {
        return a.rank() <=> b.rank();
    }

private:
    friend std::hash<Score>;

    constexpr Score(Kind kind, int count) noexcept : hundredths_(count), kind_(kind) {}

    [[nodiscard]] constexpr int rank() const noexcept {
        const int proof = is_win() ? max_hundredths + 1 : is_loss() ? -max_hundredths - 1 : 0;
        return kind_ == Kind::win || kind_ == Kind::loss ? proof : proof + hundredths_;
    }

    static constexpr int clamp(long long value, int limit) noexcept {
        return value > limit ? limit : value < -limit ? -limit : static_cast<int>(value);
    }

    int hundredths_ = 0;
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
    const int tenths = (score.expected_hundredths() + 5'005) / 10;
    return std::to_string(tenths / 10).append(".").append(std::to_string(tenths % 10)).append("%");
}

} // namespace reversi::inline v1

template <>
struct std::hash<reversi::Score> {
    constexpr std::size_t operator()(reversi::Score score) const noexcept {
        return 8 * static_cast<std::size_t>(score.rank()) + static_cast<std::size_t>(score.kind());
    }
};
