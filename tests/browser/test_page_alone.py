"""The page on a static host: controls, typing, sound, files, and browsers that lack things."""

import itertools
import json
import subprocess

from browsers import SIDEWAYS, UPRIGHT
from lan import BrowserTest, main
from programs import SOURCE, wait_until

BUTTONS = ["left", "right", "up", "down", "a", "b", "c", "start"]
OLD_REPLAY = SOURCE / "tests/fixtures/versus-1.cavereplay"
FILL_STORAGE = """
    for (let size = 1 << 20, count = 0; size >= 1;) {
      try { localStorage['other' + count++] = 'x'.repeat(size); } catch { size >>= 1; }
    }"""


class PageAloneTest(BrowserTest):
    def setUp(self):
        super().setUp()
        self.link = self.serve_folder()

    def open(self, **options):
        tab = self.chromium.open(self.link, **options)
        tab.wait_screen("title")
        return tab

    def play_here(self, tab):
        tab.press("ArrowDown")
        for screen in ("play here", "play here", "lobby", "game"):
            tab.press("Enter")
            tab.wait_screen(screen)

    def rename(self, tab, name):
        """From the title screen, and back to it."""
        tab.go_to("settings")
        tab.press("Enter")
        tab.call("Input.insertText", text=name)
        tab.press("Enter", "Escape")
        tab.wait_screen("title")

    def hand_over(self, tab, path):
        for kind in ("dragEnter", "dragOver", "drop"):
            tab.call("Input.dispatchDragEvent", type=kind, x=100, y=100,
                     data={"items": [], "files": [str(path)], "dragOperationsMask": 1})

    def assert_laid_out(self, tab, size, insets):
        tab.turn(size)
        tab.call("Emulation.setSafeAreaInsetsOverride", insets=insets)
        tab.frames(3)
        boxes = {name: tab.box(f"[data-button={name}]") for name in BUTTONS}
        boxes["picture"] = tab.box("canvas")
        for name, box in boxes.items():
            self.assertGreaterEqual(min(box["width"], box["height"]), 48, name)
            self.assertGreaterEqual(box["left"], insets.get("left", 0), name)
            self.assertGreaterEqual(box["top"], insets.get("top", 0), name)
            self.assertLessEqual(box["right"], size[0] - insets.get("right", 0), name)
            self.assertLessEqual(box["bottom"], size[1] - insets.get("bottom", 0), name)
        for (name, one), (other_name, other) in itertools.combinations(boxes.items(), 2):
            self.assertTrue(one["right"] <= other["left"] or other["right"] <= one["left"]
                            or one["bottom"] <= other["top"] or other["bottom"] <= one["top"],
                            f"{name} overlaps {other_name} at {size}")
        self.assertAlmostEqual(boxes["picture"]["width"] / boxes["picture"]["height"], 4 / 3, 2)

    def test_the_controls_fit_beside_the_picture_and_nothing_moves(self):
        tab = self.open(phone=UPRIGHT)
        for playing in (False, True):
            if playing:
                self.play_here(tab)
            self.assert_laid_out(tab, (320, 568), {})
            self.assert_laid_out(tab, (568, 320), {})
            self.assert_laid_out(tab, UPRIGHT, {"top": 47, "bottom": 34})
            self.assert_laid_out(tab, SIDEWAYS, {"left": 47, "right": 47, "bottom": 21})
        self.assertEqual(tab.run("document.querySelector('[data-button=up]').ariaLabel"), "Jump")
        self.assertEqual(tab.run("document.querySelectorAll('canvas').length"), 1)

        tab.call("Input.synthesizePinchGesture", x=420, y=200, scaleFactor=2,
                 gestureSourceType="touch")
        tab.call("Input.synthesizeScrollGesture", x=420, y=300, yDistance=-200,
                 gestureSourceType="touch")
        tab.call("Input.synthesizeTapGesture", x=60, y=40, tapCount=2, gestureSourceType="touch")
        self.assertEqual(tab.run("[visualViewport.scale, scrollY, getSelection().toString()]"),
                         [1, 0, ""])

    def test_a_local_match_pauses_out_of_sight_and_for_start(self):
        tab = self.open(phone=SIDEWAYS)
        self.play_here(tab)
        tab.set_hidden(True)
        tab.set_hidden(False)
        tab.wait_screen("pause")
        tab.tap("start")
        tab.wait_screen("game")

    def test_a_name_is_typed_on_the_phones_keyboard_and_outlasts_a_reload(self):
        tab = self.open(phone=UPRIGHT)
        tab.go_to("settings")
        tab.tap("a")
        self.assertEqual(tab.run("document.activeElement.tagName"), "INPUT")
        tab.call("Input.insertText", text="<b>x")
        tab.press("Backspace")
        tab.call("Input.imeSetComposition", text="dongxue", selectionStart=7, selectionEnd=7)
        tab.frames()
        tab.call("Input.insertText", text="洞穴")
        tab.run("document.querySelector('form button').click()")
        tab.wait_screen("settings")
        self.assertIn("<b>洞穴", tab.stored("settings.json").decode())

        tab.reload()
        tab.wait_screen("title")
        tab.go_to("settings")
        tab.press("Enter")
        self.assertEqual(tab.run("document.activeElement.value"), "<b>洞穴")
        self.assertIsNone(tab.run("document.querySelector('b')"))

    def test_sound_starts_at_the_first_touch_and_menus_are_tapped(self):
        tab = self.open(phone=SIDEWAYS, first="""
            const real = AudioBuffer.prototype.getChannelData;
            AudioBuffer.prototype.getChannelData = function (side) {
              const samples = real.call(this, side);
              queueMicrotask(() => { window.heard ||= samples.some(sample => sample !== 0); });
              return samples;
            };""")
        self.assertIsNone(tab.run("window.heard"))
        tab.tap((160, 110))
        self.assertNotEqual(tab.screen(), "title")
        tab.wait("window.heard")

    def test_imported_progress_is_kept_and_the_journey_is_tapped_into(self):
        tab = self.open(phone=SIDEWAYS)
        self.hand_over(tab, SOURCE / "tests/fixtures/journey-1.json")
        tab.wait("'caveman/journey.json' in localStorage")
        tab.reload()
        tab.wait_screen("title")
        tab.tap((160, 80))
        tab.wait_screen("journey")
        tab.tap((181, 153))  # the fourth stage, where that progress leaves him
        tab.wait_screen("game")

    def test_a_gamepad_works_the_menus(self):
        tab = self.open(first="""
            window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({})) };
            pad.buttons.forEach(button => { button.pressed = false; });
            navigator.getGamepads = () => [null, pad];""")
        tab.run("pad.buttons[0].pressed = true")
        tab.wait_screen("journey")
        tab.run("pad.buttons[1].pressed = true")
        tab.wait_screen("title")
        tab.run("pad.buttons[0].pressed = false; pad.axes[1] = -1")
        tab.frames(1)
        tab.run("pad.axes[1] = 0; pad.buttons[0].pressed = true")
        self.assertNotEqual(wait_until(lambda: {tab.screen()} - {"title"}, "a row"), {"journey"})

    def test_a_pad_is_named_in_its_own_letters(self):
        """It compares the bright pixels of the hints at the bottom."""
        def hints(name):
            tab = self.open(first="""
                window.pad = { id: %s, axes: [0, 0], buttons: [{ pressed: false }] };
                navigator.getGamepads = () => [pad];""" % json.dumps(name))
            tab.turn((640, 480), density=1)
            tab.run("pad.buttons[0].pressed = true")
            tab.wait_screen("journey")
            tab.frames()
            return tab.run("""Array.from(document.querySelector('canvas').getContext('2d')
                .getImageData(0, 225, 320, 12).data.filter((_, i) => i % 4 === 1),
                green => Number(green > 190)).join('')""")
        xbox = hints("Xbox 360 Controller (XInput STANDARD GAMEPAD)")
        self.assertEqual(hints("Some pad (Vendor: 1234 Product: 5678)"), xbox)
        self.assertNotEqual(hints("Pro Controller (Vendor: 057e Product: 2009)"), xbox)

    def test_the_picture_fills_the_window_evenly_and_alt_enter_fills_the_screen(self):
        tab = self.open()
        tab.turn((900, 700), density=1)
        tab.wait("document.querySelector('canvas').width === 960")
        self.assertEqual(tab.box("canvas")["width"], 900)
        tab.call("Input.dispatchKeyEvent", type="keyDown", code="Enter", key="Enter", modifiers=1,
                 windowsVirtualKeyCode=13)
        tab.wait("document.fullscreenElement !== null")
        self.assertEqual(tab.screen(), "title")

    def test_a_replay_is_opened_as_a_file_and_saved_again(self):
        saved = self.home / "saved"
        tab = self.open()
        self.chromium.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(saved))
        self.hand_over(tab, OLD_REPLAY)
        tab.wait_screen("viewer")
        tab.reload()
        tab.wait_screen("title")
        tab.go_to("replays")
        tab.press("KeyT")
        copy = wait_until(lambda: next(saved.glob("*.cavereplay"), None), "the download")
        wait_until(lambda: copy.read_bytes() == OLD_REPLAY.read_bytes(), "the same bytes")

    def test_a_clip_is_a_download(self):
        clip = self.home / "saved/caveman.gif"
        tab = self.open()
        self.chromium.call("Browser.setDownloadBehavior", behavior="allow",
                           downloadPath=str(clip.parent))
        self.hand_over(tab, OLD_REPLAY)
        tab.wait_screen("viewer")
        tab.press("KeyC", "ArrowRight", "KeyC")
        wait_until(clip.exists, "the download")
        delays = subprocess.check_output(["identify", "-format", "%T ", clip]).split()
        self.assertGreaterEqual(sum(map(int, delays)), 500)

    def test_a_level_and_a_skin_are_kept_and_rubbish_is_not(self):
        tab = self.open()
        level = json.loads((SOURCE / "assets/levels/1-volcano.json").read_text())
        (self.home / "mine.json").write_text(json.dumps({**level, "name": "mine"}))
        (self.home / "rubbish.json").write_bytes(bytes(range(256)))
        skin = next((SOURCE / "tests/fixtures").rglob("*.bmp"))
        (self.home / "short.bmp").write_bytes(skin.read_bytes()[:200])
        for path in (self.home / "rubbish.json", self.home / "short.bmp", self.home / "mine.json",
                     skin):
            self.hand_over(tab, path)
        tab.wait("'caveman/settings.json' in localStorage")  # which names the skin
        tab.wait_screen("install level")
        tab.press("ArrowDown", "Enter")
        self.assertEqual([name.split("/")[0] for name in tab.stored_names()],
                         ["levels", "settings.json", "skins"])

    def test_blocked_storage_is_told_and_the_game_plays_on(self):
        tab = self.open(first="""
            for (const name of ['localStorage', 'sessionStorage']) {
              Object.defineProperty(window, name, {
                get() { throw new DOMException('Access is denied', 'SecurityError'); } });
            }""")
        self.assertIn("blocks storage", tab.words())
        self.play_here(tab)

    def test_full_storage_gives_up_old_replays_and_nothing_else(self):
        tab = self.open()
        tab.run("localStorage['caveman/replays/old.cavereplay'] = '1:' + 'x'.repeat(3000);"
                "localStorage['caveman/replays/kept/dear.cavereplay'] = '1:' + 'x'.repeat(3000);"
                + FILL_STORAGE)
        self.rename(tab, "Ann")
        self.assertIn(b"Ann", tab.stored("settings.json"))
        self.assertIsNone(tab.stored("replays/old.cavereplay"))

        tab.run(FILL_STORAGE.replace("other", "more"))
        tab.reload()
        tab.wait_screen("title")
        self.rename(tab, "Annabellissima")
        self.assertIn(b'"Ann"', tab.stored("settings.json"))
        self.assertEqual(tab.stored("replays/kept/dear.cavereplay"), b"x" * 3000)
        tab.reload()
        tab.wait_screen("title")
        self.play_here(tab)

    def test_a_lost_request_is_tried_again_but_not_for_ever(self):
        lose = """
            const real = fetch, loads = sessionStorage.loads = +(sessionStorage.loads ?? 0) + 1;
            window.fetch = (...args) => loads <= %d ? Promise.reject(TypeError()) : real(...args);
        """
        self.assertEqual(self.open(first=lose % 1).run("sessionStorage.loads"), "2")
        tab = self.chromium.open(self.link, first=lose % 99)
        wait_until(lambda: "could not be loaded" in (tab.words() or ""), "the message")

    def test_a_browser_without_webassembly_is_told(self):
        tab = self.chromium.open(self.link, first="delete window.WebAssembly")
        wait_until(lambda: "needs WebAssembly" in (tab.words() or ""), "the message")


if __name__ == "__main__":
    main()
