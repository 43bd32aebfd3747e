// What a weights file holds.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "../terms.hpp"
#include "bit_stream.hpp"
#include "shared_entries.hpp"
#include "spreads.hpp"
#include "stretches.hpp"

namespace reversi::inline v1::detail {

/// The table that an anchor table is most like. The first has only itself, as all zeros.
constexpr std::size_t predictor_of(std::size_t table) noexcept {
    return table == 0 ? 0 : table % 2 == 1 ? table - 1 : table - 2;
}

/// How a file gives the changes of a table.
enum class Coding : unsigned char {
    each,      ///< That of every own part.
    stretches, ///< That of every stretch, and then as `sparse`.
    sparse, ///< By turns a number of own parts that stay as they are, and the change of the next.
};

/// One anchor table. A weight is the sum of the stretches of its entry and of its mirror image,
/// which are in 32nds of a disc, and of a part of its own, in eighths.
struct TableParts {
    std::vector<std::int16_t> stretches;
    std::vector<std::int16_t> own;

    TableParts(const Layout& layout, const SharedEntries& shared)
        : stretches(stretch_value_count(layout)), own(shared.weight_count) {}

    /// Reads a table's changes from its predictor, and adds them `times` over: 1, 0 or -1.
    REVERSI_NOINLINE void read_changes(BitReader& source, Coding coding, int times) noexcept {
        BitReader reader = source; // A copy stays in registers.
        const auto add = [times](std::int16_t& part, int step) REVERSI_INLINE_LAMBDA {
            part = static_cast<std::int16_t>(part + times * step);
        };
        const auto change = [&](std::int16_t& part)
                                REVERSI_INLINE_LAMBDA { add(part, reader.read_signed()); };
        if (coding == Coding::stretches)
            std::for_each(stretches.begin(), stretches.end(), change);
        if (coding != Coding::each) {
            static const PairReader pairs;
            for (Word i = reader.read_code(); i < own.size();) {
                const auto [step, unchanged] = pairs.read(reader);
                add(own[static_cast<std::size_t>(i)], step);
                i += unchanged + 1;
            }
        } else {
            std::for_each(own.begin(), own.end(), change);
        }
        source = reader;
    }

    /// A weight in eighths of a disc, from its own part and the sum of its stretches.
    static REVERSI_INLINE int weight(int own_part, int sum) noexcept {
        return own_part + ((sum + 1 + ((sum >> 2) & 1)) >> 2); // Halves round to even.
    }
};

/// Writes changes as `Coding::sparse` has them. `change_of(weight)` is asked once for each, in
/// order.
template <class ChangeOf>
void write_sparse(BitWriter& out, std::size_t weight_count, ChangeOf change_of) {
    Word unchanged = 0;
    for (std::size_t weight = 0; weight < weight_count; ++weight) {
        const int change = change_of(weight);
        const bool is_written = change != 0 || unchanged == largest_code;
        if (is_written) {
            out.write_code(unchanged);
            out.write_signed(change);
        }
        unchanged = is_written ? 0 : unchanged + 1;
    }
    out.write_code(unchanged);
}

/// All that a weights file says before its tables.
struct WeightsHead {
    Layout layout;
    Coding coding = Coding::stretches;
    Spreads spreads{};
    /// If there are any, one for each anchor phase: what each term adds, in hundredths of a disc.
    std::vector<Terms> factors{};
};

/// A weights file, whose anchor tables are unpacked on demand. It holds the parts of one of them,
/// and gets from there to the next by reading changes forward or undoing them.
class StoredWeights {
public:
    WeightsHead head;

    /// The tables begin at byte `start`.
    StoredWeights(const WeightsHead& file_head, SharedEntries shared, std::string file,
                  std::size_t start)
        : head(file_head), shared_(std::move(shared)), parts_(head.layout, shared_),
          file_(std::move(file)), starts_{8 * start} {
        // This ends at the tables of the opening, which most searches want first.
        for (std::size_t table = 0; table < head.layout.anchor_count(); ++table)
            starts_.push_back(read(table, table % 2 == 0 ? 1 : 0));
        held_ = head.layout.anchor_count() - 2;
    }

    /// Whether the tables end where the file does.
    [[nodiscard]] bool is_whole() const noexcept {
        return BitReader{file_, starts_.back()}.is_used_up();
    }

    [[nodiscard]] std::string_view coded_tables() const noexcept {
        return std::string_view{file_}.substr(starts_[0] / 8);
    }

    /// Writes every entry of an anchor table, in eighths of a disc.
    REVERSI_NOINLINE void unpack_anchor(std::size_t table, std::int8_t* entries) {
        go_to(table);
        sum_stretches(head.layout, parts_.stretches, sums_);
        const std::int16_t* const sums = sums_.data();
        const std::uint32_t* entry = shared_.entry_of.data();
        const std::uint32_t* image = shared_.image_of.data();
        for (const int own : parts_.own) {
            const std::uint32_t first = *entry++;
            const std::uint32_t second = *image++;
            const int weight = TableParts::weight(own, sums[first] + sums[second]);
            entries[first] = entries[second] =
                static_cast<std::int8_t>(std::clamp(weight, -127, 127));
        }
    }

private:
    /// Gives the bit after the table's last.
    std::size_t read(std::size_t table, int times) noexcept {
        BitReader reader{file_, starts_[table]};
        parts_.read_changes(reader, head.coding, times);
        return reader.bits_used();
    }

    void go_to(std::size_t table) noexcept {
        for (; held_ != table && (held_ > table || held_ % 2 == 1); held_ = predictor_of(held_))
            read(held_, -1);
        if (held_ != table) {
            go_to(predictor_of(table));
            read(held_ = table, 1);
        }
    }

    SharedEntries shared_;
    TableParts parts_;
    /// The table that `parts_` are of.
    std::size_t held_ = 0;
    std::vector<std::int16_t> sums_;
    std::string file_;
    /// The first bit of each table, and then the end of the last.
    std::vector<std::size_t> starts_;
};

} // namespace reversi::inline v1::detail
