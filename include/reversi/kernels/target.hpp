// Which instruction sets this build can choose from, and the attributes that select them.
#pragma once

#include "../core/config.hpp"

// GCC for Windows misaligns the AVX values that it spills to the stack (bug 54412), and clang-cl
// hides intrinsics that no flag enables, so both keep to the portable path.
#if !defined(REVERSI_NO_DISPATCH) && (defined(__x86_64__) || defined(_M_X64)) &&                   \
    !defined(_M_ARM64EC) && !(defined(__MINGW32__) && !defined(__clang__)) &&                      \
    !(defined(_MSC_VER) && defined(__clang__))
#define REVERSI_X86_DISPATCH
#endif

#ifdef __GNUC__
#define REVERSI_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#define REVERSI_AVX512                                                                             \
    __attribute__((                                                                                \
        target("avx512f,avx512vl,avx512bw,avx512dq,avx512cd,avx2,bmi,bmi2,lzcnt,popcnt")))
#define REVERSI_ENTRY __attribute__((noinline, flatten))
#else
#define REVERSI_AVX2
#define REVERSI_AVX512
#define REVERSI_ENTRY REVERSI_NOINLINE
#endif
