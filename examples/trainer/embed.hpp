#pragma once

#include <array>
#include <cstddef>
#include <sstream>
#include <string>
#include <string_view>

#include "files.hpp"

namespace trainer {

/// Writes a weights file as a C++ header, six bits to a character. String literals compile far
/// faster than lists of numbers, and these stay under MSVC's limit on the length of one.
template <int N>
void embed(const Path& weights, const Path& header) {
    AtomicFile output{header.string()};
    read_weights<N>(weights);
    const std::string bytes = read_file(weights);
    reversi::detail::BitReader reader{bytes};
    std::string text;
    // From '#' to 'd', leaving out '?' and the backslash, which have meanings in a literal.
    for (std::size_t bits = 0; bits < 8 * bytes.size(); bits += 6) {
        const auto letter = static_cast<char>('#' + reader.read(6));
        text.push_back(letter == '?' ? 'c' : letter == '\\' ? 'd' : letter);
    }

    constexpr std::size_t line = 16'000;
    const std::string size = std::to_string(N) + "x" + std::to_string(N);
    std::string source =
        "// The trained weights for " + size +
        ". Written by the trainer's `embed`; do not edit.\n"
        "#pragma once\n\nnamespace reversi::inline v1::detail {\n\n// clang-format off\n"
        "inline constexpr const char* weights_" +
        size + "[] = { // NOLINT(*-avoid-c-arrays)\n";
    for (std::size_t at = 0; at < text.size(); at += line)
        source.append("\"").append(text, at, line).append("\",\n");
    source.append("};\n// clang-format on\n\n} // namespace reversi::inline v1::detail\n");
    output.replace(source);
}

/// The other way round.
template <int N>
void extract(const Path& header, const Path& weights) {
    AtomicFile output{weights.string()};
    std::istringstream source{read_file(header)};
    std::string text;
    for (std::string line; std::getline(source, line);) {
        if (line.starts_with('"'))
            text += line.substr(1, line.rfind('"') - 1);
    }
    const std::string bytes = reversi::detail::unpack_text(std::array{text.c_str()});
    or_fail(reversi::PatternEvaluator<N>::load(bytes), header.string());
    output.replace(bytes);
}

} // namespace trainer
