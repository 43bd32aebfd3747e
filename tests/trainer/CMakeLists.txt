if(NOT TARGET reversi_trainer_4 OR NOT UNIX)
    return()
endif()

# 4x4 goes through the whole recipe in seconds.
add_executable(reversi_trainer_check check_weights.cpp)
target_link_libraries(reversi_trainer_check PRIVATE reversi_program)
add_dependencies(reversi_trainer_check reversi_trainer_4)
add_test(NAME trainer COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/recipe.sh
    $<TARGET_FILE:reversi_trainer_4> $<TARGET_FILE:reversi_trainer_check>)
add_test(NAME trainer.stored COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/stored.sh
    $<TARGET_FILE:reversi_trainer_4>)
