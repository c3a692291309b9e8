"""A real server's TCP port: what it answers, whom it refuses, and what it puts up with."""

import contextlib
import gzip
import hmac
import json
import os
import pty
import re
import select
import shutil
import socket
import struct
import subprocess
import unittest
import zlib

from isolation import lacking
from programs import BIN, PATIENCE, reserve_port
from visitor import (BINARY, PING, PONG, TEXT, UPGRADE, VisitorTest, frame, read_frame, read_to_end,
                     request_bytes)

PAGE = BIN.parent / "web"
HAS_PAGE = (PAGE / "index.html").exists()
MAX_VISITORS = 256
OFFER = json.dumps({"type": "offer", "fingerprint": ":".join(["AB"] * 32)}).encode()
COOKIE = 0x2112A442


def stun(kind, transaction, attribute, value, password):
    """A message with one attribute, then its signature and its checksum."""
    def head(length):
        return struct.pack("!HHI", kind, length, COOKIE) + transaction

    body = struct.pack("!HH", attribute, len(value)) + value + bytes(-len(value) % 4)
    signature = hmac.digest(password.encode(), head(len(body) + 24) + body, "sha1")
    message = head(len(body) + 32) + body + struct.pack("!HH", 8, 20) + signature
    return message + struct.pack("!HHI", 0x8028, 4, zlib.crc32(message) ^ 0x5354554E)


class AnswerTest(VisitorTest):
    def test_the_status_lists_rooms_and_keeps_names_as_text(self):
        server = self.start_server("--name", "Big Cave", "--rooms", "2")
        key = server.objects()[0]["key"]
        self.assertEqual(server.objects()[0]["url"], f"http://{server.address}/#key={key}")
        names = ['<b>"Ugg"\\', "洞穴人"]
        for name in names:
            self.start_bot(server, name, "--skill", "idle")
        server.wait_event("match_start")
        response = self.ask(server, "/status.json?fresh=1")
        self.assertEqual(response.headers["Content-Type"], "application/json")
        self.assertEqual(response.headers["X-Content-Type-Options"], "nosniff")
        version = self.run_program("caveman-server", "--version").out[0].split()[-1]
        self.assertEqual(json.loads(response.body), {
            "name": "Big Cave", "version": version, "locked": False, "players": 2, "free_seats": 2,
            "rooms": [{"room": 0, "mode": "versus", "playing": True, "players": names,
                       "spectators": 0}]})

    @unittest.skipUnless(HAS_PAGE, "built without the page")
    def test_every_file_of_the_page_arrives_whole_and_only_once(self):
        server = self.start_server()
        for file in [*PAGE.glob("*.*"), *PAGE.glob("glyphs/[Rjz4]*")]:
            path = "/" if file.name == "index.html" else f"/{file.relative_to(PAGE)}"
            response = self.ask(server, path)
            zipped = response.headers["Content-Encoding"] == "gzip"
            body = gzip.decompress(response.body) if zipped else response.body
            self.assertEqual(body, file.read_bytes(), file)
            again = self.ask(server, path, **{"If-None-Match": response.headers["ETag"]})
            self.assertEqual((again.status, again.body), (304, b""))

    def test_no_path_leads_to_the_disk_and_only_get_and_head_are_answered(self):
        (self.home / "secret.txt").write_text("mammoth")
        server = self.start_server()
        for path in ("/secret.txt", "/../secret.txt", "/%2e%2e/secret.txt", "/play",
                     "/" + str(self.home / "secret.txt").replace(" ", "%20")):
            self.assertEqual(self.ask(server, path).status, 404, path)
        for method in ("POST", "PUT", "DELETE", "OPTIONS"):
            self.assertEqual(self.ask(server, "/status.json", method).status, 405, method)
        self.assertEqual(self.ask(server, "/other", **UPGRADE).status, 404)
        tcp = self.connect(server)
        tcp.sendall(request_bytes("/status.json", {"Host": server.address}, "HEAD"))
        self.assertRegex(read_to_end(tcp), rb"(?s)^HTTP/1.1 200 .*\r\n\r\n$")

    def test_another_site_is_refused_by_its_host_or_its_origin(self):
        server = self.start_server("--url", "https://cave.example/games/cave/")
        self.assertRegex(server.objects()[0]["url"], "^https://cave.example/games/cave/#key=[^&]+$")
        for headers in ({"Host": "other.example"}, {"Host": None}, {"Host": "x" * 2000},
                        {"Origin": "http://other.example"}, {"Origin": "null"},
                        {"Origin": "http://" + "x" * 2000},
                        {"Host": "other.example", "Origin": "http://other.example"}):
            self.assertEqual(self.ask(server, "/status.json", **headers).status, 403, headers)
            self.assertEqual(self.ask(server, "/play", **UPGRADE, **headers).status, 403, headers)
        for headers in ({"Origin": f"http://{server.address}"}, {"Host": socket.gethostname()},
                        {"Host": "cave.example", "Origin": "https://cave.example"}):
            self.assertEqual(self.ask(server, "/games/cave/status.json", **headers).status, 200)
            self.open_websocket(server, **headers)

    def test_a_data_channel_answers_only_stun_that_knows_its_password(self):
        server = self.start_server()
        websocket = self.open_websocket(server, Host=f"localhost:{server.port}")
        websocket.sendall(frame(TEXT, OFFER[:9], final=False) + frame(0, OFFER[9:]))
        answer = json.loads(read_frame(websocket)[1])
        self.assertEqual((answer["hosts"], answer["port"]),
                         (["localhost", "127.0.0.1"], server.port))
        udp = self.silent_socket()
        ufrag, password = answer["ufrag"], answer["pwd"]
        for transaction, name, key in ((b"bad password", ufrag, password[::-1]),
                                       (b"bad username", ufrag + "x", password),
                                       (b"good request", ufrag, password)):
            udp.sendto(stun(1, transaction, 6, f"{name}:me".encode(), key),
                       ("127.0.0.1", server.port))
        seen_as = struct.pack("!HHI", 1, udp.getsockname()[1] ^ COOKIE >> 16, 0x7F000001 ^ COOKIE)
        self.assertEqual(udp.recv(2048), stun(0x101, b"good request", 0x20, seen_as, password))

    def test_a_taken_tcp_port_is_a_warning_and_no_web_leaves_it_alone(self):
        for arguments, warnings in (((), 1), (("--no-web",), 0)):
            udp, tcp = reserve_port()
            self.addCleanup(tcp.close)
            tcp.listen()
            udp.close()
            server = self.start_server("--port", tcp.getsockname()[1], *arguments)
            self.assertIsNone(server.objects()[0]["url"])
            self.start_bot(server, "Ugg")
            self.assertEqual(server.stop(), 0)
            self.assertEqual([f"TCP port {server.port} is taken" in line for line in server.err],
                             [True] * warnings)

    @unittest.skipUnless(HAS_PAGE, "built without the page")
    def test_a_terminal_gets_the_link_as_a_qr_code(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        with subprocess.Popen([BIN / "caveman-server", "--bind", "127.0.0.1", "--port", "0"],
                              stdout=terminal, env=self.env) as server:
            os.close(terminal)
            shown = b""
            with contextlib.suppress(OSError):  # which is how a terminal ends
                while select.select([screen], [], [], PATIENCE)[0] and (bit := os.read(screen, 99)):
                    shown += bit
                    server.terminate()
        first, second, *code = re.sub(r"\x1b\[[0-9;]*m", "", shown.decode()).splitlines()
        link = re.search(rf"http://{first.removeprefix('listening on ')}/#key=\S+", second)[0]
        rows = [" ".join(str(int(block in dark)) for block in line for _ in range(4))
                for line in code for dark in ("▀█", "▄█") for _ in range(4)]
        picture = self.home / "code.pbm"
        picture.write_text("\n".join(["P1", f"{4 * len(code[0])} {len(rows)}", *rows, ""]))
        reader = shutil.which("zbarimg") or lacking("zbarimg")
        self.assertEqual(self.run_program(reader, "--raw", "-q", picture).out, [link])


class LimitTest(VisitorTest):
    def test_bad_and_slow_visitors_are_closed_while_a_match_goes_on(self):
        server = self.start_server("--rounds", "99")
        bots = [self.start_bot(server, name, "--skill", "idle") for name in ("Ugg", "Oona")]
        own = {"Host": server.address}
        visitors = []
        for sent in (b"", b"GET / HT", b"\x16\x03\x01" + bytes(600),
                     request_bytes("/" + "x" * 9000, own),
                     request_bytes("/status.json", {**own, "Cookie": "x" * 9000}),
                     request_bytes("/status.json", {**own, "Content-Length": "99999"}, "POST"),
                     request_bytes(server.address, own, "CONNECT"),
                     request_bytes("/", {**own, "Connection": "Upgrade", "Upgrade": "h2c"})):
            visitors.append(self.connect(server))
            visitors[-1].sendall(sent)
        visitors.append(self.open_websocket(server))  # which never says hello

        slow = self.connect(server)
        slow.sendall(b"GET /status.json HTTP/1.1\r\n")
        while not select.select([slow], [], [], 0.2)[0]:
            slow.sendall(b"x")
        for visitor in (slow, *visitors):
            self.assertNotRegex(read_to_end(visitor), rb"HTTP/1.1 [12]0")
        self.assertEqual([bot.stop() for bot in bots], [0, 0])
        self.assertEqual(len(server.objects(event="join")), 2)

    def test_a_websocket_is_closed_for_too_long_a_message_or_too_many(self):
        server = self.start_server()
        websocket = self.open_websocket(server)
        websocket.sendall(frame(BINARY, bytes(532)) + frame(TEXT, b"{" * 512) + frame(BINARY, b"")
                          + frame(PING, b"alive"))
        self.assertEqual(read_frame(websocket), (PONG, b"alive"))
        for sent in (frame(BINARY, bytes(533)), frame(TEXT, b" " * 513),
                     frame(BINARY, bytes(300), final=False) + frame(0, bytes(300)),
                     frame(BINARY, b"x") * 8000):
            websocket = self.open_websocket(server)
            websocket.sendall(sent + frame(PING, b"alive"))
            self.assertNotIn(b"alive", read_to_end(websocket))

    def test_at_the_limit_the_address_with_most_connections_makes_way(self):
        server = self.start_server()
        patient = self.connect(server, source="127.0.0.2")
        crowd = [self.connect(server) for _ in range(MAX_VISITORS + 50)]
        self.assertEqual(self.ask(server, "/status.json").status, 200)
        patient.sendall(request_bytes("/status.json", {"Host": server.address}))
        self.assertIn(b"200 OK", read_to_end(patient))
        closed = select.select(crowd, [], [], 0)[0]
        self.assertEqual(closed, crowd[:52])


if __name__ == "__main__":
    unittest.main()
