"""caveman --list against real servers, in network namespaces that the test makes itself."""

from isolation import IsolatedTest, main


class LanTest(IsolatedTest):
    def serve(self, machine, name, port, *arguments):
        server = self.start("caveman-server", "--json", "--name", name, "--port", port, *arguments,
                            prefix=machine.prefix)
        server.wait_event("listening")
        return server

    def search(self, machine, *arguments):
        games = self.run_program("caveman", "--list", *arguments, prefix=machine.prefix).objects()
        return sorted(games, key=lambda game: game["name"])

    def test_a_machine_with_only_loopback_finds_its_own_games(self):
        machine = self.new_machine()
        self.assertEqual(self.search(machine), [])
        server = self.serve(machine, "洞穴", 22830, "--rooms", "2", "--mode", "survival")
        self.serve(machine, "Locked", 22837, "--password", "mammoth")
        self.serve(machine, "Hidden", 22831, "--no-discovery")
        self.start("caveman-bot", "127.0.0.1", prefix=machine.prefix)
        server.wait_event("join")
        locked, cave = self.search(machine)
        self.assertEqual((locked["name"], locked["port"], locked["locked"]),
                         ("Locked", 22837, True))
        expected = {"name": "洞穴", "address": "127.0.0.1", "port": 22830, "mode": "survival",
                    "players": 1, "free_seats": 3, "locked": False, "compatible": True}
        self.assertEqual({key: cave[key] for key in expected}, expected)
        self.assertIsInstance(cave["ping_ms"], int)

    def test_each_game_is_listed_once_over_several_adapters_and_no_default_route(self):
        here = self.new_machine()
        twice, other = (self.new_machine() for _ in range(2))
        for number, far in enumerate((twice, twice, other), start=1):
            cable = f"cable{number}"
            here.connect(cable, f"10.{number}.0.1", far, cable, f"10.{number}.0.2")
        self.serve(here, "Here", 22830)
        self.serve(here, "Here, bound", 22831, "--bind", "10.2.0.1")
        self.serve(other, "Other", 22830)
        self.serve(twice, "Twice A", 22830)
        self.serve(twice, "Twice B", 22835)
        games = self.search(here)
        self.assertEqual([game["name"] for game in games],
                         ["Here", "Here, bound", "Other", "Twice A", "Twice B"])
        self.assertEqual(games[2]["address"], "10.3.0.2")
        address = f"{games[4]['address']}:{games[4]['port']}"
        self.run_program("caveman-bot", address, "--seconds", "1", prefix=here.prefix)
        self.assertEqual([game["name"] for game in self.search(here, "--discover", "10.3.0.2")],
                         ["Other"])


if __name__ == "__main__":
    main()
