#include <reversi/engine.hpp>

namespace reversi::inline v1 {

REVERSI_BACKEND(template, DynamicBoard);
REVERSI_ENGINE(template, DynamicBoard);

} // namespace reversi::inline v1
