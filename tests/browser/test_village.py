"""Village on a phone, with nothing but taps on the picture."""

import contextlib
import json
import shlex
import sys

from browsers import SIDEWAYS
from lan import BrowserTest, main
from programs import wait_until

MAP = {"kind": "village", "extras": True, "village": [9, 6], "paths": [[[0, 7], [9, 7]]],
       "money": 200, "build_time": 600, "lives": 1,
       "waves": [{"spawns": [{"enemyType": "goblin", "count": 4}]}]}
# A spectator's program, which keeps the newest world where the test can read it.
ONLOOKER = """
import os, sys
for count, line in enumerate(sys.stdin):
    if count % 6 == 0:
        with open(sys.argv[1] + ".new", "w") as file:
            file.write(line)
        os.replace(sys.argv[1] + ".new", sys.argv[1])
    print('{"press": []}', flush=True)
"""
BUTTON_A, BUTTON_B, BUTTON_C = (30, 228), (88, 228), (140, 228)


def card(index):
    return 11 + 21 * index, 222


def tile(column, row):
    return 16 * column + 8, 16 * row + 8


class VillageTest(BrowserTest):
    def begin(self, level):
        """A phone in the left seat, beside a partner who does nothing."""
        self.server = self.serve("--mode", "village", "--level", level)
        self.tab = self.join(phone=SIDEWAYS)
        partner = self.join_bot("--skill", "idle")
        self.start_match(self.tab, lambda: self.tab.tap("start"))
        (self.home / "onlooker.py").write_text(ONLOOKER)
        program = [sys.executable, f"{self.home}/onlooker.py", f"{self.home}/world.json"]
        self.join_bot("--spectate", "--exec", shlex.join(program))
        wait_until((self.home / "world.json").exists, "the spectator")
        partner.stop()
        wait_until(lambda: self.world()["players"][1] is None, "the partner's purse")

    def world(self):
        return json.loads((self.home / "world.json").read_text())

    def me(self):
        return self.world()["players"][0]

    def here(self):
        """The tower under the caveman, or an empty one."""
        world = self.world()
        me = world["players"][0]
        return next((tower for tower in world["towers"]
                     if (tower["column"], tower["row"]) == (me["column"], me["row"])), {})

    def tap_until(self, where, done):
        """A busy machine may freeze the match for a moment, and a tap then does nothing."""
        for _ in range(8):
            wait_until(lambda: self.world()["phase"] == "playing", "play")
            self.tab.tap(where)
            with contextlib.suppress(AssertionError):
                wait_until(done, "an answer", timeout=10)
                return
        self.fail(f"no answer to the taps at {where}")

    def walk(self, *place):
        if (self.me()["column"], self.me()["row"]) != place:
            self.tap_until(tile(*place), lambda: (self.me()["column"], self.me()["row"]) == place)

    def buy(self, index, name, done):
        if self.me()["picking"] != name:
            self.tap_until(card(index), lambda: self.me()["picking"] == name or done())
        if not done():  # a tap that was only late, and so was repeated, has bought it
            self.tap_until(card(index), done)

    def build(self, index, name):
        self.tap_until(BUTTON_A, lambda: self.me()["picking"])
        self.buy(index, name, lambda: self.here().get("kind") == name)

    def test_a_map_is_won_by_touch_alone(self):
        (self.home / "map.json").write_text(json.dumps(MAP))
        self.begin(self.home / "map.json")
        self.walk(3, 6)
        self.build(3, "fire pit")
        self.walk(4, 8)
        self.build(0, "sling")
        self.tap_until(BUTTON_B, lambda: self.here()["level"] == 2)
        self.tap_until(BUTTON_B, lambda: self.me()["picking"] == "hail")
        self.buy(1, "spear", lambda: self.here()["branch"] == "spear")
        self.walk(5, 8)
        self.tap_until(BUTTON_C, lambda: self.world()["double_speed"])
        self.tap_until(BUTTON_B, lambda: self.world()["wave"] == 1)
        self.tab.wait_screen("result")
        self.assertTrue(self.server.wait_event("match_end")["result"]["won"])


if __name__ == "__main__":
    main()
