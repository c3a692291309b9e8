"""Browsers play whole matches against the desktop game, over a network."""

import json
import subprocess

from browsers import SIDEWAYS, Firefox
from lan import HERE, LINK, BrowserTest, main
from programs import wait_until

SHORT = ("--seed", "3", "--level", "volcano", "--rounds", "1", "--record", "truth")


class MatchTest(BrowserTest):
    def track(self, replay):
        """The first player in each world of a replay."""
        worlds = map(json.loads, self.run_program("caveman-replay", replay, "--ticks").out)
        return [world["players"][0] for world in worlds]

    def assert_played_to_the_end(self, server, tab, desktop):
        result = server.wait_event("match_end")["result"]
        tab.wait_screen("result")
        desktop.wait_screen("result")
        self.assertEqual(server.objects(event="leave"), [])
        kept = next(name for name in tab.stored_names() if name.startswith("replays/"))
        (self.home / "page.cavereplay").write_bytes(tab.stored(kept))
        for replay in (self.home / "page.cavereplay", *self.home.glob(".local/**/*.cavereplay")):
            self.assertIn(result["hash"], self.run_program("caveman-replay", replay).out[0])

        track = self.track(next((self.home / "truth").iterdir()))
        self.assertTrue(any(player["vx"] < 0 and player["vy"] < 0 for player in track))
        self.assertTrue(any(player["vx"] > 0 and player["vy"] < 0 for player in track))

    def play(self, server, tab, lean, jump):
        """Runs to and fro, jumping, until the match is over."""
        turn = 0
        while not server.objects(event="match_end"):
            turn += 1
            self.assertLess(turn, 2000, "the match never ended")
            lean("left" if turn % 2 else "right")
            jump(True)
            tab.frames(12)
            jump(False)
            tab.frames(3)

    def test_by_keys_over_webrtc(self):
        server = self.serve(*SHORT)
        tab = self.join("#name=Page")
        self.assertFalse(tab.run("isSecureContext"))
        self.assertEqual(server.wait_event("join", name="Page")["address"].split(":")[0], HERE)
        server.wait_event("link", seat=0, link="webrtc")
        desktop = self.join_desktop()
        self.start_match(tab, lambda: tab.press("Enter"), lambda: desktop.press("Return"))

        def lean(way):
            tab.hold("KeyA", way == "left")
            tab.hold("KeyD", way == "right")

        self.play(server, tab, lean, lambda down: tab.hold("KeyW", down))
        self.assert_played_to_the_end(server, tab, desktop)

    def test_by_touch_with_udp_dropped(self):
        self.drop_udp()
        server = self.serve(*SHORT)
        tab = self.join(phone=SIDEWAYS)
        desktop = self.join_desktop()
        self.start_match(tab, lambda: tab.tap("start"), lambda: desktop.press("Return"))
        # One thumb never lifts.
        self.play(server, tab, lambda way: tab.touch(0, way),
                  lambda down: tab.touch(1, "up" if down else None))
        tab.touch(0, None)
        self.assert_played_to_the_end(server, tab, desktop)
        self.assertEqual(server.objects(event="join")[0]["link"], "websocket")
        self.assertEqual(server.objects(event="link"), [])

    def test_firefox_joins_a_hosting_game_by_its_qr_code(self):
        host = self.start_game("--host", "--scale", "2", "--record", "truth", prefix=self.on_host)
        host.wait_screen("lobby")

        def scan():
            host.display.run("import", "-window", host.window, self.home / "lobby.png")
            return subprocess.run(["zbarimg", "-q", "--raw", "--nodbus", self.home / "lobby.png"],
                                  capture_output=True, text=True, check=False).stdout.strip()

        link = wait_until(scan, "a QR code")
        self.assertEqual(link.partition("#")[0], LINK)
        page = Firefox(self).open(link)
        page.wait_screen("lobby")
        self.start_match(page, page.press_enter, lambda: host.press("Return"))
        host.wait_screen("game")


if __name__ == "__main__":
    main()
