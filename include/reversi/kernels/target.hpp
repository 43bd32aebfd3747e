// Which instruction sets this build can choose from, and the attributes that select them.
#pragma once

#include "../core/config.hpp"

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define REVERSI_X86
#endif

#if defined(REVERSI_X86) && !defined(REVERSI_GNU_EXTENSIONS)
#define REVERSI_INTRINSICS
#ifdef _MSC_VER
#include <intrin.h>
#else
#include <cpuid.h>
#endif
#include <immintrin.h>
#endif

// Each of these two is defined if the build has that set. GCC for Windows, in MinGW and in Cygwin,
// misaligns the AVX values that it spills to the stack (bug 54412).
#if !defined(REVERSI_X86) || defined(REVERSI_NO_DISPATCH)
#elif !defined(REVERSI_GNU_ATTRIBUTES)
#define REVERSI_AVX2 // MSVC allows any intrinsic in any function.
#elif defined(__clang__) || !(defined(_WIN32) || defined(__CYGWIN__))
#define REVERSI_AVX2 __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#ifdef REVERSI_GNU_EXTENSIONS
#define REVERSI_AVX512                                                                             \
    __attribute__((                                                                                \
        target("avx512f,avx512vl,avx512bw,avx512dq,avx512cd,avx2,bmi,bmi2,lzcnt,popcnt")))
#endif
#endif

#ifdef REVERSI_GNU_ATTRIBUTES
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
