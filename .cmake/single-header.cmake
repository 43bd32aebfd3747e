# The target reversi_single_header writes the library as one file, with and without the engine.

set(REVERSI_SINGLE_HEADER_DIR ${PROJECT_BINARY_DIR}/single-header)
file(GLOB_RECURSE library_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/*)
set(script ${CMAKE_CURRENT_LIST_DIR}/amalgamate.cmake)

add_custom_command(
    OUTPUT ${REVERSI_SINGLE_HEADER_DIR}/reversi.hpp ${REVERSI_SINGLE_HEADER_DIR}/reversi_engine.hpp
    COMMAND ${CMAKE_COMMAND} -DDESTINATION=${REVERSI_SINGLE_HEADER_DIR} -P ${script}
    DEPENDS ${script} ${library_files} ${PROJECT_SOURCE_DIR}/LICENSE
    COMMENT "Generating the single headers"
    VERBATIM)
add_custom_target(reversi_single_header DEPENDS ${REVERSI_SINGLE_HEADER_DIR}/reversi.hpp)
