#define REVERSI_DEFINES_COMMON
#include <reversi/engine.hpp>
