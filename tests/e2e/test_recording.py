"""--record when things go wrong, and caveman-replay on files that are not what they should be."""

import os
import resource
import signal
import subprocess
import sys
import unittest

from programs import BIN, SOURCE, ProgramTest, wait_until

FIXTURE = (SOURCE / "tests/fixtures/versus-1.cavereplay").read_bytes()


def file_size_limit(size):
    """To a program, this is a disk that fills up."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


class RecordingTest(ProgramTest):
    def summary(self, path):
        return self.run_program("caveman-replay", path).objects()[0]

    def test_a_killed_server_loses_at_most_two_seconds(self):
        server = self.start_server("--record", "new/folder")
        ugg = self.start_bot(server, "Ugg")
        self.start_bot(server, "Oona")
        server.wait_event("match_start")
        (replay,) = wait_until(lambda: list(self.home.glob("new/folder/*.cavereplay")), "a file")
        wait_until(lambda: self.start("caveman-replay", replay).wait() == 0, "its first tick")
        wait_until(lambda: self.summary(replay)["ticks"] > 150, "some play")
        server.stop(signal.SIGKILL)
        ugg.stop()
        summary = self.summary(replay)
        self.assertEqual((summary["complete"], summary["result"]), (False, None))
        self.assertGreaterEqual(summary["ticks"], ugg.objects()[0]["ticks"] - 120)
        self.run_program("caveman-replay", replay, "--verify")

    def test_a_full_disk_is_reported_and_the_server_goes_on(self):
        server = self.start_server("--record", "replays", preexec_fn=file_size_limit(100))
        ugg = self.start_bot(server, "Ugg")
        self.start_bot(server, "Oona")
        server.wait_line("cannot record")
        ugg.stop()
        self.assertEqual(server.wait_event("match_end")["result"]["winner"], 1)
        self.assertEqual(os.listdir(self.home / "replays"), [])

    def test_a_disk_that_fills_in_a_match_keeps_its_beginning(self):
        match = ("--offline", "--rounds", "1", "--seed", "2", "--record")
        whole = self.run_program("caveman-bot", *match, "whole")
        (replay,) = (self.home / "whole").iterdir()
        cramped = self.run_program("caveman-bot", *match, "cut",
                                   preexec_fn=file_size_limit(replay.stat().st_size - 2000))
        self.assert_one_error(cramped, "cannot record")
        self.assertEqual(cramped.objects(), whole.objects())
        (replay,) = (self.home / "cut").iterdir()
        self.assertIn(self.summary(replay)["ticks"], range(60, whole.objects()[0]["ticks"]))

    def test_a_file_that_is_no_replay_is_refused_by_name(self):
        os.mkfifo(self.home / "pipe")
        (self.home / "folder").mkdir()
        (self.home / "empty").touch()
        (self.home / "text").write_text("Ugg was here, and so was Oona")
        (self.home / "newer").write_bytes(FIXTURE[:10] + b"\2\0" + FIXTURE[12:])
        (self.home / "boastful").write_bytes(FIXTURE[:13] + b"\xff" * 4 + FIXTURE[17:])
        (self.home / "huge").write_bytes(FIXTURE)
        os.truncate(self.home / "huge", 1 << 31)
        cases = {"missing": "No such file", "pipe": "not a plain file", "folder": "a folder",
                 "empty": "not a Caveman replay", "text": "not a Caveman replay",
                 "newer": "format 2", "boastful": "damaged", "huge": "too large"}
        for name, reason in cases.items():
            with self.subTest(name):
                tool = self.run_program("caveman-replay", name, status=1)
                self.assert_one_error(tool, name, reason)
                self.assertEqual(tool.out, [])

    def test_the_largest_files_are_dealt_with_in_256_megabytes(self):
        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))

        trial = [BIN / "caveman-replay", "--version"]
        if sys.platform != "linux" or subprocess.run(trial, preexec_fn=cap, check=False,
                                                     capture_output=True).returncode:
            self.skipTest("this build cannot start under a memory cap, as with a sanitizer")
        for kept in (12, len(FIXTURE) // 2):
            (self.home / "padded").write_bytes(FIXTURE[:kept])
            os.truncate(self.home / "padded", 128 << 20)
            tool = self.run_program("caveman-replay", "padded", status=1, preexec_fn=cap)
            self.assert_one_error(tool, "padded is damaged")

    def test_damage_is_reported_after_the_ticks_that_survive(self):
        spoilt = bytearray(FIXTURE)
        spoilt[-len(spoilt) // 4] ^= 1
        (self.home / "spoilt").write_bytes(spoilt)
        tool = self.run_program("caveman-replay", "spoilt", "--ticks", status=1)
        self.assert_one_error(tool, f"damaged after tick {len(tool.out) - 1};")


if __name__ == "__main__":
    unittest.main()
