"""What the benchmarks of real processes share: finding the programs, and reading /proc (Linux)."""

import os
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("CAVEMAN_BUILD", SOURCE / "build-release")).resolve()
HOME = tempfile.TemporaryDirectory()

os.environ["CAVEMAN_BIN"] = str(BUILD / "bin")
sys.path.insert(0, str(SOURCE / "tests/e2e"))
from programs import Process  # noqa: E402 (it needs the two lines above)


def start(stack, *command):
    """Starts a program, which ends when the ExitStack does."""
    process = Process(command, cwd=HOME.name, env={"HOME": HOME.name, "PATH": os.environ["PATH"]})
    stack.callback(process.kill_group)
    return process


def start_server(stack, *options):
    server = start(stack, BUILD / "bin/caveman-server", "--bind", "127.0.0.1", "--port", "0",
                   "--json", *options)
    server.port = server.wait_event("listening")["port"]
    server.address = f"127.0.0.1:{server.port}"
    return server


def start_bots(stack, address, *options):
    return start(stack, BUILD / "bin/caveman-bot", address, *options)


def threads(process):
    return Path(f"/proc/{process.pid}/task").iterdir()


def status(folder, key):
    lines = (folder / "status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(key + ":"))


def cpu_seconds(process):
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads(process)) / 1e9


def wake_ups(process):
    return sum(status(thread, "voluntary_ctxt_switches") for thread in threads(process))


def private_megabytes(process):
    """What no other process could share: all that it has written to, libraries' data included."""
    return status(Path(f"/proc/{process.pid}"), "RssAnon") / 1024


def megabytes(process, key="VmHWM"):
    """Resident memory, shared libraries included: by default the most that it has had."""
    return status(Path(f"/proc/{process.pid}"), key) / 1024
