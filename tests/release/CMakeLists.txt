# The folder 1.0.0 holds that release's C header, and files that its programs wrote:
#
#   reversi play --two-players --save 8x8.saved
#   reversi play --two-players --size 6x4 --start open --save 6x4.saved
#   reversi_trainer_4 play 4x4.games --games 200 --depth 2 --exact 8 --seed 7
#   reversi_trainer_4 fit 4x4.weights 4x4.games --iterations 20
#   reversi_trainer_4 calibrate 4x4.weights --games 10 --depth 5 --exact 10
#
# They stand for what users have, so they are never written again.

reversi_add_tests(release stored_test.cpp)
target_compile_options(reversi_release_test PRIVATE ${REVERSI_UNOPTIMIZED})

enable_language(C)
add_executable(reversi_release_c c_program.c)
target_link_libraries(reversi_release_c PRIVATE reversi::c reversi_program)
# Linked as C++ only for the sake of the sanitizers, whose C runtime would not serve the library.
set_target_properties(reversi_release_c PROPERTIES
    C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
add_test(NAME release.c COMMAND reversi_release_c)

# Adds the test release.<name>, in which the script <name>.cmake drives the program `target`.
function(reversi_add_release_script name target)
    reversi_add_to_area(release ${target})
    add_test(NAME release.${name} COMMAND ${CMAKE_COMMAND}
        -DPROGRAM=$<TARGET_FILE:${target}> -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${name}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/${name}.cmake)
endfunction()

reversi_add_release_script(flags reversi_tool)
reversi_add_release_script(json_keys reversi_tool)
reversi_add_release_script(trainer_games reversi_trainer_4)
