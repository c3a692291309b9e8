"""The WebAssembly makes the desktop's worlds and pixels."""

import seeded
from browsers import Firefox
from lan import BrowserTest, main

FRAMES = 2400


class SameGameTest(BrowserTest):
    def worlds(self, replay):
        (self.home / "match.cavereplay").write_bytes(replay)
        # This plays the inputs again here, and compares every word of every world.
        self.run_program("caveman-replay", "match.cavereplay", "--verify")
        return self.run_program("caveman-replay", "match.cavereplay", "--ticks").out

    def test_seeded_matches_in_chromium_and_firefox(self):
        link = seeded.serve_player(self)
        pages = {"Chromium": self.chromium.open(link), "Firefox": Firefox(self).open(link)}
        keys = seeded.mash(FRAMES)
        for mode, level in seeded.MATCHES:
            options = seeded.options_for(mode, level)
            desktop = seeded.on_desktop(self, options, keys)
            expected = self.worlds(desktop.replay)
            self.assertGreater(len(set(desktop.pixels)), FRAMES // 2)
            self.assertGreater(len(expected), FRAMES // 4)
            for name, page in pages.items():
                with self.subTest(browser=name, mode=mode, level=level):
                    run = seeded.in_browser(page, options, keys)
                    worlds = self.worlds(run.replay)
                    # The page is still open, so its last second has not been written.
                    self.assertGreaterEqual(len(worlds), len(expected) - 60)
                    self.assertTrue(worlds == expected[:len(worlds)], "the worlds differ")
                    differing = [frame for frame in range(FRAMES)
                                 if run.pixels[frame] != desktop.pixels[frame]]
                    self.assertEqual(differing[:10], [], f"{len(differing)} frames differ")


if __name__ == "__main__":
    main()
