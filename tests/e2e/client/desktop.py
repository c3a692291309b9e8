"""Runs the real game on a display of its own, and works its keyboard and mouse."""

import os
import shutil
import struct
import subprocess
import unittest

from programs import PATIENCE, ProgramTest, wait_until


class Display:
    """An X server with nothing on it. Each game gets one, so that it always has the focus."""

    def __init__(self, test):
        reader, writer = os.pipe()
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", "1024x768x24", "-nolisten", "tcp",
             "-noreset"], pass_fds=[writer], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.server = server
        test.addCleanup(server.wait)
        test.addCleanup(server.terminate)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            number = pipe.readline().strip()
        test.assertTrue(number, "Xvfb did not start")
        self.env = {"DISPLAY": f":{number}"}

    def run(self, *command, **options):
        return subprocess.run([str(word) for word in command], env={**os.environ, **self.env},
                              check=True, text=True, timeout=PATIENCE, **options)

    def xdotool(self, *arguments):
        return self.run("xdotool", *arguments, stdout=subprocess.PIPE).stdout.strip()


class Game:
    """A running `caveman`, whose log tells which screen it is on."""

    def __init__(self, process, display):
        self.process, self.display = process, display
        process.wait_line("first frame")
        self.window = display.xdotool("search", "--name", "^Caveman$")
        display.xdotool("windowfocus", "--sync", self.window)

    def screen(self):
        return [line for line in self.process.out if "screen: " in line][-1].split("screen: ")[1]

    def wait_screen(self, name):
        wait_until(lambda: self.screen() == name or not self.process.running(), f"the {name}")
        assert self.screen() == name, self.process

    def press(self, *keys):
        self.display.xdotool("key", *keys)

    def size(self):
        words = self.display.xdotool("getwindowgeometry", self.window).split()
        return tuple(int(side) for side in words[words.index("Geometry:") + 1].split("x"))


@unittest.skipUnless(shutil.which("Xvfb") and shutil.which("xdotool"), "needs Xvfb and xdotool")
class GameTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.env = {key: value for key, value in self.env.items() if not key.startswith("SDL_")}
        # Software OpenGL is slow to start. A test that is about the usual renderer asks for it.
        self.env.update(SDL_AUDIODRIVER="dummy", SDL_RENDER_DRIVER="software",
                        SDL_FRAMEBUFFER_ACCELERATION="0")
        # SDL would otherwise talk to the desktop session of whoever runs the tests.
        self.env["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"

    def start_game(self, *arguments, env=None, **options):
        display = Display(self)
        process = self.start("caveman", "--log", "/dev/stdout", "--discover", "127.0.0.1",
                             "--scale", "1", *arguments, env={**display.env, **(env or {})},
                             **options)
        return Game(process, display)

    def start_host(self, *arguments, port=0):
        """A game in its own lobby on loopback, with `.address` set."""
        where = ["--bind", "127.0.0.1"] + ([] if port is None else ["--port", port])
        host = self.start_game("--host", *where, *arguments)
        host.address = host.process.wait_line("hosting on").split()[-1]
        host.wait_screen("lobby")
        return host

    def run_unseen(self, *arguments, env=None, **options):
        """Runs the game to its end with no display, for tests that press no key."""
        return self.run_program("caveman", *arguments,
                                env={"SDL_VIDEODRIVER": "dummy", **(env or {})}, **options)

    def recorded_worlds(self, folder):
        """Every tick that has reached the disk so far, of the one match in `folder`."""
        files = list((self.home / folder).glob("*.cavereplay"))
        if not files:
            return []
        reader = self.start("caveman-replay", files[0], "--ticks")
        return reader.objects() if reader.wait() == 0 else []

    def assert_is_a_frame(self, path):
        picture = path.read_bytes()
        start, _, width, height, _, bits = struct.unpack_from("<IIiiHH", picture, 10)
        self.assertEqual((picture[:2], width, abs(height), bits), (b"BM", 320, 240, 24))
        colours = {picture[at:at + 3] for at in range(start, len(picture), 3)}
        self.assertGreater(len(colours), 12)
