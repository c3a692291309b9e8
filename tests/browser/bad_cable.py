"""A cable that delays and loses IP packets, so that TCP suffers on it as UDP does."""

import collections
import fcntl
import os
import random
import select
import struct
import threading
import time

from lan import ip

TUNSETIFF, TUN_WITHOUT_HEADER = 0x400454CA, 0x1001


def open_adapter() -> int:
    end = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(end, TUNSETIFF, struct.pack("16sH22x", b"cable", TUN_WITHOUT_HEADER))
    return end


class BadCable:
    """Makes an adapter called `cable` here and beside the process `far`. It starts out perfect:
    set `delay` (seconds) and `loss`, which apply each way."""

    def __init__(self, far: int) -> None:
        self.delay = self.loss = 0.0
        self.carried = self.lost = 0
        far_end = open_adapter()
        ip(f"link set cable netns {far}")
        near_end = open_adapter()
        self._other = {near_end: far_end, far_end: near_end}
        self._closing = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing = True
        self._thread.join()
        for end in self._other:
            os.close(end)

    def _run(self) -> None:
        chance = random.Random(1)
        queue: collections.deque[tuple[float, int, bytes]] = collections.deque()
        while not self._closing:
            wait = max(0, queue[0][0] - time.monotonic()) if queue else 0.1
            for end in select.select(list(self._other), [], [], wait)[0]:
                packet = os.read(end, 65536)
                self.carried += 1
                if chance.random() < self.loss:
                    self.lost += 1
                else:
                    queue.append((time.monotonic() + self.delay, self._other[end], packet))
            while queue and queue[0][0] <= time.monotonic():
                _, end, packet = queue.popleft()
                try:
                    os.write(end, packet)
                except OSError:  # that adapter is not up yet
                    pass
