enable_language(C)

add_executable(reversi_self_play self_play.c)
target_link_libraries(reversi_self_play PRIVATE reversi::c reversi_program)
# Linked as C++ only for the sake of the sanitizers, whose C runtime would not serve the library.
set_target_properties(reversi_self_play PROPERTIES
    C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
add_test(NAME c.self_play COMMAND reversi_self_play)
set_tests_properties(c.self_play PROPERTIES
    PASS_REGULAR_EXPRESSION "^Black [0-9]+, white [0-9]+\n([a-h][1-8])+\n$")

add_executable(reversi_learn_stage learn_stage.c)
target_link_libraries(reversi_learn_stage PRIVATE reversi::c_static reversi_program)
set_target_properties(reversi_learn_stage PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
add_test(NAME c.learn_stage COMMAND reversi_learn_stage)
set_tests_properties(c.learn_stage PROPERTIES
    PASS_REGULAR_EXPRESSION "100%\n[0-9]+ bytes of weights\nIt opens with [a-g][1-5]\n$")

# Python cannot load a library that needs a sanitizer, or is for another machine.
find_package(Python3 QUIET COMPONENTS Interpreter)
if(Python3_FOUND AND NOT REVERSI_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
    add_test(NAME c.python COMMAND Python3::Interpreter
        ${CMAKE_CURRENT_SOURCE_DIR}/hints.py $<TARGET_FILE:reversi_c> f5d6c3d3)
    set_tests_properties(c.python PROPERTIES PASS_REGULAR_EXPRESSION
        "^([a-h][1-8] [-+][0-9.]+\n)+Stopped at depth [0-9]+, with [a-h][1-8] the best move\n$")
    add_test(NAME c.python_error COMMAND Python3::Interpreter
        ${CMAKE_CURRENT_SOURCE_DIR}/hints.py $<TARGET_FILE:reversi_c> f5a1)
    set_tests_properties(c.python_error PROPERTIES
        PASS_REGULAR_EXPRESSION "^line 1, column 3: .*flips nothing")
endif()
