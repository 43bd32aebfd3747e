// Where a book grows next.
//
// A book pays for as long as a game stays in it, so it grows where games are likeliest to leave it.
// Its owner plays nearly the best move, with either color. The opponent has no book, and plays a
// move the less often the more it gives up. This is Lincke's drop-out expansion with chances in
// place of costs: a line of only moves is followed far, and transpositions add up.
//
// Two shards share the first seven moves, and one more each time that their number doubles.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "book_graph.hpp"

namespace reversi::inline v1::detail {

/// One of several builds that share the work. All grow the first few moves, and each position that
/// follows those belongs to one of them, with all that lies behind it.
struct BookShard {
    /// From 1.
    int number = 1;
    int count = 1;
    int empties_at_start = 0;

    /// Whether the shard's lines may pass through a position.
    [[nodiscard]] bool admits(std::uint64_t key, int empties) const noexcept {
        return empties != empties_at_split() || scale(mix(key), count) == number - 1;
    }

    /// How many of the shards search such a position. Its claim is divided among them.
    [[nodiscard]] std::uint64_t sharers(int empties) const noexcept {
        return empties > empties_at_split() ? static_cast<std::uint64_t>(count) : 1;
    }

    /// Good lines about double with each move, so this leaves every shard a dozen or more.
    [[nodiscard]] int empties_at_split() const noexcept {
        const auto doublings = std::bit_width(static_cast<unsigned>(count - 1));
        const int shared_moves = 6 + static_cast<int>(doublings);
        return empties_at_start - shared_moves;
    }
};

/// Positions that wait to join a book, each with a claim.
class Candidates {
public:
    void add(std::uint64_t key, const DynamicBoard& board, std::uint64_t claim) {
        all_.try_emplace(key, Candidate{board}).first->second.claim += claim;
    }

    /// The `count` with the highest claims, or all there are. Of equals, the earlier in a game.
    [[nodiscard]] std::vector<DynamicBoard> best(std::size_t count) const {
        std::vector<std::tuple<std::uint64_t, int, std::uint64_t>> ranks;
        ranks.reserve(all_.size());
        for (const auto& [key, candidate] : all_)
            ranks.emplace_back(candidate.claim, empty_count(candidate.board), key);
        count = (std::min)(count, ranks.size());
        std::partial_sort(ranks.begin(), ranks.begin() + static_cast<std::ptrdiff_t>(count),
                          ranks.end(), std::greater{});
        std::vector<DynamicBoard> boards;
        boards.reserve(count);
        for (std::size_t i = 0; i < count; ++i)
            boards.push_back(all_.find(std::get<2>(ranks[i]))->second.board);
        return boards;
    }

    void remove(std::uint64_t key) { all_.erase(key); }

private:
    struct Candidate {
        DynamicBoard board;
        std::uint64_t claim = 0;
    };

    std::unordered_map<std::uint64_t, Candidate> all_;
};

/// Tenths of a disc that halve a move's chance, for the book's owner and for its opponent. To tune
/// them, count how long `bench/run book` stays in books of one size.
inline constexpr std::array<int, 2> halving_tenths{4, 10};

/// 65,536 for the best move, and less for one that gives up `tenths`.
constexpr std::uint64_t weight_of_loss(int tenths, int halving) noexcept {
    const int whole = 65'536 >> (std::min)(tenths / halving, 17);
    return static_cast<std::uint64_t>(whole - whole * (tenths % halving) / (2 * halving));
}

/// The positions just outside the book, each claiming the chance that a game from `start` comes to
/// it. `order` is from `back_up`.
inline Candidates exits_of(const BookGraph& graph, const std::vector<std::size_t>& order,
                           const DynamicBoard& start, const BookShard& shard) {
    constexpr std::size_t nowhere = BookGraph::nowhere;
    // The chance of coming to a position with the owner to move, and with the opponent to move.
    using Chances = std::array<std::uint64_t, 2>;
    constexpr std::uint64_t certainty = std::uint64_t{1} << 44;

    Candidates exits;
    std::vector<std::optional<Chances>> chances(order.size());
    if (const std::uint64_t key = graph.key_of(start).hash; graph.find(key) != nowhere)
        chances[graph.find(key)] = Chances{certainty, certainty};
    else if (!is_over(start))
        exits.add(key, start, certainty);

    for (const std::size_t place : order) {
        if (!chances[place])
            continue;
        const auto& node = graph.nodes()[place];
        const int best = node.best_tenths();
        const auto weight = [&](const auto& edge, std::size_t side) {
            return edge.tenths ? weight_of_loss(best - *edge.tenths, halving_tenths[side]) : 0;
        };
        // A share is kept back for the moves that are not rated, and for the values being wrong.
        Chances total{4096, 8192};
        for (const auto& edge : node.edges)
            total = {total[0] + weight(edge, 0), total[1] + weight(edge, 1)};

        for (const auto& edge : node.edges) {
            if (!edge.tenths || edge.ends_game || !shard.admits(edge.key, node.empties - 1))
                continue;
            Chances passed_on{};
            for (std::size_t side = 0; side < 2; ++side)
                passed_on[edge.moves_again ? side : 1 - side] =
                    (*chances[place])[side] * weight(edge, side) / total[side];
            if (edge.next == nowhere) {
                exits.add(edge.key, after_move_and_pass(node.board, edge.square),
                          (passed_on[0] + passed_on[1]) / shard.sharers(node.empties - 1));
            } else {
                const Chances before = chances[edge.next].value_or(Chances{});
                chances[edge.next] = Chances{before[0] + passed_on[0], before[1] + passed_on[1]};
            }
        }
    }
    return exits;
}

} // namespace reversi::inline v1::detail
