"""A level with pictures, in a browser that has never seen it."""

import json

import pictures
from lan import BrowserTest, main
from programs import wait_until

SKY = """(canvas => canvas.getContext('2d').getImageData(4, canvas.height / 2, 1, 1).data.join())(
    document.querySelector('canvas'))"""


class PicturesTest(BrowserTest):
    def test_they_come_over_either_link_and_the_level_can_be_kept(self):
        level = pictures.arena(backdrop=pictures.plain(4, 3, bytes([10, 200, 30])),
                               ground=pictures.noise(300))
        (self.home / "moon.json").write_text(json.dumps({**json.loads(level), "rain": 200}))
        self.serve("--level", "moon.json", "--rounds", "1")
        self.join("#link=websocket&watch").close()
        tab = self.join()
        self.join_bot("--skill", "hard")
        self.start_match(tab, lambda: tab.press("Enter"))
        wait_until(lambda: tab.run(SKY) == "10,200,30,255", "the backdrop")
        tab.wait_screen("result")
        kept = wait_until(lambda: tab.press("KeyV") or tab.stored("levels/moon.json"), "the level")
        self.assertEqual(json.loads(kept)["pictures"], json.loads(level)["pictures"])


if __name__ == "__main__":
    main()
