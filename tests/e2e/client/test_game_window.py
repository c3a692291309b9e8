"""The real window: its place, full screen, a display that hangs, and files handed to it."""

import pathlib
import signal
import unittest

from desktop import Display, Game, GameTest
from programs import wait_until

REPLAY = pathlib.Path(__file__).parents[2] / "fixtures/versus-1.cavereplay"


class WindowTest(GameTest):
    def start_on(self, display):
        return Game(self.start("caveman", "--log", "/dev/stdout", env=display.env), display)

    def test_it_opens_where_it_was_left_unless_that_is_out_of_reach(self):
        display = Display(self)
        game = self.start_on(display)
        settings = self.home / ".config/caveman/settings.json"
        display.xdotool("windowsize", "--sync", game.window, 900, 700)
        display.xdotool("windowmove", "--sync", game.window, 33, 44)
        wait_until(lambda: settings.exists() and '"y": 44' in settings.read_text(), "the saving")
        game.process.stop(signal.SIGKILL)

        game = self.start_on(display)
        self.assertEqual(game.size(), (900, 700))
        self.assertIn("Position: 33,44", display.xdotool("getwindowgeometry", game.window))
        game.process.stop()

        settings.write_text(settings.read_text().replace('"x": 33', '"x": 5000'))
        game = self.start_on(display)
        self.assertIn("Position: 62,34", display.xdotool("getwindowgeometry", game.window))

    def test_alt_and_enter_is_full_screen(self):
        game = self.start_game()
        game.press("Escape", "alt+Return")
        settings = self.home / ".config/caveman/settings.json"
        wait_until(lambda: settings.exists() and '"fullscreen": true' in settings.read_text(),
                   "full screen")
        self.assertTrue(game.process.running())

    def test_a_match_goes_on_while_the_display_hangs(self):
        """A stopped X server stands for a compositor that takes no frames from a hidden window."""
        server = self.start_server("--record", "match")
        game = self.start_game("--join", server.address, "--name", "Oona")
        game.wait_screen("lobby")
        self.start_bot(server, "Ugg", "--skill", "idle")
        game.press("Return")
        game.wait_screen("game")
        game.display.server.send_signal(signal.SIGSTOP)
        self.addCleanup(game.display.server.send_signal, signal.SIGCONT)
        stopped_at = len(self.recorded_worlds("match"))
        wait_until(lambda: len(self.recorded_worlds("match")) > stopped_at + 300,
                   "five seconds of play")

    def test_a_file_on_the_command_line_is_opened(self):
        level = self.home / "moon.json"
        level.write_text('{"rain": 50}')
        for path, screen in ((REPLAY, "viewer"), (level, "install level")):
            process = self.run_unseen(path, "--frames", "2", "--log", "/dev/stdout")
            process.wait_line(f"screen: {screen}")
        self.assert_one_error(self.run_unseen("missing.cavereplay", status=1), "missing.cavereplay")
        self.assert_one_error(self.run_unseen(REPLAY, "--host", status=2), "--host")


if __name__ == "__main__":
    unittest.main()
