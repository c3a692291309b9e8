"""caveman-bot between programs: skipped frames, time limits and contests."""

import json
import os
import shlex
import signal
import sys
import unittest

from programs import ProgramTest, wait_until

QUICK = ("--offline", "--rounds", "1", "--seed", "5")
STAND = shlex.join([sys.executable, "-Sc", """for world in open(0): print('{"press":[]}')"""])
RUN = STAND.replace("[]", '["right"]')
SKIP = ("--every", "20")


def entries(*commands):
    return [word for command in commands for word in ("--contest", command)]


def scores(bot):
    return [(line["command"], line["wins"], line["draws"], line["losses"])
            for line in bot.objects()]


class ContestTest(ProgramTest):
    def play(self, *arguments, **options):
        return self.run_program("caveman-bot", *QUICK, *arguments, **options)

    def test_skipped_frames_hold_the_buttons_and_lose_no_event(self):
        answer = """echo '{"press":["left"]}'; read -r world || exit; echo '{"press":["right"]}'"""
        self.play("--every", "7", "--record", "games", "--exec",
                  f"tee seen.jsonl | while read -r world; do {answer}; done")
        (replay,) = (self.home / "games").iterdir()
        ticks = self.run_program("caveman-replay", replay, "--ticks").objects()
        seen = self.read_objects("seen.jsonl")
        last = ticks[-1]["tick"]
        self.assertEqual([world["tick"] for world in seen], [*range(0, last, 7), last])
        self.assertEqual([world["buttons"][0] for world in ticks[1:29]],
                         ([["left"]] * 7 + [["right"]] * 7) * 2)
        events = [event for world in seen for event in world["events"]]
        self.assertEqual(events, [event for world in ticks for event in world["events"]])
        self.assertTrue(any(event["kind"] == "hit" and "by" in event for event in events))

    def test_a_late_program_forfeits_and_the_series_goes_on(self):
        late = """read -r world; echo '{"press":[]}'; cat >/dev/null; true"""
        bot = self.play("--move-ms", "20", "--matches", "3", "--against-exec", late)
        first, second = bot.objects()
        self.assertEqual(first["results"], second["results"])
        self.assertEqual([(result["winner"], result["forfeit"]) for result in first["results"]],
                         [(0, True)] * 3)
        usual = self.play("--matches", "3").objects()[0]["results"]
        self.assertEqual([(result["seed"], result["level"]) for result in first["results"]],
                         [(result["seed"], result["level"]) for result in usual])
        self.assertEqual(bot.err, ["caveman-bot: Bot 2: forfeits the match: "
                                   "the program gave no answer within 20 ms"] * 3)
        for where in (("--mode", "village"), ("--mode", "survival"), ("--stage", "1")):
            (result,) = self.play("--move-ms", "20", "--exec", late, *where).objects()[0]["results"]
            self.assertEqual((result["won"], result["forfeit"]), (False, True))

    def test_the_standings_are_those_of_the_same_matches_played_by_hand(self):
        commands = (STAND, RUN, RUN.replace("right", "left"))
        expected = {command: [0, 0, 0] for command in commands}
        for pair in ((a, b) for a in commands for b in commands if a != b):
            bot = self.play(*SKIP, "--matches", "2", "--exec", pair[0], "--against-exec", pair[1])
            for result in bot.objects()[0]["results"]:
                for seat, command in enumerate(pair):
                    expected[command][{seat: 0, None: 1, 1 - seat: 2}[result["winner"]]] += 1
        bot = self.play(*SKIP, "--matches", "2", "--record", "games", *entries(*commands))
        self.assertEqual(scores(bot), sorted(((key, *row) for key, row in expected.items()),
                                             key=lambda row: -2 * row[1] - row[2]))
        self.assertEqual(len(list((self.home / "games").iterdir())), 12)

    def test_a_program_that_misbehaves_loses_and_the_rest_go_on(self):
        cases = {
            "exit 7": "status 7",
            """read -r world; echo '{"press":[]}'; kill -SEGV $$""": "signal 11",
            "echo hello; cat >/dev/null": "hello",
            """exec yes '{"press":[]}'""": "no answer was due",
            "exec tr '\\0' y </dev/zero": "yyyy",
            "(yes flood >&2); true": "MB to stderr",
            "exec sleep 600": "within 5000 ms",
        }
        bots = {command: self.start("caveman-bot", *QUICK, *SKIP, *entries(command, STAND))
                for command in cases}
        for command, bot in bots.items():
            with self.subTest(command):
                self.assert_exits(bot, 0)
                self.assertEqual(scores(bot), [(STAND, 2, 0, 0), (command, 0, 0, 2)])
                self.assertIn(cases[command], bot.err[-1])
                self.assertLess(sum(map(len, bot.err)), 200_000)

    def test_a_fault_costs_one_match_and_two_that_fail_both_lose(self):
        once = f"[ -e tried ] || {{ touch tried; exit 1; }}; {RUN}"
        bot = self.play(*SKIP, "--matches", "2", *entries(once, STAND))
        self.assert_one_error(bot, "status 1", "forfeits")
        self.assertEqual([sum(row[1:]) for row in scores(bot)], [4, 4])
        self.assertEqual(scores(self.play(*entries("exit 1", "exit 2"))),
                         [("exit 1", 0, 0, 2), ("exit 2", 0, 0, 2)])

    def test_notes_on_stderr_are_passed_on_to_the_last(self):
        bot = self.play(*SKIP, *entries(f"echo hello >&2; {STAND}; echo bye >&2", RUN))
        self.assertEqual(bot.err, ["hello", "bye"] * 2)

    @unittest.skipUnless(sys.platform == "linux", "only Linux hands orphans over")
    def test_nothing_is_left_running_but_what_was_there_before(self):
        litter = ("sleep 600 & echo $! >>pids; "
                  "setsid sh -c 'sleep 600 & echo $$ $! >>pids; echo >ready; wait' & "
                  f"until [ -e ready ]; do sleep 0.01; done; rm ready; {STAND}")
        elder = ("sh", "-c", 'sleep 600 >&- 2>&- & echo $! >elder; exec "$@"', "sh")
        self.play(*SKIP, *entries(litter, RUN), prefix=elder)
        os.kill(int((self.home / "elder").read_text()), signal.SIGKILL)  # fails if it has gone
        pids = (self.home / "pids").read_text().split()
        self.assertEqual(len(pids), 6)
        for pid in pids:
            with self.assertRaises(ProcessLookupError):
                os.kill(int(pid), 0)

    def test_an_interrupted_contest_gives_the_standings_so_far(self):
        hangs_later = "[ -e tried ] || { touch tried; exit 1; }; touch hung; exec sleep 600"
        bot = self.start("caveman-bot", *QUICK, "--move-ms", "600000", *entries(hangs_later, RUN))
        wait_until((self.home / "hung").exists, "the second match")
        self.assertEqual(bot.stop(signal.SIGINT), 0)
        self.assertEqual(scores(bot), [(RUN, 1, 0, 0), (hangs_later, 0, 0, 1)])

    def test_commands_stay_text(self):
        odd = 'exit 1 # "},\\ %s \033[2J\n# 穴居人'
        bot = self.play(*entries(odd, os.fsdecode(b"exit 2 # \xff")))
        self.assertEqual([json.loads(line)["command"] for line in bot.out], [odd, "exit 2 # ?"])
        self.assertNotIn("\033", "".join(bot.out + bot.err))

    def test_wrong_usage_is_explained(self):
        two = entries(STAND, RUN)
        for word, *arguments in (("two programs", *QUICK, "--contest", "a"),
                                 ("both seats", *QUICK, *two, "--exec", "c"),
                                 ("partners", *QUICK, *two, "--mode", "village"),
                                 ("--offline", "127.0.0.1", *two),
                                 ("--offline", "127.0.0.1", "--every", "2"),
                                 ("--every", *QUICK, "--every", "0"),
                                 ("--move-ms", *QUICK, "--move-ms", "0")):
            self.assert_one_error(self.run_program("caveman-bot", *arguments, status=2), word)
        self.assert_one_error(self.play("--every", "4"), "--every has no effect")
        self.assert_one_error(self.play(*two, "--level", "nowhere", status=1), "nowhere")


if __name__ == "__main__":
    unittest.main()
