#!/usr/bin/env python3
"""Usage: tests/bench/hostile.py BUILD-FOLDER

Times the reading and decoding of the worst levels that a stranger could hand over, each with 256 MB
of address space. Exits 1 if one takes a second, or does not end well."""

import resource
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e"))
import pictures  # noqa: E402

CAP = 256 << 20


def levels() -> dict[str, str]:
    dearest = zlib.compress((b"\4" + bytes(range(256)) * 64) * 2048)  # 16 bits, Paeth's filter
    armed = pictures.plain(4, 4, b"abc", extra=pictures.bombs_beside_the_pixels())
    return {
        **{name: text for name, (text, _) in pictures.refused_levels().items()},
        "1 MB of empty objects": '{"pictures": [' + "{}," * 349000 + "{}]}",
        "bombs beside the pixels": pictures.arena(backdrop=armed),
        "a bomb behind the pixels": pictures.arena(ground=pictures.png(1, 1, pictures.bomb(600))),
        "the most pixels allowed": pictures.arena(ground=pictures.png(2048, 2048, dearest, 16)),
        "the most bytes allowed": pictures.arena(backdrop=pictures.noise(635)),
    }


def main() -> int:
    met = True
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "level.json")
        for name, text in levels().items():
            path.write_text(text)
            start = time.monotonic()
            run = subprocess.run(
                [Path(sys.argv[1], "bench/bench_pictures"), path], capture_output=True, text=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (CAP, CAP)), check=False)
            seconds = time.monotonic() - start
            met &= run.returncode == 0 and seconds < 1
            print(f"{name:28} {seconds:5.2f} s  {(run.stdout + run.stderr).strip()}")
    print("Target of 1 s in 256 MB:", "met" if met else "MISSED")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
