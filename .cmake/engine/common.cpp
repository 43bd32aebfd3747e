#define REVERSI_DEFINES_COMMON
#include <reversi/reversi.hpp>
