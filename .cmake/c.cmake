# The C interface: reversi::c is a shared library, and reversi::c_static a static one.

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/reversi_c.cpp
    CONTENT "#define REVERSI_C_IMPLEMENTATION\n#include <reversi/c/reversi.h>\n")
add_library(reversi_c SHARED ${PROJECT_BINARY_DIR}/reversi_c.cpp)
add_library(reversi::c ALIAS reversi_c)
set_target_properties(reversi_c PROPERTIES
    OUTPUT_NAME reversi
    PDB_NAME reversi_c # The tool has reversi.pdb.
    EXPORT_NAME c
    VERSION ${PROJECT_VERSION}
    SOVERSION ${PROJECT_VERSION_MAJOR}
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
target_include_directories(reversi_c INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

# The standard library's templates are exported whatever the visibility. GCC marks some as unique,
# and a library that exports such a symbol can never be unloaded.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    set(exports ${PROJECT_BINARY_DIR}/reversi_c.map)
    file(CONFIGURE OUTPUT ${exports} CONTENT "{ global: reversi_*; local: *; };\n")
    target_link_options(reversi_c PRIVATE "LINKER:--version-script=${exports}")
endif()

find_package(Threads REQUIRED)
target_link_libraries(reversi_c PRIVATE
    reversi::reversi Threads::Threads
    $<TARGET_NAME_IF_EXISTS:reversi_engine> $<TARGET_NAME_IF_EXISTS:reversi_program>)

# The same objects, so nothing is compiled twice. With those of the engine, it is whole by itself.
add_library(reversi_c_static STATIC $<TARGET_OBJECTS:reversi_c>)
add_library(reversi::c_static ALIAS reversi_c_static)
if(TARGET reversi_engine)
    target_sources(reversi_c_static PRIVATE $<TARGET_OBJECTS:reversi_engine>)
endif()
set_target_properties(reversi_c_static PROPERTIES
    OUTPUT_NAME reversi_static # On Windows the shared library has reversi.lib.
    EXPORT_NAME c_static
    LINKER_LANGUAGE CXX)
target_include_directories(reversi_c_static INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(reversi_c_static PRIVATE Threads::Threads)
