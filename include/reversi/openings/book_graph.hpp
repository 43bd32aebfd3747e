// A book in the making.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <optional>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "../book/book.hpp"

namespace reversi::inline v1::detail {

/// Positions, linked by their moves. Each has searched values for its best moves that leave the
/// book, and minimax gives the moves that stay in it theirs (Buro's scheme). `B` is a
/// `DynamicBoard`.
template <class B>
class BookGraph {
public:
    static constexpr std::size_t nowhere = (std::numeric_limits<std::size_t>::max)();

    /// A move, which also stands for any that lead to a mirror image of its position.
    struct Edge {
        Square square;
        /// The opponent has to pass.
        bool moves_again = false;
        bool ends_game = false;
        std::uint64_t key = 0;
        /// None if the move is not rated.
        std::optional<int> tenths = std::nullopt;
        /// The position after it, as of the last `back_up`.
        std::size_t next = nowhere;

        [[nodiscard]] bool is_like(const Edge& other) const noexcept {
            return key == other.key && moves_again == other.moves_again;
        }
    };

    struct Node {
        B board;
        std::uint64_t key = 0;
        int empties = 0;
        int depth = 0;
        std::vector<Edge> edges = {};

        [[nodiscard]] int best_tenths() const noexcept {
            int best = -most_book_tenths;
            for (const Edge& edge : edges)
                best = (std::max)(best, edge.tenths.value_or(best));
            return best;
        }

        /// Whether every rated move stays in the book, so that nothing bounds the unrated ones.
        [[nodiscard]] bool needs_search() const noexcept {
            bool has_unrated = false;
            for (const Edge& edge : edges) {
                if (edge.tenths && edge.next == nowhere)
                    return false;
                has_unrated = has_unrated || !edge.tenths;
            }
            return has_unrated;
        }
    };

    explicit BookGraph(Size size) noexcept : size_(size) {}

    [[nodiscard]] const std::vector<Node>& nodes() const noexcept { return nodes_; }
    [[nodiscard]] BookLabel label() const noexcept { return {size_, scoring_, nodes_.size()}; }

    /// Says that some value holds for this scoring only.
    void set_scoring(Scoring scoring) noexcept { scoring_ = scoring; }

    [[nodiscard]] std::size_t find(std::uint64_t key) const {
        const auto found = places_.find(key);
        return found == places_.end() ? nowhere : found->second;
    }

    static Edge edge_of(const B& board, Square square) {
        const B next = after_move_and_pass(board, square);
        return {square, next.turn() == board.turn(), is_over(next), key_of(next).hash};
    }

    /// Adds a position if it is new, and takes in the values of some of its moves. They replace the
    /// old ones unless those come from a deeper search.
    void rate(const B& board, int depth, const std::vector<BookMove>& moves) {
        Node& node = nodes_[place_of(board)];
        for (const BookMove move : moves) {
            const Edge rated = edge_of(board, move.square);
            for (Edge& edge : node.edges) {
                if (edge.is_like(rated) && (!edge.tenths || depth >= node.depth))
                    edge.tenths = move.tenths;
            }
        }
        node.depth = (std::max)(node.depth, depth);
    }

    /// Takes in all of a book, or fails and takes in nothing.
    Expected<void> add(const Book& book) {
        const Scoring wanted = scoring_.value_or(book.scoring().value_or(Scoring::discs));
        if (Expected<void> fit = book.fits(size_, wanted); !fit || book.position_count() == 0)
            return fit;
        if (nodes_.size() + book.position_count() > most_book_positions)
            return too_many_book_positions();
        if (book.scoring())
            scoring_ = wanted;
        BookReader<B>{book.bytes()}
            .read([&](const B& board, int depth, const std::vector<BookMove>& moves) {
                rate(board, depth, moves);
            })
            .value();
        return {};
    }

    /// Links every move that leads to a position of the book, and gives it its minimax value.
    /// Returns the positions in an order in which each comes before all that it leads to.
    std::vector<std::size_t> back_up() {
        std::vector<std::size_t> order(nodes_.size());
        std::iota(order.begin(), order.end(), std::size_t{0});
        std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
            return std::tie(nodes_[b].empties, nodes_[a].key) <
                   std::tie(nodes_[a].empties, nodes_[b].key);
        });
        for (auto place = order.rbegin(); place != order.rend(); ++place) {
            for (Edge& edge : nodes_[*place].edges) {
                if (edge.next == nowhere)
                    edge.next = find(edge.key);
                if (edge.next != nowhere)
                    edge.tenths = (edge.moves_again ? 1 : -1) * nodes_[edge.next].best_tenths();
            }
        }
        return order;
    }

private:
    std::size_t place_of(const B& board) {
        const std::uint64_t key = key_of(board).hash;
        if (const std::size_t place = find(key); place != nowhere)
            return place;
        Node node{board, key, empty_count(board)};
        for (const Square square : board.legal_moves()) {
            const Edge edge = edge_of(board, square);
            if (std::none_of(node.edges.begin(), node.edges.end(),
                             [&](const Edge& other) { return other.is_like(edge); }))
                node.edges.push_back(edge);
        }
        nodes_.push_back(std::move(node));
        return places_[key] = nodes_.size() - 1;
    }

    Size size_;
    std::optional<Scoring> scoring_;
    std::vector<Node> nodes_;
    std::unordered_map<std::uint64_t, std::size_t> places_;
};

} // namespace reversi::inline v1::detail
