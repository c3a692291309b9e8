"""A Windows machine for tests: wine, with the zip unpacked in the folder of a user whose name is
not ASCII. It shares the test's network, so `on_host` runs a Linux program across the cable."""

import os
import shutil
import subprocess
import zipfile
from pathlib import Path

from desktop import Display, Game
from lan import BrowserTest
from programs import PATIENCE, SOURCE

WINE, WINESERVER = "/usr/lib/wine/wine64", "/usr/lib/wine/wineserver"
BUILD = SOURCE / "build-windows"
PREFIX = BUILD / "wine"
USER = "穴居 Zoë"
PROFILE = PREFIX / "drive_c/users" / USER
SETTINGS, DATA = PROFILE / "AppData/Roaming/Caveman", PROFILE / "AppData/Local/Caveman"
ZIP = Path(os.environ["CAVEMAN_ZIP"])
UNZIPPED = PROFILE / "Games" / ZIP.stem

ENVIRONMENT = {"WINEPREFIX": str(PREFIX), "USER": USER, "LC_ALL": "C.UTF-8", "WINEDEBUG": "-all",
               "WINEPATH": f"Z:{BUILD}/tests",
               # It would otherwise offer to download the first two, and add to the real desktop.
               "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=d"}


class Wine:
    """Keeps wine's own services up, so that they hold no pipe of a program under test."""

    def __init__(self, test, env):
        self.env = {**env, **ENVIRONMENT}
        is_new = not (PREFIX / "ready").exists()
        PREFIX.mkdir(exist_ok=True)
        self._run(WINESERVER, "--persistent")
        test.addCleanup(self._stop)
        self._run(WINE, "wineboot")
        if is_new:  # There is no window manager, so wine draws and drags title bars itself.
            for name in ("Managed", "Decorated"):
                self._run(WINE, "reg", "add", r"HKCU\Software\Wine\X11 Driver", "/v", name,
                          "/d", "N", "/f")
            (PREFIX / "ready").touch()

    def _run(self, *command, check=True):
        subprocess.run(command, env=self.env, check=check, timeout=PATIENCE,
                       stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL)

    def _stop(self):
        self._run(WINESERVER, "--kill", check=False)
        self._run(WINESERVER, "--wait")


class WindowsTest(BrowserTest):
    def setUp(self):
        super().setUp()
        self.display = Display(self)
        self.wine = Wine(self, {**self.env, **self.display.env})
        for folder in (SETTINGS, DATA, UNZIPPED):
            shutil.rmtree(folder, ignore_errors=True)
        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(UNZIPPED.parent)

    def start_exe(self, name, *arguments, env=None):
        return self.start(WINE, UNZIPPED / f"{name}.exe", *arguments,
                          env={**self.wine.env, **(env or {})})

    def in_locale(self, name):
        """Wine takes the user's language from the locale's name, so any locale can stand in."""
        (self.home / name).symlink_to("/usr/lib/locale/C.utf8")
        return {"LOCPATH": str(self.home), "LC_ALL": name}

    def run_exe(self, name, *arguments, status=0):
        process = self.start_exe(name, *arguments)
        self.assert_exits(process, status)
        return process

    def start_windows_game(self, *arguments, env=None):
        """Its `.process` follows the log, and `.exe` is the program itself."""
        log = self.home / f"{USER}.log"
        log.write_text("")
        exe = self.start_exe("caveman", "--log", log.name, "--scale", "1", *arguments, env=env)
        tail = self.start(shutil.which("tail"), "-n", "+1", "-f", "-s", "0.1", "--pid", exe.pid,
                          log)
        game = Game(tail, self.display)
        game.exe = exe
        return game
