#include "tool/players/books.hpp"

#include <reversi/book.hpp>

#include "tool/support/failure.hpp"
#include "tool/support/files.hpp"

namespace reversi::tool {

Book open_book(const std::string& name) {
    if (name == "built-in" || name == "none")
        return name == "none" ? Book{} : built_in_book();
    // Far more than the largest book. The file may be a device that never ends.
    constexpr std::size_t most_bytes = std::size_t{256} << 20;
    return or_fail(Book::load(read_file(name, most_bytes)), name);
}

} // namespace reversi::tool
