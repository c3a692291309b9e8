"""A test's own mounts and machines. No packet from those reaches a real network."""

import os
import shutil
import subprocess
import sys
import unittest

from programs import SOURCE, ProgramTest

UNSHARE = ["unshare", "--user", "--map-root-user", "--net", "--mount"]
PATH = os.pathsep.join([str(SOURCE / "build-daemons/usr/sbin"), os.environ["PATH"], "/usr/sbin"])


def lacking(what):
    """Skips, or in CI fails."""
    if os.environ.get("CAVEMAN_NO_SKIPS"):
        raise AssertionError(f"this test needs {what}")
    print(f"SKIPPED: this test needs {what}", file=sys.stderr)
    raise unittest.SkipTest(f"it needs {what}")


def find_tool(name):
    return shutil.which(name, path=PATH) or lacking(f"{name}; run tests/fetch-daemons")


def isolate():
    """Starts this script again in namespaces of its own, if the system allows that."""
    if os.environ.get("CAVEMAN_ISOLATED"):
        subprocess.run([find_tool("ip"), "link", "set", "lo", "up"], check=True)
    elif shutil.which("unshare") and not subprocess.run([*UNSHARE, "true"], check=False).returncode:
        os.environ["CAVEMAN_ISOLATED"] = "yes"
        os.execvp("unshare", [*UNSHARE, sys.executable, "-B", *sys.argv])


def main():
    isolate()
    unittest.main()


class Machine:
    """`prefix` runs a program on it."""

    def __init__(self, pid):
        self.pid = pid
        self.prefix = ("nsenter", "--target", str(pid), "--net")

    def run(self, tool, *words, text=None):
        return subprocess.run([*self.prefix, find_tool(tool), *words], input=text, check=True,
                              stdout=subprocess.PIPE, encoding="utf-8").stdout

    def ip(self, words):
        self.run("ip", *words.split())

    def connect(self, adapter, address, other, other_adapter, other_address):
        self.ip(f"link add name {adapter} type veth peer name {other_adapter} netns {other.pid}")
        for machine, name, ip in ((self, adapter, address), (other, other_adapter, other_address)):
            machine.ip(f"address add {ip}/24 dev {name}")
            machine.ip(f"link set {name} up")


class IsolatedTest(ProgramTest):
    def setUp(self):
        if not os.environ.get("CAVEMAN_ISOLATED"):
            lacking("user and network namespaces")
        super().setUp()

    def new_machine(self):
        holder = self.start("/bin/sh", "-c", "echo up && exec sleep 900", prefix=("unshare", "-n"))
        holder.wait_line("up")
        machine = Machine(holder.pid)
        machine.ip("link set lo up")
        return machine
