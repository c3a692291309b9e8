"""Usage: tests/browser/run bench.py [Bytes] [Frames] [Position] [Level]

The page's figures in docs/browser.md and docs/figures.md. Each fails if it misses a target.
"""

import base64
import json
import os
import random
import subprocess
import time
from pathlib import Path

import pictures
import seeded
from bad_cable import BadCable
from lan import LINK, BrowserTest, main
from programs import SOURCE

PLAY_SECONDS = float(os.environ.get("PLAY_SECONDS", 30))


class Bytes(BrowserTest):
    def visit(self, tab):
        """All that HTTP brought before the lobby showed, and of that the bodies of the game's own
        files."""
        tab.wait_screen("lobby")
        fetched = tab.run("performance.getEntries().filter(entry => 'transferSize' in entry)"
                          ".map(entry => entry.toJSON())")
        self.assertIn(LINK + "caveman.wasm", [entry["name"] for entry in fetched])
        # The standard counts 300 bytes for headers, and no more for a file that is unchanged.
        return (sum(entry["transferSize"] for entry in fetched),
                sum(max(0, entry["transferSize"] - 300) for entry in fetched
                    if not entry["name"].endswith("status.json")))

    def received(self):
        line = next(line for line in Path("/proc/net/dev").read_text().splitlines()
                    if "cable" in line)
        return int(line.split()[1])

    def test(self):
        self.serve()
        figures = []
        for visit in ("first", "second"):
            before = self.received()
            tab = self.chromium.open(LINK)
            total, game = self.visit(tab)
            figures.append((total, game))
            print(f"{visit} visit: {total} bytes by HTTP, {game} of them the game; "
                  f"{self.received() - before} on the cable")
            tab.close()
        self.assertLessEqual(figures[0][0], 600_000)
        self.assertEqual(figures[1][1], 0)


class Frames(BrowserTest):
    def test(self):
        page = self.chromium.open(seeded.serve_player(self))
        keys = seeded.mash(1500)
        ratios = []
        for mode, level in seeded.MATCHES:
            options = seeded.options_for(mode, level)
            runs = [(seeded.on_desktop(self, options, keys).microseconds,
                     seeded.microseconds_in_chromium(page, options, keys)) for _ in range(4)]
            desktop, browser = (min(times) / len(keys) for times in zip(*runs))
            ratios.append(browser / desktop)
            print(f"{mode} on {level}: {desktop:.0f} us a frame on the desktop, {browser:.0f} in "
                  f"Chromium: {ratios[-1]:.2f}x")
        self.assertLessEqual(max(ratios), 2)


class Position(BrowserTest):
    # Swaps in the game with the probe, and keeps what that tells.
    PROBE = """
        window.seen = {};
        const instantiate = WebAssembly.instantiate;
        WebAssembly.instantiate = async (_, imports) => {
          const { textAt } = await import(location.origin + '/wasm.js');
          const see = (tick, world) => { seen[tick] = JSON.parse(textAt(world)).players; };
          return instantiate(Uint8Array.from(atob('%s'), letter => letter.charCodeAt(0)),
                             { ...imports, probe: { see } });
        };"""

    def lay_cable(self, host_pid):
        self.cable = BadCable(host_pid)
        self.addCleanup(self.cable.close)

    def mash(self, tab):
        chance, held = random.Random(1), set()
        deadline = time.monotonic() + PLAY_SECONDS
        while time.monotonic() < deadline:
            key = chance.choice(["KeyA", "KeyD", "KeyW"])
            held ^= {key}
            tab.hold(key, key in held)
            time.sleep(chance.uniform(0.05, 0.3))

    def measure(self, link):
        page_build = SOURCE / "build-page"
        subprocess.run(["cmake", "--build", page_build, "--target", "probed.wasm"], check=True,
                       capture_output=True)
        probed = base64.b64encode((page_build / "client/web/probed.wasm").read_bytes()).decode()
        server = self.serve("--seed", "1", "--rounds", "99", "--record", "truth")
        tab = self.join(f"#link={link}", first=self.PROBE % probed)
        if link == "webrtc":
            server.wait_event("link", link="webrtc")
        self.cable.delay, self.cable.loss = 0.075, 0.05
        self.cable.carried = 0
        self.join_bot("--skill", "idle")
        server.wait_event("join", seat=1)
        self.start_match(tab, lambda: tab.press("Enter"))
        self.mash(tab)
        seen = tab.run("seen")
        server.stop()
        replay = next((self.home / "truth").iterdir())
        worlds = [world for world in map(json.loads, self.run_program(
            "caveman-replay", replay, "--ticks").out) if world["phase"] == "playing"]
        worlds = [world for world in worlds if world["tick"] <= max(map(int, seen))]
        # A tick that the page never showed counts against it.
        exact = sum(str(world["tick"]) in seen
                    and all(seen[str(world["tick"])][0][axis] == world["players"][0][axis]
                            for axis in "xy") for world in worlds)
        percent = 100 * exact / len(worlds)
        print(f"{link}: own position is the server's on {percent:.2f}% of {len(worlds)} ticks; "
              f"{self.cable.lost} of {self.cable.carried} packets lost")
        return percent

    def test_webrtc(self):
        self.assertGreaterEqual(self.measure("webrtc"), 99)

    def test_websocket(self):
        self.assertGreater(self.measure("websocket"), 0)  # it has no target


class Level(BrowserTest):
    """From a join until the lobby shows, with that many kilobytes of pictures to fetch."""

    lay_cable = Position.lay_cable

    def measure(self, link, kilobytes, delay, loss):
        (self.home / "moon.json").write_text(pictures.arena(backdrop=pictures.noise(kilobytes)))
        server = self.serve("--level", "moon.json")
        self.cable.delay, self.cable.loss = delay, loss
        tab = self.chromium.open(f"{LINK}#link={link}")
        server.wait_event("join")
        start = time.monotonic()
        tab.wait_screen("lobby")
        print(f"{link}, {kilobytes} kB, {2000 * delay:.0f} ms, {loss:.0%} loss: "
              f"{time.monotonic() - start:.1f} s; {len(server.objects(event='join'))} joins")
        self.cable.delay = self.cable.loss = 0
        tab.close()
        server.stop()

    def test(self):
        for link in ("webrtc", "websocket"):
            for case in ((635, 0, 0), (100, 0.075, 0.05), (635, 0.075, 0.05)):
                self.measure(link, *case)


if __name__ == "__main__":
    main()
