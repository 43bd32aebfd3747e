#include <reversi/engine.hpp>

namespace reversi::inline v1 {

template class Engine<DynamicBoard>;

} // namespace reversi::inline v1
