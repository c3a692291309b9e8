#!/usr/bin/env python3
"""The CPU that the pup on the desktop takes while it sleeps, the X server's included.

The yardstick is a bare SDL program that shows one still frame sixty times a second. Needs Xvfb.
Exits 1 if the target is missed.
"""

import sys

import menu
import watch

TARGET_PERCENT = 1


def main() -> int:
    bare = sum(menu.measure([watch.BUILD / "bench/bench_bare_window", "--keep-showing"], []))
    pup, display = menu.measure(
        [watch.BUILD / "bin/caveman", "--pet", "--scale", "3", "--log", "/dev/stdout"], [],
        ready="asleep")
    print(f"asleep: {pup + display:.2f}% of a core (target: under {TARGET_PERCENT}%), of which the "
          f"display takes {display:.2f}; {(pup + display) / bare:.3f} of the yardstick")
    return int(pup + display >= TARGET_PERCENT)


if __name__ == "__main__":
    sys.exit(main())
