"""The server's output and log, when nobody reads them."""

import contextlib
import json
import os
import signal
import unittest

from programs import ProgramTest, wait_until


class OutputTest(ProgramTest):
    def full_pipe(self, name):
        """A named pipe with no room in it. Returns its end for reading."""
        os.mkfifo(self.home / name)
        reader = os.open(self.home / name, os.O_RDONLY | os.O_NONBLOCK)
        with open(os.open(self.home / name, os.O_WRONLY | os.O_NONBLOCK), "wb", 0) as writer:
            while writer.write(b"\n"):
                pass
        os.set_blocking(reader, True)
        return self.enterContext(open(reader, encoding="utf-8"))

    def serve(self, redirection, *arguments):
        server = self.start("caveman-server", "--bind", "127.0.0.1", "--port", "0", "--control",
                            "control", "--log", "log", *arguments,
                            prefix=("sh", "-c", f'exec "$@" {redirection}', "sh"))
        server.address = wait_until(self.logged_address, "the log's first lines")
        return server

    def logged_address(self):
        with contextlib.suppress(FileNotFoundError):
            return (self.home / "log").read_text().partition("listening on ")[2].split("\n")[0]

    def play(self, server):
        bots = self.run_program("caveman-bot", server.address, "--count", 2, "--seconds", 3)
        self.assertTrue(all(bot["ticks"] > 0 for bot in bots.objects()), bots)

    def test_play_goes_on_and_a_signal_works(self):
        self.full_pipe("pipe")
        for options, stop in ((["--json"], signal.SIGTERM), ([], signal.SIGINT)):
            (self.home / "log").unlink(missing_ok=True)
            server = self.serve("> pipe", *options)
            self.play(server)
            self.assertEqual(server.stop(stop), 0)
            self.assertRegex(server.err[-1], r"lines of output lost: [1-9]")

    def test_stderr_may_be_stuck_too(self):
        self.full_pipe("pipe")
        (self.home / "file").touch()
        server = self.serve("> pipe 2>&1", "--record", "file/replays")
        self.play(server)
        self.assertEqual(server.stop(), 0)
        self.assertIn("lines of stderr lost", (self.home / "log").read_text())

    def test_a_reader_who_comes_at_the_end_gets_every_line(self):
        pipe = self.full_pipe("pipe")
        server = self.serve("> pipe", "--json")
        self.play(server)
        server.popen.terminate()
        events = [json.loads(line)["event"] for line in pipe if line.strip()]
        self.assertEqual(events[:4], ["listening", "join", "join", "match_start"])
        self.assertEqual(events.count("leave"), 2)
        self.assert_exits(server, 0)
        self.assertEqual(server.err, [])

    def test_a_closed_pipe_is_reported_while_the_server_runs(self):
        pipe = self.full_pipe("pipe")
        server = self.serve("> pipe", "--json")
        pipe.close()
        self.play(server)
        server.wait_line("lines are being lost")
        stats = self.run_program("caveman-server", "--control", "control", "--send", "stats")
        self.assertGreaterEqual(stats.objects()[0]["lost_lines"], 4)

    def test_a_stuck_log_holds_nothing_up(self):
        self.full_pipe("pipe")
        server = self.start_server("--log", "pipe")
        self.play(server)
        self.assertEqual(server.stop(), 0)

    def test_a_folder_that_cannot_take_replays_is_named_at_the_start(self):
        (self.home / "file").touch()
        for folder in ("file/replays", "/proc"):
            server = self.start_server("--record", folder)
            self.assertIn(folder.split("/replays")[0], server.wait_line("cannot record"))
            self.assertEqual(server.stop(), 0)


if __name__ == "__main__":
    unittest.main()
