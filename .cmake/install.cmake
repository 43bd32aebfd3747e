# Installs the headers, a CMake package and a pkg-config file. All of it can be moved afterwards.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Headers alone suit any machine. With a compiled library, the package belongs beside it.
if(REVERSI_BUILD_C OR REVERSI_BUILD_ENGINE)
    set(home LIBDIR)
    set(architecture "")
    set(dependencies "include(CMakeFindDependencyMacro)\nfind_dependency(Threads)\n")
else()
    set(home DATADIR)
    set(architecture ARCH_INDEPENDENT)
    set(dependencies "")
endif()
set(package_dir ${CMAKE_INSTALL_${home}}/cmake/reversi)

install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} PATTERN "*.md" EXCLUDE)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/reversi)
install(TARGETS reversi EXPORT reversi INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
set(libraries "")
if(REVERSI_BUILD_C)
    set(libraries [[-L${libdir} -lreversi]])
    install(TARGETS reversi_c reversi_c_static EXPORT reversi
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endif()
if(REVERSI_BUILD_ENGINE)
    install(TARGETS reversi_engine EXPORT reversi)
endif()
install(EXPORT reversi NAMESPACE reversi:: FILE reversiTargets.cmake DESTINATION ${package_dir})

file(CONFIGURE OUTPUT reversiConfig.cmake @ONLY
    CONTENT [[@dependencies@include("${CMAKE_CURRENT_LIST_DIR}/reversiTargets.cmake")]])
write_basic_package_version_file(reversiConfigVersion.cmake
    COMPATIBILITY SameMajorVersion ${architecture})
install(FILES ${PROJECT_BINARY_DIR}/reversiConfig.cmake
    ${PROJECT_BINARY_DIR}/reversiConfigVersion.cmake DESTINATION ${package_dir})

set(pkgconfig_dir ${CMAKE_INSTALL_FULL_${home}}/pkgconfig)
file(RELATIVE_PATH include_from_pkgconfig ${pkgconfig_dir} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(RELATIVE_PATH lib_from_pkgconfig ${pkgconfig_dir} ${CMAKE_INSTALL_FULL_LIBDIR})
configure_file(.cmake/reversi.pc.in reversi.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/reversi.pc DESTINATION ${CMAKE_INSTALL_${home}}/pkgconfig)

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_PACKAGE_FILE_NAME reversi-${PROJECT_VERSION})
    set(CPACK_SOURCE_IGNORE_FILES "/\\.git$" "/\\.git/" "/\\.build/" "/node_modules/")
    set(CPACK_VERBATIM_VARIABLES ON)
    include(CPack)
endif()
