# An overlay port of the checkout that it is in, so it downloads nothing.
get_filename_component(SOURCE_PATH "${CMAKE_CURRENT_LIST_DIR}/../../../.." ABSOLUTE)
if(NOT EXISTS "${SOURCE_PATH}/include/reversi/reversi.hpp")
    message(FATAL_ERROR "Use this port where it is, in a checkout of reversi, and not a copy of it")
endif()

set(VCPKG_BUILD_TYPE release) # Headers are the same in every configuration.
vcpkg_cmake_configure(SOURCE_PATH "${SOURCE_PATH}"
    OPTIONS -DREVERSI_BUILD_TESTS=OFF -DREVERSI_BUILD_EXAMPLES=OFF -DREVERSI_BUILD_BENCHMARKS=OFF)
vcpkg_cmake_install()
vcpkg_cmake_config_fixup(CONFIG_PATH share/cmake/reversi)

file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/share/doc")
vcpkg_install_copyright(FILE_LIST "${SOURCE_PATH}/LICENSE")
