#include <reversi/engine.hpp>

namespace reversi::inline v1 {

REVERSI_DRIVER(template, BitBoard<6>);
REVERSI_DRIVER(template, Board);
REVERSI_DRIVER(template, BitBoard<10>);
REVERSI_DRIVER(template, DynamicBoard);
REVERSI_ENGINE(template, BitBoard<6>);
REVERSI_ENGINE(template, Board);
REVERSI_ENGINE(template, BitBoard<10>);

} // namespace reversi::inline v1
