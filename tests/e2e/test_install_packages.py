"""scripts/install-packages, on a pretend system whose PATH holds only what each test puts there."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "install-packages"


class InstallPackagesTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="caveman path ")
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name)
        self.log = self.path / "log"
        self.log.touch()
        for name in ("bash", "dirname", "env", "sort"):
            (self.path / name).symlink_to(shutil.which(name))
        for name in ("cc", "cmake", "msgfmt", "ninja", "python3"):
            self.pretend(name)
        self.pretend("uname", "echo Linux")
        self.pretend("id", "echo 1000")
        self.pretend("pkg-config", '[ "$2" != libenet ] && [ "$2" != sdl2 ]')

    def pretend(self, name, script=""):
        (self.path / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.path / name).chmod(0o755)

    def run_script(self, *groups):
        done = subprocess.run(
            [SCRIPT, *groups],
            env={"PATH": str(self.path), "LOG": str(self.log)},
            capture_output=True,
            text=True,
        )
        self.assertEqual(done.stdout, "")
        return done.returncode, done.stderr

    def test_without_apt_it_prints_the_command_for_what_is_missing(self):
        for manager, command in (
            ("brew", "brew install enet\n"),
            ("pacman", "sudo pacman -S --needed enet\n"),
            ("dnf", "sudo dnf install enet-devel\n"),
        ):
            self.pretend(manager, 'echo "$@" >>"$LOG"')
            status, message = self.run_script("build")
            self.assertEqual(status, 1)
            self.assertIn(command, message)
        self.assertIn("SDL2-devel", self.run_script("build", "game")[1])
        self.assertEqual(self.log.read_text(), "")

    def test_apt_is_updated_when_it_does_not_know_a_package(self):
        self.pretend("sudo", 'SUDO=yes "$@"')
        self.pretend(
            "apt-get",
            'case "$*" in *update) echo "$SUDO update" >>"$LOG" ;;'
            ' *libenet-dev) [ -s "$LOG" ] && echo "$SUDO install" >>"$LOG" ;; esac',
        )
        self.assertEqual(self.run_script("build"), (0, "Installing: libenet-dev\n"))
        self.assertEqual(self.log.read_text(), "yes update\nyes install\n")

    def test_without_sudo_it_says_what_root_must_run(self):
        self.pretend("apt-get")
        status, message = self.run_script("build")
        self.assertEqual(status, 1)
        self.assertIn("apt-get install libenet-dev", message)

    def test_it_is_silent_when_nothing_is_missing(self):
        self.pretend("pkg-config")
        self.assertEqual(self.run_script("build"), (0, ""))


if __name__ == "__main__":
    unittest.main()
