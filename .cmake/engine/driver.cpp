#include <reversi/reversi.hpp>

namespace reversi::inline v1 {

REVERSI_DRIVER(template, BitBoard<6>);
REVERSI_DRIVER(template, Board);
REVERSI_DRIVER(template, BitBoard<10>);
REVERSI_DRIVER(template, DynamicBoard);

} // namespace reversi::inline v1
