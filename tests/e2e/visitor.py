"""HTTP and WebSocket by hand, so that a test can also get them wrong."""

import http.client
import socket
import struct

from programs import PATIENCE, ProgramTest

TEXT, BINARY, PING, PONG = 1, 2, 9, 10
UPGRADE = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13",
           "Sec-WebSocket-Key": "Y2F2ZW1hbiBjYXZlbWFuIQ==", "Sec-WebSocket-Protocol": "caveman"}


def request_bytes(path, headers, method="GET"):
    lines = [f"{method} {path} HTTP/1.1", *(f"{k}: {v}" for k, v in headers.items() if v), "", ""]
    return "\r\n".join(lines).encode()


def frame(kind, payload, final=True):
    """Masked with zeros, which changes nothing."""
    size = len(payload)
    length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2, "big")
    return bytes([final << 7 | kind]) + length + bytes(4) + payload


def read_frame(tcp):
    head = tcp.recv(2, socket.MSG_WAITALL)
    size = head[1] if head[1] < 126 else int.from_bytes(tcp.recv(2, socket.MSG_WAITALL), "big")
    return head[0] & 15, tcp.recv(size, socket.MSG_WAITALL)


def read_to_end(tcp):
    """All that comes until the server closes the connection."""
    received = b""
    try:
        while more := tcp.recv(65536):
            received += more
    except ConnectionResetError:
        pass
    return received


class VisitorTest(ProgramTest):
    def connect(self, server, source="127.0.0.1"):
        tcp = socket.socket()
        self.addCleanup(tcp.close)
        tcp.bind((source, 0))
        tcp.connect(("127.0.0.1", server.port))
        tcp.settimeout(PATIENCE)
        return tcp

    def ask(self, server, path, method="GET", **headers):
        """The response, with its `.body`."""
        tcp = self.connect(server)
        tcp.sendall(request_bytes(path, {"Host": server.address, **headers}, method))
        response = http.client.HTTPResponse(tcp, method=method)
        with response:
            response.begin()
            response.body = response.read()
        tcp.close()
        return response

    def open_websocket(self, server, **headers):
        tcp = self.connect(server)
        tcp.sendall(request_bytes("/play", {"Host": server.address, **UPGRADE, **headers}))
        head = b""
        while not head.endswith(b"\r\n\r\n"):
            head += (byte := tcp.recv(1))
            self.assertTrue(byte, head)
        self.assertIn(b" 101 ", head)
        tcp.settimeout(None)  # or MSG_WAITALL would not wait
        tcp.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, struct.pack("ll", PATIENCE, 0))
        return tcp
