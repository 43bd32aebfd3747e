// Threads share a search by the Young Brothers Wait Concept, with work stealing. Once a position's
// first move has made no cutoff, the others are likely all to be needed. The thread that is there
// offers them as a split, and each idle thread takes a move from the deepest split on offer.
// Where every move is expected to fail low, the first is not waited for.
//
// `bench/run cores` shows how a change does on many cores.
#pragma once

#include <atomic>
#include <cstdint>

#include "../../../core/color.hpp"
#include "../../../core/threads.hpp"

namespace reversi::inline v1::detail {

class Worker;

/// A position whose remaining moves any thread may take. It lasts while its owner shares it, and
/// its owner's lock guards what changes meanwhile.
class Split {
public:
    Color turn = Color::black;
    int depth = 0;
    /// The split whose move its owner was searching, if any.
    const Split* parent = nullptr;
    /// The owner's split before this one, if any.
    Split* older = nullptr;
    /// Whether a move is left to take.
    bool is_open = false;
    /// How many threads are searching its moves.
    std::atomic<int> busy{0};
    /// Whether a move has made the cutoff, so that the others are of no more use.
    std::atomic<bool> is_cut{false};
    /// The `Worker::guesses` of those searches.
    std::atomic<std::uint64_t> guesses{0};

    /// Takes a move, lets go of the lock, and searches the move. Precondition: it is open, and the
    /// lock is held.
    virtual void search_next(Worker& worker, SpinLock& lock) = 0;

    /// Whether it, or one above it, has had its cutoff.
    [[nodiscard]] bool is_moot() const noexcept {
        return is_cut.load() || (parent != nullptr && parent->is_moot());
    }

    /// Every split is within null.
    [[nodiscard]] bool is_within(const Split* top) const noexcept {
        return top == nullptr || this == top || (parent != nullptr && parent->is_within(top));
    }

protected:
    ~Split() = default;
};

} // namespace reversi::inline v1::detail
