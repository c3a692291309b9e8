"""Real bots that follow links, and find a way to the server when UDP has none."""

import select
import shutil
import socket
import ssl
import subprocess
import threading
import unittest

from machines import MachineTest
from programs import ProgramTest, reserve_port


class LinkTest(ProgramTest):
    def test_a_link_gives_the_room_password_name_and_kind_of_link(self):
        server = self.start_server("--password", "a&b c")
        link = server.objects()[0]["url"] + "#pass=a%26b%20c&room=3"
        self.start("caveman-bot", link + "&name=%C3%96g")
        server.wait_event("join", name="Ög", room=3, link="enet", address="127.0.0.1")
        self.start("caveman-bot", link + "&name=Ugg&watch&link=websocket", "--name", "Oona")
        server.wait_event("join", name="Oona", room=3, seat=None, link="websocket",
                          address="127.0.0.1")

    def test_a_websocket_is_told_why_it_is_refused_and_when_the_server_closes(self):
        server = self.start_server("--password", "mammoth")
        link = server.objects()[0]["url"] + "#link=websocket"
        bot = self.start("caveman-bot", link, "--password", "mammoth")
        server.wait_event("join", link="websocket")
        guesser = self.run_program("caveman-bot", link, status=3)
        self.assertEqual(guesser.objects()[0]["error"], "password")
        lost = self.run_program("caveman-bot", f"http://{server.address}/elsewhere/", status=3)
        self.assert_one_error(lost, "no game at that link")
        self.assertEqual(server.stop(), 0)
        self.assert_exits(bot, 0)

    def test_a_crowd_from_one_address_joins_by_websocket(self):
        server = self.start_server("--rooms", "20")
        bots = self.start("caveman-bot", server.objects()[0]["url"] + "#link=websocket",
                          "--count", "40", "--skill", "idle")
        server.wait_event("match_start", nth=20)
        self.assertEqual(bots.stop(), 0)
        server.wait_event("leave", reason="quit", nth=40)

    def start_tls_proxy(self, tcp, server, certificate):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate)

        def forward():
            while tcp.fileno() >= 0:
                try:
                    with context.wrap_socket(tcp.accept()[0], server_side=True) as front, \
                            socket.create_connection(("127.0.0.1", server.port)) as back:
                        other = {front: back, back: front}
                        while data := (end := select.select(other, [], [])[0][0]).recv(65536):
                            other[end].sendall(data)
                except OSError:
                    pass

        tcp.listen()
        threading.Thread(target=forward, daemon=True).start()

    @unittest.skipUnless(shutil.which("openssl"), "openssl is not installed")
    def test_https_goes_through_a_proxy_whose_certificate_is_checked(self):
        pem = self.home / "localhost.pem"
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                        "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=localhost", "-keyout",
                        pem, "-out", pem], check=True, capture_output=True)
        udp, tcp = reserve_port()
        self.addCleanup(udp.close)
        self.addCleanup(tcp.close)
        link = f"https://localhost:{tcp.getsockname()[1]}/cave/"
        server = self.start_server("--url", link)
        self.start_tls_proxy(tcp, server, pem)
        trusting = {"SSL_CERT_FILE": str(pem)}
        for address, env in ((link, {}), (link.replace("localhost", "127.0.0.1"), trusting)):
            bot = self.run_program("caveman-bot", address, env=env, status=3)
            self.assert_one_error(bot, "certificate")
        self.start("caveman-bot", link, env=trusting)
        server.wait_event("join", link="websocket")
        self.assertEqual(select.select([udp], [], [], 0)[0], [])


class BlockedTest(MachineTest):
    def setUp(self):
        super().setUp()
        self.machine = self.make_machine("unshare", "-Urn")
        self.server = self.start("caveman-server", "--json", prefix=self.machine.enter)
        self.server.wait_event("listening")

    def join(self, address, name):
        return self.start("caveman-bot", address, "--name", name, "--skill", "idle", "--matches",
                          "1", prefix=self.machine.enter)

    def drop_the_servers_udp(self):
        for words in ("add pref 9 table local", "add pref 1 ipproto udp sport 22830 blackhole",
                      "delete pref 0"):
            subprocess.run([*self.machine.enter, "ip", "rule", *words.split()], check=True)

    def test_players_join_and_come_back_by_websocket_when_udp_stops(self):
        ugg = self.join("0.0.0.0:22830", "Ugg")
        self.server.wait_event("join", name="Ugg", link="enet")
        self.drop_the_servers_udp()
        oona = self.join("localhost", "Oona")
        self.server.wait_event("join", name="Oona", link="websocket", rejoined=False)
        self.server.wait_event("join", name="Ugg", link="websocket", rejoined=True)
        self.server.wait_event("match_start")
        self.assertEqual(ugg.stop(), 0)
        self.server.wait_event("leave", name="Ugg", reason="quit")
        self.assert_exits(oona, 0)
        result = self.server.wait_event("match_end")["result"]
        self.assertEqual(oona.objects()[0]["results"], [result])

    def test_ipv6_joins_by_websocket(self):
        addresses = subprocess.check_output([*self.machine.enter, "ip", "address"], text=True)
        if "::1" not in addresses:
            self.skipTest("this system has no IPv6")
        self.join("[::1]:22830", "Ugg")
        self.server.wait_event("join", link="websocket", address="::1")


if __name__ == "__main__":
    unittest.main()
