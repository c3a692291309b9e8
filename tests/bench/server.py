#!/usr/bin/env python3
"""What the server costs, beside bare ENet and Teeworlds. About a quarter of an hour.

Usage: tests/bench/server.py [cpu] [quick] [full] [rush] [visitors] [teeworlds] [empty] [datagrams]
                             [village]

`quick` is `cpu` with fewer launches. MATCHES sets the size of `full`, which is 1,000.

Build the `benchmarks` target first, in `build-release` or in $CAVEMAN_BUILD.
Teeworlds is left out unless Debian's teeworlds and teeworlds-server are installed.
"""

import itertools
import json
import os
import socket
import statistics
import subprocess
import sys
import time
from collections import deque
from contextlib import ExitStack
from pathlib import Path

from watch import (BUILD, HOME, SOURCE, cpu_seconds, megabytes, private_megabytes, start, start_bots,
                   start_server, wake_ups)
from programs import wait_until
from relay import Relay

WARM_UP_SECONDS = 8
SAMPLE_SECONDS = 10
POOR_LINK = {"delay": 0.075, "jitter": 0.01, "loss": 0.05}
UDP_IP_HEADER_BYTES = 28
CROWD = 200
TEEWORLDS = Path("/usr/games/teeworlds")
TEEWORLDS_PORT = 8303
HAS_TEEWORLDS = TEEWORLDS.exists() and Path(f"{TEEWORLDS}-server").exists()


def rates(measure, processes):
    before, began = [measure(process) for process in processes], time.monotonic()
    time.sleep(SAMPLE_SECONDS)
    seconds = time.monotonic() - began
    return [(measure(process) - was) / seconds for process, was in zip(processes, before)]


def start_pair(stack, program, peers):
    """A benchmark's server, and its peers."""
    server = start(stack, BUILD / "bench" / program, peers)
    server.port = server.wait_event("listening")["port"]
    return server, start(stack, BUILD / "bench" / program, peers, server.port)


def start_bare(stack, peers):
    return start_pair(stack, "bench_bare_enet", peers)[0]


def start_teeworlds(stack):
    return start(stack, f"{TEEWORLDS}-server", "sv_register 0", "bindaddr 127.0.0.1")


def start_teeworlds_players(stack, address):
    """Two real clients, who stand still and draw as little as they can."""
    for _ in range(2):
        start(stack, "nice", "env", "SDL_VIDEODRIVER=offscreen", TEEWORLDS, "snd_enable 0",
              "gfx_fullscreen 0", "gfx_screen_width 160", "gfx_screen_height 120", "gfx_vsync 0",
              "gfx_limitfps 1", "gfx_maxfps 30", "cl_cpu_throttle 2", "cl_show_welcome 0",
              f"connect {address}")


def sample_cpu(matches):
    """Both servers run at the same time, so that whatever else the machine does falls on both."""
    with ExitStack() as stack:
        server = start_server(stack, "--rooms", max(matches, 8), "--seed", 1)
        start_bots(stack, server.address, "--count", 2 * matches, "--seed", 1)
        bare = start_bare(stack, 2 * matches)
        server.wait_event("match_start", nth=matches)
        time.sleep(WARM_UP_SECONDS)
        ours, theirs = rates(cpu_seconds, [server, bare])
        assert not server.objects(event="leave"), "a bot was dropped, so the machine is too busy"
        return ours, theirs, private_megabytes(server)


def cpu_with(matches, launches):
    """A small load's ratio varies from one launch to the next, so each sample starts afresh."""
    ours, theirs, memory = zip(*(sample_cpu(matches) for _ in range(launches)))
    ratios = [our / their for our, their in zip(ours, theirs)]
    print(f"{matches:3} matches: {statistics.mean(ours):.2%} of a core, bare ENet "
          f"{statistics.mean(theirs):.2%}: {sum(ours) / sum(theirs):.2f}x ({min(ratios):.2f} to "
          f"{max(ratios):.2f} in {launches} launches); {max(memory):.1f} MB private")
    return statistics.mean(ours)


def cpu():
    one, ten, hundred = cpu_with(1, 12), cpu_with(10, 4), cpu_with(100, 4)
    print(f"10x the matches: {ten / one:.1f}x and {hundred / ten:.1f}x the CPU")


def quick():
    cpu_with(1, 3)
    cpu_with(100, 2)


def counts_over_sample(*processes):
    """How much each count that they print grows, and the CPU that they use meanwhile."""
    before = [process.objects(event="count")[-1] for process in processes]
    shares = rates(cpu_seconds, processes)
    after = [process.objects(event="count")[-1] for process in processes]
    grown = {key: new[key] - old[key] for old, new in zip(before, after) for key in new
             if key != "event"}
    return grown, shares


def on_time(grown):
    return f"{1 - grown['late'] / grown['ticks']:.1%} of {grown['ticks']} ticks on time"


def full():
    """The floor runs afterwards and not alongside, since each pair needs the whole machine."""
    matches = int(os.environ.get("MATCHES", 1000))
    with ExitStack() as stack:
        server, load = start_pair(stack, "bench_load", 2 * matches)
        time.sleep(2 * matches / 500 + WARM_UP_SECONDS)
        grown, (ours, theirs) = counts_over_sample(server, load)
        print(f"{load.objects()[-1]['playing'] // 2} of {matches} matches: {on_time(grown)}; "
              f"{grown['lost']} of {grown['sent']} input packets lost, {grown['overdue']} inputs "
              f"overdue; {ours:.0%} of a core and {private_megabytes(server):.0f} MB private; the "
              f"load takes {theirs:.0%}")
    with ExitStack() as stack:
        server, load = start_pair(stack, "bench_bare_enet", 2 * matches)
        time.sleep(WARM_UP_SECONDS)
        grown, (least,) = counts_over_sample(server)
        print(f"bare ENet: {on_time(grown)}; {least:.0%} of a core")


def rush():
    with ExitStack() as stack:
        server = start_server(stack, "--rooms", 250)
        load = start(stack, BUILD / "bench/bench_load", 500, server.port)
        load.wait_event("count", nth=7)
        print("500 players arrive within a second; in after each second:",
              *(count["joined"] for count in load.objects()[1:]))


def pester(port, seconds):
    """Keeps 300 connections open: a third silent, a third half asked, a third never read."""
    whole = b"GET /caveman.wasm HTTP/1.1\r\nHost: localhost\r\n\r\n"
    requests = itertools.cycle([b"", whole[:8], whole])
    connections = deque()
    end, made = time.monotonic() + seconds, 0
    while time.monotonic() < end:
        connections.append(socket.create_connection(("127.0.0.1", port)))
        connections[-1].sendall(next(requests))
        made += 1
        if len(connections) > 300:
            connections.popleft().close()
        time.sleep(0.001)
    for connection in connections:
        connection.close()
    return made


def visitors():
    """Two servers with a match each, side by side, and only one has bad visitors."""
    with ExitStack() as stack:
        servers = [start_pair(stack, "bench_load", 2)[0] for _ in range(2)]
        servers[1].wait_event("count")
        made = pester(servers[0].port, SAMPLE_SECONDS)
        pestered, calm = (server.objects(event="count")[-1] for server in servers)
        print(f"with {made} bad connections: {on_time(pestered)}; without: {on_time(calm)}")


def teeworlds():
    if not HAS_TEEWORLDS:
        return
    with ExitStack() as stack:
        server, bare = start_teeworlds(stack), start_bare(stack, 2)
        relay = Relay(TEEWORLDS_PORT)
        stack.callback(relay.close)
        start_teeworlds_players(stack, relay.address)
        wait_until(lambda: len(relay.sizes_down) > 1000, "the Teeworlds players")
        seen = len(relay.sizes_down)
        theirs, least = rates(cpu_seconds, [server, bare])
        sizes = relay.sizes_down[seen:]
        print(f"Teeworlds with two players: {theirs / least:.1f}x bare ENet; "
              f"{megabytes(server):.1f} MB; {statistics.mean(sizes):.0f} bytes to each, "
              f"{len(sizes) / 2 / SAMPLE_SECONDS:.0f} a second")


def empty():
    with ExitStack() as stack:
        servers = {"Caveman": start_server(stack)}
        if HAS_TEEWORLDS:
            servers["Teeworlds"] = start_teeworlds(stack)
        time.sleep(WARM_UP_SECONDS)
        for (name, server), rate in zip(servers.items(), rates(wake_ups, servers.values())):
            print(f"empty {name}: {rate:.1f} wake-ups a second; {megabytes(server):.1f} MB")


def datagrams():
    """A whole match between normal bots on each link, with ENet's headers and its own traffic."""
    links = {"clean": {"delay": 0.001}, "150 ms": POOR_LINK}
    with ExitStack() as stack:
        runs = []
        for name, link in links.items():
            server = start_server(stack, "--matches", 1, "--seed", 1)
            relay = Relay(server.port, **link)
            stack.callback(relay.close)
            start_bots(stack, relay.address, "--count", 2, "--seed", 1)
            runs.append((name, server, relay))
        for name, server, relay in runs:
            seconds = server.wait_event("match_end", timeout=600)["result"]["ticks"] / 60
            print(f"{name}: {statistics.mean(relay.sizes_down):.1f} bytes to each player, "
                  f"{len(relay.sizes_down) / 2 / seconds:.0f} a second; "
                  f"{statistics.mean(relay.sizes_up):.1f} bytes from each")


def enemies_each_second(replay):
    command = [BUILD / "bin/caveman-replay", replay, "--ticks"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as reader:
        return [len(json.loads(line)["enemies"])
                for tick, line in enumerate(reader.stdout) if tick % 60 == 0]


def village():
    """A crowded map between hard bots at 150 ms, with every header down to IP's."""
    with ExitStack() as stack:
        server = start_server(stack, "--level", SOURCE / "tests/support/crowded.json",
                              "--matches", 1, "--seed", 1, "--record", "village")
        relay = Relay(server.port, **POOR_LINK)
        stack.callback(relay.close)
        bots = start_bots(stack, relay.address, "--count", 2, "--skill", "hard", "--matches", 1)
        server.wait_event("match_start")
        began, marks = time.monotonic(), []
        while not server.objects(event="match_end"):
            marks.append(len(relay.sizes_down))
            time.sleep(max(0, began + len(marks) - time.monotonic()))
        result = server.wait_event("match_end")["result"]
        assert bots.wait() == 0 and server.wait() == 0, bots
        assert [bot["results"] for bot in bots.objects()] == [[result]] * 2, "the results differ"
    enemies = enemies_each_second(next(Path(HOME.name, "village").iterdir()))
    kilobytes = [(sum(relay.sizes_down[start:end]) + (end - start) * UDP_IP_HEADER_BYTES) / 2000
                 for start, end, count in zip(marks, marks[1:], enemies) if count >= CROWD]
    print(f"Village, {len(kilobytes)} s with {CROWD} to {max(enemies)} enemies: "
          f"{statistics.mean(kilobytes):.1f} kB/s to each player, {max(kilobytes):.1f} in the "
          f"busiest second; the same hash everywhere")


if __name__ == "__main__":
    parts = {part.__name__: part
             for part in (cpu, quick, full, rush, visitors, teeworlds, empty, datagrams, village)}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(__doc__)
    if HAS_TEEWORLDS and "CAVEMAN_OWN_NETWORK" not in os.environ:
        # Teeworlds looks for its master servers whatever it is told, so it must have no way out.
        os.environ["CAVEMAN_OWN_NETWORK"] = "1"
        os.execvp("unshare", ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "-",
                              sys.executable, *sys.argv])
    for chosen in sys.argv[1:] or [name for name in parts if name != "quick"]:
        parts[chosen]()
