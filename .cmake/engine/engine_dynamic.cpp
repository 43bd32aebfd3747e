#include <reversi/engine.hpp>

namespace reversi::inline v1 {

REVERSI_BACKEND(template, DynamicBoard);

} // namespace reversi::inline v1
