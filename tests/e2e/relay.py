"""A UDP relay on loopback that delays, loses and counts datagrams, as a bad network would."""

import heapq
import itertools
import random
import select
import socket
import threading
import time

from programs import reserve_port


def loopback_socket():
    udp = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    udp.bind(("127.0.0.1", 0))
    return udp


class Relay:
    """Clients send to `address`. `delay` and `jitter` are seconds each way."""

    def __init__(self, server_port, delay=0.0, jitter=0.0, loss=0.0):
        self.delay, self.jitter, self.loss = delay, jitter, loss
        self.sizes_up, self.sizes_down = [], []  # of every datagram, lost or not
        self.lost = 0
        self._server = ("127.0.0.1", server_port)
        self._front, self._no_tcp = reserve_port()
        self.address = f"127.0.0.1:{self._front.getsockname()[1]}"
        self._backs = {}  # a socket towards the server for each client's address
        self._banned = set()
        self._queue = []
        self._order = itertools.count()
        self._random = random.Random(1)
        self._closing = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def forget_clients(self):
        """From now on nothing passes for the addresses seen so far, as when a router restarts."""
        self._banned = set(self._backs)

    def close(self):
        self._closing = True
        self._thread.join()
        for udp in (self._front, self._no_tcp, *self._backs.values()):
            udp.close()

    def _forward(self, udp):
        data, sender = udp.recvfrom(65536)
        if udp is self._front:
            client = sender
            if client not in self._backs:
                self._backs[client] = loopback_socket()
            sizes, route = self.sizes_up, (self._backs[client], self._server)
        else:
            client = next(client for client, back in self._backs.items() if back is udp)
            sizes, route = self.sizes_down, (self._front, client)
        sizes.append(len(data))
        if client in self._banned or self._random.random() < self.loss:
            self.lost += 1
            return
        due = time.monotonic() + self.delay + self._random.uniform(-self.jitter, self.jitter)
        heapq.heappush(self._queue, (due, next(self._order), data, route))

    def _run(self):
        while not self._closing:
            wait = max(0, self._queue[0][0] - time.monotonic()) if self._queue else 0.1
            for udp in select.select([self._front, *self._backs.values()], [], [], wait)[0]:
                self._forward(udp)
            while self._queue and self._queue[0][0] <= time.monotonic():
                _, _, data, (udp, receiver) = heapq.heappop(self._queue)
                udp.sendto(data, receiver)
