"""A page keeps its seat through sleep and reloads, and never takes another tab's."""

import subprocess

from browsers import UPRIGHT, Tab
from lan import LINK, BrowserTest, main
from programs import wait_until


class SeatTest(BrowserTest):
    def joins(self, server):
        return [(join["seat"], join["rejoined"]) for join in server.objects(event="join")]

    def test_a_match_resumes_after_a_reload_and_after_sleep(self):
        server = self.serve("--rounds", "99")
        tab = self.join("#name=Phone", phone=UPRIGHT)
        self.join_bot("--skill", "idle")
        server.wait_event("join", seat=1)
        self.start_match(tab, lambda: tab.tap("start"))

        tab.reload()
        server.wait_event("join", name="Phone", rejoined=True)
        tab.wait_screen("game")

        tab.set_hidden(True)
        # It wakes ten minutes later by its own clock, which is far longer than it would redial.
        tab.run("{ const real = performance.now.bind(performance);"
                "  performance.now = () => real() + 600000; }")
        tab.call("Page.setWebLifecycleState", state="frozen")
        rejoins = len(server.objects(event="join", name="Phone"))
        tab.call("Page.setWebLifecycleState", state="active")
        tab.set_hidden(False)
        server.wait_event("join", name="Phone", nth=rejoins + 1)
        tab.wait_screen("game")
        self.assertEqual([seat for seat, rejoined in self.joins(server) if not rejoined], [0, 1])
        self.assertEqual(server.objects(event="leave") + server.objects(event="match_end"), [])

    def test_tabs_have_a_seat_each_even_if_one_is_a_copy(self):
        server = self.serve()
        first = self.join()
        second = self.join()
        first.reload()
        first.wait_screen("lobby")
        self.assertEqual([join for join in self.joins(server) if not join[1]],
                         [(0, False), (1, False)])
        self.assertIn((0, True), self.joins(server))

        # A page that opens another gives it a copy of its storage, as duplicating a tab does.
        first.call("Runtime.evaluate", expression="void open(location.href)", userGesture=True)
        copy = Tab(self.chromium, wait_until(lambda: next(
            (target["targetId"] for target in self.chromium.call("Target.getTargets")["targetInfos"]
             if target.get("openerId") == first.target), None), "the copy"))
        copy.wait_screen("lobby")
        server.wait_event("join", rejoined=False, nth=3)
        first.call("Page.bringToFront")
        first.frames(10)
        self.assertEqual((first.screen(), second.screen()), ("lobby", "lobby"))
        self.assertEqual(server.objects(event="leave"), [])

    def test_the_lobby_of_a_page_shares_the_link(self):
        self.serve()
        tab = self.join("#name=Me", phone=UPRIGHT)
        tab.frames()
        picture = tab.screenshot(self.home / "lobby.png")
        scanned = subprocess.check_output(["zbarimg", "-q", "--raw", "--nodbus", picture],
                                          text=True)
        self.assertEqual(scanned.strip().partition("#")[0], LINK)
        self.assertNotIn("Me", scanned)

    def test_a_password_is_asked_for_and_the_link_is_copied_and_pasted_on_plain_http(self):
        server = self.serve("--password", "tusk")
        tab = self.chromium.open(LINK)
        tab.wait_screen("text entry")
        self.assertEqual(tab.run("document.activeElement.type"), "password")
        tab.press("KeyT", "KeyU", "KeyK", "ArrowLeft", "KeyS", "Enter")
        server.wait_event("join")
        tab.wait_screen("lobby")
        tab.press("KeyC", "KeyT")
        tab.call("Input.dispatchKeyEvent", type="keyDown", code="KeyV", key="v", modifiers=2,
                 commands=["paste"])
        self.assertIn(LINK, tab.wait("document.activeElement.value"))

    def test_a_page_older_than_its_server_loads_again(self):
        server = self.serve()
        # The first load is told that its game is another than the server's.
        tab = self.join(first="""
            if (!sessionStorage.aged) {
              sessionStorage.aged = window.old = true;
              const real = fetch;
              window.fetch = async (name, options) => {
                const response = await real(name, options);
                if (!name.endsWith('.wasm')) return response;
                window.fetch = real;
                return new Response(response.body, { headers: { ETag: '"old"' } });
              };
            }""")
        self.assertTrue(tab.run("window.old"))
        server.popen.kill()
        server.wait()
        server = self.serve()
        tab.wait("!window.old")
        tab.wait_screen("lobby")
        server.wait_event("join")


if __name__ == "__main__":
    main()
