#pragma once

#include "../core/embedded.hpp"
#include "book.hpp"
#include "book_8x8.hpp"

namespace reversi::inline v1 {

/// The library's own book for 8x8, which suits either scoring. It is unpacked on first use, and
/// then shared by all.
[[nodiscard]] inline Book built_in_book() {
    static const Book shared = Book::load(detail::unpack_text(detail::book_8x8)).value();
    return shared;
}

} // namespace reversi::inline v1
