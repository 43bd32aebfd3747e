#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <utility>

#include "../../core/threads.hpp"
#include "numbers.hpp"
#include "weight_tables.hpp"

namespace reversi::inline v1::detail {

/// Weights laid out to rate boards whose bits are `N` to a row. Each `Group` of the `Slots` reads
/// one shape's entries. Any number of threads may use them at once.
template <int N, std::size_t Slots = most_slots(N), std::size_t Group = slots_per_group>
class Weights {
    using Values = PlaceValues<N, Slots, Group>;

public:
    using State = PatternNumbers<Slots>;

    /// Whether there is room for a file's shapes.
    static bool can_hold(const Layout& layout) noexcept { return slots_for(layout) <= Slots; }

    /// That is the precondition. With a `resource`, all tables are made now.
    REVERSI_COLD Weights(StoredWeights stored, MemoryResource* resource)
        : place_values_(stored.head.layout), quads_((slots_for(stored.head.layout) + 3) / 4),
          counts_replies_(stored.head.layout.counts_replies), head_(stored.head),
          tables_(std::move(stored), resource) {
        if (resource != nullptr)
            unpack();
    }

    void unpack() const {
        for (int empties = 0; empties <= head_.layout.variant.square_count(); ++empties)
            static_cast<void>(lookup_for(empties));
    }

    [[nodiscard]] int spread(int empties, int shallow, int deep) const noexcept {
        return head_.spreads[deep >= empties](empties, shallow, deep);
    }

    template <class B>
    [[nodiscard]] State prepare(const B& board) const noexcept {
        return place_values_.numbers_of(Raw::mine(board), Raw::theirs(board));
    }

    template <class B>
    [[nodiscard]] REVERSI_INLINE State update(const State& state, const B& before,
                                              const B& after) const noexcept {
        return place_values_.numbers_after(state, before, after);
    }

    /// In hundredths of a disc. Precondition: `moves` are the mover's, and there is one.
    template <class Kernels, class B>
    [[nodiscard]] REVERSI_INLINE int rate(const B& board, const State& state,
                                          const Bits<N * N>& moves) const {
        using Play = Rules<B>;
        const Lookup& lookup = lookup_for(Play::empties(board));
        int eighths = sum_shapes(lookup, quads_, state) + lookup.bias +
                      lookup.moves[Layout::capped(count_bits(moves))];
        int hundredths = 0;
        if constexpr (IsPrepared<B>) {
            const Terms terms = terms_of<Kernels>(board, moves);
            hundredths = weighted(terms, lookup.factors);
            if (counts_replies_)
                eighths += lookup.replies[Layout::capped(count_bits(moves) - terms[term::moves])];
        } else if (counts_replies_) {
            const auto replies =
                moves_on<Kernels>(Raw::geometry(board), Play::theirs(board), Play::mine(board));
            eighths += lookup.replies[Layout::capped(count_bits(replies))];
        }
        const int most = 100 * Play::Traits::square_count(board);
        return std::clamp(eighths * 25 / 2 + hundredths, -most, most);
    }

private:
    /// Where the weights for one number of empties are.
    struct Lookup {
        /// For each group of slots, the weight of its shape's empty configuration.
        std::array<const std::int8_t*, Slots / Group> middles{};
        const std::int8_t* moves = nullptr;
        const std::int8_t* replies = nullptr;
        /// The weight of the empties, less those that unused slots read.
        int bias = 0;
        std::atomic<bool> is_ready{false};
        Terms factors{};
    };

    static std::size_t slots_for(const Layout& layout) noexcept {
        return Group == 1 ? layout.placement_count : layout.slot_count;
    }

    /// It is the same on every instruction set, and so is compiled once.
    REVERSI_NOINLINE static int sum_shapes(const Lookup& lookup, std::size_t quads,
                                           const State& state) noexcept {
        // Four sums, so that the additions need not wait for each other.
        std::array<int, 4> sums{};
        REVERSI_UNROLL_LONG
        for (std::size_t quad = 0; quad < Slots / 4; ++quad) {
            if (quad == quads)
                break;
            REVERSI_UNROLL
            for (std::size_t i = 0; i < 4; ++i)
                sums[i] += lookup.middles[(4 * quad + i) / Group][state.numbers[4 * quad + i]];
        }
        return (sums[0] + sums[1]) + (sums[2] + sums[3]);
    }

    [[nodiscard]] REVERSI_INLINE const Lookup& lookup_for(int empties) const {
        Lookup& found = by_empties_[static_cast<std::size_t>(empties)];
        if (!found.is_ready.load(std::memory_order_acquire)) [[unlikely]]
            make_ready(found, empties);
        return found;
    }

    REVERSI_COLD void make_ready(Lookup& lookup, int empties) const {
        const std::lock_guard held{monitor_};
        if (lookup.is_ready.load())
            return;
        const Layout& layout = head_.layout;
        const std::int8_t* const table = tables_.unpacked(layout.table_for(empties));
        lookup.middles.fill(table);
        lookup.moves = table + layout.moves_start;
        lookup.replies = table + layout.replies_start();
        lookup.bias = table[layout.empties_start() + empties]; // NOLINT(*-signed-char-misuse)
        for (std::size_t i = 0; i < layout.placement_count; ++i) {
            lookup.middles[Values::slot_of(layout, i) / Group] =
                table + layout.placements[i].middle;
            lookup.bias += table[layout.placements[i].middle];
        }
        // The number in an unused slot is always zero.
        for (std::size_t slot = 0; slot < 4 * quads_; ++slot)
            lookup.bias -= *lookup.middles[slot / Group];
        const auto [before, after] = Layout::anchors_of(layout.table_for(empties));
        for (std::size_t i = 0; i < term::count && !head_.factors.empty(); ++i)
            lookup.factors[i] = (head_.factors[before / 2][i] + head_.factors[after / 2][i]) / 2;
        lookup.is_ready.store(true);
    }

    Values place_values_;
    /// How many fours of slots are in use.
    std::size_t quads_;
    bool counts_replies_;
    WeightsHead head_;
    mutable std::array<Lookup, std::size_t{N} * N + 1> by_empties_{};
    mutable WeightTables tables_;
    mutable Monitor monitor_;
};

} // namespace reversi::inline v1::detail
