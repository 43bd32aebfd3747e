reversi_require(benchmark)

# Not a unity build: what else is in a file changes what the compiler inlines.
file(GLOB sources CONFIGURE_DEPENDS micro/*.cpp)
add_executable(reversi_bench ${sources})
target_link_libraries(reversi_bench PRIVATE reversi_program reversi::engine benchmark::benchmark_main)
target_include_directories(reversi_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(reversi_bench PRIVATE REVERSI_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
