"""The template has every message of the source, and each language has all of the template."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TEMPLATE = ROOT / "po/caveman.pot"


def run(*command):
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)


def lacks(catalogue, template):
    """What gettext says of the messages that are missing, untranslated or marked as doubtful."""
    compared = run("msgcmp", "--no-fuzzy-matching", catalogue, template)
    return compared.stderr if compared.returncode else ""


def entries(path):
    return run("msgcat", "--no-wrap", "--no-location", path).stdout.split("\n\n")[1:]


class Catalogues(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.scratch = Path(folder.name, "messages.pot")
        self.catalogues = sorted(ROOT.glob("po/*.po"))
        self.assertGreaterEqual(len(self.catalogues), 7)

    def test_the_template_has_just_the_messages_of_the_source(self):
        subprocess.run([ROOT / "scripts/extract-messages", self.scratch], check=True)
        found, listed = ({re.sub(r"(?m)^#.*\n", "", entry).strip() for entry in entries(path)}
                         for path in (self.scratch, TEMPLATE))
        self.assertEqual(found, listed, "run scripts/extract-messages")

    def test_each_language_has_every_message(self):
        for catalogue in self.catalogues:
            with self.subTest(catalogue.name):
                self.assertEqual(lacks(catalogue, TEMPLATE), "")

    def test_a_new_message_is_missed(self):
        self.scratch.write_text(
            TEMPLATE.read_text(encoding="utf-8") + '\nmsgid "A new one"\nmsgstr ""\n', "utf-8")
        self.assertNotEqual(lacks(self.catalogues[0], self.scratch), "")

    def test_translations_keep_the_buttons_that_a_stage_names(self):
        for catalogue in self.catalogues:
            for entry in entries(catalogue):
                english, _, translated = entry.partition("\nmsgstr")
                if 'msgctxt "level"' in english and not entry.startswith("#~"):
                    buttons = [sorted(re.findall(r"\{\w+\}", text))
                               for text in (english.partition("msgid")[2], translated)]
                    self.assertEqual(*buttons, f"{catalogue.name}: {entry}")


if __name__ == "__main__":
    unittest.main()
