#!/bin/sh
# Unpacks the distribution's package $1 into ./$1, with no root and no change to the system.
set -eu

package=$1
state=$PWD/apt
work=$PWD/$package.partial
rm -rf "$work"
mkdir -p "$state/lists/partial" "$state/cache/archives/partial" "$work"

# Package lists of our own, as the system's may be missing or stale. Its update hooks would touch
# the system, so they are cleared.
cat >"$state/apt.conf" <<END
Dir::State::Lists "$state/lists";
Dir::Cache "$state/cache";
APT::Sandbox::User "$(id -un)";
Acquire::Languages "none";
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
END
# One broken source need not stop us: the download below fails if it mattered.
apt-get -c "$state/apt.conf" -qq update || true

# The shared library of libfoo-dev is in a package named libfoo and a version.
runtime=$(LC_ALL=C apt-cache -c "$state/apt.conf" depends "$package" |
    sed -n "s/^ *Depends: \(${package%-dev}[0-9].*\)/\1/p")

cd "$work"
apt-get -c "$state/apt.conf" -qq download "$package" ${runtime:+"$runtime"}
for archive in ./*.deb; do
    dpkg-deb --extract "$archive" files
done
# Some packages have /usr written into their CMake files.
find files -name '*Targets.cmake' | while read -r file; do
    prefix="\${CMAKE_CURRENT_LIST_DIR}/$(realpath --relative-to="${file%/*}" files/usr)"
    sed -i "s|^set(_IMPORT_PREFIX \"/usr\")|set(_IMPORT_PREFIX \"$prefix\")|" "$file"
done
cd ..
mv "$work/files" "$package"
rm -rf "$work"
