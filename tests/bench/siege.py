#!/usr/bin/env python3
"""A real server holds 100 matches, while the bots of ten are killed and started again and junk
arrives. It fails if memory grows, or if any of the other ninety is harmed.

Usage: tests/bench/siege.py [MINUTES]    (10)
"""

import random
import sys
import time
from contextlib import ExitStack

from watch import HOME, megabytes, start_bots, start_server
from relay import loopback_socket

CALM_ROOMS, HARRIED_ROOMS = 90, 10
JUNK_PER_SECOND = 500
ALLOWED_GROWTH_MB = 0.5


def send_junk(udp, port, dice):
    for _ in range(JUNK_PER_SECOND // 10):
        size = dice.choice([dice.randrange(12), dice.randrange(100), dice.randrange(5000)])
        udp.sendto(dice.randbytes(size), ("127.0.0.1", port))


def start_victim(stack, server, index):
    return start_bots(stack, server.address, "--name", "Victim", "--room", CALM_ROOMS + index // 2,
                      "--ticket", f"{HOME.name}/ticket-{index}")


def main(minutes):
    dice = random.Random(1)
    with ExitStack() as stack:
        server = start_server(stack, "--rooms", CALM_ROOMS + HARRIED_ROOMS)
        calm = start_bots(stack, server.address, "--count", 2 * CALM_ROOMS)
        server.wait_event("match_start", nth=CALM_ROOMS)
        victims = [start_victim(stack, server, index) for index in range(2 * HARRIED_ROOMS)]
        udp = stack.enter_context(loopback_socket())
        memory, kills = [], 0
        for _ in range(minutes):
            end = time.monotonic() + 60
            while time.monotonic() < end:
                send_junk(udp, server.port, dice)
                if dice.random() < 0.1:
                    index = dice.randrange(len(victims))
                    victims[index].kill_group()
                    victims[index] = start_victim(stack, server, index)
                    kills += 1
                time.sleep(0.1)
            memory.append(megabytes(server, "VmRSS"))
        events = [event for event in server.objects() if "room" in event]
        assert calm.stop() == 0, calm
        announced = [event["result"] for event in server.objects(event="match_end")]

    calm_events = [event for event in events if event["room"] < CALM_ROOMS]
    results = [event["result"] for event in calm_events if event["event"] == "match_end"]
    harmed = [event for event in calm_events if event["event"] == "leave" or event.get("rejoined")
              or event.get("result", {}).get("forfeit")]
    seen = [result for bot in calm.objects() for result in bot["results"]]
    wrong = [result for result in seen if result not in announced]
    print("MB each minute:", *(f"{size:.1f}" for size in memory))
    print(f"{kills} kills, {sum(1 for event in events if event.get('rejoined'))} rejoins; the other "
          f"rooms finished {len(results)} matches, with {len(harmed)} players dropped and "
          f"{len(wrong)} of {len(seen)} results in dispute")
    return bool(harmed or wrong or not results or memory[-1] - memory[0] > ALLOWED_GROWTH_MB)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if len(sys.argv) > 1 else 10))
