"""The page's files: those that people write, and those that two tabs share."""

import json
import unicodedata

from lan import BrowserTest, main
from programs import wait_until


class FilesTest(BrowserTest):
    def open(self, link):
        tab = self.chromium.open(link)
        tab.wait_screen("title")
        return tab

    def test_two_tabs_each_keep_their_settings_and_a_decomposed_name_is_whole(self):
        name = "é" * 16
        link = self.serve_folder()
        first = self.open(link)
        second = self.open(link)

        def settings():
            return json.loads(first.stored("settings.json") or "{}")

        second.go_to("settings")
        second.press("Enter")
        second.call("Input.insertText", text=unicodedata.normalize("NFD", name))
        second.press("Enter")
        wait_until(lambda: settings().get("name") == name, "the whole name")

        first.call("Page.bringToFront")
        first.go_to("settings")
        first.press("ArrowDown", "Enter")
        first.call("Input.insertText", text="Grug")
        first.press("Enter")
        wait_until(lambda: settings()["second_name"] == "Grug", "the other name")
        self.assertEqual(settings()["name"], name)


if __name__ == "__main__":
    main()
