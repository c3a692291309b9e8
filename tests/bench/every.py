#!/usr/bin/env python3
"""Usage: tests/bench/every.py [BIN_FOLDER]

Plays the manual's example bot with and without --every 4, by turns, and prints its ticks a second
of real time. Exits 1 if skipping is less than three times as fast.
"""

import json
import re
import shlex
import statistics
import subprocess
import sys
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
TURNS = 5


def ticks_a_second(folder: Path, command: str, every: int) -> float:
    start = time.monotonic()
    output = subprocess.check_output([folder / "caveman-bot", "--offline", "--seed", "1",
                                      "--against", "easy", "--matches", "4",
                                      "--every", str(every), "--exec", command], text=True)
    return json.loads(output.splitlines()[0])["ticks"] / (time.monotonic() - start)


def main() -> int:
    folder = Path(sys.argv[1]) if sys.argv[1:] else SOURCE / "build-release/bin"
    manual = (SOURCE / "docs/bots.md").read_text(encoding="utf-8")
    example = re.findall(r"```python\n(.*?)```", manual, re.S)[0]
    command = shlex.join([sys.executable, "-c", example])
    ratios = []
    for _ in range(TURNS):
        plain, skipping = (ticks_a_second(folder, command, every) for every in (1, 4))
        ratios.append(skipping / plain)
        print(f"{plain:6.0f} ticks a second, and {skipping:6.0f} with --every 4")
    print(f"median ratio {statistics.median(ratios):.2f} (at least 3)")
    return int(statistics.median(ratios) < 3)


if __name__ == "__main__":
    sys.exit(main())
