"""What the build asks of the system, and the version that it gives the programs."""

import json
import re
import shlex
import shutil
import subprocess
import unittest
from pathlib import Path

from isolation import lacking
from programs import SOURCE, ProgramTest

TINY_PROJECT = """
cmake_minimum_required(VERSION 3.21)
project(Tiny VERSION 3.2.1 LANGUAGES C)
include(cmake/version.cmake)
add_executable(show client/main.c)
target_link_libraries(show build_version)
"""
SHOW = """#include <stdio.h>
extern const char build_version[];
int main(void) { puts(build_version); }
"""


def numbers(version):
    return tuple(int(number) for number in version.split("."))


class BuildTest(ProgramTest):
    def cmake(self, *arguments, **options):
        return self.run_program(shutil.which("cmake"), *arguments, **options)

    def configure(self, *arguments, **options):
        return self.cmake("-S", SOURCE, "-B", "build", "-G", "Ninja", "-DCAVEMAN_PAGE=OFF",
                          "-DBUILD_TESTING=OFF", *arguments, **options)

    def make_tiny_project(self, name):
        tree = self.home / name
        script = (SOURCE / "cmake/version.cmake").read_text()
        for path, text in {"CMakeLists.txt": TINY_PROJECT, "client/main.c": SHOW,
                           "shared/rules.h": "enum { GRAVITY = 12 };",
                           "cmake/version.cmake": script}.items():
            (tree / path).parent.mkdir(parents=True, exist_ok=True)
            (tree / path).write_text(text)
        self.cmake("-S", tree, "-B", tree / "build", "-G", "Ninja")
        return tree

    def rebuild(self, tree):
        """The version, and the files that were compiled for it."""
        log = "\n".join(self.cmake("--build", tree / "build").out)
        return self.run_program(tree / "build/show").out[0], re.findall(r"(\w+\.c)\.o", log)

    def test_the_version_follows_the_sources_and_nothing_else(self):
        tree = self.make_tiny_project("one")
        first, _ = self.rebuild(tree)
        self.assertRegex(first, r"^3\.2\.1\+[0-9a-f]{8}$")
        self.assertEqual(self.rebuild(self.make_tiny_project("an other"))[0], first)

        for litter in (".git/HEAD", "README.md", "shared/.rules.h.swp", "shared/rules.h~"):
            (tree / litter).parent.mkdir(exist_ok=True)
            (tree / litter).write_text("litter")
        self.assertEqual(self.rebuild(tree), (first, []))

        (tree / "shared/rules.h").write_text("enum { GRAVITY = 13 };")
        second, compiled = self.rebuild(tree)
        self.assertEqual(compiled, ["build_version.c"])
        (tree / "shared/rules.h").unlink()
        self.assertEqual(len({first, second, self.rebuild(tree)[0]}), 3)

    def test_a_library_that_is_too_old_is_named_at_once(self):
        if subprocess.run(["pkg-config", "--exists", "sdl2", "SDL2_ttf"], check=False).returncode:
            lacking("SDL2")
        for library, old in (("jansson", "2.12"), ("sdl2", "2.0.10"), ("SDL2_ttf", "2.0.15")):
            folder = self.home / library
            folder.mkdir()
            (folder / f"{library}.pc").write_text(f"Name: old\nDescription:\nVersion: {old}\n")
            cmake = self.configure(env={"PKG_CONFIG_PATH": str(folder)}, status=1)
            self.assertRegex(" ".join(cmake.out + cmake.err), f"{library} *>=.*{old}")

    def test_no_call_is_newer_than_the_sdl_that_is_asked_for(self):
        folder = subprocess.run(["pkg-config", "--variable=includedir", "sdl2"], check=False,
                                capture_output=True, text=True).stdout.strip() or lacking("SDL2")
        headers = "".join(file.read_text("latin-1") for file in Path(folder).glob("SDL2/*.h"))
        since = {name: version for version, name in re.findall(
            r"function is available since SDL\w* (\d+\.\d+\.\d+)[^;]*?SDLCALL (\w+)\(", headers)}
        code = "".join(path.read_text() for path in (SOURCE / "client/desktop").rglob("*.c"))
        code = re.sub(r"#if SDL_\w*VERSION_ATLEAST.*?#e(lse|ndif)", "", code, flags=re.S)
        for prefix, library in (("SDL", "sdl2"), ("TTF", "SDL2_ttf")):
            asked = re.search(library + r">=([\d.]+)", (SOURCE / "CMakeLists.txt").read_text())
            self.assertTrue(asked, f"CMake asks for no version of {library}")
            calls = set(re.findall(rf"\b({prefix}_\w+)\(", code)) & since.keys()
            self.assertGreater(len(calls), 5)
            self.assertEqual({name: since[name] for name in calls
                              if numbers(since[name]) > numbers(asked[1])}, {})

    def test_clang_lets_constants_into_arithmetic(self):
        """Old clangs warn only of the variable; new ones of the constant too."""
        if not shutil.which("clang"):
            lacking("clang")
        self.configure("-DCMAKE_C_COMPILER=clang", "-DCAVEMAN_CLIENT=OFF", "-DCAVEMAN_WERROR=ON")
        commands = json.loads((self.home / "build/compile_commands.json").read_text())
        warnings = [word for word in shlex.split(commands[-1]["command"]) if word.startswith("-W")]
        self.assertIn("-Werror", warnings)
        (self.home / "sample.c").write_text(
            "static enum { TICKS = 60 } ticks;\n"
            "int main(void) { return 0.5 * TICKS < 0.5 * ticks; }\n")
        self.run_program(shutil.which("clang"), *warnings, "-fsyntax-only", "sample.c")


if __name__ == "__main__":
    unittest.main()
