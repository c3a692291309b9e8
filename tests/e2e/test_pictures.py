"""Levels with pictures as files: gathering them into a pack, and refusing a stranger's worst."""

import json
import unittest

import pictures
from programs import BIN, SOURCE, ProgramTest

RED = pictures.plain(4, 4, b"\xff\0\0")


class PicturesTest(ProgramTest):
    def check(self, text, status=0):
        (self.home / "maps").mkdir(exist_ok=True)
        (self.home / "maps/moon.json").write_text(text, "utf-8")
        return self.run_program("caveman-server", "--check", "maps/moon.json", status=status)

    def test_files_beside_a_level_become_one_pack_that_needs_none_of_them(self):
        level = {**pictures.MAP, "Pictures": {"ground": "红 1.PNG", "Towers": {"Sling": "红 1.PNG"}}}
        self.assert_one_error(self.check(json.dumps(level), status=1), "pictures.ground", "红 1.PNG")
        (self.home / "maps/红 1.PNG").write_bytes(RED)
        pack = self.check(json.dumps(level))
        red = pictures.inside(RED)
        self.assertEqual(pack.objects(format=2)[0]["pictures"],
                         {"ground": red, "towers": {"sling": red}})
        (self.home / "maps/红 1.PNG").unlink()
        self.assertEqual(self.check(pack.out[0]).out, pack.out)

    def test_no_name_leads_out_of_the_levels_own_folder(self):
        self.check("{}")
        for name in ("private.png", "maps/notes.txt"):
            (self.home / name).write_bytes(RED)
        (self.home / "maps/link.png").symlink_to("../private.png")
        for name in ("../private.png", str(self.home / "private.png"), "..\\private.png",
                     "C:private.png", "link.png", "notes.txt", "..", ""):
            refused = self.check(json.dumps({"pictures": {"ground": name}}), status=1)
            self.assert_one_error(refused, "a .png file beside the level")

    def test_each_level_beyond_a_limit_is_refused_by_name(self):
        for text, words in pictures.refused_levels().values():
            self.assert_one_error(self.check(text, status=1), "moon.json", words)

    def test_bombs_beside_the_pixels_are_dropped_unopened(self):
        armed = pictures.plain(4, 4, b"\xff\0\0", extra=pictures.bombs_beside_the_pixels())
        self.assertEqual(self.check(pictures.arena(ground=armed)).out,
                         self.check(pictures.arena(ground=RED)).out)

    def test_the_fixtures_are_read_as_they_were_written(self):
        for name in ("level-format-2.json", "village-format-2.json"):
            text = (SOURCE / "tests/fixtures" / name).read_text("utf-8")
            read = self.check(text).objects()[0]
            self.assertEqual(read["pictures"], json.loads(text)["pictures"])

    def test_the_server_has_no_decoder(self):
        self.assertNotIn(b"spng", (BIN / "caveman-server").read_bytes())


if __name__ == "__main__":
    unittest.main()
