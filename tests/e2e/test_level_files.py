"""Level files as their makers meet them: through --check, and in the folder of levels."""

import json
import unicodedata
import unittest

from pictures import MAP
from programs import ProgramTest

FOLDER = ".local/share/caveman/levels/"


class LevelFileTest(ProgramTest):
    def write(self, name, content):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
        return name

    def check(self, content, status=0):
        return self.run_program("caveman-server", "--check", self.write("cave.json", content),
                                status=status)

    def test_notes_are_kept_whole(self):
        notes = {"$schema": "level.schema.json", "author": "Ugg", "description": "Low.\n" * 200}
        for level in (notes, {**MAP, **notes}):
            checked = self.check(level)
            self.assertLessEqual(notes.items(), checked.objects()[0].items())
            self.assertEqual(self.check(checked.out[0]).out, checked.out)

    def test_a_doubt_goes_to_stderr_and_the_level_still_opens(self):
        checked = self.check({**MAP, "enemies": [{"name": "giant", "health": "2.000"}]})
        self.assert_one_error(checked, "warning", "cave.json", "enemies[0].health", "2.000")
        self.assertEqual(checked.objects()[0]["enemies"][-1]["health"], 2)
        self.start_server("--level", "cave.json").wait_line("2.000 is read as 2")

    def test_another_editors_map_is_told_what_it_is(self):
        tiled = {"height": 2, "width": 2, "type": "map", "tiledversion": "1.10.2", "layers": []}
        self.assert_one_error(self.check(tiled, status=1), "Tiled map", "--check ice")
        self.assert_one_error(self.check({"jsonVersion": "1.5"}, status=1), "LDtk")

    def test_a_near_miss_of_any_name_gets_a_suggestion(self):
        self.write(FOLDER + "moonlight.json", {})
        for level, meant in (({"legdes": []}, "ledges"), ({"backdrop": "vulcano"}, "volcano"),
                             ({"rocks": {"lava bomb": 1}}, "lava_bomb"),
                             ([{"spawns": [{"enemy_type": "orc"}]}], "enemyType")):
            self.assert_one_error(self.check(level, status=1), f'did you mean "{meant}"')
        for name, meant in (("medow", "meadow"), ("moonligth", "moonlight")):
            self.assert_one_error(self.run_program("caveman-server", "--check", name, status=1),
                                  f'did you mean "{meant}"')

    def test_each_bad_file_in_the_folder_is_named(self):
        files = {"a.json": "{", "b.json": '{"rain": 1}', "c.tmj": '{"tilewidth": 16}',
                 "d.json.txt": "{'grip': 1}"}
        for name, text in {**files, "notes.txt": "Not a level"}.items():
            self.write(FOLDER + name, text)
        server = self.start_server()
        self.assertEqual(server.stop(), 0)
        game = self.start("caveman-bot", "--offline", "--skill", "idle")
        game.wait_line("d.json.txt")
        for program in (server, game):
            lines = "\n".join(program.err)
            self.assertEqual([name for name in [*files, "notes.txt"] if name in lines], list(files))

    def test_accents_are_composed_as_unicode_says(self):
        letters = [chr(code) for code in [*range(0xc0, 0x3100), *range(0xac00, 0xd7a4, 97)]]
        letters = [letter for letter in letters if unicodedata.category(letter)[0] == "L"
                   and unicodedata.normalize("NFC", letter) == letter
                   and unicodedata.normalize("NFD", letter) != letter]
        names = ["".join(letters[at:at + 16]) for at in range(0, len(letters), 16)]
        for at in range(0, len(names), 8):
            some = names[at:at + 8]
            enemies = [{"name": unicodedata.normalize("NFD", name)} for name in some]
            read = self.check({**MAP, "enemies": enemies}).objects()[0]["enemies"]
            self.assertEqual([enemy["name"] for enemy in read[-len(some):]], some)


if __name__ == "__main__":
    unittest.main()
