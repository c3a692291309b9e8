"""A party: a desktop game, a laptop's browser, a phone and four bots play a Cup."""

from browsers import UPRIGHT
from lan import BrowserTest, main
from programs import wait_until


class CupTest(BrowserTest):
    def test_a_cup_of_seven_reaches_its_podium(self):
        server = self.serve("--cup", "7", "--bots", "3", "--skill", "idle", "--rounds", "1",
                            "--seed", "3", "--level", "volcano")
        laptop, phone = self.join("#name=Laptop"), self.join("#name=Phone", phone=UPRIGHT)
        desktop = self.join_desktop("--name", "Desktop")
        self.join_bot("--name", "Program", "--skill", "idle")
        players = ((laptop, lambda: laptop.press("Enter")), (phone, lambda: phone.tap("start")),
                   (desktop, lambda: desktop.press("Return")))

        def keep_everyone_ready():
            for player, confirm in players:
                waits = player.screen() in ("standings", "result", "pause")
                if waits and not server.objects(event="cup_end"):
                    confirm()
            return server.objects(event="cup_end")

        standings = wait_until(keep_everyone_ready, "the end of the Cup", 600)[0]["standings"]
        self.assertCountEqual(standings, ["Laptop", "Phone", "Desktop", "Program", "Bot 1",
                                          "Bot 2", "Bot 3"])
        results = [end["result"] for end in server.objects(event="match_end")]
        pairs = [frozenset(player["name"] for player in result["players"]) for result in results]
        self.assertEqual(len(set(pairs)), 6, server)  # a draw is played again; a walkover is not
        self.assertFalse(any(result.get("forfeit") for result in results))
        self.assertEqual(pairs[-1], set(standings[:2]))
        for player, _ in players:
            player.wait_screen("podium")
        self.assert_exits(server, 0)


if __name__ == "__main__":
    main()
