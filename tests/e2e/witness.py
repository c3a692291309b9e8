"""A program for `caveman-bot --exec` that stands still, and notes the worlds that it is shown."""

import json
import shlex
import sys


class Witness:
    def __init__(self, path):
        self.path = path
        self.options = ("--exec", shlex.join([sys.executable, "-B", __file__, str(path)]))
        path.touch()

    def latest(self):
        """The last world's `tick`, `round` and `wins`."""
        whole_lines = self.path.read_text().split("\n")[:-1]
        return json.loads(whole_lines[-1]) if whole_lines else {"tick": 0, "round": 0, "wins": []}


def wins(world):
    return [player and player["wins"] for player in world["players"]]


if __name__ == "__main__":
    with open(sys.argv[1], "a", buffering=1, encoding="utf-8") as notes:
        for seen in map(json.loads, sys.stdin):
            print(json.dumps({"tick": seen["tick"], "round": seen["round"], "wins": wins(seen)}),
                  file=notes)
            print('{"press":[]}', flush=True)
