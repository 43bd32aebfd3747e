reversi_require(CLI11)

# A program for each size, built only when it is asked for.
foreach(size IN ITEMS 4 6 8 10)
    set(name reversi_trainer_${size})
    if(size EQUAL 8)
        set(name reversi_trainer)
    endif()
    add_executable(${name} EXCLUDE_FROM_ALL main.cpp)
    target_link_libraries(${name} PRIVATE reversi_tool_files CLI11::CLI11)
    target_compile_definitions(${name} PRIVATE REVERSI_TRAINER_SIZE=${size})
endforeach()

# 4x4 is what the tests build, and is trained in seconds on any instruction set.
target_compile_definitions(reversi_trainer_4 PRIVATE REVERSI_NO_DISPATCH)
