"""Plays the same seeded match, with the same keys, in the desktop's build and in a browser."""

import json
import random
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from browsers import Page, Tab
from lan import WEB, BrowserTest
from programs import BIN, SOURCE

KEYS = [4, 7, 4, 7, 26, 22, 9, 10]  # A, D, W, S, F and G
MATCHES = [("versus", "volcano"), ("versus", "ice"), ("survival", "tar"), ("village", "meadow")]


@dataclass
class Run:
    pixels: list[int]  # a hash for each frame
    replay: bytes
    microseconds: float = 0  # of CPU time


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
    pixels, spent = zip(*(map(int, line.split()) for line in lines))
    return Run(list(pixels), next(home.rglob("*.cavereplay")).read_bytes(), sum(spent))


def call(page: Page, function: str, argument: Any) -> Any:
    page.wait("document.title === 'Seeded'")
    return page.run("import(location.href + 'seeded.js')"
                    f".then(seeded => seeded.{function}({json.dumps(argument)}))")


def in_browser(page: Page, options: list[str], keys: list[int]) -> Run:
    pixels = call(page, "hashFrames", [options, keys])
    replay = next(name for name in page.stored_names() if name.startswith("replays/"))
    return Run(pixels, page.stored(replay) or b"")


def microseconds_in_chromium(tab: Tab, options: list[str], keys: list[int]) -> float:
    """The CPU time of the page's thread."""
    def spent() -> float:
        metrics = tab.call("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

    tab.call("Performance.enable")
    call(tab, "open", options)
    began = spent()
    call(tab, "play", keys)
    return (spent() - began) * 1e6
