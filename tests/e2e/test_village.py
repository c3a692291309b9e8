"""Village through the real programs: offline, with a user's waves or bot, and over the network."""

import json
import re
import shlex
import sys
import unittest

from programs import SOURCE, ProgramTest

OFFLINE = ("--offline", "--mode", "village", "--seed", "1")
WAVES = SOURCE / "tests/fixtures/waves-format-1.json"
SHORT_MAP = SOURCE / "tests/fixtures/village-format-1.json"


class VillageTest(ProgramTest):
    def play(self, *arguments):
        first, second = self.run_program("caveman-bot", *OFFLINE, *arguments).objects()
        self.assertEqual(first["results"], second["results"])
        (result,) = first["results"]
        self.assertEqual((result["mode"], result["winner"]), ("village", None))
        return result

    def recorded_worlds(self):
        (replay,) = self.home.glob("*.cavereplay")
        self.run_program("caveman-replay", replay, "--verify")
        return self.run_program("caveman-replay", replay, "--ticks").objects()

    def test_a_pair_of_bots_wins_the_first_map_and_an_idle_pair_does_not(self):
        result = self.play()
        self.assertTrue(result["won"])
        self.assertEqual(self.play(), result)
        self.assertFalse(self.play("--skill", "idle", "--against", "idle")["won"])

    def test_a_file_of_waves_replaces_the_maps_own(self):
        self.assertTrue(self.play("--waves", WAVES, "--record", ".")["won"])
        worlds = self.recorded_worlds()
        self.assertEqual(worlds[0]["waves"], 1)
        self.assertEqual(worlds[0]["next_wave"],
                         [{"kind": "goblin", "count": 8}, {"kind": "orc", "count": 2}])
        self.assertEqual({enemy["kind"] for world in worlds for enemy in world["enemies"]},
                         {"goblin", "orc"})

    def test_check_prints_waves_as_they_were_written(self):
        printed = "\n".join(self.run_program("caveman-server", "--check", WAVES).out)
        self.assertEqual(json.loads(printed), json.loads(WAVES.read_text()))

    def test_check_knows_the_enemies_of_the_map_that_is_named(self):
        (self.home / "own.json").write_text(WAVES.read_text().replace('"orc"', '"chief"'))
        check = ("caveman-server", "--check", "own.json")
        self.assert_one_error(self.run_program(*check, status=1), "chief")
        self.assert_one_error(self.run_program(*check, "--level", "atlantis", status=1), "atlantis")
        self.assertIn('"chief"', self.run_program(*check, "--level", SHORT_MAP).out[0])

    def test_bad_waves_are_refused_with_the_file_and_the_place(self):
        for old, new, place in (('"orc"', '"dragon"', "spawns[1].enemyType"),
                                ('"count": 8', '"count": -8', "spawns[0].count")):
            (self.home / "bad.json").write_text(WAVES.read_text().replace(old, new))
            for command in (("caveman-server", "--check"), ("caveman-bot", *OFFLINE, "--waves")):
                with self.subTest(command=command, place=place):
                    process = self.run_program(*command, "bad.json", status=1)
                    self.assert_one_error(process, "bad.json", place)

    def test_the_example_in_the_manual_builds_towers_and_sees_what_the_manual_says(self):
        manual = (SOURCE / "docs/bots.md").read_text(encoding="utf-8").split("## Village")[1]
        (self.home / "build.py").write_text(re.search(r"```python\n(.*?)```", manual, re.S)[1])
        result = self.play("--waves", WAVES, "--against", "idle", "--exec",
                           f"tee seen.jsonl | {shlex.quote(sys.executable)} build.py")
        seen = self.read_objects("seen.jsonl")
        self.assertEqual(len(seen), result["ticks"] + 1)
        self.assertEqual({tower["owner"] for tower in seen[-1]["towers"]}, {0})
        self.assertGreater(result["players"][0]["score"], result["players"][1]["score"])

        world = next(world for world in seen if world["shots"] and world["enemies"])
        parts = [world[key][0] for key in ("players", "towers", "enemies", "shots", "shop")]
        keys = set(world).union(*parts) - {"you", "tick", "mode", "level", "phase"}
        self.assertEqual([key for key in keys if f"`{key}`" not in manual], [])

    def test_two_bots_win_over_the_network_with_one_hash(self):
        server = self.start_server("--mode", "village", "--level", SHORT_MAP, "--matches", "1",
                                   "--seed", "1", "--record", ".")
        bots = [self.start_bot(server, name, "--matches", "1", "--seed", seed)
                for seed, name in enumerate(("Ugg", "Oona"))]
        result = server.wait_event("match_end")["result"]
        self.assertTrue(result["won"])
        self.assertEqual([player["name"] for player in result["players"]], ["Ugg", "Oona"])
        for process in (server, *bots):
            self.assert_exits(process, 0)
        for bot in bots:
            self.assertEqual(bot.objects()[0]["results"], [result])
        last = self.recorded_worlds()[-1]
        self.assertEqual({tower["owner"] for tower in last["towers"]}, {0, 1})


if __name__ == "__main__":
    unittest.main()
