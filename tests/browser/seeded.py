"""Plays the same seeded match, with the same keys, in the desktop's build and in a browser."""

import json
import random
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from browsers import Page
from lan import WEB, BrowserTest
from programs import BIN, SOURCE

KEYS = [4, 7, 4, 7, 26, 22, 9, 10]  # A, D, W, S, F and G
MATCHES = [("versus", "volcano"), ("versus", "ice"), ("survival", "tar"), ("village", "meadow")]


@dataclass
class Run:
    frames: list[list[int]]  # for each, a hash of its pixels and the microseconds that it took
    replay: bytes


def options_for(mode: str, level: str) -> list[str]:
    return ["--vs-bot", "hard", "--mode", mode, "--level", level, "--seed", "7", "--mute"]


def mash(frames: int) -> list[int]:
    chance, held, script = random.Random(7), set(), []
    for _ in range(frames):
        key = chance.choice(KEYS) if chance.random() < 0.15 else 0
        script.append(-key if key in held else key)
        held ^= {key}
    return script


def serve_player(test: BrowserTest) -> str:
    """The link of an empty page from which seeded.js can be imported."""
    folder = shutil.copytree(WEB, test.home / "web")
    shutil.copy(SOURCE / "tests/browser/seeded.js", folder)
    (folder / "index.html").write_text("<!doctype html><title>Seeded</title><canvas></canvas>")
    return test.serve_folder(folder)


def on_desktop(test: BrowserTest, options: list[str], keys: list[int]) -> Run:
    home = Path(tempfile.mkdtemp(dir=test.home))
    lines = subprocess.check_output(
        [BIN.parent / "tests/play_seeded", *options], input="\n".join(map(str, keys)), text=True,
        env={**test.env, "HOME": str(home)}).splitlines()
    return Run([[int(word) for word in line.split()] for line in lines],
               next(home.rglob("*.cavereplay")).read_bytes())


def in_browser(page: Page, options: list[str], keys: list[int]) -> Run:
    page.wait("document.title === 'Seeded'")
    frames = page.run("import(location.href + 'seeded.js').then(seeded => "
                      f"seeded.play(...{json.dumps([options, keys])}))")
    replay = next(name for name in page.stored_names() if name.startswith("replays/"))
    return Run(frames, page.stored(replay) or b"")
