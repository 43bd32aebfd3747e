#pragma once

#include <string>

#include <reversi/learn.hpp>

namespace reversi::tool {

/// The weights in a file, whether learned or trained. Throws `Failure`.
LearnedEvaluator open_weights(const std::string& path);

} // namespace reversi::tool
