"""The editor in the page, worked with a finger alone."""

import json

from lan import BrowserTest, main
from programs import SOURCE, wait_until

MENU, UNDO, SAVE = (30, 12), (80, 12), (220, 12)
LOOK = (270, 226)


class EditorTest(BrowserTest):
    def test_an_arena_is_drawn_given_a_picture_and_downloaded_and_outlives_a_reload(self):
        saved = self.home / "saved"
        tab = self.chromium.open(self.serve_folder(), phone=(844, 390))
        self.chromium.call("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(saved))
        tab.call("Page.setInterceptFileChooserDialog", enabled=True)

        def tap_to(place, screen):
            tab.tap(place)
            tab.wait_screen(screen)

        def stroke(*places):
            for place in (*places, None):
                tab.touch(1, place)
                tab.frames()

        tab.wait_screen("title")
        tap_to((160, 144), "make a level")
        tap_to((160, 50), "editor")
        stroke((21, 173), (50, 173), (81, 173))
        stroke((50, 173), (50, 150), (50, 137))  # which in a menu would scroll
        tab.tap((250, 172), UNDO)

        tap_to(LOOK, "table")
        tap_to((100, 134), "choose picture")
        tab.tap((100, 108))
        asked = wait_until(lambda: tab.events("Page.fileChooserOpened"), "the browser's picker")
        tab.call("DOM.setFileInputFiles", backendNodeId=asked[0]["backendNodeId"],
                 files=[str(SOURCE / "assets/packaging/icon-64.png")])
        tab.wait_screen("table")
        tap_to((160, 20), "editor")
        tap_to(MENU, "editor menu")

        tab.reload()
        tab.wait_screen("title")
        tap_to((160, 144), "make a level")
        tap_to((160, 102), "editor")
        tap_to(MENU, "editor menu")
        tab.tap((100, 134))
        file = wait_until(lambda: next(saved.glob("my-arena.json"), None), "the download")
        wait_until(lambda: file.read_text().endswith("}\n"), "all of it")
        level = json.loads(file.read_text())
        self.assertEqual(level["ledges"], [{"x": 20, "y": 136, "w": 60}])
        self.assertEqual(list(level["pictures"]), ["ground"])

        tap_to((100, 69), "editor")
        tab.tap(SAVE)
        self.assertEqual(tab.stored("levels/my-arena.json"), file.read_bytes())
        tap_to("start", "game")
        tap_to("start", "editor")


if __name__ == "__main__":
    main()
