#!/usr/bin/env bash
# Builds and runs the consumer outside the checkout, getting the library in one way.
#
#   consume.sh add_subdirectory|fetch_content|find_package|pkg_config|include_path VERSION [engine]
#   consume.sh installed_c VERSION
#
# With `engine`, the consumer is a debug build that links reversi::engine. `installed_c` links the
# C library, by find_package and then by pkg-config.
set -euo pipefail

way=$1
version=$2
engine=${3-}
options=()
if [[ -n $engine ]]; then
    # One copy of the trees is enough to show the way, and builds in half the time.
    options=(-DREVERSI_BUILD_ENGINE=ON -DCMAKE_BUILD_TYPE=Debug
        -DCMAKE_CXX_FLAGS=-DREVERSI_NO_DISPATCH)
fi
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp -R "$root/tests/packaging/consumer" .

need() {
    command -v "$1" >/dev/null || {
        echo "Skipped: there is no $1"
        exit 77
    }
}

# Unpacks the CPack archive, far from the prefix that it was made for.
unpack_archive() {
    cmake -S "$root" -B package -DREVERSI_BUILD_TESTS=OFF -DREVERSI_BUILD_EXAMPLES=OFF \
        -DREVERSI_BUILD_BENCHMARKS=OFF ${options[@]+"${options[@]}"}
    cmake --build package --target package
    tar -xzf "package/reversi-$version.tar.gz"
    rm -r package
}

# Commits the files as they are now, so that the test needs no history and sees uncommitted work.
make_repository() {
    mkdir repository
    cp -R "$root"/{CMakeLists.txt,LICENSE,.cmake,include} repository
    unset GIT_DIR GIT_INDEX_FILE GIT_WORK_TREE
    export GIT_CONFIG_GLOBAL=/dev/null
    git -C repository init --quiet
    git -C repository add .
    git -C repository -c user.name=test -c user.email=test@example.com commit --quiet -m Import
    git -C repository branch -M main
}

build_with_cmake() {
    cmake -S consumer -B build "-DWAY=${way/installed_c/find_package}" "-DFROM=$1" \
        ${options[@]+"${options[@]}"}
    cmake --build build
    if [[ -n $engine ]]; then
        nm -C build/CMakeFiles/consumer.dir/engine.cpp.o >symbols
        grep -q ' U .*Engine<.*>::run' symbols
        if grep -E 'MidgameTree|Driver::run|MctsRun|weights_8x8' symbols | grep -v ' U '; then
            echo "The consumer compiled some of the search"
            exit 1
        fi
    fi
    cmake --install build --prefix installed
    [[ ! -e installed ]] || {
        echo "The library added install rules to the consumer"
        exit 1
    }
}

# build_by_hand SOURCE FLAG...
build_by_hand() {
    mkdir -p build
    "${CXX:-c++}" -std=c++20 "consumer/$1" "${@:2}" -o build/consumer
}

# build_with_pkg_config SOURCE FOLDER
build_with_pkg_config() {
    export PKG_CONFIG_LIBDIR=$work/reversi-$version/$2/pkgconfig PKG_CONFIG_PATH=
    pkg-config --exact-version="$version" reversi
    read -ra flags <<<"$(pkg-config --cflags --libs reversi)"
    build_by_hand "$1" "${flags[@]}"
}

case $way in
add_subdirectory)
    build_with_cmake "$root"
    ;;
fetch_content)
    need git
    make_repository
    build_with_cmake "file://$work/repository"
    ;;
find_package)
    unpack_archive
    build_with_cmake "$work/reversi-$version"
    ;;
pkg_config)
    need pkg-config
    unpack_archive
    build_with_pkg_config main.cpp share
    ;;
installed_c)
    need pkg-config
    options=(-DREVERSI_BUILD_C=ON -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_CXX_FLAGS=-DREVERSI_NO_DISPATCH)
    unpack_archive
    build_with_cmake "$work/reversi-$version"
    build/consumer
    build/static_consumer
    # A project for pointers of another size must not take the package.
    if cmake -S consumer -B build -DPOINTER_SIZE=2 >refusal 2>&1 || ! grep bit refusal; then
        echo "The package suits any machine"
        exit 1
    fi
    build_with_pkg_config c.cpp lib
    export LD_LIBRARY_PATH=$work/reversi-$version/lib
    ;;
include_path)
    build_by_hand main.cpp "-I$root/include"
    ;;
esac

build/consumer | grep "^reversi $version plays"
