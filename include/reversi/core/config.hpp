// The compiler's own spellings, in one place.
#pragma once

#include <cassert>

#include "../fwd.hpp"

#ifndef REVERSI_ASSERT
/// Checks a precondition, unless NDEBUG is defined. A host may define its own.
#define REVERSI_ASSERT(condition) assert(condition)
#endif

// GCC and Clang, clang-cl too, have these attributes, which MSVC spells in its own way.
#if defined(__GNUC__) || defined(__clang__)
#define REVERSI_GNU_ATTRIBUTES
// They also have vector types, built-in functions and assembly, which MSVC lacks.
#ifndef REVERSI_NO_GNU_EXTENSIONS
#define REVERSI_GNU_EXTENSIONS
#endif
#endif

#if defined(REVERSI_GNU_ATTRIBUTES) && defined(__OPTIMIZE__)
#define REVERSI_INLINE __attribute__((always_inline)) inline
#define REVERSI_INLINE_LAMBDA __attribute__((always_inline))
#elif defined(_MSC_VER) && !defined(__clang__)
#define REVERSI_INLINE __forceinline
#define REVERSI_INLINE_LAMBDA [[msvc::forceinline]]
#else
// Without optimization, forced inlining only makes stack frames huge.
#define REVERSI_INLINE inline
#define REVERSI_INLINE_LAMBDA
#endif

// At -O2, GCC keeps even a loop of four fixed steps. Other compilers need no telling.
#if defined(__GNUC__) && !defined(__clang__) && defined(__OPTIMIZE__)
#define REVERSI_UNROLL _Pragma("GCC unroll 64")
#else
#define REVERSI_UNROLL
#endif

// For a loop of up to 64 fixed steps, which is too long for Clang too.
#if defined(REVERSI_GNU_EXTENSIONS) && defined(__OPTIMIZE__)
#define REVERSI_UNROLL_LONG _Pragma("GCC unroll 64")
#else
#define REVERSI_UNROLL_LONG
#endif

// A cold function is compiled once, and for size.
#if defined(REVERSI_GNU_ATTRIBUTES)
#define REVERSI_NOINLINE __attribute__((noinline))
#define REVERSI_COLD __attribute__((noinline, cold))
#elif defined(_MSC_VER)
#define REVERSI_NOINLINE __declspec(noinline)
#define REVERSI_COLD __declspec(noinline)
#else
#define REVERSI_NOINLINE
#define REVERSI_COLD
#endif

#if (defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)) || defined(__wasi__) ||         \
    (defined(__GLIBCXX__) && !defined(_GLIBCXX_HAS_GTHREADS))
#ifndef REVERSI_NO_THREADS
#define REVERSI_NO_THREADS
#endif
#endif
