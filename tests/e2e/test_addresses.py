"""Real bots, given addresses as people type and paste them."""

import socket
import subprocess

from isolation import IsolatedTest, lacking, main


class AddressTest(IsolatedTest):
    def setUp(self):
        super().setUp()
        self.server = self.start("caveman-server", "--json")
        self.server.wait_event("listening")

    def joins(self, address, name):
        self.start("caveman-bot", address, "--name", name, "--skill", "idle")
        return self.server.wait_event("join", name=name)

    def test_each_way_of_writing_this_machine_joins_it(self):
        for number, address in enumerate(("http://127.0.0.1:22830/", "127.0.0.1：22830",
                                          "0.0.0.0:22830", "listening on 0.0.0.0:22830",
                                          "Come to <http://127.0.0.1:22830/#room=5>.")):
            joined = self.joins(address, f"Ugg {number}")
            self.assertEqual(joined["address"], "127.0.0.1")
        self.assertEqual(joined["room"], 5)

    def test_a_name_that_has_only_an_ipv6_address_joins(self):
        try:
            with socket.socket(socket.AF_INET6) as probe:
                probe.bind(("::1", 0))
        except OSError:
            self.skipTest("this system has no IPv6")
        (self.home / "hosts").write_text("::1 six.example\n")
        if subprocess.run(["mount", "--bind", self.home / "hosts", "/etc/hosts"]).returncode:
            lacking("a hosts file of its own")
        self.addCleanup(subprocess.run, ["umount", "/etc/hosts"], check=True)
        self.assertEqual(self.joins("six.example", "Ugg")["address"], "::1")


if __name__ == "__main__":
    main()
