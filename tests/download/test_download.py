"""The Linux download, as an ordinary user, in a root that has only what a test puts there."""

import os
import re
import shutil
import subprocess
import unittest
from http.client import HTTPConnection

from desktop import Display
from programs import PATIENCE, SOURCE, ProgramTest, wait_until

GLIBC = ["libc6"]
X11 = ["libx11-6", "libxext6"]  # which every desktop has
NOBODY = 65534


def output_of(*command):
    return subprocess.check_output(command, text=True)


class DownloadTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.home.chmod(0o755)
        self.root = self.home / "root"
        for folder in ("dev", "proc", "home", "tmp", "opt/洞 cave"):
            (self.root / folder).mkdir(parents=True)
        self.unpacked, self.player_home = self.root / "opt/洞 cave", self.root / "home"
        self.player_home.chmod(0o777)
        subprocess.run(["tar", "-xf", os.environ["CAVEMAN_DOWNLOAD"], "--strip-components=1",
                        "-C", self.unpacked], check=True)

    def install(self, packages):
        """Copies those packages' libraries into the root, and any that they load."""
        files = output_of("dpkg", "--listfiles", *packages).splitlines()
        libraries = {file for file in files if re.search(r"/l(ib|d)[^/]*\.so\.\d+$", file)
                     and "/gconv/" not in file}
        libraries |= set(re.findall(r"=> (/\S+)", output_of("ldd", *libraries)))
        for library in libraries:
            copy = self.root / library.lstrip("/")
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(library, copy)
        self.assertNotRegex(" ".join(libraries),
                            "SDL|cgif|enet|jansson|ssl|crypto|sctp|websockets|freetype|upnp|libz")

    def start(self, program, *arguments, env=None):
        jail = [shutil.which("bwrap"), "--ro-bind", self.root, "/", "--dev", "/dev",
                "--bind", self.player_home, "/home", "--chdir", "/home", "--die-with-parent",
                "--clearenv", "--setenv", "HOME", "/home"]
        for name, value in (env or {}).items():
            jail += ["--setenv", name, value]
        user = {"user": NOBODY, "group": NOBODY, "extra_groups": []} if os.getuid() == 0 else {}
        return super().start(f"/opt/洞 cave/{program}", *arguments, prefix=jail, **user)

    def wait_log(self, game, pattern):
        log = self.player_home / "log"

        def find():
            self.assertTrue(game.running(), game)
            return log.exists() and re.search(pattern, log.read_text(errors="replace"))
        return wait_until(find, pattern)

    def test_it_hosts_and_plays_a_match_with_real_keys(self):
        self.install(GLIBC + X11)
        shutil.copytree("/usr/share/X11/locale", self.root / "usr/share/X11/locale")
        display = Display(self)
        game = self.start("caveman", "--host", "--bind", "127.0.0.1", "--port", "0", "--discover",
                          "127.0.0.1", "--rounds", "1", "--seed", "5", "--record", "match",
                          "--scale", "1", "--log", "log", env=display.env)
        address = self.wait_log(game, r"hosting on (\S+)\n")[1]
        self.wait_log(game, "screen: lobby")
        self.wait_log(game, "first frame")
        page = HTTPConnection(address, timeout=PATIENCE)
        self.addCleanup(page.close)
        page.request("GET", "/caveman.wasm", headers={"Accept-Encoding": "gzip"})
        self.assertGreater(len(page.getresponse().read()), 100_000)
        page.request("GET", "/glyphs/4e.bin")
        self.assertEqual(page.getresponse().status, 200)

        bot = self.start("bin/caveman-bot", address, "--skill", "hard", "--matches", "1")
        display.xdotool("search", "--name", "^Caveman$", "windowfocus", "--sync")
        display.xdotool("key", "Return", "keydown", "d")
        self.assert_exits(bot, 0)
        (result,) = bot.objects()[0]["results"]

        (replay,) = (self.player_home / "match").iterdir()
        self.assertNotEqual(replay.stat().st_uid, 0)
        reader = ("bin/caveman-replay", f"match/{replay.name}")
        wait_until(lambda: self.run_program(*reader).objects(complete=True), "the whole replay")
        self.assertEqual(self.run_program(*reader, "--verify").objects(),
                         [{"verified": True, "ticks": result["ticks"]}])
        worlds = self.run_program(*reader, "--ticks").objects()
        self.assertLess(worlds[0]["players"][0]["x"], 150)
        self.assertGreater(max(world["players"][0]["x"] for world in worlds), 170)

    def test_the_server_needs_only_glibc_and_the_game_says_what_it_lacks(self):
        self.install(GLIBC)
        server = self.start("bin/caveman-server", "--bind", "127.0.0.1", "--port", "0", "--json")
        port = server.wait_event("listening")["port"]
        self.start("bin/caveman-bot", f"127.0.0.1:{port}")
        server.wait_event("join")
        self.assert_one_error(self.run_program("caveman", status=1), "no display")

    def test_it_needs_the_glibc_that_the_manual_names(self):
        headers = output_of("objdump", "-p", *(self.unpacked / "bin").iterdir())
        for library in re.findall(r"NEEDED +(\S+)", headers):
            self.assertRegex(library, r"^(lib[cm]\.so|ld-linux)")
        newest = max(int(minor) for minor in re.findall(r"GLIBC_2\.(\d+)", headers))
        for text in (self.unpacked / "README.txt", SOURCE / "docs/building.md"):
            self.assertIn(f"glibc 2.{newest} or later", text.read_text(encoding="utf-8"))

    def test_it_can_load_what_other_desktops_have(self):
        program = (self.unpacked / "caveman").read_bytes()
        for name in ("wayland-client", "decor-0", "GL", "pulse-simple", "asound", "udev", "dbus-1"):
            self.assertTrue(f"lib{name}.so.".encode() in program, name)

    def test_each_library_that_is_linked_in_has_its_licence(self):
        build = SOURCE / "build-linux/game"
        commands = output_of("ninja", "-C", build, "-t", "commands", "caveman")
        linked = set(re.findall(r"/lib(\w+)\.a\b", commands.splitlines()[-1]))
        self.assertIn("crypto", linked)
        covered_by = {"crypto": "ssl", "z": "zlib", "png16": "png", "brotlidec": "brotli",
                      "brotlicommon": "brotli"}
        licences = {path.stem.removeprefix("lib").removesuffix("1g"): path.read_text()
                    for path in (self.unpacked / "licences").glob("*.txt")}
        for name in linked:
            ours_or_glibcs = r"caveman_|\w+_assets|build_version|language_list|rt$"
            if not re.match(ours_or_glibcs, name):
                self.assertRegex(licences.get(covered_by.get(name, name), ""), "Copyright", name)
        for common in re.findall(r"common-licenses/([\w.-]*\w)", "".join(licences.values())):
            self.assertTrue((self.unpacked / "licences" / common).is_file(), common)


if __name__ == "__main__":
    unittest.main()
