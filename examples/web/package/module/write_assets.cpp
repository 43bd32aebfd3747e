// Writes the built-in weights and book, which the module leaves out, to the current folder.
#include <fstream>
#include <iostream>
#include <string_view>

#include <reversi/book.hpp>

namespace {

bool write(const char* name, std::string_view bytes) {
    std::ofstream file{name, std::ios::binary};
    if (!(file << bytes << std::flush))
        std::cerr << name << " could not be written\n";
    return file.good();
}

} // namespace

int main() {
    using reversi::detail::built_in_weights;
    const bool is_written = write("weights-6x6.bin", built_in_weights<6>()) &&
                            write("weights-8x8.bin", built_in_weights<8>()) &&
                            write("weights-10x10.bin", built_in_weights<10>()) &&
                            write("book-8x8.bin", reversi::built_in_book().bytes());
    return is_written ? 0 : 1;
}
