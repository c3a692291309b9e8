"""Replays of format 1 must play in every later version. Never record these fixtures again."""

import json
import os
import re
import shlex
import shutil
import subprocess
import unittest

from programs import BIN, SOURCE, ProgramTest

FIXTURES = SOURCE / "tests/fixtures"
EXPECTED = json.loads((FIXTURES / "replays-1.json").read_text(encoding="utf-8"))


def sketch(world):
    """What was where."""
    if world["mode"] == "village":
        return {"tick": world["tick"], "phase": world["phase"], "lives": world["lives"],
                "players": [[one["x"], one["y"], one["money"]] for one in world["players"]],
                **{key: [[one["kind"], one["x"], one["y"]] for one in world[key]]
                   for key in ("towers", "enemies", "shots")}}
    return {"tick": world["tick"], "phase": world["phase"],
            "players": [[one["x"], one["y"], one["hearts"]] for one in world["players"]],
            "rocks": [[one["kind"], one["x"], one["y"]] for one in world["rocks"]]}


class OldReplayTest(ProgramTest):
    def sketches(self, tool, replay):
        return [sketch(world) for world in self.run_program(tool, replay, "--ticks").objects()]

    def version(self):
        return self.run_program("caveman-replay", "--version").out[0].split()[-1]

    def assert_plays_fixtures(self, tool):
        for mode, expected in EXPECTED.items():
            replay = FIXTURES / f"{mode}-1.cavereplay"
            (summary,) = self.run_program(tool, replay).objects()
            if summary["result"]:
                self.assertIsNone(summary["result"].pop("seed"))
                self.assertTrue(summary["result"].pop("level"))
            self.assertEqual(summary, expected["summary"])
            sketches = self.sketches(tool, replay)
            self.assertEqual([sketches[one["tick"]] for one in expected["sketches"]],
                             expected["sketches"])

    def build_changed_tool(self):
        """caveman-replay as it would be with changed constants and a new field near the start of
        each world, which moves every word after it."""
        tree = self.home / "changed"
        shutil.copytree(SOURCE / "shared", tree / "shared")
        for pattern, replacement in (
            (r"GRAVITY = ", r"\g<0>3 + "),
            (r"Caveman cavemen\[SEAT_COUNT\];", r"int32_t weather; \g<0>"),
            (r"FIELD_STRUCT\(ArenaWorld, cavemen", r"FIELD(ArenaWorld, weather, 0, 9), \g<0>"),
            (r"CURSOR_STEP_TICKS = ", r"\g<0>1 + "),
            (r"Villager players\[SEAT_COUNT\];", r"int32_t weather; \g<0>"),
            (r"FIELD_STRUCT\(VillageWorld, players", r"FIELD(VillageWorld, weather, 0, 9), \g<0>"),
        ):
            changes = 0
            for path in (tree / "shared/modes").rglob("*.[ch]"):
                text, count = re.subn(pattern, replacement, path.read_text(encoding="utf-8"))
                path.write_text(text, encoding="utf-8")
                changes += count
            self.assertGreater(changes, 0, f"the rules no longer have {pattern}")

        (tree / "version.c").write_text('const char build_version[] = "changed";')
        sources = [SOURCE / "client/tools/replay/main.c", tree / "version.c"]
        sources += (BIN.parent / f"assets/{name}_assets.c" for name in ("level", "solid", "village"))
        for part in ("base", "platform", "rules", "modes", "replay"):
            sources += (path for path in (tree / "shared" / part).rglob("*.c")
                        if path.parent.name not in ("web", "windows") and path.name != "qr.c")
        jansson = subprocess.check_output("pkg-config --cflags --libs jansson".split(), text=True)
        subprocess.run([*shlex.split(os.environ.get("CC", "cc")), "-I", tree, "-o", tree / "tool",
                        *sources, *shlex.split(jansson)], check=True)
        return tree / "tool"

    def test_the_fixtures_play(self):
        self.assert_plays_fixtures("caveman-replay")

    def test_replays_play_after_a_constant_changes_and_a_field_is_added(self):
        changed = self.build_changed_tool()
        self.assert_plays_fixtures(changed)

        self.run_program("caveman-bot", "--offline", "--rounds", "1", "--seed", "1",
                         "--record", ".")
        (replay,) = self.home.glob("*.cavereplay")
        self.assertEqual(self.sketches(changed, replay), self.sketches("caveman-replay", replay))
        self.run_program("caveman-replay", replay, "--verify")
        refusal = self.run_program(changed, replay, "--verify", status=4)
        self.assert_one_error(refusal, "other rules", f"by Caveman {self.version()};",
                              "this is changed")

    def test_a_replay_of_the_first_release_names_two_versions(self):
        refusal = self.run_program("caveman-replay", FIXTURES / "versus-1.cavereplay", "--verify",
                                   status=4)
        self.assertRegex(self.version(), r"^\d+\.\d+\.\d+\+[0-9a-f]{8}$")
        self.assert_one_error(refusal, "by Caveman 1.0.0;", f"this is {self.version()}")


if __name__ == "__main__":
    unittest.main()
