"""The check of the layers, on small trees that each break one rule."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from programs import SOURCE


def check(files):
    with tempfile.TemporaryDirectory() as top:
        for name, text in files.items():
            Path(top, name).parent.mkdir(parents=True, exist_ok=True)
            Path(top, name).write_text(text, encoding="utf-8")
        return subprocess.run([sys.executable, SOURCE / "scripts/check_layers.py", top],
                              capture_output=True, text=True, timeout=60)


class LayersTest(unittest.TestCase):
    def test_what_is_allowed_passes(self):
        result = check({
            "client/desktop/window.c": '#include <SDL.h>\n#include "client/app/app.h"',
            "client/modes/views.c": '#include "client/modes/arena/view.h"',
            "client/modes/arena/hud.c": '#include "shared/modes/arena/world.h"',
            "shared/platform/posix/files.c": "#include <unistd.h>",
            "shared/platform/windows/files.c": "#include <windows.h>",
            "shared/net/enet/link.c": "#include <enet/enet.h>",
        })
        self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_each_fault_is_named_with_its_line(self):
        for path, line, words in (
            ("server/room.c", '#include "client/connect/game.h"', "may not include"),
            ("shared/rules/level.c", '#include "shared/platform/files.h"', "may not include"),
            ("shared/base/log.c", '#include "../platform/files.h"', "no layer"),
            ("server/room.c", '#include "shared/modes/arena/world.h"', "mode arena"),
            ("server/room.c", '#include "shared/modes/pace.h"', "only a mode"),
            ("client/modes/village/hud.c", '#include "client/modes/arena/a.h"', "mode arena"),
            ("client/connect/game.c", '#include "shared/net/enet/link.h"', "portable"),
            ("client/input/keys.c", "#include <SDL.h>", "SDL"),
            ("client/screens/title.c", "SDL_Quit();", "SDL"),
            ("shared/platform/posix/time.c", "#include <SDL2/SDL.h>", "SDL"),
            ("client/store/scores.c", "#include <unistd.h>", "<unistd.h>"),
            ("shared/net/address.c", "#  include <arpa/inet.h>", "<arpa/inet.h>"),
            ("server/room.c", "#ifdef _WIN32", "Windows"),
            ("shared/net/enet/host.c", "#include <winsock2.h>", "Windows"),
            ("shared/net/enet/host.c", "int cause = WSAGetLastError();", "Windows"),
            ("server/loop.c", '#include "shared/platform/windows/win32.h"', "Windows"),
            ("server/room.c", '#include "shared/platform/berkeley.h"', "portable"),
        ):
            with self.subTest(path=path, line=line):
                result = check({path: f"\n{line}\n"})
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, f"^{path}:2: .*{words}")

    def test_a_circle_of_screens_is_refused(self):
        result = check({"client/screens/a.c": '#include "client/screens/b.h"',
                        "client/screens/b.c": '#include "client/screens/a.h"'})
        self.assertEqual(result.returncode, 1)
        self.assertIn("circle", result.stderr)


if __name__ == "__main__":
    unittest.main()
