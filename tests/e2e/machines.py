"""Networks of a test's own, in which it may use any port and break anything."""

import shutil
import subprocess
import unittest

from programs import ProgramTest


def why_no_namespaces():
    missing = [tool for tool in ("unshare", "nsenter", "ip") if not shutil.which(tool)]
    if missing:
        return f"not installed: {', '.join(missing)}"
    trial = subprocess.run("unshare -Urn ip link add name one type veth peer name two".split(),
                           capture_output=True, text=True, check=False)
    return trial.returncode and f"this user cannot make networks: {trial.stderr.strip()}"


@unittest.skipIf(why_no_namespaces(), why_no_namespaces())
class MachineTest(ProgramTest):
    def make_machine(self, *unshare):
        """A network of its own with only loopback. `.enter` runs a command in it."""
        machine = self.start("/bin/sh", "-c", "ip link set lo up && echo up && exec sleep 600",
                             prefix=unshare)
        machine.wait_line("up")
        machine.enter = ["nsenter", "-t", str(machine.pid), "-U", "-n", "--preserve-credentials"]
        return machine
