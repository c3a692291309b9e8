"""What the build makes of a .po file, and what it refuses."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from programs import SOURCE

HEADER = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
"X-Language-Name: Íslenska\n"
"""
PROJECT = """
cmake_minimum_required(VERSION 3.21)
project(Translations C)
include_directories("%s")
include(cmake/targets.cmake)
include(cmake/languages.cmake)
""" % SOURCE
LIVES = 'msgid "%d life"\nmsgid_plural "%d lives"\n'


class TranslationsTest(unittest.TestCase):
    """It builds a project of the game's own rules for languages, and one new .po file."""

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        for name in ("assets", "client", "cmake", "scripts"):
            (cls.folder / name).symlink_to(SOURCE / name)
        (cls.folder / "po").mkdir()
        (cls.folder / "CMakeLists.txt").write_text(PROJECT)
        subprocess.run(["cmake", "-B", "build", "-G", "Ninja", "-DCAVEMAN_CHINESE_FONT=OFF",
                        "-DCAVEMAN_JAPANESE_FONT=OFF"], cwd=cls.folder, check=True,
                       capture_output=True)

    def build(self, text):
        (self.folder / "po/is_IS.po").write_text(text, encoding="utf-8")
        return subprocess.run(["cmake", "--build", "build"], cwd=self.folder, check=False,
                              capture_output=True, encoding="utf-8")

    def test_one_file_adds_a_language_whose_catalogue_has_no_english(self):
        built = self.build(HEADER + f"""
            msgid "%s has %d points"
            msgstr "%2$d stig: %1$s"
            {LIVES}
            msgstr[0] "eitt líf"
            msgstr[1] "%d líf"
            #, fuzzy
            msgid "Play"
            msgstr "%s vafasamt"
            """)
        self.assertEqual(built.returncode, 0, built.stdout)
        made = self.folder / "build/languages"
        self.assertIn('"is-IS", "Íslenska"', (made / "language_list.c").read_text("utf-8"))
        catalogue = (made / "is-IS.catalogue").read_bytes()
        self.assertIn("eitt líf\0%d líf\0".encode(), catalogue)
        self.assertNotRegex(catalogue, b"points|lives|vafasamt")

    def test_a_wrong_placeholder_fails_the_build(self):
        for entry in ('msgid "%s won"\nmsgstr "%d vann"',
                      'msgid "%s won"\nmsgstr "vann"',
                      'msgid "%s won"\nmsgstr "%s vann %s"',
                      'msgid "%s has %d"\nmsgstr "%d hjá %s"',
                      'msgid "%s beat %s"\nmsgstr "%2$s gegn %s"',
                      'msgid "%s beat %s"\nmsgstr "%s gegn %2$s"',
                      'msgid "%s has %zu"\nmsgstr "%2$zu hjá %1$s"',
                      'msgid "%s won"\nmsgstr "%*s vann"',
                      'msgid "%d%% done"\nmsgstr "%d% s"',
                      'msgid "Saved"\nmsgstr "Vistað %n"',
                      LIVES + 'msgstr[0] "%s líf"\nmsgstr[1] "%d líf"',
                      LIVES + 'msgstr[0] "%d líf"\nmsgstr[1] "líf"',
                      LIVES + 'msgstr[0] "%d líf"'):
            with self.subTest(entry):
                built = self.build(f"{HEADER}\n{entry}\n")
                self.assertNotEqual(built.returncode, 0)
                self.assertRegex(built.stdout, r"is_IS\.po:.*(placeholders|nplurals)")

    def test_a_language_must_have_a_name(self):
        built = self.build(HEADER.replace("X-Language-Name", "X-Other") + 'msgid "A"\nmsgstr "B"')
        self.assertIn("X-Language-Name in its own script", built.stdout)


if __name__ == "__main__":
    unittest.main()
