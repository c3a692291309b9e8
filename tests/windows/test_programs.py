"""The programs in the zip, under wine, with Linux's and a browser across a cable."""

import array
import contextlib
import re
import select
import signal
import socket
import ssl
import subprocess
import threading
from http.client import HTTPConnection

import seeded
from browsers import Chromium
from lan import HERE, HOST, PORT, main
from programs import PATIENCE, SOURCE, wait_until
from wine import BUILD, DATA, SETTINGS, UNZIPPED, USER, WINE, WindowsTest

SYSTEM_DLLS = {"advapi32", "bcrypt", "crypt32", "gdi32", "imm32", "iphlpapi", "kernel32", "msvcrt",
               "ole32", "oleaut32", "setupapi", "shell32", "user32", "version", "winmm", "ws2_32"}
LONG = ("--seed", "3", "--level", "volcano", "--record", "match")


def start_tls_proxy(test, certificate, key, server):
    """Returns its port on loopback."""
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)
    listener = socket.create_server(("127.0.0.1", 0))
    test.addCleanup(listener.close)

    def relay(caller):
        with (contextlib.suppress(OSError), tls.wrap_socket(caller, server_side=True) as outer,
              socket.create_connection(server) as inner):
            while data := (source := select.select([outer, inner], [], [])[0][0]).recv(1 << 16):
                (inner if source is outer else outer).sendall(data)

    def accept():
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=relay, args=listener.accept()[:1], daemon=True).start()

    threading.Thread(target=accept, daemon=True).start()
    return listener.getsockname()[1]


class ZipTest(WindowsTest):
    def test_each_program_stands_alone_and_says_what_it_is(self):
        version = self.run_program("caveman", "--version").out[0].split()[1]
        for name in ("caveman", "caveman-server", "caveman-bot", "caveman-replay"):
            exe = UNZIPPED / f"{name}.exe"
            headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", exe], text=True)
            dlls = {dll.lower() for dll in re.findall(r"DLL Name: (.*)\.(?i:dll)", headers)}
            self.assertEqual(dlls - SYSTEM_DLLS, set())
            self.assertIn("(Windows GUI)" if name == "caveman" else "(Windows CUI)", headers)
            self.assertIn("Entry: ID: 0x00000e", headers)  # a group of icons
            self.assertIn(f"ProductVersion\0{version.split('+')[0]}".encode("utf-16-le"),
                          exe.read_bytes())
            self.assertEqual(self.run_exe(name, "--version").out, [f"{name} {version}"])
        self.assertEqual(list(UNZIPPED.rglob("*.dll")), [])
        for licence in (UNZIPPED / "licences").iterdir():
            self.assertRegex(licence.read_text(encoding="utf-8"), "(?i)copyright|public.domain")

    def test_bad_input_gets_the_same_words_as_on_linux(self):
        (self.home / f"{USER}.json").write_text("{")
        for status, *arguments in ((2, "--prot"), (2, "--port"), (2, "--json=1"), (2, "-x"),
                                   (2, "--json", "--", USER), (2, "--seed", "99999999999999999999"),
                                   (1, "--check", f"{USER}.json"), (1, "--check", "missing"),
                                   (1, "--check", ".")):
            with self.subTest(arguments):
                self.assertEqual(self.run_exe("caveman-server", *arguments, status=status).err,
                                 self.run_program("caveman-server", *arguments, status=status).err)

    def test_seeded_matches_give_the_worlds_and_pixels_of_linux(self):
        for level in sorted((SOURCE / "assets/levels").glob("*.json")):
            name = level.stem.lstrip("0123456789-")
            is_village = '"village"' in level.read_text(encoding="utf-8")
            modes = ["village"] if is_village else ["versus", "survival"]
            for mode in ["journey"] if name.startswith("stage") else modes:
                match = ("--offline", "--mode", mode, "--level", name, "--seed", "1")
                windows = self.start_exe("caveman-bot", *match, "--record", USER)
                linux = self.run_program("caveman-bot", *match)
                self.assert_exits(windows, 0)
                self.assertIn("hash", linux.out[-1])
                self.assertEqual(windows.out, linux.out)
        for replay in (self.home / USER).iterdir():  # which runs each tick again, and compares
            self.run_program("caveman-replay", replay, "--verify")

        keys = seeded.mash(600)
        for mode, level in seeded.MATCHES:
            options = seeded.options_for(mode, level)
            frames = subprocess.check_output([WINE, BUILD / "tests/play_seeded.exe", *options],
                                             input="\n".join(map(str, keys)), text=True,
                                             env=self.wine.env).splitlines()
            subprocess.run(["rm", "-rf", SETTINGS, DATA], check=True)
            self.assertEqual([int(frame.split()[0]) for frame in frames],
                             seeded.on_desktop(self, options, keys).pixels)


class GameTest(WindowsTest):
    def play_until_both_have_crossed(self, first, second):
        """Each starts on their own side, so both must have run for this to hold."""
        for game, key in ((first, "d"), (second, "a")):
            game.wait_screen("lobby")
            game.display.xdotool("key", "Return", "keydown", key)
        wait_until(lambda: any(world["players"][0]["x"] > 170 and world["players"][1]["x"] < 150
                               for world in self.recorded_worlds("match")), "both to cross")

    def test_it_hosts_a_linux_game_which_finds_it(self):
        windows = self.start_windows_game("--host", "--name", USER, *LONG)
        windows.wait_screen("lobby")
        [found] = self.run_program("caveman", "--list", prefix=self.on_host).objects()
        self.assertEqual((found["name"], found["address"], found["compatible"]), (USER, HERE, True))
        linux = self.start_game("--join", HERE, prefix=self.on_host)
        self.play_until_both_have_crossed(windows, linux)
        self.assertEqual(len(list(DATA.rglob("server.key"))), 1)

    def test_it_finds_and_joins_a_linux_game_and_keeps_the_users_files(self):
        linux = self.start_game("--host", "--name", "Ugg", *LONG, prefix=self.on_host)
        linux.wait_screen("lobby")
        [found] = self.run_exe("caveman", "--list").objects()
        self.assertEqual((found["name"], found["address"]), ("Ugg", HOST))
        windows = self.start_windows_game("--join", HOST, "--name", USER)
        self.play_until_both_have_crossed(linux, windows)
        windows.press("F11")  # full screen, which is a setting
        wait_until((SETTINGS / "settings.json").exists, "the settings")
        windows.press("alt+F4")
        self.assertEqual(windows.exe.popen.wait(PATIENCE), 0)
        [replay] = (DATA / "replays").iterdir()
        kept = self.run_exe("caveman-replay", "--ticks",
                            rf"C:\users\{USER}\AppData\Local\Caveman\replays\{replay.name}")
        wait_until(lambda: kept.objects()[-1] in self.recorded_worlds("match"), "the same world")
        self.assertIn(USER.encode(), replay.read_bytes())

    def test_a_browser_joins_it(self):
        windows = self.start_windows_game("--host", *LONG)
        windows.wait_screen("lobby")
        tab = Chromium(self, prefix=self.on_host).open(f"http://{HERE}:{PORT}/")
        tab.wait_screen("lobby")
        windows.process.wait_line("webrtc")
        self.start_match(tab, lambda: tab.press("Enter"), lambda: windows.press("Return"))

        def has_crossed():
            tab.hold("KeyA", False)  # a busy machine may lose the connection, and the key with it
            tab.hold("KeyA", True)
            tab.frames(30)
            return any(world["players"][1]["x"] < 150 for world in self.recorded_worlds("match"))

        wait_until(has_crossed, "the browser to cross")

    def test_a_match_goes_on_while_the_window_is_dragged(self):
        server = self.serve("--mode", "village", "--record", "match")
        windows = self.start_windows_game("--join", HOST)
        windows.wait_screen("lobby")
        self.join_bot("--skill", "idle")
        windows.press("Return")
        windows.wait_screen("game")

        def place():
            return self.display.xdotool("getwindowgeometry", windows.window)

        before = place()
        self.display.xdotool("mousemove", "--window", windows.window, 100, 12, "mousedown", 1)
        wait_until(lambda: self.display.xdotool("mousemove_relative", 3, 1) or place() != before,
                   "the window to move")
        began = len(self.recorded_worlds("match"))
        wait_until(lambda: len(self.recorded_worlds("match")) > began + 300
                   or server.objects(event="leave"),
                   "five seconds of the match")
        self.assertEqual(server.objects(event="leave"), [])

    def test_it_speaks_the_users_language_with_the_letters_in_the_zip(self):
        windows = self.start_windows_game("--host", "--bind", "127.0.0.1",
                                          env=self.in_locale("ja_JP.UTF-8"))
        windows.process.wait_line("language: ja")
        windows.wait_screen("lobby")
        page = HTTPConnection("127.0.0.1", PORT, timeout=PATIENCE)
        self.addCleanup(page.close)
        page.request("GET", "/glyphs/ja.bin")
        self.assertEqual(page.getresponse().read(), (UNZIPPED / "glyphs/ja.bin").read_bytes())

    def test_it_plays_sound_through_wasapi(self):
        heard = self.home / "heard"
        (self.home / ".asoundrc").write_text(
            f'pcm.!default {{ type file; slave.pcm null; format raw; file "{heard}" }}\n')
        self.start_windows_game(env={"SDL_AUDIODRIVER": "wasapi"})

        def levels():
            sound = heard.read_bytes() if heard.exists() else b""
            return set(array.array("f", sound[:len(sound) // 4 * 4]))

        wait_until(lambda: len(levels()) > 1000, "the title's music")
        self.assertLessEqual(max(map(abs, levels())), 1)


class ServerTest(WindowsTest):
    def start_windows_server(self, *arguments):
        server = self.start_exe("caveman-server", "--json", *arguments)
        server.wait_event("listening")
        return server

    def test_it_takes_commands_and_ctrl_c(self):
        server = self.start_windows_server("--control", f"{USER}.socket")
        bot = self.start("caveman-bot", f"http://{HERE}:{PORT}/", "--name", "Oona",
                         prefix=self.on_host)
        server.wait_event("join", name="Oona")
        self.assertIn("Oona", self.run_exe("caveman-server", "--control", f"{USER}.socket",
                                           "--send", "players").out[0])
        self.assert_one_error(self.run_exe("caveman-server", status=1), f"port {PORT} is taken")
        self.assert_one_error(
            self.run_exe("caveman-server", "--control", f"{USER}.socket", status=1), "is listening")
        self.assertEqual(server.stop(signal.SIGINT), 0)
        self.assert_exits(bot, 0)  # since it was told that the server is closing
        self.assertFalse((self.home / f"{USER}.socket").exists())

    def test_a_windows_bot_joins_by_websocket_when_udp_is_dropped(self):
        self.drop_udp()
        server = self.serve()
        self.start_exe("caveman-bot", HOST, "--name", USER)
        server.wait_event("join", name=USER, link="websocket")

    def test_https_needs_a_certificate_that_is_trusted_and_has_the_right_name(self):
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes",
                        "-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost",
                        "-keyout", "key", "-out", "cert"],
                       cwd=self.home, check=True, capture_output=True)
        port = start_tls_proxy(self, self.home / "cert", self.home / "key", (HOST, PORT))
        link, trusting = f"https://localhost:{port}/", {"SSL_CERT_FILE": "cert"}
        server = self.serve("--url", link)
        for address, env in ((link, {}), (f"https://127.0.0.1:{port}/", trusting)):
            self.start_exe("caveman-bot", address, env=env).wait_line("cannot be trusted")
        self.start_exe("caveman-bot", link, "--name", USER, env=trusting)
        server.wait_event("join", name=USER)

    def test_a_program_plays_through_exec(self):
        match = ("--offline", "--seed", "1", "--level", "volcano", "--exec")
        windows = self.run_exe("caveman-bot", *match, 'example_bot "as asked"')
        self.assertEqual(windows.err, ["the bot is here: as asked"])
        linux = self.run_program(
            "caveman-bot", *match, """while read -r line; do echo '{"press":["right"]}'; done""")
        self.assertEqual(windows.out, linux.out)
        quitter = self.run_exe("caveman-bot", *match, "example_bot quit", status=1)
        self.assertIn("exited with status 7", quitter.err[-1])

    def test_a_contest_outlasts_programs_that_misbehave(self):
        for manner, fault in (("quit", "status 7"), ("deaf", "no answer within"),
                              ("babble", "no answer was due"), ("shout", "MB to stderr")):
            with self.subTest(manner):
                bot = self.run_exe("caveman-bot", "--offline", "--contest", f"example_bot {manner}",
                                   "--contest", "example_bot")
                self.assertEqual([(line["command"], line["wins"]) for line in bot.objects()],
                                 [("example_bot", 2), (f"example_bot {manner}", 0)])
                self.assertIn(fault, "\n".join(bot.err))


if __name__ == "__main__":
    main()
