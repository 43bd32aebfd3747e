#pragma once

#include <string>

#include <reversi/engine.hpp>

namespace reversi::tool {

/// The book that `--book` names: "built-in", "none" or a file. Throws `Failure`.
Book open_book(const std::string& name);

} // namespace reversi::tool
