"""`caveman --pet` on a real X server."""

import contextlib
import math
import re
import subprocess
import unittest

from desktop import Display, GameTest
from programs import wait_until


class PetWindowTest(GameTest):
    def test_it_is_shaped_follows_the_pointer_likes_a_click_and_leaves_on_a_right_click(self):
        display = Display(self)
        pet = self.start("caveman", "--pet", "--scale", "2", "--log", "/dev/stdout",
                         env={**display.env, "XDG_SESSION_TYPE": "x11"})
        pet.wait_line("first frame")
        window = display.xdotool("search", "--name", "^Caveman pup$")

        def middle():
            geometry = display.xdotool("getwindowgeometry", window)
            x, y, width, height = map(int, re.search(r"(-?\d+),(-?\d+).*?(\d+)x(\d+)", geometry,
                                                     re.S).groups())
            return x + width // 2, y + height // 2

        def is_under_pointer(right, down):
            x, y = middle()
            display.xdotool("mousemove", x + right, y + down)
            return display.xdotool("getmouselocation").endswith(f"window:{window}")

        for place in ((250, 200), (500, 450)):
            display.xdotool("mousemove", *place)
            wait_until(lambda: math.dist(middle(), place) < 50, "the pup's arrival")
        self.assertFalse(is_under_pointer(0, 40))  # within its window, but outside its shape
        wait_until(lambda: is_under_pointer(0, 0), "the pup under the pointer")

        def click(button):
            """It may stroll or hop from under a click, or have left already."""
            with contextlib.suppress(subprocess.CalledProcessError):
                display.xdotool("mousemove", *middle(), "click", button)

        wait_until(lambda: any("clicked" in line for line in pet.out) or click(1), "a click")
        self.assertTrue(pet.running())
        wait_until(lambda: not pet.running() or click(3), "the pup to leave")
        self.assertEqual((pet.wait(), pet.err), (0, []))

    def test_where_it_cannot_be_it_says_so(self):
        pet = self.run_unseen("--pet", status=1)
        self.assertRegex(" ".join(pet.err), r"shaped and placed.*\(dummy\)")


if __name__ == "__main__":
    unittest.main()
