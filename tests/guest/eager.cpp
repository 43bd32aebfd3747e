// What the library must never do: initialize a global by running code.
#include <cstdlib>

inline const char* const search_path = std::getenv("PATH");

const char* use_search_path() {
    return search_path;
}
