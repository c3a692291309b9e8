"""Runs the real programs for a test, each test in a home folder of its own."""

import json
import os
import signal
import socket
import subprocess
import tempfile
import threading
import time
import unittest
from pathlib import Path

BIN = Path(os.environ["CAVEMAN_BIN"]).resolve()
SOURCE = Path(__file__).resolve().parents[2]
PATIENCE = 120  # seconds; only a failing test waits this long


class Process:
    """A running program, whose output gathers in the lists `out` and `err`, line by line."""

    def __init__(self, command, **popen):
        self.command = [str(word) for word in command]
        self.popen = subprocess.Popen(
            self.command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE,
            encoding="utf-8", errors="backslashreplace", start_new_session=True, **popen)
        self.pid = self.popen.pid
        self.out, self.err = [], []
        self._changed = threading.Condition()
        self._open_streams = 2
        for stream, lines in ((self.popen.stdout, self.out), (self.popen.stderr, self.err)):
            threading.Thread(target=self._gather, args=(stream, lines), daemon=True).start()

    def _gather(self, stream, lines):
        with stream:
            for line in stream:
                with self._changed:
                    lines.append(line.rstrip("\n"))
                    self._changed.notify_all()
        with self._changed:
            self._open_streams -= 1
            self._changed.notify_all()

    def __str__(self):
        return "\n".join([" ".join(self.command), *self.out[-20:], *self.err[-40:]])

    def _wait_for(self, find, what, timeout):
        with self._changed:
            self._changed.wait_for(lambda: find() or not self._open_streams, timeout)
            found = find()
        if not found:
            raise AssertionError(f"never saw {what} from {self}")
        return found[0]

    def wait_line(self, text, timeout=PATIENCE):
        """The first line of stdout or stderr that holds `text`."""
        return self._wait_for(lambda: [line for line in self.out + self.err if text in line],
                              repr(text), timeout)

    def objects(self, **wanted):
        """The JSON lines on stdout so far, or those of them with the given keys and values."""
        parsed = [json.loads(line) for line in self.out]
        return [one for one in parsed if wanted.items() <= one.items()]

    def wait_event(self, event, timeout=PATIENCE, nth=1, **wanted):
        """The nth JSON line with this `event`, and any other given keys and values."""
        return self._wait_for(lambda: self.objects(event=event, **wanted)[nth - 1:],
                              f"{event} {wanted}", timeout)

    def wait(self, timeout=PATIENCE):
        """The exit status, once all the output is in."""
        with self._changed:
            if not self._changed.wait_for(lambda: not self._open_streams, timeout):
                raise AssertionError(f"still running: {self}")
        return self.popen.wait(timeout)

    def running(self):
        return self.popen.poll() is None

    def stop(self, signal_number=signal.SIGTERM):
        """Sends a signal, and returns the exit status."""
        self.popen.send_signal(signal_number)
        return self.wait()

    def kill_group(self):
        if self.running():
            os.killpg(self.pid, signal.SIGKILL)
        self.popen.wait()


class ProgramTest(unittest.TestCase):
    """Gives each test `self.home` and `self.env`, and ends whatever it started."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="caveman ")
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        private = ("XDG_", "CAVEMAN_PASSWORD", "DISPLAY", "WAYLAND_DISPLAY")
        self.env = {key: value for key, value in os.environ.items() if not key.startswith(private)}
        self.env.update(HOME=str(self.home), LANGUAGE="en")

    def start(self, program, *arguments, env=None, prefix=(), **popen):
        """Starts a program of ours by name, or any other by its absolute path. `env` adds to the
        environment, and `prefix` is a command to run it under."""
        process = Process([*prefix, BIN / program, *arguments], env={**self.env, **(env or {})},
                          cwd=self.home, **popen)
        self.addCleanup(self._finish, process)
        return process

    def _finish(self, process):
        process.kill_group()
        for line in process.err:
            self.assertNotRegex(line, "ERROR: .*Sanitizer|runtime error:", process)

    def run_program(self, program, *arguments, status=0, **options):
        """Runs a program to its end, and checks its exit status."""
        process = self.start(program, *arguments, **options)
        self.assert_exits(process, status)
        return process

    def start_server(self, *arguments, **options):
        """A server on a free loopback port, with `.port` and `.address` set."""
        server = self.start("caveman-server", "--bind", "127.0.0.1", "--port", "0", "--json",
                            *arguments, **options)
        server.port = server.wait_event("listening")["port"]
        server.address = f"127.0.0.1:{server.port}"
        return server

    def start_bot(self, server, name, *arguments, **options):
        """A bot that the server has given a seat."""
        joins = len(server.objects(event="join", name=name))
        bot = self.start("caveman-bot", server.address, "--name", name, *arguments, **options)
        server.wait_event("join", name=name, nth=joins + 1)
        return bot

    def silent_socket(self):
        """A UDP socket on a free loopback port, which answers nothing unless the test does."""
        udp, tcp = reserve_port()
        self.addCleanup(udp.close)
        self.addCleanup(tcp.close)
        udp.settimeout(PATIENCE)
        return udp

    def read_objects(self, name):
        """The JSON lines of a file in the home folder."""
        with open(self.home / name, encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]

    def assert_exits(self, process, status):
        self.assertEqual(process.wait(), status, process)

    def assert_one_error(self, process, *words):
        """Stderr is one line, which holds all the words."""
        self.assertEqual(len(process.err), 1, process)
        for word in words:
            self.assertIn(str(word), process.err[0])


def reserve_port():
    """A UDP and a TCP socket with one loopback port number. A game that gets no answer by UDP
    tries TCP, and is then refused instead of reaching some other program."""
    while True:
        tcp, udp = socket.socket(), socket.socket(type=socket.SOCK_DGRAM)
        tcp.bind(("127.0.0.1", 0))
        try:
            udp.bind(tcp.getsockname())
            return udp, tcp
        except OSError:
            tcp.close()
            udp.close()


def wait_until(condition, what, timeout=PATIENCE):
    """Polls for something that makes no output, and returns the condition's first true value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return value
