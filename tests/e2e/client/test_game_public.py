"""caveman --host --public, behind a NAT that is made of the test's own namespaces."""

from home_network import PUBLIC, HomeNetworkTest
from isolation import main
from programs import wait_until


class PublicHostTest(HomeNetworkTest):
    def test_the_port_is_open_while_the_game_hosts_but_not_to_strangers(self):
        self.start_router()
        game = self.start("caveman", "--host", "--public", "--mute", "--discover", "127.0.0.1",
                          "--log", "/dev/stdout", env={"SDL_VIDEODRIVER": "dummy"},
                          prefix=self.host.prefix)
        wait_until(lambda: len(self.forwarded()) == 2, "both ports")
        self.assert_exits(self.join_from_outside(PUBLIC), 3)
        game.wait_line(f"refused {self.FRIEND}")
        self.assertEqual(game.stop(), 0)
        self.assertEqual(self.forwarded(), set())


if __name__ == "__main__":
    main()
