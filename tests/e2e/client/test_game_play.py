"""Real key presses, and real games that find and join each other on loopback."""

import os
import signal
import socket
import subprocess
import unittest

from desktop import GameTest
from programs import wait_until

DEFAULT_PORT = 22830


class PlayTest(GameTest):
    def wait_for_both_to_cross(self, folder):
        """Each starts on their own side, so both must have run for this to hold."""
        def crossed():
            worlds = self.recorded_worlds(folder)
            return worlds and any(world["players"][0]["x"] > 170 and world["players"][1]["x"] < 150
                                  for world in worlds)
        wait_until(crossed, "both cavemen to cross the middle")
        first = self.recorded_worlds(folder)[0]["players"]
        self.assertTrue(first[0]["x"] < 150 and first[1]["x"] > 170, first)

    def test_real_keys_move_both_cavemen_and_no_socket_is_opened(self):
        game = self.start_game("--local", "--seed", "1", "--record", "match")
        game.display.xdotool("keydown", "d", "keydown", "Left")
        self.wait_for_both_to_cross("match")
        with open(f"/proc/{game.process.pid}/net/udp", encoding="ascii") as table:
            udp = {f"socket:[{line.split()[9]}]" for line in list(table)[1:]}
        folder = f"/proc/{game.process.pid}/fd"
        self.assertEqual(udp & {os.readlink(f"{folder}/{fd}") for fd in os.listdir(folder)}, set())

    def test_a_game_joins_a_hosting_game(self):
        host = self.start_host("--name", "Ugg", "--record", "match", "--password", "flint")
        guest = self.start_game("--join", host.address, "--name", "Oona", "--password", "flint")
        guest.wait_screen("lobby")
        for game, key in ((host, "d"), (guest, "a")):
            game.display.xdotool("key", "Return", "keydown", key)
        self.wait_for_both_to_cross("match")
        self.assertEqual((host.screen(), guest.screen()), ("game", "game"))

        self.assertEqual(host.process.stop(), 0)
        guest.process.wait_line("closed")
        guest.wait_screen("dialog")
        self.assertEqual(guest.process.stop(), 0)

    def test_a_host_takes_the_next_port_and_is_listed(self):
        blocker = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.addCleanup(blocker.close)
        try:
            blocker.bind(("127.0.0.1", DEFAULT_PORT))
        except OSError:
            pass  # someone else has it, which serves as well
        name = f"穴 {os.getpid()}"
        host = self.start_host("--name", name, "--mode", "survival", port=None)
        port = int(host.address.split(":")[1])
        self.assertIn(port, range(DEFAULT_PORT + 1, DEFAULT_PORT + 8))

        [found] = self.run_program("caveman", "--list", "--discover", "127.0.0.1").objects(name=name)
        self.assertGreaterEqual(found.pop("ping_ms"), 0)
        expected = {"address": "127.0.0.1", "port": port, "mode": "survival", "players": 1,
                    "free_seats": 1, "locked": False, "compatible": True}
        self.assertEqual({key: found[key] for key in expected}, expected)

    def test_a_port_that_was_asked_for_is_not_swapped(self):
        port = self.silent_socket().getsockname()[1]
        process = self.run_unseen("--host", "--bind", "127.0.0.1", "--port", port, status=1)
        self.assert_one_error(process, port)

    def test_a_pasted_address_joins_and_a_vanished_server_is_told(self):
        server = self.start_server()
        game = self.start_game("--name", "Oona")
        game.display.run("xclip", "-selection", "clipboard", input=f" {server.address}\n",
                         stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        game.press("Down", "Down", "Return", "ctrl+v", "Return")
        server.wait_event("join", name="Oona")
        self.start_bot(server, "Ugg", "--skill", "idle")
        game.wait_screen("lobby")
        game.press("Return")
        game.wait_screen("game")

        server.stop(signal.SIGKILL)
        game.process.wait_line("gone silent")
        game.press("Escape", "Return")
        game.wait_screen("join")

    def test_the_network_runs_while_the_window_is_hidden(self):
        server = self.start_server()
        game = self.start_game("--join", server.address, "--name", "Oona")
        game.wait_screen("lobby")
        game.press("Return")
        game.display.xdotool("windowunmap", "--sync", game.window)
        bot = self.start_bot(server, "Ugg", "--skill", "idle")
        game.wait_screen("game")
        bot.stop()
        game.process.wait_line("match over")

    def test_a_killed_game_gets_its_seat_back(self):
        server = self.start_server()
        self.start_bot(server, "Ugg", "--skill", "idle")
        game = self.start_game("--join", server.address, "--name", "Oona")
        game.wait_screen("lobby")
        game.press("Return")
        game.wait_screen("game")
        game.process.stop(signal.SIGKILL)
        self.start_game("--join", server.address, "--name", "Oona").wait_screen("game")
        server.wait_event("join", name="Oona", seat=1, rejoined=True)

    def test_each_failure_to_join_has_its_own_message(self):
        nobody = f"127.0.0.1:{self.silent_socket().getsockname()[1]}"
        full, locked = self.start_server("--rooms", "1"), self.start_server("--password", "flint")
        for name in ("Ugg", "Oona"):
            self.start_bot(full, name, "--skill", "idle")
        cases = [(nobody, "No server"), (full.address, "full"), (locked.address, "password")]
        for game, word in [(self.start_game("--join", address), word) for address, word in cases]:
            game.process.wait_line(word)
            self.assertEqual(game.process.stop(), 3)
            self.assert_one_error(game.process, word)

        watcher = self.start_game("--watch", full.address)
        wait_until(lambda: watcher.screen() in ("game", "result"), "the match")
        self.assertEqual(watcher.process.stop(), 0)


if __name__ == "__main__":
    unittest.main()
