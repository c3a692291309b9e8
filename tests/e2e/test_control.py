"""The operator's socket."""

import json
import os
import shutil
import signal
import socket
import stat
import threading
import unittest

from programs import PATIENCE, SOURCE, ProgramTest


class ControlTest(ProgramTest):
    def serve(self, *arguments):
        return self.start_server("--control", "control", *arguments)

    def send(self, command, status=0):
        sender = self.run_program("caveman-server", "--control", "control", "--send", command,
                                  status=status)
        (answer,) = sender.objects()
        self.assertEqual(answer["ok"], status == 0)
        return answer

    def call(self):
        caller = socket.socket(socket.AF_UNIX)
        self.addCleanup(caller.close)
        caller.connect(str(self.home / "control"))
        caller.settimeout(PATIENCE)
        return caller

    def test_only_its_owner_can_open_it_and_it_goes_with_the_server(self):
        server = self.start_server("--control", "control", umask=0)
        self.assertEqual(stat.filemode(os.stat(self.home / "control").st_mode), "srw-------")
        self.assertEqual(server.stop(), 0)
        self.assertFalse((self.home / "control").exists())

    def test_a_stale_socket_is_replaced_and_nothing_else_is(self):
        first = self.serve()
        (self.home / "notes").write_text("mammoth")
        for path, reason in (("control", "another program"), ("notes", "not a socket"),
                             ("no/folder", "No such file"), ("x" * 200, "too long")):
            refused = self.run_program("caveman-server", "--bind", "127.0.0.1", "--port", "0",
                                       "--control", path, status=1)
            self.assert_one_error(refused, path, reason)
        self.assertEqual((self.home / "notes").read_text(), "mammoth")
        self.send("stats")
        first.stop(signal.SIGKILL)
        self.serve()
        self.send("stats")

    def test_mistakes_are_named(self):
        self.assert_one_error(self.run_program("caveman-server", "--send", "stats", status=2),
                              "--control")
        for command, status, reason in (("stats", 1, "cannot reach"), ("say a\nb", 2, "one line")):
            self.assert_one_error(self.run_program("caveman-server", "--control", "control",
                                                   "--send", command, status=status), reason)
        self.serve()
        for command, reason in (("dance", "dance"), ("kick Nobody", "Nobody"), ("", "no command"),
                                (os.fsdecode(b"\xff\x1b"), "no command"),
                                ("say " + "a" * 5000, "too long")):
            self.assertIn(reason, self.send(command, status=1)["error"])

    def test_kick_ban_and_unban(self):
        server = self.serve("--log", "log")
        ugg = self.start_bot(server, "Ugg")
        (player,) = self.send("players")["players"]
        self.assertEqual((player["name"], player["address"]), ("Ugg", "127.0.0.1"))
        self.send("say Dinner is ready")
        self.send("kick Ugg")
        self.assert_exits(ugg, 1)
        self.assertEqual(ugg.objects()[0]["error"], "kicked")
        server.wait_event("leave", reason="kicked")

        self.send("ban 127.0.0.1")
        banned = self.run_program("caveman-bot", server.address, status=3)
        self.assertEqual(banned.objects()[0]["error"], "banned")
        server.wait_event("refused", address="127.0.0.1", reason="banned")
        self.send("unban 127.0.0.1")
        self.start_bot(server, "Oona")
        server.stop()
        log = (self.home / "log").read_text()
        for line in ("Ugg joined, from 127.0.0.1", "refused 127.0.0.1 (banned)", "kick Ugg"):
            self.assertIn(line, log)

    def test_bans_of_format_1_hold_and_are_kept_with_new_ones(self):
        bans = self.home / "state/bans.json"
        bans.parent.mkdir()
        shutil.copy(SOURCE / "tests/fixtures/bans-1.json", bans)
        server = self.serve("--state", "state")
        banned = self.run_program("caveman-bot", server.address, status=3)
        self.assertEqual(banned.objects()[0]["error"], "banned")
        self.send("ban 192.0.2.7")
        server.stop()
        self.assertEqual(json.loads(bans.read_text())["banned"],
                         ["127.0.0.1", "2001:db8::7", "192.0.2.7"])

    def test_drain_admits_nobody_and_exits_after_the_last_match(self):
        server = self.serve("--rounds", "99")
        ugg = self.start_bot(server, "Ugg")
        self.start_bot(server, "Oona")
        server.wait_event("match_start")
        self.send("drain")
        self.run_program("caveman-bot", server.address, status=3)
        self.assertTrue(server.running())
        ugg.stop()
        self.assert_exits(server, 0)
        self.assertEqual(len(server.objects(event="match_end")), 1)

    def test_a_command_may_come_in_pieces_and_end_as_a_script_ends_it(self):
        self.serve()
        for ending in (b"\n", b"\r\n", b""):
            caller = self.call()
            caller.sendall(b"sta")
            self.send("players")
            caller.sendall(b"ts" + ending)
            caller.shutdown(socket.SHUT_WR)
            with caller.makefile() as answer:
                self.assertEqual(json.load(answer)["players"], 0)

    def test_callers_who_stall_or_flood_stop_neither_play_nor_the_operator(self):
        server = self.serve()
        for _ in range(40):
            self.call().sendall(b"sta")
        stopping = threading.Event()

        def flood():
            while not stopping.is_set():
                with self.call() as caller:
                    caller.sendall(b"players\n" * 100)
                    caller.recv(1)

        flooder = threading.Thread(target=flood)
        flooder.start()
        self.addCleanup(flooder.join)
        self.addCleanup(stopping.set)
        self.start_bot(server, "Ugg")
        self.start_bot(server, "Oona")
        server.wait_event("match_start")
        self.assertEqual(self.send("stats")["matches_running"], 1)
        stopping.set()
        flooder.join()
        self.assertEqual(server.stop(), 0)


if __name__ == "__main__":
    unittest.main()
