// Which instruction sets this build can choose from, and the attributes that select them.
#pragma once

#include "../core/config.hpp"

// The vector kernels are written with the vector types of GCC and Clang. GCC for Windows, in MinGW
// and in Cygwin, misaligns the AVX values that it spills to the stack (bug 54412).
#if !defined(REVERSI_NO_DISPATCH) && defined(__x86_64__) && defined(__GNUC__) &&                   \
    (defined(__clang__) || !(defined(_WIN32) || defined(__CYGWIN__)))
#define REVERSI_X86_DISPATCH
#define REVERSI_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#define REVERSI_AVX512                                                                             \
    __attribute__((                                                                                \
        target("avx512f,avx512vl,avx512bw,avx512dq,avx512cd,avx2,bmi,bmi2,lzcnt,popcnt")))
#endif

#ifdef __GNUC__
#define REVERSI_ENTRY __attribute__((noinline, flatten))
#else
#define REVERSI_ENTRY REVERSI_NOINLINE
#endif

// The linker keeps one copy of an inline function, from any file. Kernels that are not optimized
// get names of their own, so that they never take the place of those in reversi::engine.
#if defined(__GNUC__) && !defined(__OPTIMIZE__)
#define REVERSI_KERNELS __attribute__((abi_tag("unoptimized")))
#else
#define REVERSI_KERNELS
#endif
