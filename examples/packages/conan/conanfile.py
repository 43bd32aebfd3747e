"""The Conan 2 recipe. `conan create` on this folder packages the headers of this checkout."""

import re
from pathlib import Path

from conan import ConanFile
from conan.tools.build import check_min_cppstd
from conan.tools.files import copy


class Reversi(ConanFile):
    name = "reversi"
    description = "Header-only C++20 library for the rules of Reversi and for searching it"
    license = "MIT"
    package_type = "header-library"
    settings = "os", "arch", "compiler", "build_type"
    implements = ("auto_header_only",)
    no_copy_source = True

    @property
    def _checkout(self) -> Path:
        return Path(self.recipe_folder).parents[2]

    def set_version(self) -> None:
        project = (self._checkout / "CMakeLists.txt").read_text(encoding="utf-8")
        self.version = re.findall(r"project\(reversi\s+VERSION (\S+)", project)[0]

    def export_sources(self) -> None:
        for pattern in "LICENSE", "include/*":
            copy(self, pattern, self._checkout, self.export_sources_folder, excludes="*.md")

    def validate(self) -> None:
        # A profile that names no standard is fine: the project may ask for C++20 itself.
        if self.settings.get_safe("compiler.cppstd"):
            check_min_cppstd(self, 20)

    def package(self) -> None:
        copy(self, "include/*", self.source_folder, self.package_folder)
        copy(self, "LICENSE", self.source_folder, Path(self.package_folder, "licenses"))

    def package_info(self) -> None:
        self.cpp_info.bindirs = []
        self.cpp_info.libdirs = []
