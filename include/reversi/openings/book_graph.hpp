// A book in the making.
//
// A move takes its value from the next position only if that was searched at most one ply less
// deep. A position that is searched again, to rate more of its moves, is searched at least as deep
// as before, whatever the limits.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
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
/// book, and minimax gives the moves that stay in it theirs (Buro's scheme).
///
/// Every value of a position looks at least as far ahead as its depth says. So a position keeps the
/// values of its deepest searches only, and takes none from a later one that was searched less far.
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
        DynamicBoard board;
        PositionKey key;
        int empties = 0;
        int depth = 0;
        std::vector<Edge> edges = {};

        [[nodiscard]] int best_tenths() const noexcept {
            int best = -most_book_tenths;
            for (const Edge& edge : edges)
                best = (std::max)(best, edge.tenths.value_or(best));
            return best;
        }
    };

    explicit BookGraph(const Variant& variant) : variant_(variant), keys_(variant) {}

    [[nodiscard]] const std::vector<Node>& nodes() const noexcept { return nodes_; }
    [[nodiscard]] BookLabel label() const noexcept { return {variant_, scoring_, nodes_.size()}; }

    /// Says that some value holds for this scoring only.
    void set_scoring(Scoring scoring) noexcept { scoring_ = scoring; }

    [[nodiscard]] std::size_t find(std::uint64_t key) const {
        const auto found = places_.find(key);
        return found == places_.end() ? nowhere : found->second;
    }

    [[nodiscard]] PositionKey key_of(const DynamicBoard& board) const { return keys_.of(board); }

    [[nodiscard]] Edge edge_of(const DynamicBoard& board, Square square) const {
        const DynamicBoard next = after_move_and_pass(board, square);
        return {square, next.turn() == board.turn(), is_over(next), key_of(next).hash};
    }

    /// Which of a node's edges stands for a legal move, in the image of its position that has
    /// `key`.
    [[nodiscard]] std::size_t edge_for(const Node& node, PositionKey key, Square square) const {
        const Square own = transformed(transformed(square, key.symmetry, variant_.size),
                                       inverse(node.key.symmetry), variant_.size);
        auto edge = std::find_if(node.edges.begin(), node.edges.end(),
                                 [&](const Edge& other) { return other.square == own; });
        if (edge == node.edges.end()) {
            const Edge wanted = edge_of(node.board, own);
            edge = std::find_if(node.edges.begin(), node.edges.end(),
                                [&](const Edge& other) { return other.is_like(wanted); });
        }
        return static_cast<std::size_t>(edge - node.edges.begin());
    }

    /// Whether every rated move stays in the book, so that nothing bounds the unrated ones. A move
    /// into a far shallower part of the book is as good as one that leaves it.
    [[nodiscard]] bool needs_search(const Node& node) const noexcept {
        bool has_unrated = false;
        for (const Edge& edge : node.edges) {
            if (edge.tenths &&
                (edge.next == nowhere || nodes_[edge.next].depth + depth_spread < node.depth))
                return false;
            has_unrated = has_unrated || !edge.tenths;
        }
        return has_unrated;
    }

    /// Adds a position if it is new, and takes in a search's values for some of its moves, unless
    /// it has had a deeper search.
    void rate(const DynamicBoard& board, int depth, const std::vector<BookMove>& moves) {
        const PositionKey key = key_of(board);
        Node& node = nodes_[place_of(board, key)];
        if (depth < node.depth)
            return;
        if (std::exchange(node.depth, depth) < depth) {
            for (Edge& edge : node.edges)
                edge.tenths.reset();
        }
        for (const BookMove move : moves)
            node.edges[edge_for(node, key, move.square)].tenths = move.tenths;
    }

    /// Takes in all of a book, or fails and takes in nothing. Once `stop` is true, the rest of the
    /// work waits for `finish_reading`.
    Expected<void> add(const Book& book, const std::function<bool()>& stop = {}) {
        const Scoring wanted = scoring_.value_or(book.scoring().value_or(Scoring::discs));
        if (Expected<void> fit = book.fits(variant_, wanted); !fit || book.position_count() == 0)
            return fit;
        std::size_t most = nodes_.size() + book.position_count();
        for (const Book& other : unread_)
            most += other.position_count();
        if (most > most_book_positions)
            return too_many_book_positions();
        if (book.scoring())
            scoring_ = wanted;
        unread_.push_back(book);
        finish_reading(stop);
        return {};
    }

    /// False if `stop` has left some of the added books unread.
    bool finish_reading(const std::function<bool()>& stop = {}) {
        while (!unread_.empty() && read(unread_.front(), stop))
            unread_.erase(unread_.begin());
        return unread_.empty();
    }

    /// Links every move that leads to a position of the book, and gives it its minimax value if
    /// that looks as far ahead as its own. Returns the positions in an order in which each comes
    /// before all that it leads to.
    std::vector<std::size_t> back_up() {
        std::vector<std::size_t> order(nodes_.size());
        std::iota(order.begin(), order.end(), std::size_t{0});
        std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
            return std::tie(nodes_[b].empties, nodes_[a].key.hash) <
                   std::tie(nodes_[a].empties, nodes_[b].key.hash);
        });
        for (auto place = order.rbegin(); place != order.rend(); ++place) {
            Node& node = nodes_[*place];
            for (Edge& edge : node.edges) {
                if (edge.next == nowhere)
                    edge.next = find(edge.key);
                if (edge.next != nowhere && 1 + nodes_[edge.next].depth >= node.depth)
                    edge.tenths = (edge.moves_again ? 1 : -1) * nodes_[edge.next].best_tenths();
            }
        }
        return order;
    }

private:
    /// Under a limit of nodes or time, the searches of one build differ by about this many plies.
    static constexpr int depth_spread = 3;

    bool read(const Book& book, const std::function<bool()>& stop) {
        bool is_stopped = false;
        std::size_t count = 0;
        BookReader{book.bytes()}
            .read([&](const DynamicBoard& board, int depth, const std::vector<BookMove>& moves) {
                is_stopped = is_stopped || (++count % 1024 == 0 && stop && stop());
                if (!is_stopped)
                    rate(board, depth, moves);
            })
            .value();
        return !is_stopped;
    }

    std::size_t place_of(const DynamicBoard& board, PositionKey key) {
        if (const std::size_t place = find(key.hash); place != nowhere)
            return place;
        Node node{board, key, empty_count(board)};
        const auto legal = board.legal_moves();
        node.edges.reserve(static_cast<std::size_t>(legal.size()));
        for (const Square square : legal) {
            const Edge edge = edge_of(board, square);
            if (std::none_of(node.edges.begin(), node.edges.end(),
                             [&](const Edge& other) { return other.is_like(edge); }))
                node.edges.push_back(edge);
        }
        nodes_.push_back(std::move(node));
        return places_[key.hash] = nodes_.size() - 1;
    }

    Variant variant_;
    PositionKeys keys_;
    std::optional<Scoring> scoring_;
    std::vector<Node> nodes_;
    std::unordered_map<std::uint64_t, std::size_t> places_;
    std::vector<Book> unread_;
};

} // namespace reversi::inline v1::detail
