if(REVERSI_SANITIZE)
    return()
endif()

function(add_single_header_test name)
    add_executable(reversi_${name}_test single_header.cpp)
    add_dependencies(reversi_${name}_test reversi_single_header)
    target_include_directories(reversi_${name}_test PRIVATE ${REVERSI_SINGLE_HEADER_DIR})
    target_link_libraries(reversi_${name}_test PRIVATE reversi_warnings)
    target_compile_options(reversi_${name}_test PRIVATE ${REVERSI_UNOPTIMIZED})
    target_compile_definitions(reversi_${name}_test PRIVATE ${ARGN})
    add_test(NAME packaging.${name} COMMAND reversi_${name}_test)
endfunction()

# One is built without dispatch, which takes the other side of the headers' conditions.
add_single_header_test(single_header REVERSI_NO_DISPATCH)
add_single_header_test(single_header_engine WITH_ENGINE)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    reversi_add_program(reversi_unload unload.cpp)
    target_link_libraries(reversi_unload PRIVATE ${CMAKE_DL_LIBS})
    add_dependencies(reversi_unload reversi_c)
    add_test(NAME packaging.unload COMMAND reversi_unload $<TARGET_FILE:reversi_c>)
endif()

function(add_consumer_test name way)
    add_test(NAME packaging.${name}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/consume.sh ${way} ${PROJECT_VERSION} ${ARGN})
    set_tests_properties(packaging.${name} PROPERTIES
        ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CMAKE_GENERATOR=${CMAKE_GENERATOR}"
        SKIP_RETURN_CODE 77)
endfunction()

if(UNIX)
    foreach(way add_subdirectory fetch_content find_package pkg_config include_path)
        add_consumer_test(${way} ${way})
    endforeach()
endif()
if(UNIX AND REVERSI_TEST_FULL)
    # Each builds the engine anew. FetchContent only calls add_subdirectory.
    foreach(way fetch_content find_package)
        add_consumer_test(${way}.engine ${way} engine)
    endforeach()
    add_consumer_test(installed.c installed_c)
endif()
