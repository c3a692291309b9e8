"""--state: matches and Cups that go on after their server is killed."""

import signal
import unittest

from programs import ProgramTest, wait_until
from witness import Witness, wins


class RestartTest(ProgramTest):
    def serve(self, *options):
        self.options = ("--state", "state", "--record", "replays", "--seed", "2", *options)
        return self.start_server(*self.options)

    def serve_again(self, old):
        return self.start_server("--port", old.port, *self.options)

    def saved(self, *names):
        wait_until(lambda: all((self.home / "state" / name).exists() for name in names), names)

    def whole_replays(self):
        replays = sorted((self.home / "replays").glob("*.cavereplay"))
        for replay in replays:
            self.assertTrue(self.run_program("caveman-replay", replay).objects()[0]["complete"])
            self.run_program("caveman-replay", replay, "--verify")
        return replays

    def test_a_match_goes_on_with_its_score_on_both_links(self):
        server = self.serve("--rounds", "9")
        witness = Witness(self.home / "notes")
        ugg = self.start_bot(server, "Ugg", *witness.options)
        oona = self.start("caveman-bot", f"http://{server.address}/#link=websocket", "--name",
                          "Oona", "--skill", "hard", "--matches", "1")
        wait_until(lambda: witness.latest()["wins"] == [0, 1] and witness.latest()["round"] > 1,
                   "the second round")
        for stop in (signal.SIGKILL, signal.SIGTERM):
            before = witness.latest()
            server.stop(stop)
            server = self.serve_again(server)
            resumed_at = server.wait_event("resume", room=0)["tick"]
            self.assertGreaterEqual(resumed_at, before["tick"] - 60)
            self.assertEqual(server.objects()[0]["event"], "listening")
            server.wait_event("join", name="Ugg", seat=0, rejoined=True)
            server.wait_event("join", name="Oona", seat=1, rejoined=True)
            later = max(before["tick"], resumed_at) + 90
            wait_until(lambda: witness.latest()["tick"] > later, "more play")
            self.assertGreaterEqual(witness.latest()["wins"][1], 1)

        ugg.stop()
        result = server.wait_event("match_end")["result"]
        self.assert_exits(oona, 0)
        self.assertEqual(oona.objects()[0]["results"], [result])
        self.assertEqual(server.stop(), 0)
        (replay,) = self.whole_replays()
        worlds = self.run_program("caveman-replay", replay, "--ticks").objects()
        self.assertEqual([world["tick"] for world in worlds], list(range(result["ticks"] + 1)))
        self.assertEqual(wins(worlds[resumed_at]), before["wins"])
        self.assertEqual(list((self.home / "state").glob("*.state")), [])

    def test_a_cup_goes_on_from_either_round(self):
        server = self.serve("--cup", "4", "--rounds", "99")
        bots = {name: self.start_bot(server, name) for name in ("Ugg", "Oona", "Grok", "Zog")}
        knocked_out = []
        for matches in (2, 1):
            server.wait_event("match_start", nth=matches)
            self.saved("cup.state", *(f"room-{room}.state" for room in range(matches)))
            server.stop(signal.SIGKILL)
            server = self.serve_again(server)
            server.wait_event("resume", nth=matches)
            for room in range(matches):
                server.wait_event("join", room=room, seat=0, rejoined=True)
                loser = server.wait_event("join", room=room, seat=1, rejoined=True)["name"]
                knocked_out.append(loser)
            for loser in knocked_out[-matches:]:
                bots.pop(loser).stop()
        standings = server.wait_event("cup_end")["standings"]
        self.assertEqual(standings[:2], [*bots, knocked_out[-1]])
        self.assertCountEqual(standings[2:], knocked_out[:2])
        self.assertEqual(server.stop(), 0)
        self.assertEqual(len(self.whole_replays()), 3)

    def test_files_that_cannot_be_resumed_are_kept_and_the_other_room_goes_on(self):
        def flip(data, place):
            return data[:place] + bytes([data[place] ^ 1]) + data[place + 1:]

        faults = [(lambda data: data[:len(data) // 2], "bad", "damaged"),
                  (lambda data: b"", "bad", "damaged"),
                  (lambda data: flip(data, len(data) - 9), "bad", "damaged"),
                  (lambda data: b"Ugg's shopping list, which is long enough", "bad", "damaged"),
                  (lambda data: flip(data, len("CAVEROOM")), "kept", "other rules")]
        whole = len(faults)
        server = self.serve("--rounds", "99")
        self.start("caveman-bot", server.address, "--count", 2 * whole + 2, "--skill", "idle")
        self.saved(*(f"room-{room}.state" for room in range(whole + 1)))
        server.stop(signal.SIGKILL)
        spoilt = []
        for room, (spoil, _, _) in enumerate(faults):
            path = self.home / f"state/room-{room}.state"
            spoilt.append(spoil(path.read_bytes()))
            path.write_bytes(spoilt[-1])

        server = self.serve_again(server)
        server.wait_event("join", room=whole, rejoined=True, nth=2)
        self.assertEqual([event["room"] for event in server.objects(event="resume")], [whole])
        for room, (_, ending, reason) in enumerate(faults):
            self.assertIn(reason, server.wait_line(f"room-{room}.state"))
            kept = self.home / f"state/room-{room}.state.{ending}"
            self.assertEqual(kept.read_bytes(), spoilt[room])

    def test_a_folder_that_is_in_use_or_is_none_is_refused_by_name(self):
        self.serve()
        (self.home / "file").touch()
        for folder in ("state", "file"):
            refused = self.run_program("caveman-server", "--bind", "127.0.0.1", "--port", "0",
                                       "--state", folder, status=1)
            self.assert_one_error(refused, folder)


if __name__ == "__main__":
    unittest.main()
