// Reading whole files. They are written as the tool writes its own.
#pragma once

#include <reversi/engine.hpp>

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

#include "tool/support/files.hpp"

namespace trainer {

using Path = std::filesystem::path;
using reversi::tool::AtomicFile;

[[noreturn]] inline void fail(const Path& path, std::string_view cause) {
    throw std::runtime_error(path.string() + ": " + std::string{cause});
}

inline std::string read_file(const Path& path) {
    return reversi::tool::read_file(path.string());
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
    return value_or_fail(reversi::detail::decode_weights(read_file(path), N), path);
}

} // namespace trainer
