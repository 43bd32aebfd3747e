if(NOT TARGET reversi_tool)
    return()
endif()

add_executable(reversi_faulty_engine faulty_engine.cpp)
target_link_libraries(reversi_faulty_engine PRIVATE reversi_program)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
reversi_add_tests(tool ${sources})
target_link_libraries(reversi_tool_test PRIVATE reversi_tool_core)
target_compile_definitions(reversi_tool_test PRIVATE
    REVERSI_TOOL="$<TARGET_FILE:reversi_tool>"
    REVERSI_FAULTY_ENGINE="$<TARGET_FILE:reversi_faulty_engine>")
add_dependencies(reversi_tool_test reversi_tool reversi_faulty_engine)

# What takes other programs, signals or a terminal is tested by scripts.
if(UNIX)
    foreach(name IN ITEMS book full_disk interrupt parallel rhino stopped_writers terminal
            two_writers)
        add_test(NAME tool.${name}
            COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh $<TARGET_FILE:reversi_tool>)
        set_tests_properties(tool.${name} PROPERTIES SKIP_RETURN_CODE 77)
    endforeach()
endif()
