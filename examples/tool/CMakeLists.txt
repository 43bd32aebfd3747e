reversi_require(CLI11)
reversi_require(nlohmann_json)

# The commands reach the searchers only through `Player`, so they are quick to compile as one file.
set(commands
    analysis/chart.cpp analysis/review.cpp analysis/tables.cpp
    commands/analyze.cpp commands/convert.cpp commands/json.cpp commands/match.cpp
    commands/play.cpp commands/puzzles.cpp commands/search.cpp commands/solve.cpp
    match/engine_link.cpp match/gtp_contestant.cpp match/nboard_contestant.cpp match/openings.cpp
    match/player_spec.cpp match/referee.cpp
    play/board_view.cpp play/game_file.cpp play/game_saver.cpp play/screen.cpp
    players/baseline.cpp players/player.cpp players/player_options.cpp
    protocols/gtp.cpp protocols/nboard.cpp protocols/nboard_text.cpp
    support/console.cpp support/crew.cpp support/position.cpp support/records.cpp support/text.cpp
    support/values.cpp)

# Each of these groups is one more file, in which the searchers that it needs are compiled once.
# The slowest to build come first.
set(perft commands/perft.cpp commands/bench.cpp)
set(players players/alpha_beta.cpp players/books.cpp players/built_in.cpp players/mcts.cpp
    players/mcts_trained.cpp players/weights.cpp commands/learn.cpp)
set(openings commands/book.cpp commands/openings.cpp)

# The trainer writes its files in the same way.
add_library(reversi_tool_files STATIC support/files.cpp platform/posix.cpp platform/windows.cpp)
target_include_directories(reversi_tool_files PUBLIC ..)
target_link_libraries(reversi_tool_files PUBLIC reversi_program)

add_library(reversi_tool_core STATIC ${perft} ${commands} ${players} ${openings} command_line.cpp)
target_link_libraries(reversi_tool_core
    PUBLIC reversi_tool_files reversi::engine PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
set_target_properties(reversi_tool_core PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(group IN ITEMS perft commands players openings)
    set_source_files_properties(${${group}} PROPERTIES UNITY_GROUP ${group})
endforeach()
if(NOT MSVC)
    # Optimizing CLI11 takes many seconds, and saves microseconds.
    set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()

add_executable(reversi_tool main.cpp)
target_link_libraries(reversi_tool PRIVATE reversi_tool_core)
set_target_properties(reversi_tool PROPERTIES OUTPUT_NAME reversi)
