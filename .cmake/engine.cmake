# reversi::engine, a static library of the common searchers. Each source is an object of its own, so
# a program carries only the boards and the weights that it uses.

file(GLOB sources ${CMAKE_CURRENT_LIST_DIR}/engine/*.cpp)
add_library(reversi_engine STATIC ${sources})
add_library(reversi::engine ALIAS reversi_engine)
set_target_properties(reversi_engine PROPERTIES
    EXPORT_NAME engine
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON
    UNITY_BUILD OFF)
target_compile_definitions(reversi_engine PUBLIC REVERSI_LINKS_ENGINE)

find_package(Threads REQUIRED)
target_link_libraries(reversi_engine
    PUBLIC reversi::reversi Threads::Threads
    PRIVATE $<BUILD_INTERFACE:$<TARGET_NAME_IF_EXISTS:reversi_program>>)

# It is optimized in every configuration. MSVC refuses that beside its run-time checks.
string(REPLACE "/RTC1" "" CMAKE_CXX_FLAGS_DEBUG "${CMAKE_CXX_FLAGS_DEBUG}")
target_compile_options(reversi_engine PRIVATE $<IF:$<BOOL:${MSVC}>,/O2,-O2>)
if(NOT REVERSI_BUILD_TESTS)
    target_compile_definitions(reversi_engine PRIVATE NDEBUG)
endif()
