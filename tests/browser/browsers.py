"""Drives a real Chromium or Firefox, each through its own remote protocol."""

import base64
import json
import os
import shutil
import socket
import threading
from pathlib import Path
from typing import Any

from programs import PATIENCE, ProgramTest, wait_until

UPRIGHT, SIDEWAYS = (390, 844), (844, 390)
KEY_CODES = {"Enter": 13, "Escape": 27, "Backspace": 8, "Tab": 9, "Space": 32, "ArrowLeft": 37,
             "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync",
         "--disable-quic", "--no-first-run", "--no-proxy-server", "--disable-gpu",
         "--password-store=basic"]


def find_program(*names: str) -> str:
    for name in names:
        if path := shutil.which(name):
            return path
    raise AssertionError(f"{names[0]} is not installed")


class Page:
    """What both browsers can do with the game's page."""

    def run(self, script: str) -> Any:
        """The value of a JavaScript expression, once it has settled."""
        raise NotImplementedError

    def screen(self) -> str | None:
        return self.run("document.querySelector('canvas')?.dataset.screen ?? null")

    def wait_screen(self, *names: str) -> None:
        try:
            wait_until(lambda: self.screen() in names, names[0])
        except AssertionError as error:
            raise AssertionError(f"{error}; on {self.screen()}, with {self.words()!r}") from None

    def wait(self, script: str) -> Any:
        return wait_until(lambda: self.run(script), script)

    def frames(self, count: int = 2) -> None:
        self.run(f"(async () => {{ for (let i = 0; i < {count}; i++) "
                 "await new Promise(requestAnimationFrame); })()")

    def words(self) -> str:
        """What the page itself says, outside the picture."""
        return self.run("document.body?.innerText ?? ''")

    def stored_names(self) -> list[str]:
        return sorted(name.removeprefix("caveman/")
                      for name in self.run("Object.keys(localStorage)"))

    def stored(self, name: str) -> bytes | None:
        """One of the game's files."""
        value = self.run(f"localStorage.getItem({json.dumps('caveman/' + name)})")
        return value and value.partition(":")[2].encode("latin-1")


class Chromium:
    """One browser with a profile of its own. `prefix` is a command to run it under."""

    def __init__(self, test: ProgramTest, *flags: str, prefix: tuple[str, ...] = ()) -> None:
        to_read, self._writer = os.pipe()
        reader, to_write = os.pipe()
        self.process = test.start(
            find_program("bash"), "-c", f'exec "$@" 3<&{to_read} 4>&{to_write}', "-",
            find_program("chromium", "chromium-browser"), "--headless", "--remote-debugging-pipe",
            f"--user-data-dir={test.home}/chromium{reader}", *QUIET, *flags,
            *["--no-sandbox"] * (os.geteuid() == 0), "about:blank",
            pass_fds=[to_read, to_write], prefix=prefix)
        os.close(to_read)
        os.close(to_write)
        test.addCleanup(self._close)
        self.events: list[dict] = []
        self._answers: dict[int, dict] = {}
        self._calls = 0
        self._changed = threading.Condition()
        threading.Thread(target=self._read, args=(reader,), daemon=True).start()

    def _close(self) -> None:
        os.close(self._writer)  # at which it quits, and stops writing to its profile
        self.process.wait()

    def _read(self, reader: int) -> None:
        rest = b""
        while data := os.read(reader, 1 << 20):
            *messages, rest = (rest + data).split(b"\0")
            with self._changed:
                for message in map(json.loads, messages):
                    if "id" in message:
                        self._answers[message["id"]] = message
                    else:
                        self.events.append(message)
                self._changed.notify_all()
        os.close(reader)

    def call(self, method: str, session: str | None = None, **params: Any) -> dict:
        self._calls += 1
        number = self._calls
        message = {"id": number, "method": method, "params": params}
        if session:
            message["sessionId"] = session
        os.write(self._writer, json.dumps(message).encode() + b"\0")
        with self._changed:
            if not self._changed.wait_for(lambda: number in self._answers, PATIENCE):
                raise AssertionError(f"no answer to {method} from {self.process}")
            answer = self._answers.pop(number)
        if "error" in answer:
            raise ConnectionError(f"{method}: {answer['error']}")
        return answer["result"]

    def open(self, url: str, phone: tuple[int, int] | None = None, first: str = "") -> "Tab":
        """A window of its own, so it stays in view. `first` runs before the page's own script."""
        made = self.call("Target.createTarget", url="about:blank", newWindow=True)
        tab = Tab(self, made["targetId"])
        if phone:
            tab.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
            tab.turn(phone)
        tab.call("Page.addScriptToEvaluateOnNewDocument", source=first)
        tab.call("Page.navigate", url=url)
        return tab


class Tab(Page):
    def __init__(self, browser: Chromium, target: str) -> None:
        self.browser, self.target = browser, target
        attached = browser.call("Target.attachToTarget", targetId=target, flatten=True)
        self._session = attached["sessionId"]
        self._fingers: dict[int, tuple[float, float]] = {}
        for domain in ("Page", "Runtime"):
            self.call(f"{domain}.enable")

    def call(self, method: str, **params: Any) -> dict:
        return self.browser.call(method, self._session, **params)

    def events(self, method: str) -> list[dict]:
        return [event["params"] for event in self.browser.events
                if event["method"] == method and event.get("sessionId") == self._session]

    def run(self, script: str) -> Any:
        try:
            answer = self.call("Runtime.evaluate", expression=script, awaitPromise=True,
                               returnByValue=True)
        except ConnectionError:  # the page was replaced meanwhile
            return None
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def reload(self) -> None:
        self.run("window.stale = true")
        self.call("Page.reload")
        self.wait("!window.stale")

    def close(self) -> None:
        self.browser.call("Target.closeTarget", targetId=self.target)

    def set_hidden(self, hidden: bool) -> None:
        window = self.browser.call("Browser.getWindowForTarget", targetId=self.target)["windowId"]
        self.browser.call("Browser.setWindowBounds", windowId=window,
                          bounds={"windowState": "minimized" if hidden else "normal"})
        self.wait(f"document.hidden === {json.dumps(hidden)}")

    def turn(self, size: tuple[int, int], density: int = 2) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1],
                  deviceScaleFactor=density, mobile=True)

    def screenshot(self, path: Path) -> Path:
        path.write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
        return path

    def hold(self, code: str, down: bool) -> None:
        """`code` is as in a KeyboardEvent, such as "KeyD"."""
        letter = code[3:].lower() if code.startswith("Key") else ""
        typed = "\r" if code == "Enter" else letter
        self.call("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", code=code,
                  key=letter or code, text=typed if down else "",
                  windowsVirtualKeyCode=KEY_CODES.get(code) or ord(code[-1]))

    def press(self, *codes: str) -> None:
        for code in codes:
            self.hold(code, True)
            self.hold(code, False)
            self.frames()

    def go_to(self, screen: str) -> None:
        """From a menu, tries each row upwards until one opens that screen."""
        start = self.screen()
        for _ in range(12):
            self.press("ArrowUp", "Enter")
            if self.screen() == screen:
                return
            if self.screen() != start:
                self.press("Escape")
        raise AssertionError(f"no row of the {start} leads to the {screen}")

    def box(self, selector: str) -> dict[str, float]:
        return self.run(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")

    def place_of(self, where: str | tuple[int, int]) -> tuple[float, float]:
        """The middle of a button, or of a pixel of the picture."""
        if isinstance(where, str):
            box, across, down = self.box(f"[data-button={where}]"), 0.5, 0.5
        else:
            box, across, down = self.box("canvas"), (where[0] + 0.5) / 320, (where[1] + 0.5) / 240
        return box["x"] + box["width"] * across, box["y"] + box["height"] * down

    def touch(self, finger: int, where: str | tuple[int, int] | None) -> None:
        """Puts a finger down, slides it, or lifts it for None."""
        if where is None:
            kind, points = "touchEnd", {finger: self._fingers.pop(finger)}
        else:
            kind, points = "touchMove" if finger in self._fingers else "touchStart", self._fingers
            self._fingers[finger] = self.place_of(where)
        self.call("Input.dispatchTouchEvent", type=kind, touchPoints=[
            {"id": number, "x": x, "y": y} for number, (x, y) in points.items()])

    def tap(self, *places: str | tuple[int, int]) -> None:
        for where in places:
            self.touch(9, where)
            self.touch(9, None)
            self.frames()


class Firefox(Page):
    """One tab, driven by Marionette."""

    PREFERENCES = {"marionette.port": 0, "network.proxy.type": 0, "app.update.enabled": False,
                   "network.captive-portal-service.enabled": False,
                   "network.connectivity-service.enabled": False,
                   "network.manage-offline-status": False}

    def __init__(self, test: ProgramTest) -> None:
        profile = test.home / "firefox"
        profile.mkdir()
        (profile / "user.js").write_text("".join(
            f"user_pref({json.dumps(name)}, {json.dumps(value)});\n"
            for name, value in self.PREFERENCES.items()))
        self.process = test.start(find_program("firefox-esr", "firefox"), "--headless",
                                  "--marionette", "--no-remote", "--profile", profile)
        port = profile / "MarionetteActivePort"
        wait_until(lambda: port.exists() and port.read_text(), "Firefox")
        with socket.create_connection(("127.0.0.1", int(port.read_text())), PATIENCE) as link:
            self._stream = link.makefile("rwb")
        test.addCleanup(self._close)
        self._receive()
        self.call("WebDriver:NewSession", timeouts={"script": PATIENCE * 1000})

    def _close(self) -> None:
        self.call("Marionette:Quit", flags=["eForceQuit"])
        self._stream.close()
        self.process.wait()

    def _receive(self) -> Any:
        size = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(size)))

    def call(self, command: str, **params: Any) -> Any:
        message = json.dumps([0, 1, command, params]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result

    def open(self, url: str) -> "Firefox":
        self.call("WebDriver:Navigate", url=url)
        return self

    def run(self, script: str) -> Any:
        return self.call("WebDriver:ExecuteScript", script=f"return {script}", args=[])["value"]

    def press_enter(self) -> None:
        keys = [{"type": kind, "value": "\ue007"} for kind in ("keyDown", "keyUp")]
        self.call("WebDriver:PerformActions",
                  actions=[{"type": "key", "id": "keys", "actions": keys}])
