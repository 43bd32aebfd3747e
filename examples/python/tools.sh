# shellcheck shell=bash
# What the Python package's checks, benchmarks and linting share: virtual environments in .build/.
# shellcheck source=.cmake/build.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../.cmake/build.sh"

package=$root/examples/python
tools=$builds/python/tools
export PIP_DISABLE_PIP_VERSION_CHECK=1 CMAKE_BUILD_PARALLEL_LEVEL=$jobs
export RUFF_CACHE_DIR=$builds/python/ruff MYPY_CACHE_DIR=$builds/python/mypy

# make_environment FOLDER REQUIREMENTS
# Makes a virtual environment, unless it has just those requirements already.
make_environment() (
    take_turns "$(dirname "$1")"
    cmp -s "$2" "$1/requirements.txt" && return
    say "Installing ${2#"$root"/} into $1"
    "${PYTHON:-python3}" -m venv --clear "$1" ||
        fail 1 "Python 3.11 or later is needed, with its venv module; PYTHON names it"
    "$1/bin/pip" install --quiet --no-compile --requirement "$2" >&2
    cp "$2" "$1/requirements.txt"
)

make_tools() {
    make_environment "$tools" "$package/requirements.txt"
}

# ruff COMMAND ARGUMENT...
ruff() {
    "$tools/bin/ruff" "$1" --quiet --config "$package/pyproject.toml" "${@:2}"
}

# lint_python FILE...: the formatter and the linter on those files, and types on the whole package.
lint_python() {
    local status=0
    make_tools
    ruff format --diff "$@" || status=1
    ruff check "$@" || status=1
    (cd "$package" && "$tools/bin/mypy" --no-error-summary src/reversi bench train.py \
        "$root/.cmake/public_headers.py") || status=1
    return $status
}

# The flags with which clang-tidy finds Python's and nanobind's headers, one a line.
binding_flags() {
    make_tools
    "$tools/bin/python" -c 'import nanobind, sysconfig
for folder in nanobind.include_dir(), sysconfig.get_path("include"):
    print(f"-isystem{folder}")'
}
