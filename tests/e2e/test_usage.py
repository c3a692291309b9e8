"""What the headless programs say to --help, and to a command line that is wrong."""

import re
import unittest

from programs import SOURCE, ProgramTest

PROGRAMS = ("caveman-server", "caveman-bot", "caveman-replay")


class UsageTest(ProgramTest):
    def test_help_and_version_print_to_stdout_and_write_no_file(self):
        for program in PROGRAMS:
            for option, expected in (("--help", f"Usage: {program}"), ("--version", program)):
                with self.subTest(program=program, option=option):
                    process = self.run_program(program, "--log", "log.txt", option)
                    self.assertTrue(process.out[0].startswith(expected), process)
                    self.assertEqual(process.err, [])
                    self.assertEqual(list(self.home.iterdir()), [])

    def test_the_manual_has_every_option(self):
        manual = (SOURCE / "docs/programs.md").read_text(encoding="utf-8")
        for program in PROGRAMS:
            options = re.findall(r"--[a-z-]+", "\n".join(self.run_program(program, "--help").out))
            self.assertEqual([option for option in options if option not in manual], [])

    def test_wrong_usage_is_one_line_that_names_it(self):
        cases = [(program, ["--frobnicate"], "--frobnicate") for program in PROGRAMS] + [
            ("caveman-server", ["--port", "99999"], "99999"),
            ("caveman-server", ["--port"], "--port needs a value"),
            ("caveman-server", ["--rounds", "0"], "--rounds"),
            ("caveman-server", ["--rooms", "1e3"], "--rooms"),
            ("caveman-server", ["--seed", "-1"], "--seed"),
            ("caveman-server", ["--mode", "golf\x1b[2J\n"], "golf?[2J?"),
            ("caveman-server", ["--json=yes"], "--json takes no value"),
            ("caveman-server", ["-xy"], "-xy"),
            ("caveman-server", ["stray"], "stray"),
            ("caveman-bot", [], "address"),
            ("caveman-bot", ["127.0.0.1:99999"], "99999"),
            ("caveman-bot", ["[::1::2]:22830"], "IPv6"),
            ("caveman-bot", ["127.0.0.1", "127.0.0.2"], "127.0.0.2"),
            ("caveman-bot", ["127.0.0.1", "--count", "0"], "--count"),
            ("caveman-bot", ["127.0.0.1", "--rounds", "1"], "--offline"),
            ("caveman-bot", ["--offline", "--rounds", "0"], "--rounds"),
            ("caveman-bot", ["--offline", "--skill", "godlike"], "godlike"),
            ("caveman-bot", ["--offline", "--spectate"], "--spectate"),
            ("caveman-bot", ["--offline", "127.0.0.1"], "127.0.0.1"),
            ("caveman-replay", [], "cavereplay"),
            ("caveman-replay", ["one", "--", "--two"], "--two"),
            ("caveman-replay", ["one", "--ticks", "--verify"], "not both"),
        ]
        for program, arguments, word in cases:
            with self.subTest(program=program, arguments=arguments):
                process = self.run_program(program, *arguments, status=2)
                self.assert_one_error(process, word)
                self.assertEqual(process.out, [])

    def test_the_log_is_appended_to_with_times_and_levels(self):
        for _ in range(2):
            self.run_program("caveman-replay", "missing", "--log", "log.txt", status=1)
        log = (self.home / "log.txt").read_text(encoding="utf-8")
        self.assertEqual(len(re.findall(r"^\d{4}-\S+T\S+Z error .*missing", log, re.M)), 2, log)

    def test_a_log_that_cannot_be_opened_is_named(self):
        process = self.run_program("caveman-bot", "--offline", "--log", "no/log.txt", status=1)
        self.assert_one_error(process, "no/log.txt")


if __name__ == "__main__":
    unittest.main()
