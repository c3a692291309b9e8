"""What `cmake --install` installs, and whether the man pages keep up with the programs."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from programs import BIN


def options_in(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


class InstallTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="caveman install ")
        self.addCleanup(folder.cleanup)
        self.prefix = Path(folder.name)
        subprocess.run(
            ["cmake", "--install", BIN.parent, "--prefix", self.prefix],
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def test_each_program_has_a_man_page_with_all_its_options(self):
        programs = sorted(BIN.iterdir())
        self.assertGreaterEqual(len(programs), 3)
        for program in programs:
            with self.subTest(program.name):
                usage = subprocess.check_output(
                    [self.prefix / "bin" / program.name, "--help"], cwd="/", text=True
                )
                page = (self.prefix / f"share/man/man6/{program.name}.6").read_text()
                self.assertIn("--version", options_in(usage))
                self.assertEqual(options_in(usage) - options_in(page.replace("\\-", "-")), set())

    @unittest.skipUnless((BIN / "caveman").exists(), "needs the game")
    def test_the_desktop_entry_is_translated(self):
        entry = self.prefix / "share/applications/caveman.desktop"
        self.assertRegex(entry.read_text(encoding="utf-8"), r"\nComment\[zh_CN\]=[^\x00-\x7f]")

    def test_the_schema_of_levels_is_installed(self):
        schema = self.prefix / "share/caveman-server/level.schema.json"
        self.assertIn("definitions", schema.read_text(encoding="utf-8"))


if __name__ == "__main__":
    unittest.main()
