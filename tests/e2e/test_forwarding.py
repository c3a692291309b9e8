"""--public, behind a NAT that is made of the test's own namespaces."""

import re
import signal
import struct
import sys
import time

from home_network import GATEWAY, HOST, PUBLIC, HomeNetworkTest
from isolation import main
from programs import SOURCE, wait_until


class ForwardingTest(HomeNetworkTest):
    def serve(self, *arguments, port=22830):
        server = self.start("caveman-server", "--json", "--port", port, *arguments,
                            prefix=self.host.prefix)
        server.wait_event("listening")
        return server

    def assert_advises(self, server, *words):
        event = server.wait_event("public")
        self.assertIsNone(event["url"])
        self.assertRegex(event["error"], r"^[A-Z].*\. [A-Z].*\.$")
        for word in words:
            self.assertIn(word, server.wait_line("caveman-server: "))

    def check_friends_join_and_the_port_is_given_back(self):
        server = self.serve("--public")
        link = server.wait_event("public")["url"]
        self.assertRegex(link, rf"^http://{PUBLIC}:22830/#key=[^&]+&pass=\w{{20}}$")
        self.assertEqual(self.forwarded(), {("tcp", 22830, 22830), ("udp", 22830, 22830)})
        self.join_from_outside(link)
        self.join_from_outside(link + "&link=websocket")
        server.wait_event("match_start")
        self.assertEqual({(event["address"], event["link"])
                          for event in server.objects(event="join")},
                         {(self.FRIEND, "enet"), (self.FRIEND, "websocket")})
        self.assertEqual(server.stop(), 0)
        self.assertEqual(self.forwarded(), set())

    def test_upnp(self):
        self.start_router(natpmp=False)
        self.check_friends_join_and_the_port_is_given_back()

    def test_natpmp(self):
        self.start_router(upnp=False)
        self.check_friends_join_and_the_port_is_given_back()

    def test_an_outsider_without_the_secret_gets_nothing(self):
        self.start_router()
        server = self.serve("--public", "--log", "log")
        link, secret = server.wait_event("public")["url"].split("pass=")
        for guess in ("", "a" * 20):
            self.assert_exits(self.join_from_outside(f"{link}pass={guess}"), 3)
        self.assertEqual(server.wait_event("refused")["address"], self.FRIEND)
        self.start("caveman-bot", HOST, prefix=self.host.prefix)
        self.assertEqual(server.wait_event("join")["address"], HOST)
        server.stop()
        self.assertNotIn(secret, (self.home / "log").read_text())

    def test_it_is_off_until_asked_for(self):
        self.start_router()
        quiet = self.serve()
        self.serve("--public", "--no-web", port=22831).wait_event("public")
        self.assertEqual(self.forwarded(), {("udp", 22831, 22831)})
        self.assertEqual(quiet.objects(event="public"), [])

    def test_a_port_that_a_neighbour_has_is_left_to_them(self):
        self.start_router(natpmp=False)
        first = self.serve("--public", "--state", "state")
        link = first.wait_event("public")["url"]
        first.stop(signal.SIGKILL)
        self.host.ip(f"address delete {HOST}/24 dev cable")
        self.host.ip("address add 192.168.7.3/24 dev cable")
        self.host.ip(f"route add default via {GATEWAY}")
        second = self.serve("--public", "--state", "state")
        self.assertEqual(second.wait_event("public")["url"], link.replace("22830", "22931"))
        second.stop()
        self.assertEqual(self.forwarded(), {("tcp", 22830, 22830), ("udp", 22830, 22830)})

    def test_the_lease_is_short_and_is_renewed(self):
        self.start_router(natpmp=False)
        self.serve("--public").wait_event("public")
        ends = self.lease_ends()
        self.assertEqual(len(ends), 2)
        self.assertLessEqual(max(ends), time.time() + 121)
        wait_until(lambda: min(self.lease_ends(), default=0) > max(ends), "a renewal")

    def test_no_router(self):
        self.assert_advises(self.serve("--public"), "No router answered", "port 22830")

    def test_a_router_that_refuses(self):
        self.start_router(allow=False)
        server = self.serve("--public")
        self.assert_advises(server, "refused", "port 22830")
        self.start("caveman-bot", HOST, prefix=self.host.prefix)
        server.wait_event("join")

    def test_a_router_behind_another(self):
        self.router.ip("address flush dev wan")
        self.router.ip("address add 100.64.0.2/24 dev wan")
        self.start_router()
        self.assert_advises(self.serve("--public"), "behind another router")
        self.assertEqual(self.forwarded(), set())

    def test_a_server_that_the_router_cannot_reach(self):
        self.assert_advises(self.serve("--public", "--bind", "127.0.0.1"), "--bind")

    def start_bad_router(self, *arguments):
        router = self.start(sys.executable, "-Bu", SOURCE / "tests/e2e/bad_router.py", *arguments,
                            prefix=self.router.prefix)
        router.wait_line("ready")
        return router

    def test_an_answer_that_is_cut_short_is_no_answer(self):
        self.start_bad_router("natpmp", struct.pack("!BBHI2B", 0, 128, 0, 1, 11, 0).hex())
        self.assert_advises(self.serve("--public"), "No router answered")

    def test_upnp_is_led_nowhere_but_to_the_gateway(self):
        self.router.ip("address add 192.168.7.10/24 dev lan")
        for location, control in (("192.168.7.10", GATEWAY), (GATEWAY, "192.168.7.10")):
            with self.subTest(location):
                router = self.start_bad_router("upnp", location, control)
                server = self.serve("--public")
                self.assert_advises(server, "No router answered")
                server.stop()
                router.stop()
                self.assertIn("searched", router.out)
                asked = set(re.findall(r"asked (\S+)", "\n".join(router.out)))
                self.assertEqual(asked, {location} & {GATEWAY})

    def test_addresses_that_begin_as_the_gateways_does_are_not_taken_for_it(self):
        locations = [GATEWAY + digit for digit in ("0", "1", "2", "3", "", "4", "5", "6", "7")]
        router = self.start_bad_router("upnp", ",".join(locations), GATEWAY)
        self.serve("--public").wait_event("public")
        router.stop()
        self.assertIn(f"asked {GATEWAY} /root.xml", router.out)

    def test_a_router_that_hangs_holds_up_neither_play_nor_the_exit(self):
        router = self.start_bad_router("upnp", GATEWAY, GATEWAY)
        server = self.serve("--public")
        router.wait_line("/control")
        self.start("caveman-bot", HOST, "--count", 2, prefix=self.host.prefix)
        server.wait_event("match_start")
        self.assertEqual(server.stop(), 0)
        self.assertEqual(server.objects(event="public"), [])

    def test_an_endless_answer_is_cut_off_whether_slow_or_fast(self):
        for size in (1, 64 << 20):
            with self.subTest(size):
                router = self.start_bad_router("upnp", GATEWAY, GATEWAY, size)
                server = self.serve("--public")
                self.assert_advises(server, "No router answered")
                router.wait_line("cut off")
                self.assertEqual("sent" in router.out, size == 1)
                server.stop()
                router.stop()


if __name__ == "__main__":
    main()
