#!/usr/bin/env python3
"""A real server under siege, in namespaces of its own. Its players use ENet, WebSocket and, from a
browser, WebRTC. Junk arrives throughout, and the bots of one room in ten are killed and started
again. In the first half the disk fills up. In the second the server is killed again and again.

It fails if memory grows, or if a match, a seat or a replay is lost.

Usage: tests/bench/siege.py [MINUTES [MATCHES]]    (10 and 100; run tests/browser/run first)
"""

import contextlib
import random
import signal
import socket
import subprocess
import sys
import time
import unittest

from watch import SOURCE, megabytes

sys.path += [str(SOURCE / "tests/browser"), str(SOURCE / "tests/e2e/client")]
from isolation import isolate  # noqa: E402 (these need the paths)
from lan import HOST, LINK, PORT, BrowserTest  # noqa: E402

MINUTES, MATCHES = [float(word) for word in sys.argv[1:]] + [10, 100][len(sys.argv) - 1:]
HARRIED_ROOMS = max(int(MATCHES) // 10, 1)
CALM_ROOMS = int(MATCHES) - HARRIED_ROOMS
JUNK_PER_SECOND = 500
ALLOWED_GROWTH_MB = 0.5


class Ledger:
    """Who is playing what, from the events of one server after another."""

    def __init__(self):
        self.names = {}    # by (room, seat)
        self.running = {}  # by room: its seed, and the two names
        self.results, self.links, self.harm = [], set(), []

    def enter(self, event):
        kind, room = event["event"], event.get("room")
        if kind in ("join", "link"):
            self.links.add(event["link"])
        if kind == "join":
            self.names[room, event["seat"]] = event["name"]
        elif kind == "match_start":
            self.running[room] = (event["seed"], self.names[room, 0], self.names[room, 1])
        elif kind == "match_end":
            self.running.pop(room, None)
            self.results.append(event["result"])
            if event["result"].get("forfeit"):
                self.harm.append(event)
        elif kind == "lost" or (kind == "leave" and event["reason"] != "moved"):
            self.harm.append(event)


class Siege(BrowserTest):
    def setUp(self):
        super().setUp()
        self.dice, self.ledger = random.Random(1), Ledger()
        self.junk = self.enterContext(socket.socket(socket.AF_INET, socket.SOCK_DGRAM))
        self.disk = self.home / "disk"
        self.disk.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=512m", "disk", self.disk], check=True)
        self.addCleanup(subprocess.run, ["umount", self.disk], check=True)
        self.bot_kills = 0

    def open_server(self):
        self.server = self.serve("--rooms", int(MATCHES) + 8, "--state", "disk/state",
                                 "--record", "disk/replays", "--log", "disk/log")
        self.entered = 0

    def catch_up(self):
        events = self.server.objects()
        for event in events[self.entered:]:
            self.ledger.enter(event)
        self.entered = len(events)

    def start_victim(self, index):
        return self.start("caveman-bot", HOST, "--name", f"Victim {index}", "--ticket", index)

    def gather(self):
        self.open_server()
        self.victims = [self.start_victim(index) for index in range(2 * HARRIED_ROOMS)]
        self.server.wait_event("match_start", nth=HARRIED_ROOMS)
        on_websocket = CALM_ROOMS // 2
        self.calm = [
            self.start("caveman-bot", address, "--name", name, "--count", count)
            for address, name, count in ((HOST, "Udp", 2 * CALM_ROOMS - on_websocket - 1),
                                         (LINK + "#link=websocket", "Tcp", on_websocket))]
        self.tab = self.join("#name=Browser")
        self.server.wait_event("link", link="webrtc")

    def harry(self, seconds):
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            for _ in range(JUNK_PER_SECOND // 10):
                size = self.dice.randrange(self.dice.choice([12, 100, 5000]))
                self.junk.sendto(self.dice.randbytes(size), (HOST, PORT))
            if self.dice.random() < HARRIED_ROOMS / 100:
                index = self.dice.randrange(len(self.victims))
                self.victims[index].kill_group()
                self.victims[index] = self.start_victim(index)
                self.bot_kills += 1
            if self.dice.random() < 0.05 and self.tab.screen() in ("lobby", "result"):
                self.tab.press("Enter")
            time.sleep(0.1)
        self.catch_up()

    def fill_disk_for(self, seconds):
        with open(self.disk / "ballast", "wb", 0) as ballast:
            for _ in range(10):
                with contextlib.suppress(OSError):
                    while True:
                        ballast.write(bytes(1 << 20))
                self.harry(seconds / 10)
        (self.disk / "ballast").unlink()
        self.server.wait_line("No space left")

    def kill_server(self):
        """Returns how many matches came back. One that began in the last second need not."""
        older = dict(self.ledger.running)
        self.harry(1)
        self.server.stop(signal.SIGKILL)
        self.catch_up()
        self.open_server()
        for room, match in list(self.ledger.running.items()):
            if older.get(room) != match:
                del self.ledger.running[room]
                continue
            self.server.wait_event("resume", room=room)
            for seat, name in enumerate(match[1:]):
                self.server.wait_event("join", room=room, seat=seat, name=name, rejoined=True)
        return len(self.ledger.running)

    def broken_replays(self, replays):
        return [replay.name for replay in replays
                if self.start("caveman-replay", replay, "--verify").wait() != 0]

    def runTest(self):
        tenth = MINUTES * 6
        self.gather()
        memory = []
        for part in range(5):
            (self.fill_disk_for if part == 1 else self.harry)(tenth)
            memory.append(megabytes(self.server, "RssAnon"))
        print("Private MB in the first half:", *(f"{size:.1f}" for size in memory))
        dropped = [event for event in self.server.objects(rejoined=True)
                   if not event["name"].startswith("Victim")]
        cut_short = set((self.disk / "replays").iterdir())

        resumed, end = [], time.monotonic() + 5 * tenth
        while time.monotonic() < end:
            resumed.append(self.kill_server())
            self.harry(self.dice.uniform(5, 25))
        harm = dropped + self.ledger.harm
        finished = len(self.ledger.results)
        for bots in self.calm:
            self.assertEqual(bots.stop(), 0, bots)
        self.assertEqual(self.server.stop(), 0)
        self.catch_up()

        seen = [result for bots in self.calm for bot in bots.objects() for result in bot["results"]]
        disputed = [result for result in seen if result not in self.ledger.results]
        replays = set((self.disk / "replays").iterdir()) - cut_short
        broken = self.broken_replays(replays)
        print(f"{len(resumed)} kills of the server, with {sum(resumed)} matches resumed; "
              f"{self.bot_kills} kills of bots; {finished} matches finished, with {len(harm)} "
              f"players dropped and {len(disputed)} of {len(seen)} results in dispute; "
              f"{len(broken)} of {len(replays)} later replays broken")
        self.assertEqual((harm, disputed, broken), ([], [], []))
        self.assertEqual(self.ledger.links, {"enet", "websocket", "webrtc"})
        self.assertTrue(seen and replays and min(resumed) > 0, "too short to show anything")
        self.assertLessEqual(memory[-1] - memory[1], ALLOWED_GROWTH_MB)


if __name__ == "__main__":
    isolate()
    sys.exit(not unittest.TextTestRunner().run(Siege()).wasSuccessful())
