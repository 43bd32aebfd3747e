// Reading whole files. They are written as the tool writes its own.
#pragma once

#include <reversi/engine.hpp>

#include <filesystem>
#include <string>
#include <string_view>

#include "tool/support/failure.hpp"
#include "tool/support/files.hpp"

namespace trainer {

namespace detail = reversi::detail;
using Path = std::filesystem::path;
using reversi::tool::AtomicFile;
using reversi::tool::or_fail;

[[noreturn]] inline void fail(const Path& path, std::string_view cause) {
    throw reversi::tool::Failure{path.string() + ": " + std::string{cause}};
}

inline std::string read_file(const Path& path) {
    return reversi::tool::read_file(path.string());
}

template <int N>
reversi::PatternEvaluator<N> read_evaluator(const Path& path) {
    return or_fail(reversi::PatternEvaluator<N>::load(read_file(path)), path.string());
}

template <int N>
reversi::detail::StoredWeights read_weights(const Path& path) {
    read_evaluator<N>(path);
    return reversi::detail::decode_weights(read_file(path)).value();
}

} // namespace trainer
