"""A router that misbehaves. Only test_forwarding.py runs it, on a machine of the test's own.

natpmp HEX             answers every request with those bytes
upnp LOCATION CONTROL  names those two addresses, and never finishes its answer to a command
upnp A,B,... CONTROL   answers the search once for each of those locations
upnp ... BYTES         and sends that many bytes of it at a time, not one
"""

import http.server
import os
import socket
import sys
import threading
import time

from home_network import GATEWAY

SSDP = "239.255.255.250"
DEVICE = "urn:schemas-upnp-org:device:InternetGatewayDevice:1"


def answer_forever(udp, *answers):
    print("ready")
    while True:
        asker = udp.recvfrom(2000)[1]
        for answer in answers:
            udp.sendto(answer, asker)
        print("searched")


def natpmp(answer):
    udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    udp.bind((GATEWAY, 5351))
    answer_forever(udp, bytes.fromhex(answer))


def upnp(locations, control, size="1"):
    class Handler(http.server.BaseHTTPRequestHandler):
        def log_request(self, *_):
            print("asked", self.connection.getsockname()[0], self.path)

        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(
                "<root><device><serviceList><service><serviceType>"
                "urn:schemas-upnp-org:service:WANIPConnection:1</serviceType>"
                f"<controlURL>http://{control}:5000/control</controlURL>"
                "</service></serviceList></device></root>".encode())

        def do_POST(self):
            self.send_response(200)
            self.end_headers()
            try:
                for _ in range(300):
                    self.wfile.write(b" " * int(size))
                    print("sent")
                    time.sleep(1)
            except OSError:
                print("cut off")

    web = http.server.ThreadingHTTPServer(("", 5000), Handler, bind_and_activate=False)
    web.socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    web.socket.bind(("", 5000))  # server_bind would look up this machine's name
    web.server_activate()
    threading.Thread(target=web.serve_forever, daemon=True).start()
    udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    udp.bind((SSDP, 1900))
    udp.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP,
                   socket.inet_aton(SSDP) + socket.inet_aton(GATEWAY))
    answer_forever(udp, *((f"HTTP/1.1 200 OK\r\nST: {DEVICE}\r\nUSN: uuid:{location}::{DEVICE}\r\n"
                           f"LOCATION: http://{location}:5000/root.xml\r\n\r\n").encode()
                          for location in locations.split(",")))


if __name__ == "__main__" and os.environ.get("CAVEMAN_ISOLATED"):
    {"natpmp": natpmp, "upnp": upnp}[sys.argv[1]](*sys.argv[2:])
