# shellcheck shell=bash
# What examples/run, tests/run and bench/run share. All that it prints goes to standard error.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
builds=${REVERSI_BUILD_DIR:-$root/.build}
[[ $builds == /* ]] || builds=$PWD/$builds
jobs=${REVERSI_JOBS:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

say() {
    printf '== %s\n' "$*" >&2
}

# fail STATUS MESSAGE
fail() {
    printf '%s: %s\n' "$0" "$2" >&2
    exit "$1"
}

has() {
    command -v "$1" >/dev/null
}

# Prints the comment at the top of the calling script.
print_help() {
    sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"
}

# take_turns FOLDER
# Makes the folder, and waits for any other caller's shell to end.
take_turns() {
    mkdir -p "$1"
    if has flock; then
        exec 9<"$1"
        flock 9
    fi
}

# debian_prefixes OPTION...
# Where there is apt, unpacks the packages that a build with these CMake options needs and that are
# not installed. Prints their prefixes, each after a colon. CMake downloads any that is left.
debian_prefixes() (
    has apt-get || return 0
    local package packages=()
    [[ $* != *_BUILD_TESTS=ON* ]] || packages+=(doctest-dev)
    [[ ! $* =~ _BUILD_(TESTS|EXAMPLES)=ON ]] || packages+=(libcli11-dev nlohmann-json3-dev)
    [[ $* != *_BUILD_BENCHMARKS=ON* ]] || packages+=(libbenchmark-dev)

    take_turns "$builds/packages"
    cd "$builds/packages" || return
    for package in ${packages[@]+"${packages[@]}"}; do
        [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) != installed ]] || continue
        if [[ ! -d $package ]]; then
            say "Unpacking the distribution's $package into $PWD"
            sh "$root/.cmake/unpack-package.sh" "$package" >&2 </dev/null || continue
        fi
        printf ':%s' "$PWD/$package/usr"
    done
)

# configure FOLDER FLAGS OPTION...
# Configures a build folder, unless it is configured in just this way already.
configure() {
    local folder=$1 flags=$2
    shift 2
    has cmake || fail 1 "CMake 3.21 or later is needed, and there is no cmake on the PATH"

    local options=(
        -DCMAKE_BUILD_TYPE=Release "-DCMAKE_CXX_FLAGS_RELEASE=$flags"
        "-DCMAKE_C_FLAGS_RELEASE=$flags" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
        -DREVERSI_BUILD_TESTS=OFF -DREVERSI_BUILD_EXAMPLES=OFF -DREVERSI_BUILD_BENCHMARKS=OFF
        --no-warn-unused-cli "$@"
    )
    if has ninja && [[ -z ${CMAKE_GENERATOR-} ]]; then
        options+=(-G Ninja)
    fi
    if has ccache; then
        options+=(-DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
    fi

    local settings="$root ${CC-} ${CXX-} ${CXXFLAGS-} ${CMAKE_GENERATOR-} ${options[*]}"
    if [[ $(cat "$folder/settings" 2>/dev/null) != "$settings" ]]; then
        say "Configuring $folder"
        rm -f "$folder/settings" "$folder/CMakeCache.txt"
        CMAKE_PREFIX_PATH=${CMAKE_PREFIX_PATH-}$(debian_prefixes "$@") \
            cmake -S "$root" -B "$folder" "${options[@]}" >&2 </dev/null
        printf '%s\n' "$settings" >"$folder/settings"
    fi
}

# build FOLDER [TARGET...]
build() {
    local folder=$1
    shift
    cmake --build "$folder" --parallel "$jobs" ${1+--target "$@"} >&2 </dev/null
}

# build_program FOLDER FLAGS TARGET OPTION...
# Brings one program up to date, in silence if it is so already. Callers that start together, as
# under GNU parallel, take turns.
build_program() (
    local folder=$1 flags=$2 target=$3
    shift 3
    take_turns "$folder"
    configure "$folder" "$flags" "$@"

    local stamp=$folder/$target.built
    if [[ ! -e $stamp || ! -d $folder/bin || -n $(sources_newer_than "$stamp" "$folder") ]]; then
        say "Building $target with $flags"
        touch "$stamp.next"
        build "$folder" "$target"
        mv "$stamp.next" "$stamp"
    fi
)

# sources_newer_than STAMP FOLDER
sources_newer_than() {
    find "$2/settings" "$root"/{CMakeLists.txt,.cmake,include,examples,bench,tests/support} \
        -name node_modules -prune -o -newer "$1" -print
}
