// The weights of the site's reversi.wasm, which holds them itself.
#undef REVERSI_LINKS_ENGINE // It would leave them out.

#include <string>

#include <reversi/engine.hpp>

namespace reversi::inline v1::detail {

template std::string built_in_weights<6>();
template std::string built_in_weights<8>();
template std::string built_in_weights<10>();

} // namespace reversi::inline v1::detail
