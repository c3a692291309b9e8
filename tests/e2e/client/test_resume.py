"""A game that dies while it hosts a match."""

import signal
import unittest

from desktop import GameTest
from programs import wait_until


class ResumeTest(GameTest):
    def test_the_match_is_offered_again_and_its_guest_plays_on(self):
        host = self.start_host("--rounds", "1", "--level", "volcano")
        guest = self.start("caveman-bot", host.address, "--skill", "hard", "--matches", "1")
        host.press("Return")
        host.wait_screen("game")
        self.wait_for_saved_match()
        host.process.stop(signal.SIGKILL)

        host = self.start_game("--bind", "127.0.0.1")
        host.wait_screen("dialog")
        host.press("Return")
        host.wait_screen("result")
        self.assert_exits(guest, 0)
        record = guest.objects()[0]
        self.assertIsNone(record["error"])
        self.assertNotIn("forfeit", record["results"][0])
        self.assertEqual(record["results"][0]["winner"], record["seat"])

        host.process.stop()
        self.start_game().wait_screen("title")

    def wait_for_saved_match(self):
        wait_until(lambda: list(self.home.glob(".local/**/room-0.state")), "a saved match")


if __name__ == "__main__":
    unittest.main()
