#!/usr/bin/env python3
"""Usage: tests/bench/clips.py [STRETCHES]

The size of ten seconds as a GIF, on every level, and with pure noise as a backdrop. It takes that
many stretches (1) of each match, from the end backwards. Exits 1 if one is 2 MB or more.
"""

import base64
import json
import random
import resource
import struct
import subprocess
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path

import watch

TARGET_BYTES = 2_000_000
REPEAT_BYTES = 520  # no frame in which something moves is this small
HOME = Path(watch.HOME.name)
LEVELS = watch.SOURCE / "assets/levels"


def noise_png() -> bytes:
    dice = random.Random(1)
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", 320, 240, 8, 2, 0, 0, 0),
              b"IDAT" + zlib.compress(b"".join(b"\0" + dice.randbytes(960) for _ in range(240))),
              b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks)


def with_noise(level: Path) -> Path:
    picture = "data:image/png;base64," + base64.b64encode(noise_png()).decode()
    copy = HOME / f"noise-{level.name}"
    copy.write_text(level.read_text().replace(
        '"format": 1,', f'"format": 2, "pictures": {{"backdrop": "{picture}"}},'))
    return copy


def matches() -> Iterator[tuple[str, list[object]]]:
    built_in = sorted(LEVELS.glob("[0-9]*.json"))
    for level in built_in + [with_noise(LEVELS / name) for name in ("4-peak.json", "9-ash.json")]:
        if '"kind": "village"' in level.read_text():
            yield f"{level.stem} village", ["--level", level, "--mode", "village"]
            continue
        for mode, twist in (("versus", "night"), ("versus", "giant"), ("survival", "lava")):
            yield (f"{level.stem} {mode} {twist}",
                   ["--level", level, "--mode", mode, "--twist", twist, "--rounds", 1])
    for stage in (6, 12, 18):
        yield f"stage {stage}", ["--stage", stage]


def run(program: str, *arguments: object) -> str:
    return subprocess.run([watch.BUILD / "bin" / program, *map(str, arguments)], check=True,
                          stdout=subprocess.PIPE, text=True, env={"HOME": str(HOME)}).stdout


def cpu_seconds() -> float:
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def new_frames(gif: bytes) -> int:
    """Each frame begins with the same extension, and the first has no transparency."""
    return 1 + sum(len(frame) > REPEAT_BYTES for frame in gif.split(b"\x21\xf9\x04\x05")[1:])


def main() -> int:
    worst = 0
    for name, options in matches():
        played = run("caveman-bot", "--offline", "--seed", 1, "--record", HOME / name, *options)
        seconds = json.loads(played.splitlines()[0])["ticks"] // 60
        gifs, before = [], cpu_seconds()
        for start in range(max(seconds - 12, 0), -1, -10)[:int((sys.argv + ["1"])[1])]:
            run("caveman", "--replay", next((HOME / name).iterdir()), "--gif", HOME / "clip.gif",
                "--from", start, "--to", start + 10)
            gifs.append((HOME / "clip.gif").read_bytes())
        size = max(map(len, gifs))
        print(f"{name:32} {size / 1e6:.2f} MB, {min(map(new_frames, gifs))} of 250 frames new, "
              f"{(cpu_seconds() - before) / len(gifs) / 250 * 1000:.1f} ms a frame")
        worst = max(worst, size)
    print(f"the largest: {worst / 1e6:.2f} MB (target: under {TARGET_BYTES / 1e6:g})")
    return int(worst >= TARGET_BYTES)


if __name__ == "__main__":
    sys.exit(main())
