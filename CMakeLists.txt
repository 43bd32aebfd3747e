cmake_minimum_required(VERSION 3.21...3.25)
project(reversi
    VERSION 1.0.0
    DESCRIPTION "Header-only C++20 library for the rules of Reversi and for searching it"
    LANGUAGES CXX)

option(REVERSI_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(REVERSI_BUILD_EXAMPLES "Build the tool and the other examples" ${PROJECT_IS_TOP_LEVEL})
option(REVERSI_BUILD_BENCHMARKS "Build the benchmarks" ${PROJECT_IS_TOP_LEVEL})
option(REVERSI_BUILD_C "Build and install the C interface as a shared library, reversi::c" OFF)
option(REVERSI_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

add_library(reversi INTERFACE)
add_library(reversi::reversi ALIAS reversi)
target_compile_features(reversi INTERFACE cxx_std_20)
target_include_directories(reversi INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

if(REVERSI_BUILD_TESTS OR REVERSI_BUILD_EXAMPLES OR REVERSI_BUILD_BENCHMARKS)
    include(.cmake/dependencies.cmake)
    include(.cmake/programs.cmake)
endif()
if(EXISTS ${PROJECT_SOURCE_DIR}/include/reversi/c/reversi.h
        AND (REVERSI_BUILD_C OR REVERSI_BUILD_TESTS OR REVERSI_BUILD_EXAMPLES))
    include(.cmake/c.cmake)
endif()
if(PROJECT_IS_TOP_LEVEL OR REVERSI_BUILD_TESTS)
    include(.cmake/single-header.cmake)
endif()
if(REVERSI_INSTALL)
    include(.cmake/install.cmake)
endif()

if(REVERSI_BUILD_TESTS)
    enable_testing()
endif()
if(REVERSI_BUILD_EXAMPLES OR REVERSI_BUILD_TESTS)
    add_subdirectory(examples)
endif()
if(REVERSI_BUILD_TESTS)
    add_subdirectory(tests)
endif()
if(REVERSI_BUILD_BENCHMARKS)
    add_subdirectory(bench)
endif()
