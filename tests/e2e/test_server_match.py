"""A whole match in real time, between a real server and real bots."""

import os
import random
import unittest

from programs import ProgramTest

ANSWER_EACH_LINE = """tee seen.jsonl | while read -r world; do echo '{"press":[]}'; done"""


class MatchTest(ProgramTest):
    def test_everyone_reports_the_same_result_in_spite_of_junk(self):
        server = self.start_server("--rounds", "1", "--matches", "1", "--seed", "7",
                                   "--record", "replays")
        ugg = self.start_bot(server, "Ugg", "--skill", "hard", "--matches", "1", "--seed", "1")
        oona = self.start_bot(server, "Oona", "--matches", "1", "--exec",
                              ANSWER_EACH_LINE.replace("seen", "oona"))
        self.assertEqual(server.wait_event("match_start")["seed"], 7)
        watcher = self.start("caveman-bot", server.address, "--spectate", "--exec",
                             ANSWER_EACH_LINE)

        junk = self.silent_socket()
        chance = random.Random(1)
        for size in [0, 1, 2, 3, 13, 1400, 4097, 9000] * 10:
            junk.sendto(chance.randbytes(size), ("127.0.0.1", server.port))

        result = server.wait_event("match_end")["result"]
        self.assertRegex(result["hash"], "^[0-9a-f]{16}$")
        self.assertEqual([player["name"] for player in result["players"]], ["Ugg", "Oona"])
        self.assertNotIn("forfeit", result)
        self.assertEqual((result["seed"], result["level"]), (7, "Volcano"))
        for process in (server, ugg, oona, watcher):
            self.assert_exits(process, 0)
            self.assertEqual(process.err, [])
        for bot, seat in ((ugg, 0), (oona, 1), (watcher, None)):
            (line,) = bot.objects()
            self.assertEqual((line["seat"], line["error"], line["ticks"], line["results"]),
                             (seat, None, result["ticks"], [result]))

        (name,) = os.listdir(self.home / "replays")
        replay = self.home / "replays" / name
        self.assertEqual(self.run_program("caveman-replay", replay).objects(),
                         [{"format": 1, "complete": True, "ticks": result["ticks"],
                           "result": result}])
        self.run_program("caveman-replay", replay, "--verify")

        worlds = self.run_program("caveman-replay", replay, "--ticks").objects()
        seen = [world for world in self.read_objects("seen.jsonl") if world["phase"] == "playing"]
        self.assertGreater(len(seen), 10)
        for world in seen:
            self.assertEqual({**world, "events": [], "buttons": []},
                             {**worlds[world["tick"]], "events": [], "buttons": [], "you": None})

        # A player's worlds are predicted and some are skipped, but its events are the true ones.
        heard = [event for world in self.read_objects("oona.jsonl") for event in world["events"]]
        events = [event for world in worlds for event in world["events"]]
        self.assertEqual(heard, events[:len(heard)])
        self.assertIn("hit", [event["kind"] for event in heard])


if __name__ == "__main__":
    unittest.main()
