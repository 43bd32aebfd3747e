// The weights of the package's modules, which are files that JavaScript gives.
#include <cstddef>
#include <map>
#include <string>
#include <utility>

namespace {

/// By the board's size.
std::map<int, std::string> weights;

} // namespace

/// Gives the place to write a weights file, which must be there before an engine needs it.
extern "C" __attribute__((used, visibility("default"))) char* add_weights(int size,
                                                                          std::size_t length) {
    return weights[size].assign(length, '\0').data();
}

namespace reversi::inline v1::detail {

/// In module.cpp.
std::string if_sealed(std::string file);

template <int N>
std::string built_in_weights() {
    return if_sealed(std::move(weights[N]));
}

template std::string built_in_weights<6>();
template std::string built_in_weights<8>();
template std::string built_in_weights<10>();

} // namespace reversi::inline v1::detail
