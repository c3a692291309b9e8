"""A network of the test's own: the browser's machine, which runs the test, and a host's."""

import contextlib
import os
import subprocess
import sys
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any

from browsers import Chromium, Page, Tab, find_program
from desktop import Game, GameTest
from programs import BIN, Process, wait_until

HERE, HOST = "10.7.0.2", "10.7.0.1"
PORT = 22830
LINK = f"http://{HOST}:{PORT}/"
WEB = BIN.parent / "web"


def isolate() -> None:
    """Starts this script again in a network namespace that has only loopback."""
    if not os.environ.get("CAVEMAN_ISOLATED"):
        os.environ["CAVEMAN_ISOLATED"] = "yes"
        os.execvp("unshare", ["unshare", "-Urn", sys.executable, "-B", *sys.argv])
    ip("link set lo up")


def main() -> None:
    isolate()
    unittest.main()


def ip(words: str, prefix: tuple[str, ...] = ()) -> None:
    subprocess.run([*prefix, "ip", *words.split()], check=True)


class BrowserTest(GameTest):
    """`self.on_host` is the prefix that runs a program on the host's machine."""

    def setUp(self) -> None:
        super().setUp()
        self.assertTrue(os.environ.get("CAVEMAN_ISOLATED"), "run this through lan.main()")
        host = self.start("/bin/sh", "-c", "ip link set lo up && echo up && exec sleep 900",
                          prefix=("unshare", "-n"))
        host.wait_line("up")
        self.on_host = ("nsenter", "-t", str(host.pid), "-n")
        self.lay_cable(host.pid)
        for address, other, prefix in ((HERE, HOST, ()), (HOST, HERE, self.on_host)):
            ip(f"address add {address}/24 dev cable", prefix)
            # An IPv6 address would come late, and make Chromium drop its connections.
            ip("link set cable addrgenmode none", prefix)
            ip("link set cable up", prefix)
            ip(f"route add default via {other}", prefix)  # or WebRTC ignores the adapter
        self._chromium: Chromium | None = None

    def lay_cable(self, host_pid: int) -> None:
        ip(f"link add name cable type veth peer name cable netns {host_pid}")
        self.addCleanup(ip, "link delete cable")

    def drop_udp(self) -> None:
        """The host's UDP no longer reaches the browser."""
        ip(f"rule add to {HERE} ipproto 17 blackhole", self.on_host)  # 17 is UDP

    @property
    def chromium(self) -> Chromium:
        if not self._chromium:
            self._chromium = Chromium(self)
            self.addCleanup(self._check_no_script_failed, self._chromium)
        return self._chromium

    def _check_no_script_failed(self, browser: Chromium) -> None:
        self.assertEqual([event["params"] for event in browser.events
                          if event["method"] == "Runtime.exceptionThrown"], [])

    def serve(self, *arguments: Any) -> Process:
        """caveman-server at LINK."""
        server = self.start("caveman-server", "--json", *arguments, prefix=self.on_host)
        server.wait_event("listening")
        return server

    def serve_folder(self, folder: Path = WEB) -> str:
        """A static host, which knows nothing of the game. Returns its link."""
        server = self.start(find_program("python3"), "-um", "http.server", "-b", HOST, "-d", folder,
                            "8000", prefix=self.on_host)
        server.wait_line("Serving")
        return f"http://{HOST}:8000/"

    def join(self, fragment: str = "", **options: Any) -> Tab:
        """A tab of Chromium in the lobby at LINK. The options are those of Chromium.open."""
        tab = self.chromium.open(LINK + fragment, **options)
        tab.wait_screen("lobby")
        return tab

    def join_desktop(self, *arguments: Any) -> Game:
        game = self.start_game("--join", HOST, *arguments, prefix=self.on_host)
        game.wait_screen("lobby")
        return game

    def start_match(self, page: Page, *get_ready: Callable[[], None]) -> None:
        """Has each player press what toggles their readiness. On a busy machine one may lose the
        connection for a moment, and readiness with it, so they then take turns to press again."""
        for press in get_ready:
            press()
        for press in get_ready * 6:
            with contextlib.suppress(AssertionError):
                wait_until(lambda: page.screen() == "game", "the match", timeout=10)
                return
            press()
        page.wait_screen("game")

    def join_bot(self, *arguments: Any) -> Process:
        return self.start("caveman-bot", HOST, *arguments, prefix=self.on_host)
