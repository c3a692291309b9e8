#!/usr/bin/env python3
"""The CPU that sitting in a menu takes at 960x720 with no graphics card, the X server's included.

The yardstick is a bare SDL program that shows one still frame sixty times a second, through the
usual renderer. Needs Xvfb and xdotool. Exits 1 if the target is missed.
"""

import contextlib
import subprocess
import sys
import time

import watch

SECONDS = 10
TARGET_PERCENT = 5
MENUS = {"title": [], "journey": ["Return"], "play here": ["Down"] * 3 + ["Return"],
         "settings": ["Up", "Up", "Return"]}


def measure(command: list[object], keys: list[str],
            ready: str = "first frame") -> tuple[float, float]:
    """The program's share of one core and the display's, in percent."""
    with contextlib.ExitStack() as stack:
        display = watch.start(stack, "Xvfb", "-displayfd", "1", "-screen", "0", "1280x1024x24",
                              "-nolisten", "tcp", "-noreset")
        env = ["env", f"DISPLAY=:{display.wait_line('').strip()}", "SDL_AUDIODRIVER=dummy",
               "DBUS_SESSION_BUS_ADDRESS=disabled:"]
        program = watch.start(stack, *env, *command)
        program.wait_line(ready)
        if keys:
            subprocess.run([*env, "xdotool", "search", "--name", "^Caveman$", "windowfocus",
                            "--sync", "key", "--window", "0", *keys], check=True)
        time.sleep(1)
        before = watch.cpu_seconds(program), watch.cpu_seconds(display)
        time.sleep(SECONDS)
        return ((watch.cpu_seconds(program) - before[0]) * 100 / SECONDS,
                (watch.cpu_seconds(display) - before[1]) * 100 / SECONDS)


def main() -> int:
    bare = sum(measure([watch.BUILD / "bench/bench_bare_window", "--keep-showing"], []))
    print(f"{'yardstick':10} {bare:5.1f}% of a core")
    worst = 0.0
    for name, keys in MENUS.items():
        game, display = measure(
            [watch.BUILD / "bin/caveman", "--scale", "3", "--log", "/dev/stdout"], keys)
        print(f"{name:10} {game + display:5.1f}% (target: under {TARGET_PERCENT}%), of which the "
              f"display takes {display:.1f}; {(game + display) / bare:.2f} of the yardstick")
        worst = max(worst, game + display)
    return int(worst >= TARGET_PERCENT)


if __name__ == "__main__":
    sys.exit(main())
