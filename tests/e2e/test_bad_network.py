"""Real processes play through a relay that delays and loses their datagrams."""

import unittest

from programs import ProgramTest
from relay import Relay


class BadNetwork(ProgramTest):
    def test_a_match_survives_lag_loss_and_a_change_of_address(self):
        server = self.start_server("--rounds", "1", "--seed", "3")
        relay = Relay(server.port, delay=0.075, jitter=0.010, loss=0.05)
        self.addCleanup(relay.close)
        bots = [self.start("caveman-bot", relay.address, "--skill", skill, "--matches", "1")
                for skill in ("normal", "idle")]
        server.wait_event("match_start")
        relay.forget_clients()
        server.wait_event("join", rejoined=True, nth=2)

        result = server.wait_event("match_end")["result"]
        self.assertNotIn("forfeit", result)
        for bot in bots:
            self.assert_exits(bot, 0)
            self.assertEqual(bot.objects()[0]["results"], [result])
            self.assertGreater(bot.objects()[0]["rtt_ms"], 120)
        self.assertGreater(relay.lost, 50)

    def test_a_very_slow_link_joins_or_is_blamed_itself(self):
        relay = Relay(self.start_server("--no-web").port, delay=0.8)
        self.addCleanup(relay.close)
        bot = self.start("caveman-bot", relay.address, "--seconds", "22")
        bot.wait()
        if bot.objects()[0]["seat"] is None:
            self.assert_one_error(bot, "too slow")


if __name__ == "__main__":
    unittest.main()
