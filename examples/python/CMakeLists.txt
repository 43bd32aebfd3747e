cmake_minimum_required(VERSION 3.21...3.25)
# Only pip builds this folder.
if(NOT SKBUILD)
    return()
endif()
project(reversi_python LANGUAGES CXX)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
find_package(Threads REQUIRED)

# The library is tuned at -O2, and -O3 would only take longer to build.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

# The files that search are compiled as one, so that the searchers are compiled once. That takes the
# longest, so it comes first.
set(searching bindings/searchers.cpp bindings/coach.cpp bindings/openings.cpp bindings/score.cpp
    bindings/bulk.cpp bindings/weights.cpp)
set(rules bindings/records.cpp bindings/game.cpp bindings/values.cpp bindings/variant.cpp
    bindings/module.cpp)
nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS
    ${searching} ${rules} bindings/learning.cpp bindings/perft.cpp)
set_target_properties(_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${searching} PROPERTIES UNITY_GROUP searching)
set_source_files_properties(${rules} PROPERTIES UNITY_GROUP rules)

# An sdist carries the headers, and a checkout has them at its top.
if(EXISTS ${PROJECT_SOURCE_DIR}/include)
    target_include_directories(_core SYSTEM PRIVATE include)
else()
    target_include_directories(_core SYSTEM PRIVATE ../../include)
endif()
target_compile_features(_core PRIVATE cxx_std_20)
target_link_libraries(_core PRIVATE Threads::Threads)
if(REVERSI_WARNINGS_AS_ERRORS)
    target_compile_options(_core PRIVATE -Wall -Wextra -Wconversion -Wshadow -Werror)
endif()
install(TARGETS _core LIBRARY DESTINATION reversi)
