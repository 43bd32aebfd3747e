#include <cstdio>

#include "report.hpp"

int main() {
    const Report result = report();
    std::printf("%s\n%s", result.isa.c_str(), result.text.c_str());
    return result.correct ? 0 : 1;
}
