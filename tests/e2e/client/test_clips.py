"""`caveman --replay FILE --gif OUT`, with ImageMagick as the judge of what it writes."""

import os
import resource
import shutil
import subprocess
import unittest

from programs import SOURCE, ProgramTest

FIXTURES = SOURCE / "tests/fixtures"
VERSUS = FIXTURES / "versus-1.cavereplay"
FRAME_BYTES = 320 * 240 * 3


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True).stdout


def seconds_of(gif):
    return sum(map(int, output_of("identify", "-format", "%T ", gif).split())) / 100


def frames_of(picture):
    pixels = output_of("convert", picture, "-coalesce", "-depth", "8", "rgb:-")
    return [pixels[at:at + FRAME_BYTES] for at in range(0, len(pixels), FRAME_BYTES)]


def share_alike(one, other, rows=240):
    return sum(a == b for a, b in zip(one[:rows * 960], other)) / (rows * 960)


class ClipTest(ProgramTest):
    def clip(self, *arguments, replay=VERSUS, out="clip.gif", **options):
        return self.run_program("caveman", "--replay", replay, "--gif", self.home / out, *arguments,
                                env={"SDL_VIDEODRIVER": "none at all"}, **options)

    @unittest.skipUnless(shutil.which("identify"), "needs ImageMagick")
    def test_a_stretch_lasts_as_long_as_was_asked_and_shows_what_the_viewer_does(self):
        gif = self.home / "clip.gif"
        self.clip("--from", "5", "--to", "7.4")
        self.assertEqual(seconds_of(gif), 2.4)
        built_up = frames_of(gif)[-1]
        self.clip("--from", "7.36", "--to", "7.4")
        self.assertGreater(share_alike(built_up, frames_of(gif)[0]), 0.97)

        self.clip("--to", "0.1")
        self.run_program("caveman", "--replay", VERSUS, "--mute", "--frames", "1", "--screenshot",
                         self.home / "viewer.bmp", env={"SDL_VIDEODRIVER": "dummy"})
        viewer = frames_of(self.home / "viewer.bmp")[0]
        self.assertGreater(share_alike(viewer, frames_of(gif)[0], rows=190), 0.95)
        self.assertLess(share_alike(built_up, frames_of(gif)[0]), 0.97)

    @unittest.skipUnless(shutil.which("identify"), "needs ImageMagick")
    def test_every_mode_has_a_knockout(self):
        for mode in ("versus", "survival", "village"):
            self.clip(replay=FIXTURES / f"{mode}-1.cavereplay")
            self.assertEqual(seconds_of(self.home / "clip.gif"), 7)
            self.assertLess((self.home / "clip.gif").stat().st_size, 1_000_000)

    def test_bad_values_are_named_and_nothing_is_written(self):
        for arguments, status, words in (
                *((("--from", bad), 2, "expected seconds")
                  for bad in ("-1", "nan", "1e3", "1.2.3", "", ".", "5s")),
                (("--from", "5", "--to", "5"), 2, "later than"), (("--to", "0"), 2, "later than"),
                (("--from", "9" * 400), 1, "nothing there"), (("--from", "900"), 1, "to second")):
            self.assertIn(words, self.clip(*arguments, status=status).err[0])
        self.assertIn("none.cavereplay", self.clip(replay="none.cavereplay", status=1).err[0])
        self.assertIn("needs --replay", self.run_program("caveman", "--gif", "a", status=2).err[0])
        self.assertIn("need --gif", self.run_program("caveman", "--to", "1", status=2).err[0])
        self.assertEqual(list(self.home.glob("*.gif*")), [])

    def test_a_failure_destroys_nothing_and_leaves_nothing(self):
        folder = self.home / "out"
        folder.mkdir()
        (folder / "old.gif").write_text("old")
        shutil.copy(VERSUS, folder / "match")
        os.mkfifo(folder / "pipe")
        for name, words in (("old.gif", "cannot save"), ("new.gif", "cannot save"),
                            ("match", "is a replay"), ("pipe", "plain file"), (".", "plain file")):
            full = self.clip("--to", "1", out=folder / name, status=1, preexec_fn=lambda: (
                resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))))
            self.assertIn(words, full.err[0])
        self.assertEqual(sorted(os.listdir(folder)), ["match", "old.gif", "pipe"])
        self.assertEqual((folder / "old.gif").read_text(), "old")
        self.assertEqual((folder / "match").read_bytes(), VERSUS.read_bytes())


if __name__ == "__main__":
    unittest.main()
