// The WebAssembly module: the C interface's games, and the functions that JavaScript needs besides.
// It holds no weights and no book, so that a page can fetch only those that it uses.
#include <string>

#include <reversi/engine.hpp>

namespace reversi::inline v1::detail {

// These come from weights.cpp, in place of the library's.
extern template std::string built_in_weights<6>();
extern template std::string built_in_weights<8>();
extern template std::string built_in_weights<10>();

/// The library trusts its built-in weights, but these have come over a network.
std::string if_sealed(std::string file) {
    if (!is_sealed(file))
        file.clear();
    return file;
}

} // namespace reversi::inline v1::detail

#include "engines.hpp"
#include "games.hpp"
#include "learning.hpp"
