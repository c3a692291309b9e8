"""--record, --state and --log on a disk that hangs or fills up. Only the writing may suffer."""

import contextlib
import os
import signal
import subprocess

from isolation import IsolatedTest, find_tool, main
from programs import SOURCE, wait_until
from witness import Witness

ON_DISK = ("--record", "disk/replays", "--state", "disk/state", "--log", "disk/log")


class DiskTest(IsolatedTest):
    def setUp(self):
        super().setUp()
        self.disk = self.home / "disk"
        self.disk.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "disk", self.disk], check=True)
        self.addCleanup(subprocess.run, ["umount", self.disk], check=True)

    def start_match(self, **options):
        server = self.start_server(*ON_DISK, "--rounds", "99", **options)
        self.witness = Witness(self.home / "notes")
        self.ugg = self.start_bot(server, "Ugg", *self.witness.options)
        self.start_bot(server, "Oona")
        wait_until((self.disk / "state/room-0.state").exists, "a saved match")
        return server

    def play_on(self, ticks):
        goal = self.witness.latest()["tick"] + ticks
        wait_until(lambda: self.witness.latest()["tick"] > goal, "more play")

    def fill_disk(self):
        with contextlib.suppress(OSError), open(self.disk / "ballast", "ab", 0) as ballast:
            while True:
                ballast.write(bytes(4096))
        return True

    def assert_nobody_was_dropped(self, server):
        self.assertEqual(server.objects(event="leave") + server.objects(rejoined=True), [])

    def test_a_disk_that_hangs(self):
        self.run_program(find_tool("cc"), "-shared", "-fPIC", "-o", "stall.so",
                         SOURCE / "tests/e2e/stalling_disk.c", "-ldl")
        sanitizer = os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
        server = self.start_match(env={"LD_PRELOAD": "./stall.so", "ASAN_OPTIONS": sanitizer})
        (self.home / "stall").touch()
        wait_until((self.home / "stalled").exists, "a write that hangs")
        self.play_on(180)
        self.start_bot(server, "Grok", "--spectate")
        self.assert_nobody_was_dropped(server)
        self.ugg.stop()
        result = server.wait_event("match_end")["result"]

        (self.home / "stall").unlink()
        self.assertEqual(server.stop(), 0)
        (replay,) = (self.disk / "replays").iterdir()
        self.assertEqual(self.run_program("caveman-replay", replay).objects()[0]["result"], result)
        self.run_program("caveman-replay", replay, "--verify")
        self.assertIn("Grok joined", (self.disk / "log").read_text())

    def test_a_full_disk_is_reported_and_the_last_save_survives_it(self):
        server = self.start_match()
        wait_until(lambda: self.fill_disk() and "cannot record" in "".join(server.err), "a warning")
        self.assertIn("No space left", server.wait_line("disk/state"))
        self.play_on(60)
        self.assert_nobody_was_dropped(server)

        server.stop(signal.SIGKILL)
        server = self.start_server("--port", server.port, *ON_DISK, "--rounds", "99")
        server.wait_event("join", rejoined=True, nth=2)
        self.assertIn("No space left", server.wait_line("cannot record in"))

    def test_saving_begins_again_when_there_is_room(self):
        server = self.start_match()
        wait_until(lambda: self.fill_disk() and "disk/state" in "".join(server.err), "a warning")
        self.play_on(120)
        (self.disk / "ballast").unlink()
        self.play_on(60)
        before = self.witness.latest()["tick"]
        server.stop(signal.SIGKILL)
        server = self.start_server("--port", server.port, *ON_DISK, "--rounds", "99")
        self.assertGreaterEqual(server.wait_event("resume")["tick"], before - 60)


if __name__ == "__main__":
    main()
