#include <reversi/c/reversi.h>

#include <cstdio>

int main() {
    std::printf("reversi %s plays through its C interface\n", reversi_version());
}
