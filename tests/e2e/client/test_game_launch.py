"""Starting and stopping `caveman`: options, displays, signals and awkward homes."""

import json
import os
import re
import signal
import time
import unittest

from desktop import Display, Game, GameTest
from programs import SOURCE, wait_until

SETTINGS = ".config/caveman/settings.json"


class LaunchTest(GameTest):
    def test_help_and_version_need_no_display_and_write_no_file(self):
        self.assertIn("caveman", self.run_program("caveman", "--version").out[0])
        options = re.findall(r"--[a-z-]+", "\n".join(self.run_program("caveman", "--help").out))
        self.assertEqual(list(self.home.iterdir()), [])
        manual = (SOURCE / "docs/programs.md").read_text(encoding="utf-8")
        self.assertIn("--vs-bot", options)
        self.assertEqual([option for option in options if option not in manual], [])

    def test_wrong_usage_is_one_line_that_names_it(self):
        for arguments, word in [
            (["--frobnicate"], "--frobnicate"), (["stray"], "stray"),
            (["--host", "--port", "99999"], "99999"), (["--local", "--rounds", "0"], "--rounds"),
            (["--vs-bot", "godlike"], "godlike"), (["--join", "[::1::2]:5"], "IPv6"),
            (["--local", "--host"], "--local"), (["--solo", "--mode", "versus"], "--solo"),
            (["--scale", "0"], "--scale"), (["--frames", "-1"], "--frames"),
            (["--name", " "], "--name"), (["--discover", "cave"], "--discover"),
        ]:
            with self.subTest(arguments=arguments):
                self.assert_one_error(self.run_program("caveman", *arguments, status=2), word)

    def test_no_display_is_told(self):
        self.assert_one_error(self.run_program("caveman", status=1), "display")

    def test_a_bad_file_is_named(self):
        (self.home / "junk").write_text("junk")
        for arguments in (["--replay", "junk"], ["--level", "junk"], ["--local", "--level", "junk"],
                          ["--waves", "junk"], ["--solo", "--mode", "village", "--waves", "junk"],
                          ["--frames", "1", "--screenshot", "junk/shot.bmp"]):
            with self.subTest(arguments=arguments):
                self.assert_one_error(self.run_unseen(*arguments, status=1), "junk")

    def test_frames_and_screenshot(self):
        self.run_program("caveman-bot", "--offline", "--rounds", "1", "--against", "idle",
                         "--record", "made")
        replay = next((self.home / "made").iterdir())
        for arguments in ([], ["--local"], ["--solo"], ["--vs-bot", " Hard "], ["--replay", replay],
                          ["--local", "--mode", "village"], ["--solo", "--mode", "village"],
                          ["--vs-bot", "normal", "--mode", "village"]):
            with self.subTest(arguments=arguments):
                process = self.run_unseen(*arguments, "--frames", "3", "--screenshot", "shot.bmp")
                self.assertEqual(process.err, [])
                self.assert_is_a_frame(self.home / "shot.bmp")
                (self.home / "shot.bmp").unlink()

    def test_frames_are_capped_without_vsync(self):
        began = time.monotonic()
        self.run_unseen("--frames", "31", "--scale", "1")
        self.assertGreater(time.monotonic() - began, 30 / 62)

    def test_signals_quit_as_closing_the_window_does(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            game = self.start_game("--local", "--screenshot", f"{number}.bmp")
            self.assertEqual(game.process.stop(number), 0)
            self.assert_is_a_frame(self.home / f"{number}.bmp")

    def test_the_window_fits_the_display_and_the_mouse_follows_a_resize(self):
        display = Display(self)
        del self.env["SDL_RENDER_DRIVER"], self.env["SDL_FRAMEBUFFER_ACCELERATION"]
        # Mesa keeps its allocations to the end, and is unloaded before they can be traced to it.
        game = Game(self.start("caveman", "--log", "/dev/stdout",
                               env={**display.env, "ASAN_OPTIONS": "detect_leaks=0"}), display)
        self.assertEqual(game.size(), (960, 720))
        display.xdotool("windowsize", "--sync", game.window, 900, 500)
        left, top = (900 - 640) // 2, (500 - 480) // 2
        display.xdotool("mousemove", "--window", game.window, left + 2 * 115, top + 2 * 184,
                        "click", 1)
        game.wait_screen("settings")
        self.assertEqual(game.process.stop(), 0)

    def test_damaged_settings_are_kept_and_told(self):
        settings = self.home / SETTINGS
        settings.parent.mkdir(parents=True)
        settings.write_text('{"format": 1, "name": ')
        self.assert_one_error(self.run_unseen("--frames", "2"), "settings.json")
        self.assertEqual(settings.with_suffix(".json.bad").read_text(), '{"format": 1, "name": ')

    def test_no_audio_device_is_told_once(self):
        process = self.run_unseen("--local", "--frames", "5", env={"SDL_AUDIODRIVER": "absent"})
        self.assert_one_error(process, "audio")

    def test_a_match_is_heard_unless_it_is_muted(self):
        sound = self.home / "sound.raw"
        to_disk = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)}

        def heard():
            return sound.exists() and any(sound.read_bytes())

        self.run_unseen("--local", "--mute", "--frames", "30", env=to_disk)
        self.assertFalse(heard())
        game = self.start("caveman", "--local", env={"SDL_VIDEODRIVER": "dummy", **to_disk})
        wait_until(heard, "a sound")
        self.assertEqual(game.stop(), 0)

    def test_the_log_tells_of_a_real_match_and_not_of_the_one_behind_the_title(self):
        log = self.home / "game.log"
        self.run_unseen("--frames", "3", "--log", log)
        self.assertNotIn("joined", log.read_text())
        self.run_unseen("--local", "--frames", "3", "--log", log)
        self.assertIn("joined", log.read_text())

    def test_a_read_only_home_is_told_and_play_goes_on(self):
        self.home.chmod(0o555)
        self.addCleanup(self.home.chmod, 0o755)
        as_anyone = ["setpriv", "--bounding-set", "-dac_override"] if os.geteuid() == 0 else []
        game = self.start_game("--local", prefix=as_anyone)
        game.process.wait_line("Permission denied")
        game.press("F11")
        game.process.wait_line(".config")
        self.assertEqual((game.screen(), game.process.stop()), ("game", 0))

    def test_a_home_with_spaces_and_chinese_keeps_a_typed_name(self):
        home = self.home / "my 家"
        game = self.start_game(env={"HOME": str(home)})
        game.press("Up", "Up", "Return", "Return")
        game.wait_screen("text entry")
        game.display.xdotool("type", "Wasd t")
        game.press("Return", "F12")
        pictures = home / ".local/share/caveman/pictures"
        wait_until(lambda: list(pictures.glob("*.bmp")), "a picture")
        self.assertEqual(game.process.stop(), 0)
        self.assertIn('"Wasd t"', json.dumps(json.loads((home / SETTINGS).read_text())))
        self.assert_is_a_frame(next(pictures.iterdir()))


if __name__ == "__main__":
    unittest.main()
