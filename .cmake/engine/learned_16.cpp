#include <reversi/learn/compiled.hpp>

namespace reversi::inline v1 {

REVERSI_LEARNED(template, 16);

} // namespace reversi::inline v1
