// The numbers that `bench/run tune` varies. It includes this ahead of the library.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <vector>

namespace tune {

struct Number {
    std::string name;
    /// The value in use, and then two to try.
    std::array<int, 3> values;
    int* variable;
};

inline std::vector<Number>& numbers() {
    static std::vector<Number> all;
    return all;
}

inline int enroll(const Number& number) {
    numbers().push_back(number);
    return number.values[0];
}

/// Lets a string literal be a template's argument.
template <std::size_t Length>
struct Name {
    std::array<char, Length> letters{};

    // NOLINTNEXTLINE(*-explicit-*, *-avoid-c-arrays): it must convert from the literal.
    constexpr Name(const char (&text)[Length]) { std::copy_n(text, Length, letters.begin()); }
};

} // namespace tune

template <tune::Name Name, int Now, int Less, int More>
inline int
    tuned = tune::enroll({Name.letters.data(), {Now, Less, More}, &tuned<Name, Now, Less, More>});
