#include "tool/players/weights.hpp"

#include "tool/support/failure.hpp"
#include "tool/support/files.hpp"

namespace reversi::tool {

LearnedEvaluator open_weights(const std::string& path) {
    // Far more than the largest weights. The file may be a device that never ends.
    constexpr std::size_t most_bytes = std::size_t{256} << 20;
    return or_fail(LearnedEvaluator::load(read_file(path, most_bytes)), path);
}

} // namespace reversi::tool
