"""The recipe in docs/hosting.md for a reverse proxy with TLS, word for word, in real nginx."""

import json
import re
import shlex
import subprocess

from isolation import IsolatedTest, find_tool, main
from programs import SOURCE, wait_until

PROXY, FRIEND = "203.0.113.1", "203.0.113.2"
LINK = "https://cave.example/caveman/"
MANUAL = (SOURCE / "docs/hosting.md").read_text(encoding="utf-8")
RECIPE = MANUAL.split("## A reverse proxy")[1]

FETCH = """import sys, urllib.request as web
opener = web.build_opener(web.ProxyHandler({}))
sys.stdout.buffer.write(opener.open(sys.argv[1]).read())"""


def block(language):
    return re.search(rf"```{language}\n(.*?)```", RECIPE, re.DOTALL)[1]


class ProxyTest(IsolatedTest):
    def setUp(self):
        super().setUp()
        self.host, self.friend = self.new_machine(), self.new_machine()
        self.host.connect("cable", PROXY, self.friend, "cable", FRIEND)
        (self.home / "hosts").write_text(f"{PROXY} cave.example\n")
        subprocess.run(["mount", "--bind", self.home / "hosts", "/etc/hosts"], check=True)
        self.addCleanup(subprocess.run, ["umount", "/etc/hosts"], check=True)
        self.run_program(find_tool("openssl"), "req", "-x509", "-newkey", "rsa:2048", "-nodes",
                         "-subj", "/CN=cave.example", "-addext", "subjectAltName=DNS:cave.example",
                         "-keyout", "privkey.pem", "-out", "fullchain.pem")
        self.trusting = {"SSL_CERT_FILE": str(self.home / "fullchain.pem")}
        self.start_nginx()
        program, *options = shlex.split(block("sh").replace("\\\n", ""))
        self.server = self.start(program, *options, "--json", prefix=self.host.prefix)
        self.assertEqual(self.server.wait_event("listening")["url"].split("#")[0], LINK)

    def start_nginx(self):
        site = block("nginx").replace("/etc/letsencrypt/live/cave.example/", "")
        folders = "".join(f"{kind}_temp_path temp;"
                          for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        (self.home / "nginx.conf").write_text(
            "daemon off; master_process off; user root root; pid nginx.pid; events {}\n"
            f"http {{ access_log off; {folders}\n{site}}}")
        nginx = self.start(find_tool("nginx"), "-p", self.home, "-c", "nginx.conf", "-e", "stderr",
                           prefix=self.host.prefix)
        wait_until(lambda: ":443" in self.host.run("ss", "-ltn") or not nginx.running(), "nginx")
        self.assertTrue(nginx.running(), nginx)

    def test_friends_play_through_it_under_their_own_addresses(self):
        link = self.server.wait_event("listening")["url"]
        bots = self.start("caveman-bot", link, "--count", 2, env=self.trusting,
                          prefix=self.friend.prefix)
        self.server.wait_event("match_start")
        self.assertEqual([(join["address"], join["link"])
                          for join in self.server.objects(event="join")],
                         [(FRIEND, "websocket")] * 2)
        status = self.run_program(find_tool("python3"), "-c", FETCH, LINK + "status.json",
                                  env=self.trusting, prefix=self.friend.prefix)
        self.assertEqual(json.loads(status.out[0])["players"], 2)
        self.assertEqual(bots.stop(), 0)

    def test_a_certificate_that_nobody_vouches_for_is_refused(self):
        bot = self.run_program("caveman-bot", LINK, prefix=self.friend.prefix, status=3)
        self.assert_one_error(bot, "certificate")


if __name__ == "__main__":
    main()
