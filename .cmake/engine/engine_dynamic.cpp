#include <reversi/engine.hpp>

namespace reversi::inline v1 {

REVERSI_ENGINE(template, DynamicBoard);

} // namespace reversi::inline v1
