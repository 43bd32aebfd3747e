# Meson copies this file to the top of its clone of the repository.
project('reversi', license: 'MIT', meson_version: '>=0.57')

declarations = import('fs').read('include/reversi/fwd.hpp')
reversi_dep = declare_dependency(
    include_directories: include_directories('include'),
    version: declarations.split('version = "')[1].split('"')[0],
)
