"""The page's language, and what it fetches for that."""

from browsers import UPRIGHT
from lan import LINK, BrowserTest, main
from programs import wait_until

# Notes each letter that the browser is asked to draw, whatever fonts its system has.
SPY = """
    window.drawn = '';
    CanvasRenderingContext2D.prototype.fillText = letter => { drawn += letter; };"""


def browser_in(*codes):
    return f"Object.defineProperty(navigator, 'languages', {{ value: {list(codes)} }});" + SPY


class LanguagesTest(BrowserTest):
    def fetched(self, tab):
        """The catalogues and glyph files that it has asked for."""
        tab.frames()
        names = tab.run("performance.getEntriesByType('resource').map(entry => entry.name)")
        return sorted(name.split("/", 3)[3] for name in names
                      if name.endswith((".catalogue", ".bin")))

    def wait_language(self, tab, code):
        tab.wait(f"document.documentElement.lang === '{code}'")

    def test_it_fetches_only_the_language_and_the_letters_that_it_shows(self):
        self.serve()
        for fragment, browser, code, files in (
                ("", ["tlh", "en-GB", "de"], "en", []),
                ("#lang=tlh", ["ru-RU"], "ru", ["ru.catalogue"]),
                ("#lang=ja", ["de"], "ja", ["glyphs/ja.bin", "ja.catalogue"]),
                ("", ["zh-Hans-CN"], "zh-CN", ["glyphs/zh-CN.bin", "zh-CN.catalogue"])):
            with self.subTest(code):
                tab = self.join(fragment, first=browser_in(*browser))
                self.wait_language(tab, code)
                self.assertEqual(self.fetched(tab), files)
                self.assertEqual(tab.run("drawn"), "")
                # As on a first visit. The standard counts 300 bytes for headers.
                size = tab.run("""performance.getEntries().reduce((sum, entry) =>
                    sum + (entry.transferSize ? 300 + entry.encodedBodySize : 0), 0)""")
                print(f"{code}: {size} bytes before the lobby")
                self.assertLessEqual(size, 600_000)
                tab.close()

    def test_a_name_in_chinese_brings_its_own_letters_and_the_browser_draws_the_rest(self):
        self.serve()
        tab = self.join("#name=%E9%BE%98%ED%95%9C", first=SPY)  # 龘한
        wait_until(lambda: self.fetched(tab), "the letters")
        self.assertEqual((self.fetched(tab), tab.run("drawn")), (["glyphs/9f.bin"], "한"))

    def test_settings_changes_it_at_once_and_then_comes_before_the_browsers(self):
        tab = self.chromium.open(self.serve_folder(), phone=UPRIGHT, first=browser_in("de"))
        tab.wait_screen("title")
        tab.go_to("settings")
        tab.press("ArrowDown", "ArrowDown", "Enter")
        tab.wait_screen("language")
        tab.press("ArrowUp", "Enter")
        self.wait_language(tab, "zh-CN")
        self.assertEqual(tab.run("document.querySelector('[data-button=b]').ariaLabel"), "返回")
        tab.reload()
        tab.wait_screen("title")
        self.assertEqual(self.fetched(tab), ["glyphs/zh-CN.bin", "zh-CN.catalogue"])

    def test_the_game_starts_in_english_while_a_catalogue_is_lost(self):
        self.serve()
        tab = self.join("#lang=fr", first="""
            const real = fetch;
            window.fetch = (name, options) => name.endsWith('.catalogue') && !window.mended
              ? Promise.reject(TypeError()) : real(name, options);""")
        self.wait_language(tab, "en")
        tab.run("window.mended = true")
        self.wait_language(tab, "fr")

    def test_a_page_that_cannot_have_the_game_still_knows_its_language(self):
        self.serve()
        tab = self.chromium.open(LINK, first="delete window.WebAssembly;" + browser_in("pt-PT"))
        self.wait_language(tab, "pt-BR")
        self.assertRegex(tab.words(), "WebAssembly.*navegador")


if __name__ == "__main__":
    main()
