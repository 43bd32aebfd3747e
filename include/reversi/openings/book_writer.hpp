#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "book_graph.hpp"

namespace reversi::inline v1::detail {

/// Writes a graph as book/file.hpp describes.
class BookWriter {
public:
    /// Backs up the graph's values first.
    static Book book_of(BookGraph& graph) {
        graph.finish_reading();
        BookWriter writer{graph};
        for (const std::size_t place : graph.back_up()) {
            if (!writer.is_written_[place])
                writer.write_tree(place);
        }
        return Book::load(sealed_book(writer.bits_.bytes, graph.label().variant.is_plain()))
            .value();
    }

private:
    explicit BookWriter(const BookGraph& graph) : graph_(graph), is_written_(graph.nodes().size()) {
        const auto [variant, scoring, positions] = graph.label();
        bits_.write(static_cast<Word>(variant.size.width), 8);
        bits_.write(static_cast<Word>(variant.size.height), 8);
        bits_.write(!scoring ? 0 : scoring == Scoring::discs ? 1 : 2, 8);
        bits_.write(positions, 32);
        if (!variant.is_plain())
            write_rules(variant);
    }

    void write_rules(const Variant& variant) {
        bits_.write(variant.goal == Goal::fewest ? 1 : 0, 1);
        for (int index = 0; index < variant.size.area(); ++index)
            bits_.write(variant.has(variant.size.square(index)) ? 0 : 1, 1);
    }

    void write_tree(std::size_t place) {
        const DynamicBoard& root = graph_.nodes()[place].board;
        for (int index = 0; index < root.size().area(); ++index) {
            const std::optional<Color> disc = root.at(root.size().square(index));
            bits_.write(!disc ? 0 : disc == root.turn() ? 1 : 2, 2);
        }
        write_entry(root, place);
    }

    /// `board` is the position as the reader will see it, which may be a mirror image of the
    /// node's.
    void write_entry(const DynamicBoard& board, std::size_t place) {
        is_written_[place] = true;
        const auto& node = graph_.nodes()[place];
        bits_.write_code(static_cast<Word>(node.depth));
        const PositionKey key = graph_.key_of(board);
        for (const Square square : board.legal_moves()) {
            const auto& edge = node.edges[graph_.edge_for(node, key, square)];
            bits_.write(edge.tenths ? 1 : 0, 1);
            if (!edge.tenths)
                continue;
            bits_.write_signed(*edge.tenths);
            const bool follows = edge.next != BookGraph::nowhere && !is_written_[edge.next];
            bits_.write(follows ? 1 : 0, 1);
            if (follows)
                write_entry(after_move_and_pass(board, square), edge.next);
        }
    }

    const BookGraph& graph_;
    std::vector<bool> is_written_;
    BitWriter bits_;
};

} // namespace reversi::inline v1::detail
