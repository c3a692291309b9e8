#include "tests/support/check.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "server/web/guard.h"
#include "server/web/site.h"
#include "shared/base/numbers.h"
#include "tests/support/scratch.h"

TEST(a_request_must_name_this_server_and_come_from_its_own_page) {
    static const struct {
        const char *host, *origin;
        bool admitted;
    } cases[] = {
        {"192.168.1.20:22830", NULL, true},
        {"192.168.1.20:22830", "http://192.168.1.20:22830", true},
        {"[fd00::20]:22830", "http://[fd00::20]:22830", true},
        {"LocalHost", "http://localhost", true},
        {"den:1", NULL, true},
        {"den.local:1", NULL, true},
        {"den.home.example:1", NULL, true},
        {"cave.example", "https://cave.example:8443", true},
        {"127.0.0.1:22830", "https://cave.example:8443", true},
        {"", NULL, false},
        {"other.example", NULL, false},
        {"other.example", "https://cave.example:8443", false},
        {"den.other.example", NULL, false},
        {"localhost.other.example", NULL, false},
        {"127.0.0.1.other.example", NULL, false},
        {"127.0.0.1/other.example", NULL, false},
        {"127.0.0.1,other.example", NULL, false},
        {"192.168.1.20:22830", "http://192.168.1.20:8080", false},
        {"192.168.1.20:22830", "http://192.168.1.21:22830", false},
        {"192.168.1.20:22830", "https://cave.example", false},
        {"192.168.1.20:22830", "null", false},
        {"192.168.1.20:22830", "", false},
    };
    Guard guard = {.machine = "den.home.example"};
    Address asked;
    Error error;
    assert_false(guard_admits(&guard, "localhost", "http://", &asked));
    assert_true(address_parse("https://cave.example:8443/cave/", &guard.url, &error));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        if (guard_admits(&guard, cases[i].host, cases[i].origin, &asked) != cases[i].admitted) {
            fail_msg("wrong about case %d, with the host '%s'", i, cases[i].host);
        }
    }
}

TEST(a_file_is_sent_again_only_if_it_has_changed) {
    static const Asset files[] = {{"game.wasm.gz", "zipped", 6}, {"index.html", "<p>", 3}};
    Site site = site_make(&(AssetList){files, COUNT_OF(files)}, NULL, NULL);
    Response game = site_respond(&site, IP_LOOPBACK, "/game.wasm", "");
    assert_text_contains(game.head, "Content-Type: application/wasm\r\n");
    assert_text_contains(game.head, "Content-Encoding: gzip\r\n");
    assert_int_equal(game.body_size, 6);

    Response front = site_respond(&site, IP_LOOPBACK, "/", "\"older\"");
    assert_text_contains(front.head, "Cache-Control: no-cache\r\n");
    assert_null(strstr(front.head, "gzip"));
    assert_string_equal(front.body, "<p>");
    Response again = site_respond(&site, IP_LOOPBACK, "/index.html", strstr(front.head, "ETag"));
    assert_text_contains(again.head, " 304 ");
    assert_int_equal(again.body_size, 0);
    assert_text_contains(site_respond(&site, IP_LOOPBACK, "/", strstr(game.head, "ETag")).head,
                         " 200 ");

    const char *others[] = {"", "index.html", "/index", "/index.html/", "//", "/../index.html"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_text_contains(site_respond(&site, IP_LOOPBACK, others[i], "").head, " 404 ");
    }
    site_free(&site);

    site = site_make(&(AssetList){files, 0}, NULL, NULL);
    assert_text_contains(site_respond(&site, IP_LOOPBACK, "/", "").body, "built without");
    site_free(&site);
}

enum {
    BUSY_ROOMS = 2 * DISCOVERY_MAX_ROOMS + 5
};

static bool describe(void *locked, Ip asker, int first_room, ServerInfo *info) {
    if (!ip_is_loopback(asker)) {
        return false;
    }
    info->locked = *(bool *)locked;
    info->room_count = min_int(BUSY_ROOMS - first_room, DISCOVERY_MAX_ROOMS);
    info->more_rooms = first_room + info->room_count < BUSY_ROOMS;
    for (int i = 0; i < info->room_count; i++) {
        info->rooms[i] = (RoomInfo){.number = first_room + i, .names = {"", "Oona"}};
    }
    return true;
}

TEST(the_status_lists_every_room_unless_the_server_is_locked) {
    bool locked = false;
    Site site = site_make(&(AssetList){0}, describe, &locked);
    for (int i = 0; i < 2; i++, locked = true) {
        Response response = site_respond(&site, IP_LOOPBACK, "/status.json", "");
        json_t *status = json_loadb(response.body, response.body_size, 0, NULL);
        assert_int_equal(json_is_true(json_object_get(status, "locked")), locked);
        assert_int_equal(json_array_size(json_object_get(status, "rooms")),
                         locked ? 0 : BUSY_ROOMS);
        assert_int_equal(strstr(response.body, "\"players\":[\"Oona\"]") == NULL, locked);
        json_decref(status);
        free(response.owned);
        Response outsider = site_respond(&site, ip_from_v4(1), "/status.json", "");
        assert_text_contains(outsider.body,
                             "\"locked\":true,\"players\":0,\"free_seats\":0,\"rooms\":[]");
        free(outsider.owned);
        site_forget_status(&site);
    }
    site_free(&site);
}

TEST(only_glyph_files_are_read_from_the_disk) {
    Site site = site_make(&(AssetList){0}, NULL, NULL);
    Response licence = site_respond(&site, IP_LOOPBACK, "/glyphs/README.txt", "");
    assert_text_contains(licence.body, "General Public");
    Response again =
        site_respond(&site, IP_LOOPBACK, "/glyphs/README.txt", strstr(licence.head, "ETag"));
    assert_text_contains(again.head, " 304 ");
    free(licence.owned);
    free(again.owned);

    const char *others[] = {"/glyphs/",        "/glyphs/../glyphs/README.txt", "/glyphs/./4e.bin",
                            "/glyphs//4e.bin", "/glyphs/..\\glyphs\\4e.bin",   "/glyphs/nul.bin",
                            "/glyphs/00.bin"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_text_contains(site_respond(&site, IP_LOOPBACK, others[i], "").head, " 404 ");
    }
    site_free(&site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_glyph_files_are_read_from_the_disk),
        cmocka_unit_test(a_request_must_name_this_server_and_come_from_its_own_page),
        cmocka_unit_test(a_file_is_sent_again_only_if_it_has_changed),
        cmocka_unit_test(the_status_lists_every_room_unless_the_server_is_locked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
