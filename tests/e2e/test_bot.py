"""caveman-bot offline, and with a user's program at the controls."""

import json
import os
import re
import shlex
import signal
import sys
import unittest

from programs import SOURCE, ProgramTest, wait_until

PYTHON = shlex.quote(sys.executable)
QUICK = ("--offline", "--rounds", "1", "--seed", "5")
MANUAL = (SOURCE / "docs/bots.md").read_text(encoding="utf-8")
HOP = """
import json, sys
ticks = 0
for line in sys.stdin:
    ticks += json.loads(line)["phase"] == "playing"
    print(json.dumps({"press": ["right"] * (ticks > 0) + ["up"] * (ticks == 8)}))
"""
SILENT = "cat >/dev/null; true"
RUN_RIGHT = """tee seen.jsonl | while read -r world; do echo '{"press":["right"]}'; done"""


class BotTest(ProgramTest):
    def play(self, *arguments, **options):
        return self.run_program("caveman-bot", *arguments, **options).objects()

    def test_offline_prints_both_seats_and_repeats_with_its_seed(self):
        lines = self.play(*QUICK, "--skill", " Easy", "--against", "idle", "--matches", "3")
        self.assertEqual([(line["seat"], line["error"]) for line in lines], [(0, None), (1, None)])
        results = lines[0]["results"]
        self.assertEqual(results, lines[1]["results"])
        self.assertEqual(len({result["hash"] for result in results}), 3)
        self.assertEqual(lines[0]["ticks"], sum(result["ticks"] for result in results))
        again = self.play(*QUICK, "--skill", "easy", "--against", "idle")
        self.assertEqual(again[0]["results"], results[:1])

    def test_offline_plays_a_cooperative_mode(self):
        lines = self.play("--offline", "--mode", "Survival", "--skill", "idle", "--against", "idle")
        (result,) = lines[0]["results"]
        self.assertEqual((result["mode"], result["winner"], result["won"]),
                         ("survival", None, False))

    def test_offline_goes_on_to_the_next_level_after_a_loss(self):
        lines = self.play("--offline", "--mode", "survival", "--skill", "idle", "--against", "idle",
                          "--matches", "2")
        self.assertEqual([result["level"] for result in lines[0]["results"]],
                         ["Volcano", "Ice Cave"])

    def test_offline_plays_a_stage_again_whether_it_is_won_or_lost(self):
        for stage, skill, won in (("1", "hard", True), ("18", "idle", False)):
            (line,) = self.play("--offline", "--seed", "3", "--stage", stage, "--skill", skill,
                                "--matches", "3")
            self.assertEqual([(result["won"], result["seed"]) for result in line["results"]],
                             [(won, 3), (won, 4), (won, 5)])

    def test_a_level_that_is_not_there_is_named(self):
        bot = self.run_program("caveman-bot", "--offline", "--level", "./nowhere.json", status=1)
        self.assert_one_error(bot, "nowhere.json")

    def test_a_program_is_sent_each_tick_once_and_its_buttons_count(self):
        lines = self.play(*QUICK, "--exec", RUN_RIGHT, "--record", "replays", "--matches", "3")
        seen = self.read_objects("seen.jsonl")
        ticks = [tick for result in lines[0]["results"] for tick in range(result["ticks"] + 1)]
        self.assertTrue([world["tick"] for world in seen] == ticks)
        self.assertGreater(max(world["players"][0]["x"] for world in seen), 300)
        worlds = [world for replay in sorted((self.home / "replays").iterdir())
                  for world in self.run_program("caveman-replay", replay, "--ticks").objects()]
        self.assertEqual(len(seen), len(worlds))
        for sent, world in zip(seen, worlds):
            self.assertEqual({**sent, "buttons": world["buttons"]}, {**world, "you": 0})
        self.assertIn({"kind": "hit", "seat": 0, "by": None},
                      [event for world in seen for event in world["events"]])
        self.assertEqual(worlds[200]["buttons"][0], ["right"])

    def test_the_example_in_the_manual_beats_standing_still(self):
        (self.home / "dodge.py").write_text(re.search(r"```python\n(.*?)```", MANUAL, re.S)[1])
        lines = self.play(*QUICK, "--matches", "10", "--against", "idle",
                          "--exec", f"{PYTHON} dodge.py")
        self.assertGreaterEqual([result["winner"] for result in lines[0]["results"]].count(0), 7)

    def test_the_manual_has_every_word_of_the_world(self):
        words = set()

        def gather(value):
            if isinstance(value, dict):
                words.update(value)
                words.update(value[key] for key in ("kind", "pose", "state", "phase", "gift")
                             if isinstance(value.get(key), str))
            for part in value.values() if isinstance(value, dict) else value:
                if isinstance(part, (dict, list)):
                    gather(part)

        for mode in ("versus", "survival"):
            self.play(*QUICK, "--mode", mode, "--record", mode)
            (replay,) = (self.home / mode).iterdir()
            for line in self.run_program("caveman-replay", replay, "--ticks").out[::7]:
                gather(json.loads(line))
        self.assertIn("shard", words)
        self.assertEqual({word for word in words - {"buttons"} if f"`{word}`" not in MANUAL}, set())

    def test_the_manual_has_the_figures_of_a_cavemans_motion(self):
        def figure(name):
            return int(re.search(rf"^\| {name} \| (\d+) ", MANUAL, re.M)[1]) / 64

        (self.home / "hop.py").write_text(HOP)
        self.play(*QUICK, "--against", "idle", "--exec", f"tee seen.jsonl | {PYTHON} hop.py")
        seen = [world for world in self.read_objects("seen.jsonl") if world["phase"] == "playing"]
        vx, vy = ([world["players"][0][key] for world in seen[:40]] for key in ("vx", "vy"))
        self.assertEqual(min(speed for speed in vx if speed), figure("Running acceleration"))
        self.assertEqual(max(vx), figure("Running speed"))
        first, second, *rest = [speed for speed in vy if speed]
        self.assertEqual(second - first, figure("Gravity"))
        self.assertEqual(first, figure("Gravity") - figure("Jump speed"))
        self.assertEqual(rest[4] - rest[3], figure("Gravity in a jump that is let go"))
        self.assertIn(f"ground is at `y` {seen[0]['players'][0]['y']}.", MANUAL)

    def test_a_time_limit_ends_the_wait_for_an_answer(self):
        bot = self.run_program("caveman-bot", *QUICK, "--seconds", "1", "--exec", SILENT, status=1)
        self.assertEqual([(line["error"], line["results"]) for line in bot.objects()],
                         [("program", []), (None, [])])
        self.assert_one_error(bot, "never answered")

    def test_two_programs_play_each_other(self):
        run_left = RUN_RIGHT.replace("right", "left").replace("seen", "other")
        lines = self.play(*QUICK, "--exec", RUN_RIGHT, "--against-exec", run_left)
        (result,) = lines[1]["results"]
        seen, other = self.read_objects("seen.jsonl"), self.read_objects("other.jsonl")
        self.assertEqual(len(other), result["ticks"] + 1)
        self.assertTrue([{**world, "you": 1} for world in seen] == other)
        self.assertLess(min(world["players"][1]["x"] for world in other), 20)

    def test_the_program_that_fails_is_the_one_blamed(self):
        bot = self.run_program("caveman-bot", *QUICK, "--exec", RUN_RIGHT,
                               "--against-exec", "exit 7", status=1)
        self.assertEqual([line["error"] for line in bot.objects()], [None, "program"])
        self.assert_one_error(bot, "Bot 2: ", "status 7")

    def test_no_choice_of_a_player_is_dropped_in_silence(self):
        for option in ("--exec", "--against-exec"):
            bot = self.run_program("caveman-bot", *QUICK, option, "a", option, "b", status=2)
            self.assert_one_error(bot, "twice", "--against-exec")
        for skill, program in (("--skill", "--exec"), ("--against", "--against-exec")):
            bot = self.run_program("caveman-bot", *QUICK, skill, "hard", program, RUN_RIGHT)
            self.assert_one_error(bot, f"{skill} has no effect")

    def test_a_program_need_not_read(self):
        (line, _) = self.play(*QUICK, "--exec", """yes '{"press":[]}'""")
        self.assertEqual(line["results"], self.play(*QUICK, "--skill", "idle")[0]["results"])

    def test_a_program_that_dies_or_talks_nonsense_ends_the_bot(self):
        server = self.start_server()
        cases = {
            "exit 7": "status 7",
            "kill -9 $$": "signal 9",
            "echo oops >&2; no-such-program": "oops",
            "echo hello there; cat >/dev/null": "hello there",
            """echo '{"press":["jump"]}'; cat >/dev/null""": '{"press":["jump"]}',
            "printf '\\033[2Jx'": "?[2Jx",
            "head -c 100000 /dev/zero | tr '\\0' y": "yyyy",
        }
        for command, expected in cases.items():
            for where in (QUICK, [server.address]):
                with self.subTest(command=command, where=where):
                    bot = self.run_program("caveman-bot", *where, "--exec", command, status=1)
                    self.assertEqual(bot.objects()[0]["error"], "program")
                    self.assertIn(expected, "\n".join(bot.err))

    def test_a_silent_program_gets_a_hint_and_does_not_outlive_the_bot(self):
        server = self.start_server()
        offline = self.start("caveman-bot", *QUICK, "--exec", "echo $$ >pid; exec sleep 600")
        online = self.start_bot(server, "Ugg", "--exec", "cat >seen.jsonl; true")
        self.start_bot(server, "Oona")
        tired = self.start("caveman-bot", *QUICK, "--exec", f"""echo '{{"press":[]}}'; {SILENT}""")
        for bot, verdict in ((offline, "never answered"), (online, "never answered"),
                             (tired, "stopped answering")):
            bot.wait_line("flush")
            self.assertEqual(bot.stop(signal.SIGINT), 1)
            self.assertEqual(bot.objects()[0]["error"], "program")
            self.assertIn(verdict, bot.err[-1])
        self.assertEqual(len(self.read_objects("seen.jsonl")), 1)
        self.assertGreater(online.objects()[0]["ticks"], 60)  # the match did not wait for it
        with self.assertRaises(ProcessLookupError):
            os.kill(int((self.home / "pid").read_text()), 0)

    def test_a_program_plays_online(self):
        server = self.start_server()
        self.start_bot(server, "Ugg", "--exec", RUN_RIGHT)
        seen = self.home / "seen.jsonl"

        def at_the_wall():
            lines = seen.read_text().split("\n")[:-1] if seen.exists() else []
            return lines and json.loads(lines[-1])["players"][0]["x"] > 300

        wait_until(at_the_wall, "the caveman to cross the lobby")


if __name__ == "__main__":
    unittest.main()
