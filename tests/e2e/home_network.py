"""A home behind a router that runs miniupnpd, and a friend outside: three machines of the test's.

    host ---- router ---- friend
"""

import re

from isolation import IsolatedTest, find_tool
from programs import wait_until

HOST, GATEWAY = "192.168.7.2", "192.168.7.1"
PUBLIC = "11.0.0.1"  # miniupnpd refuses the ranges that are set aside for examples

FIREWALL = """table inet filter {
    chain miniupnpd {}
    chain prerouting_miniupnpd {}
    chain postrouting_miniupnpd {}
    chain forward {
        type filter hook forward priority 0; policy drop;
        iifname lan accept; ct state established accept; jump miniupnpd;
    }
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
    chain postrouting {
        type nat hook postrouting priority 100;
        jump postrouting_miniupnpd; oifname wan masquerade;
    }
}
"""


class HomeNetworkTest(IsolatedTest):
    FRIEND = "11.0.0.2"

    def setUp(self):
        super().setUp()
        self.host, self.router, self.friend = (self.new_machine() for _ in range(3))
        self.router.connect("lan", GATEWAY, self.host, "cable", HOST)
        self.router.connect("wan", PUBLIC, self.friend, "cable", self.FRIEND)
        self.host.ip(f"route add default via {GATEWAY}")
        self.router.run("sh", "-c", "echo 1 > /proc/sys/net/ipv4/ip_forward")
        self.router.run("nft", "-f", "-", text=FIREWALL)

    def start_router(self, upnp=True, natpmp=True, allow=True):
        yes = {True: "yes", False: "no"}
        (self.home / "router.conf").write_text(
            f"ext_ifname=wan\nlistening_ip=lan\nenable_upnp={yes[upnp]}\nipv6_disable=yes\n"
            f"enable_natpmp={yes[natpmp]}\nsecure_mode=yes\nlease_file=leases\n"
            "minissdpdsocket=none.sock\nuuid=00000000-0000-4000-8000-000000000001\n"
            f"{'allow' if allow else 'deny'} 0-65535 0.0.0.0/0 0-65535\n")
        router = self.start(find_tool("miniupnpd"), "-d", "-f", "router.conf", "-P", "router.pid",
                            prefix=self.router.prefix)
        port = ":5351" if natpmp else ":1900"
        wait_until(lambda: port in self.router.run("ss", "-lun") or not router.running(), port)
        self.assertTrue(router.running(), router)
        return router

    def forwarded(self):
        """What the router's firewall lets in, as (protocol, outside port, inside port)."""
        rules = self.router.run("nft", "-n", "list", "chain", "inet", "filter",
                                "prerouting_miniupnpd")
        found = re.findall(r"(0x6|0x11) th dport (\d+) dnat ip to [\d.]+:(\d+)", rules)
        self.assertEqual(len(found), rules.count("dnat"), rules)
        return {("tcp" if protocol == "0x6" else "udp", int(outside), int(inside))
                for protocol, outside, inside in found}

    def lease_ends(self):
        lines = (self.home / "leases").read_text().splitlines()
        return [int(line.split(":")[4]) for line in lines]

    def join_from_outside(self, link):
        return self.start("caveman-bot", link, prefix=self.friend.prefix)
