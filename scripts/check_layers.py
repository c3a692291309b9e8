#!/usr/bin/env python3
"""Usage: scripts/check_layers.py [FOLDER]

Checks that each C file includes only what its place in the tree allows. docs/architecture.md says
why. FOLDER is the top of the tree, and is this project by default.
"""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A file may include its own folder and those on earlier lines, but not the others on its line.
LAYERS = [
    ["shared/base"],
    ["shared/platform", "shared/rules"],
    ["shared/modes", "shared/wire"],
    ["shared/replay", "shared/net"],
    ["server", "client/session"],
    ["client/connect", "client/store", "client/language"],
    ["client/input", "client/draw", "client/audio"],
    ["client/modes"],
    ["client/screens"],
    ["client/app"],
    ["client/desktop", "client/web", "client/tools"],
]

SDL_FOLDERS = ("client/desktop/",)
REAL_LINKS = ("shared/net/enet/", "shared/net/websocket/", "shared/net/webrtc/",
              "shared/net/forward/", "shared/net/secure/", "server/web/")
SYSTEM_FOLDERS = ("shared/platform/", *REAL_LINKS, *SDL_FOLDERS)

# What needs real sockets or threads, and the only files that may call it by name.
NATIVE = (*REAL_LINKS, "shared/net/lan/", "shared/platform/native/", "shared/platform/posix/",
          "shared/platform/windows/", "shared/platform/berkeley.", "server/loop.", "server/daemon/",
          "client/connect/native/")
NATIVE_USERS = (*NATIVE, "server/main.c", "client/desktop/", "client/tools/")

# The only places that may know of Windows, and how code that does is told.
WINDOWS_FOLDERS = ("shared/platform/", "client/desktop/")
WINDOWS_CODE = re.compile(
    r"\b(_*WIN(32|64)\w*|__MINGW\w+|_MSC_VER|WINAPI|DWORD)\b"
    r"|\b(WSA[A-Z]\w+|[GS]etLastError|closesocket)\b"
    r"|<(win\w*|ws2\w+|mswsock|iphlpapi|io|direct)\.h>|platform/windows/")

# What calls the page's script. These may include each other, and nothing else may include them.
WEB = ("shared/platform/web/", "client/web/")

MODE_LISTS = ("shared/modes/modes.c", "shared/modes/checks.c", "client/modes/views.c")

# Within these, no file may lead back to itself through its includes. x.c and x.h count as one.
CIRCLE_FREE = ("client/screens/", "client/app/")

PORTABLE_HEADERS = {f"{name}.h" for name in """
    assert ctype errno float inttypes limits math stdalign stdarg stdatomic stdbool stddef stdint
    stdio stdlib string time cgif jansson qrcodegen spng zlib""".split()}

INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


def layer_of(path: str) -> tuple[int, str] | None:
    for height, folders in enumerate(LAYERS):
        for folder in folders:
            if path.startswith(f"{folder}/"):
                return height, folder
    return None


def mode_of(path: str) -> str | None:
    found = re.match(r"(?:shared|client)/modes/([^/]+)/", path)
    return found[1] if found else None


def fault_of_include(path: str, header: str) -> str | None:
    own, other = layer_of(path), layer_of(header)
    if not own or not other or ".." in header:
        return f"{header} is in no layer; give the path from the top of the tree"
    if other != own and other[0] >= own[0]:
        return f"{own[1]} may not include {other[1]}"
    if mode_of(header) not in (None, mode_of(path)) and path not in MODE_LISTS:
        return f"only the folders of the mode {mode_of(header)} may include {header}"
    if header.startswith("shared/modes/") and not re.match(r"(shared|client)/modes/", path):
        return f"only a mode may include {header}"
    if header.startswith(NATIVE) and not path.startswith(NATIVE_USERS):
        return f"portable code may not include {header}"
    if header.startswith(WEB) and not path.startswith(WEB):
        return f"only the page may include {header}"
    return None


def fault_of_line(path: str, line: str) -> str | None:
    if re.search(r"\b(SDL[_.K2]|TTF_)", line) and not path.startswith(SDL_FOLDERS):
        return "SDL belongs in client/desktop"
    if WINDOWS_CODE.search(line) and not path.startswith(WINDOWS_FOLDERS):
        return "code for Windows belongs in shared/platform or client/desktop"
    found = INCLUDE.match(line)
    if not found:
        return None
    if found[1] == '"':
        return fault_of_include(path, found[2])
    if found[2] not in PORTABLE_HEADERS and not path.startswith(SYSTEM_FOLDERS):
        return f"<{found[2]}> belongs in shared/platform, a real link or client/desktop"
    return None


def circles(sources: dict[str, list[str]]) -> Iterator[str]:
    uses: dict[str, set[str]] = {}
    for path, lines in sources.items():
        if path.startswith(CIRCLE_FREE):
            headers = {found[2][:-2] for found in map(INCLUDE.match, lines) if found}
            uses.setdefault(path[:-2], set()).update(headers - {path[:-2]})
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        yield "these include each other in a circle: " + ", ".join(error.args[1][1:])


def faults(top: Path) -> Iterator[str]:
    sources = {file.relative_to(top).as_posix(): file.read_text(encoding="utf-8").splitlines()
               for folder in ("shared", "server", "client")
               for file in sorted((top / folder).rglob("*.[ch]"))}
    for path, lines in sources.items():
        if not layer_of(path):
            yield f"{path}: this folder is in no layer"
            continue
        for number, line in enumerate(lines, 1):
            if fault := fault_of_line(path, line):
                yield f"{path}:{number}: {fault}"
    yield from circles(sources)


if __name__ == "__main__":
    found_faults = list(faults(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1]))
    sys.exit("\n".join(found_faults) or 0)
