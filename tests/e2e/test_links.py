"""Real bots that follow links, and find a way to the server when UDP has none."""

import select
import shutil
import socket
import ssl
import subprocess
import threading
import unittest

from isolation import IsolatedTest, main
from programs import SOURCE, ProgramTest, reserve_port
from relay import Relay


class LinkTest(ProgramTest):
    def test_a_link_gives_the_room_password_name_and_kind_of_link(self):
        server = self.start_server("--password", "a&b c")
        link = f"http://{server.address}/#pass=a%26b%20c&room=3"
        self.start("caveman-bot", link + "&name=%C3%96g")
        server.wait_event("join", name="Ög", room=3, link="enet", address="127.0.0.1")
        self.start("caveman-bot", link + "&name=Ugg&watch&link=websocket", "--name", "Oona")
        server.wait_event("join", name="Oona", room=3, seat=None, link="websocket",
                          address="127.0.0.1")

    def test_a_websocket_is_told_why_it_is_refused_and_when_the_server_closes(self):
        server = self.start_server("--password", "mammoth")
        link = f"http://{server.address}/#link=websocket"
        bot = self.start("caveman-bot", link, "--password", "mammoth")
        server.wait_event("join", link="websocket")
        guesser = self.run_program("caveman-bot", link, status=3)
        self.assertEqual(guesser.objects()[0]["error"], "password")
        lost = self.run_program("caveman-bot", f"http://{server.address}/elsewhere/", status=3)
        self.assert_one_error(lost, "no game at that link")
        self.assertEqual(server.stop(), 0)
        self.assert_exits(bot, 0)

    def test_the_key_outlives_the_server_and_another_is_refused(self):
        first = self.start_server()
        key = self.discover_key(first)
        self.assertEqual(first.stop(), 0)
        same, other = self.start_server(), self.start_server(env={"XDG_DATA_HOME": str(self.home)})
        for kind in ("enet", "websocket"):
            fragment = f"#key={key}&link={kind}"
            self.start("caveman-bot", same.address + fragment)
            same.wait_event("join", link=kind)
            bot = self.start("caveman-bot", other.address + fragment)
            self.assert_exits(bot, 3)
            self.assert_one_error(bot, "key")
        self.assertEqual(other.objects(event="join"), [])

    def discover_key(self, server):
        asker = self.silent_socket()
        asker.sendto(b"\xff\xffCAVE?".ljust(1200, b"\0"), ("127.0.0.1", server.port))
        return asker.recv(2048)[-32:].decode()

    def test_no_datagram_is_over_1200_bytes(self):
        server = self.start_server("--level", SOURCE / "tests/support/crowded.json")
        relay = Relay(server.port)
        self.addCleanup(relay.close)
        self.start("caveman-bot", relay.address, "--count", "2", "--skill", "idle")
        server.wait_event("match_start")
        self.assertIn(max(relay.sizes_down), range(1000, 1201))

    def test_a_crowd_from_one_address_joins_by_websocket(self):
        server = self.start_server("--rooms", "20")
        bots = self.start("caveman-bot", f"http://{server.address}/#link=websocket",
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
                        line, _, rest = front.recv(65536).partition(b"\n")
                        back.sendall(line + b"\nX-Forwarded-For: 10.0.0.1, 10.0.0.2\r\n" + rest)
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
        server = self.start_server("--url", link, "--trust-proxy", "127.0.0.1")
        self.start_tls_proxy(tcp, server, pem)
        trusting = {"SSL_CERT_FILE": str(pem)}
        for address, env in ((link, {}), (link.replace("localhost", "127.0.0.1"), trusting)):
            bot = self.run_program("caveman-bot", address, env=env, status=3)
            self.assert_one_error(bot, "certificate")
        self.start("caveman-bot", link, env=trusting)
        server.wait_event("join", link="websocket", address="10.0.0.2")
        self.assertEqual(select.select([udp], [], [], 0)[0], [])


class BlockedTest(IsolatedTest):
    def setUp(self):
        super().setUp()
        self.machine = self.new_machine()
        self.server = self.start("caveman-server", "--json", prefix=self.machine.prefix)
        self.server.wait_event("listening")

    def join(self, address, name):
        return self.start("caveman-bot", address, "--name", name, "--skill", "idle", "--matches",
                          "1", prefix=self.machine.prefix)

    def drop_the_servers_udp(self):
        # 17 is UDP. Its name is in /etc/protocols, which a bare system lacks.
        for words in ("add pref 9 table local", "add pref 1 ipproto 17 sport 22830 blackhole",
                      "delete pref 0"):
            self.machine.ip(f"rule {words}")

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

    def test_udp_reaches_a_machine_by_its_second_address(self):
        self.join("127.0.0.2", "Ugg")  # the answers come from 127.0.0.1
        self.server.wait_event("join", link="enet")

    def test_ipv6_joins_by_websocket(self):
        if "::1" not in self.machine.run("ip", "address"):
            self.skipTest("this system has no IPv6")
        self.join("[::1]:22830", "Ugg")
        self.server.wait_event("join", link="websocket", address="::1")


if __name__ == "__main__":
    main()
