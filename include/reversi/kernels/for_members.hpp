// The kernels behind a board's own members.
#pragma once

#include <type_traits>

#include "isa.hpp"
#include "portable.hpp"
#include "x86.hpp"

namespace reversi::inline v1::detail {

/// The geometry's own rules, which can be evaluated at compile time.
struct Plain {
    template <class Geometry, class T>
    static constexpr T moves(Geometry geometry, const T& mine, const T& theirs) noexcept {
        return geometry.moves(mine, theirs);
    }

    template <class Geometry, class T>
    static constexpr T flips(Geometry geometry, const T& mine, const T& theirs,
                             int index) noexcept {
        return geometry.flips(mine, theirs, index);
    }
};

/// Gives `work(kernels, arguments...)` with the best kernels. If the compiler's flags allow AVX2,
/// they are inlined. If not, one comparison chooses between two calls.
template <class Work, class... Arguments>
REVERSI_INLINE constexpr auto with_best_kernels(Work work, const Arguments&... arguments) noexcept {
    // Without optimization, vectors are only slower.
#if defined(__OPTIMIZE__) || !defined(REVERSI_GNU_ATTRIBUTES)
    if (!std::is_constant_evaluated()) {
#if defined(REVERSI_AVX2) && defined(__AVX2__) &&                                                  \
    (defined(__BMI2__) || !defined(REVERSI_GNU_ATTRIBUTES))
        return work(Avx2{}, arguments...);
#elif defined(REVERSI_AVX2)
        if (is_chosen(Isa::avx2)) [[likely]]
            return Avx2::enter(work, Avx2{}, arguments...);
        return Portable::enter(
            [work](const Arguments&... same) REVERSI_INLINE_LAMBDA {
                static_cast<void>(active_isa()); // So that the next call knows the CPU.
                return work(Portable{}, same...);
            },
            arguments...);
#else
        return work(Portable{}, arguments...);
#endif
    }
#endif
    return work(Plain{}, arguments...);
}

} // namespace reversi::inline v1::detail
