"""The language that the real game starts in, and the letters that an installed one has."""

import subprocess
import unittest
from urllib.request import ProxyHandler, build_opener

from desktop import GameTest
from programs import BIN


class LanguageTest(GameTest):
    def test_it_follows_the_system_as_gettext_does_unless_it_is_told(self):
        for variables, options, code in (
                ({"LANG": "zh_CN.UTF-8"}, (), "zh-CN"),
                ({"LANG": "ru_RU", "LC_ALL": "de_AT.UTF-8"}, (), "de"),
                ({"LANG": "ru_RU", "LANGUAGE": "tlh:pt"}, (), "pt-BR"),
                ({"LANG": "ru_RU", "LC_MESSAGES": "C"}, (), "en"),
                ({"LANG": "ru_RU"}, ("--lang", "ja"), "ja")):
            with self.subTest(code):
                game = self.run_unseen("--frames", 1, "--log", "/dev/stdout", *options, env={
                    "LANGUAGE": "", "LC_ALL": "", "LC_MESSAGES": "", **variables})
                said = [line.split()[-1] for line in game.out if "language: " in line]
                self.assertEqual(["en", *said][-1], code)

    def test_an_unknown_language_is_wrong_usage(self):
        self.assert_one_error(self.run_unseen("--lang", "tlh", status=2), "zh-CN")

    def test_each_package_finds_its_own_chinese_letters(self):
        built = BIN.parent / "share/caveman/glyphs/4e.bin"
        if not built.exists():
            self.skipTest("the build found no Chinese font")
        for component, program in (("game", "caveman"), ("server", "caveman-server")):
            prefix = self.home / component
            subprocess.run(["cmake", "--install", BIN.parent, "--prefix", prefix, "--component",
                            component], check=True, stdout=subprocess.DEVNULL)
            link = self.home / program
            link.symlink_to(prefix / "bin" / program)
            if component == "game":
                host = self.start(link, "--host", "--bind", "127.0.0.1", "--port", 0, "--log",
                                  "/dev/stdout", env={"SDL_VIDEODRIVER": "dummy"})
                address = host.wait_line("hosting on").split()[-1]
            else:
                host = self.start(link, "--bind", "127.0.0.1", "--port", 0, "--json")
                address = f"127.0.0.1:{host.wait_event('listening')['port']}"
            with build_opener(ProxyHandler({})).open(f"http://{address}/glyphs/4e.bin") as answer:
                self.assertEqual(answer.read(), built.read_bytes())


if __name__ == "__main__":
    unittest.main()
