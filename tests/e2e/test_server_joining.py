"""Real bots joining and leaving a real server, and all that can go wrong with that."""

import signal
import threading
import unittest

from programs import ProgramTest


class JoiningTest(ProgramTest):
    def assert_refused(self, bot, error, status=3):
        self.assert_exits(bot, status)
        self.assertEqual([line["error"] for line in bot.objects()], [error])
        self.assert_one_error(bot)
        return bot.err[0]

    def start_match(self, server, *arguments):
        bots = [self.start_bot(server, name, *arguments) for name in ("Ugg", "Oona")]
        server.wait_event("match_start")
        return bots

    def start_version_changer(self, server):
        """The address of a relay through which each end seems to the other another build."""
        relay = self.silent_socket()
        upstream = ("127.0.0.1", server.port)

        def forward():
            client = None
            while True:
                try:
                    datagram, sender = relay.recvfrom(2048)
                except OSError:
                    return
                if sender != upstream:
                    client = sender
                start = datagram.find(b"CAVE")  # the fingerprint comes next
                if 0 <= start < len(datagram) - 4:
                    datagram = bytearray(datagram)
                    datagram[start + 4] ^= 1
                relay.sendto(datagram, client if sender == upstream else upstream)

        threading.Thread(target=forward, daemon=True).start()
        return f"127.0.0.1:{relay.getsockname()[1]}"

    def test_each_failure_to_join_has_its_own_message(self):
        nobody = self.start("caveman-bot", f"127.0.0.1:{self.silent_socket().getsockname()[1]}")
        server = self.start_server("--rooms", "1", env={"CAVEMAN_PASSWORD": "mammoth"})
        relay = self.start_version_changer(server)
        stranger = self.start("caveman-bot", relay, "--password", "mammoth")
        other_version = self.assert_refused(stranger, "version")
        version = self.run_program("caveman-bot", "--version").out[0].split()[-1]
        self.assertEqual(other_version.count(version), 2, other_version)

        self.start_match(server, "--password", "mammoth")
        third = self.start("caveman-bot", server.address, env={"CAVEMAN_PASSWORD": "mammoth"})
        full = self.assert_refused(third, "full")
        guesser = self.start("caveman-bot", server.address, "--password", "Mammoth")
        messages = {other_version, full, self.assert_refused(guesser, "password"),
                    self.assert_refused(nobody, "unreachable")}
        self.assertEqual(len(messages), 4)
        self.assertEqual(len(server.objects(event="join")), 2)

    def test_a_discovery_answer_is_never_larger_than_its_query(self):
        server = self.start_server("--name", "Big Cave")
        self.start_match(server)
        asker = self.silent_socket()
        for size in [*range(13, 100, 6), 1200]:  # the token says how large each query was
            query = b"\xff\xffCAVE?" + size.to_bytes(4, "little")
            asker.sendto(query.ljust(size, b"\0"), ("127.0.0.1", server.port))
        size = 0
        while size != 1200:
            answer = asker.recv(2048)
            size = int.from_bytes(answer[7:11], "little")
            self.assertLessEqual(len(answer), size)
        for name in (b"Big Cave", b"Ugg", b"Oona"):
            self.assertIn(name, answer)

    def test_a_taken_port_is_named(self):
        port = self.silent_socket().getsockname()[1]
        server = self.run_program("caveman-server", "--bind", "127.0.0.1", "--port", port, status=1)
        self.assert_one_error(server, port)

    def test_plain_output_begins_with_the_address_and_keeps_names_as_text(self):
        server = self.start("caveman-server", "--bind", "127.0.0.1", "--port", "0")
        self.assertRegex(server.wait_line("listening"), r"^listening on 127\.0\.0\.1:\d+$")
        address = " LocalHost:" + server.out[0].split(":")[1]
        bot = self.start("caveman-bot", address, "--name", "\x1b[2J\n洞穴人" + "g" * 30)
        name = "[2J洞穴人" + "g" * 10
        self.assertNotIn(name + "g", server.wait_line(name))
        self.assertEqual(bot.stop(signal.SIGINT), 0)
        self.assertEqual(bot.objects()[0]["name"], name)

    def test_a_stopped_server_tells_the_players_and_finishes_its_replay(self):
        for number in (signal.SIGINT, signal.SIGTERM):
            with self.subTest(signal=number):
                server = self.start_server("--record", number.name)
                bots = self.start_match(server)
                self.assertEqual(server.stop(number), 0)
                self.assertEqual(len(server.objects(event="leave", reason="shutdown")), 2)
                for bot in bots:
                    self.assert_exits(bot, 0)
                    self.assertIsNone(bot.objects()[0]["error"])
                (replay,) = (self.home / number.name).iterdir()
                (summary,) = self.run_program("caveman-replay", replay).objects()
                self.assertEqual((summary["complete"], summary["result"]), (False, None))

    def test_a_server_that_vanishes_is_lost(self):
        server = self.start_server()
        bots = self.start_match(server, "--reconnect", "1")
        server.stop(signal.SIGKILL)
        for bot in bots:
            self.assert_refused(bot, "lost", status=1)

    def test_quitting_is_a_forfeit(self):
        server = self.start_server()
        ugg, oona = self.start_match(server, "--matches", "1")
        self.assertEqual(ugg.stop(), 0)
        server.wait_event("leave", name="Ugg", reason="quit")
        result = server.wait_event("match_end")["result"]
        self.assertEqual((result["winner"], result["forfeit"]), (1, True))
        self.assert_exits(oona, 0)
        self.assertEqual(oona.objects()[0]["results"], [result])

    def test_a_killed_bot_gets_its_seat_back_with_its_ticket(self):
        server = self.start_server("--rooms", "1")
        self.start_bot(server, "Ugg")
        oona = self.start_bot(server, "Oona", "--ticket", "ticket")
        server.wait_event("match_start")
        oona.stop(signal.SIGKILL)
        self.assert_refused(self.start("caveman-bot", server.address, "--name", "Oona"), "full")
        self.start_bot(server, "Oona", "--ticket", "ticket")
        server.wait_event("join", name="Oona", seat=1, rejoined=True)
        self.assertEqual(server.objects(event="match_end"), [])

    def test_many_bots_in_one_process_are_paired_into_rooms(self):
        server = self.start_server("--rooms", "3")
        bots = self.start("caveman-bot", server.address, "--count", "7", "--skill", "idle")
        server.wait_event("match_start", nth=3)
        bots.wait_line("full")
        self.assertEqual(bots.stop(), 3)
        lines = bots.objects()
        self.assertEqual([line["name"] for line in lines], [f"Bot {n}" for n in range(1, 8)])
        self.assertCountEqual([line["error"] for line in lines], [None] * 6 + ["full"])

    def test_a_bot_takes_the_room_it_asks_for_and_leaves_on_time(self):
        server = self.start_server()
        self.run_program("caveman-bot", server.address, "--room", "5", "--seconds", "1")
        server.wait_event("leave", room=5, reason="quit")


if __name__ == "__main__":
    unittest.main()
