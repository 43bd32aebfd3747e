# Someone else's project, which gets the library from Conan or vcpkg.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

find_package(reversi 1.0 REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE reversi::reversi)
