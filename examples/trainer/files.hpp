// Whole files, read and replaced safely.
#pragma once

#include <reversi/engine.hpp>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>

namespace trainer {

using Path = std::filesystem::path;

[[noreturn]] inline void fail(const Path& path, std::string_view cause) {
    throw std::runtime_error(path.string() + ": " + std::string{cause});
}

inline std::string read_file(const Path& path) {
    std::ifstream file{path, std::ios::binary};
    if (!file || std::filesystem::is_directory(path))
        fail(path, "cannot be read");
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

/// The old file stays until the new one is whole.
inline void replace_file(const Path& path, std::string_view bytes) {
    const Path draft = path.string() + ".part";
    std::ofstream file{draft, std::ios::binary};
    file << bytes;
    file.close();
    if (!file)
        fail(path, "cannot be written");
    std::filesystem::rename(draft, path);
}

template <class T>
T value_or_fail(reversi::Expected<T> result, const Path& path) {
    if (!result)
        fail(path, result.error().message());
    return std::move(result).value();
}

template <int N>
reversi::PatternEvaluator<N> read_evaluator(const Path& path) {
    return value_or_fail(reversi::PatternEvaluator<N>::load(read_file(path)), path);
}

template <int N>
reversi::detail::StoredWeights read_weights(const Path& path) {
    return value_or_fail(reversi::detail::decode_weights<N>(read_file(path)), path);
}

} // namespace trainer
