// NumPy's arrays as the library's spans. reversi/_learning.py makes them and checks their shapes.
#pragma once

#include <nanobind/ndarray.h>
#include <reversi/learning.hpp>

#include <cstdint>
#include <span>

#include "values.hpp"

namespace bindings {

template <class T>
using Array = nb::ndarray<T, nb::numpy, nb::c_contig, nb::device::cpu>;

using Planes = std::variant<Array<std::int8_t>, Array<float>>;
using Flags = Array<bool>;
using Floats = Array<const float>;

template <class T>
std::span<T> span_of(const Array<T>& array) {
    return {array.data(), array.size()};
}

inline std::span<std::uint8_t> span_of(const Flags& flags) {
    return {reinterpret_cast<std::uint8_t*>(flags.data()), flags.size()};
}

template <class B>
void observe_into(std::span<const B> boards, const Planes& planes, const Flags& legal) {
    std::visit([&](auto& array) { value_of(observe(boards, span_of(array), span_of(legal))); },
               planes);
}

} // namespace bindings
