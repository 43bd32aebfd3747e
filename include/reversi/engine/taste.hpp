// What a `Character` does to the choice of a move.
#pragma once

#include <algorithm>
#include <cstdint>

#include "../search/alpha_beta/driver/trees.hpp"
#include "options.hpp"

namespace reversi::inline v1::detail {

/// To tune its numbers, play each trait at its extreme against the same strength with none.
class Taste {
public:
    /// `lapse` is how much the player misjudges a move, in hundredths of a disc.
    Taste(const Character& character, int lapse) noexcept
        : greed_(std::clamp(character.greed, -100, 100)),
          edges_(std::clamp(character.edges, -100, 100)),
          carelessness_(std::clamp(character.carelessness, 0, 100)), lapse_(lapse) {}

    /// What counts for a move beside its estimate, where chance alone would have added `chance`.
    /// A careless player is distracted at one move in five, and `roll` says whether this is one.
    [[nodiscard]] int bonus(const Glance& glance, int chance, std::uint64_t roll) const noexcept {
        constexpr int most_flips = 8;
        constexpr int largest_bonus = 9000; // More could pass for a proof.
        const int liking = greed_ * std::clamp(glance.flips, 0, most_flips) * 3 / 4 +
                           (glance.is_on_rim ? edges_ * 5 / 2 : 0);
        // A player that is nearly random would gain much by steadiness, and lose little by a
        // blunder.
        const int steadiness = (std::max)(75 - lapse_ / 11, 15);
        const int attention =
            roll % 5 == 0 ? 100 + 2 * carelessness_ : 100 - carelessness_ * steadiness / 100;
        const int shift = chance * attention / 100 + liking * lapse_ / 100;
        return std::clamp(shift, -largest_bonus, largest_bonus);
    }

private:
    int greed_;
    int edges_;
    int carelessness_;
    int lapse_;
};

} // namespace reversi::inline v1::detail
