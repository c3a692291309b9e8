"""Stages of the Journey from the command line."""

import json
import unittest

from programs import ProgramTest


class StageTest(ProgramTest):
    def result(self, *arguments):
        bot = self.start("caveman-bot", "--offline", "--seed", "1", *arguments)
        self.assertEqual(bot.wait(), 0)
        return bot.objects()[0]["results"][0]

    def test_a_bot_plays_a_stage_alone_and_its_result_has_stars(self):
        result = self.result("--stage", "1", "--skill", "hard")
        self.assertEqual((result["mode"], result["level"], result["won"], result["stars"]),
                         ("journey", "First Steps", True, 3))
        self.assertIsNone(result["players"][1])
        idle = self.result("--stage", "1", "--skill", "idle")
        self.assertEqual((idle["won"], idle["stars"]), (False, 0))
        self.assertTrue(self.result("--stage", "1", "--skill", "idle", "--against", "7")["won"])

    def test_a_users_stage_is_played_and_recorded(self):
        stage = {"kind": "stage", "goals": [{"last": 2}, {"hits": 0}, {"strikes": 9}]}
        (self.home / "calm.json").write_text(json.dumps(stage))
        self.assertEqual(self.result("--level", "calm.json", "--record", "tries")["stars"], 2)
        reader = self.start("caveman-replay", next((self.home / "tries").glob("*.cavereplay")))
        self.assertEqual(reader.wait(), 0)
        self.assertEqual(reader.objects()[0]["result"]["stars"], 2)

    def test_a_wrong_stage_is_wrong_usage(self):
        for words in (["--stage", "0"], ["--stage", "19"], ["--stage", "1", "--mode", "versus"],
                      ["--level", "ice", "--stage", "1"]):
            self.assertEqual(self.start("caveman-bot", "--offline", *words).wait(), 2, words)


if __name__ == "__main__":
    unittest.main()
