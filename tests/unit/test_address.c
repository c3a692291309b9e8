#include "tests/support/check.h"

#include <string.h>

#include "shared/base/numbers.h"
#include "shared/net/lookup.h"
#include "shared/platform/time.h"
#include "tests/support/scratch.h"

TEST(addresses_read_as_people_type_them) {
    Address address;
    Error error;
    assert_true(address_parse("  Cave-PC.Local \n", &address, &error));
    assert_string_equal(address.host, "cave-pc.local");
    assert_int_equal(address.port, DEFAULT_PORT);
    assert_true(address_parse("10.0.0.7 : 65535", &address, &error));
    assert_string_equal(address.host, "10.0.0.7");
    assert_int_equal(address.port, 65535);
}

TEST(an_address_is_found_in_what_people_paste) {
    const char *cases[] = {
        "http://10.0.0.7:81/",
        "10.0.0.7：81",
        "ｈｔｔｐ：／／１０。０。０。７：８１／",
        "\u202a10.0.0.7:\u0668\u0661\u202c\u200b\u00a0",
        "\"10.0.0.7:81\"",
        "“10.0.0.7:81”",
        "<http://10.0.0.7:81/>",
        "`10.0.0.7:81`",
        "(10.0.0.7:81).",
        "http://10.0.0.7:81/.",
        "listening on 10.0.0.7:81",
        "Come at 20:30! It is **10.0.0.7:81**, bring snacks",
        "来玩：http://10.0.0.7:81/，快点",
        "[http://10.0.0.7:81/](http://10.0.0.7:81/)",
        "caveman --join 10.0.0.7:81",
        "10.0.0.7 81",
        "IP: 10.0.0.7, port: 81",
        "10,0,0,7;81",
        "http//10.0.0.7:81",
        "http:\\\\10.0.0.7:81",
        "udp://10.0.0.7:81",
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Address address;
        Error error;
        if (!address_parse(cases[i], &address, &error)) {
            fail_msg("%s", error.text);
        }
        assert_string_equal(address_text(&address).text, "10.0.0.7:81");
    }
}

TEST(words_after_a_link_do_not_spoil_its_key_or_password) {
    const char *cases[][2] = {
        {"join from the game at http://cave/#key=0f (this build has no page)",
         "http://cave/#key=0f"},
        {"http://cave/#room=KQ7M2X&key=0f.", "http://cave/#room=KQ7M2X&key=0f"},
        {"Here (http://cave/#pass=secret).", "http://cave/#pass=secret"},
        {"http://cave/#pass=hi there!", "http://cave/#pass=hi%20there%21"},
        {"cave：80#pass=１", "http://cave/#pass=%EF%BC%91"},
        {"cave：80＃room＝１", "http://cave/#room=1"},
        {"http://cave：80/#pass=it's on!", "http://cave/#pass=it%27s%20on%21"},
        {"“http://cave/#pass=x”", "http://cave/#pass=x"},
        {"'cave'", "http://cave:22830/"},
        {"10.0.0.7/24", "http://10.0.0.7:22830/"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Address address;
        Error error;
        assert_true(address_parse(cases[i][0], &address, &error));
        assert_string_equal(address_invitation(&address).text, cases[i][1]);
    }
}

TEST(what_no_person_typed_gets_no_such_help) {
    Address address;
    Error error;
    assert_false(address_parse_exact("http://127.0.0.1,", &address, &error));
    assert_false(address_parse_exact("http://cave/a\r\nb", &address, &error));
}

TEST(a_wrong_address_says_what_is_wrong) {
    const char *cases[][2] = {
        {"", "expected HOST"},
        {":80", "expected HOST"},
        {"two words", "expected HOST"},
        {"cave:", "port"},
        {"cave:0", "port"},
        {"cave:99999", "99999"},
        {"cave:80x", "port"},
        {":::1", "IPv6"},
        {"[fe80::1%eth0]:22830", "IPv6"},
        {"[::1", "IPv6"},
        {"[::1]x", "IPv6"},
        {"[::1]:", "port"},
        {"1::2::3", "IPv6"},
        {"1:2:3:4:5:6:7", "IPv6"},
        {"1:2:3:4:5:6:7:8:9", "IPv6"},
        {"1:2:3:4::5:6:7:8", "IPv6"},
        {"::12345", "IPv6"},
        {"::1:", "IPv6"},
        {"ftp://cave/", "http://"},
        {"http://", "expected HOST"},
        {"http://me@cave/", "expected HOST"},
        {"http://cave/a|b", "path"},
        {"10.0.0.7 port 99999", "expected HOST"},
        {"h\u00f6hle.example:5", "expected HOST"},
        {"come at 5", "expected HOST"},
        {"cave#room=12345678901234567", "room="},
        {"1.2.3", "no IPv4"},
        {"1.2.3.256", "no IPv4"},
        {"1.2.3.04", "no IPv4"},
        {"1..3.4", "no IPv4"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Address address;
        Error error;
        assert_false(address_parse(cases[i][0], &address, &error));
        assert_text_contains(error.text, cases[i][1]);
    }
}

TEST(an_address_is_written_back_as_text_and_as_a_link) {
    const char *cases[][3] = {
        {"cave", "cave:22830", "http://cave:22830/"},
        {"HTTP://10.0.0.7:22831/#pass=x", "10.0.0.7:22831", "http://10.0.0.7:22831/"},
        {"http://cave/index.html?from=chat", "cave:80", "http://cave/"},
        {"https://Cave.org", "https://cave.org/", "https://cave.org/"},
        {"http://cave:81/My/Game//", "http://cave:81/My/Game/", "http://cave:81/My/Game/"},
        {"10\u30020.0.\uff17\uff1a81", "10.0.0.7:81", "http://10.0.0.7:81/"},
        {"::1", "[::1]:22830", "http://[::1]:22830/"},
        {"[FD00:0:0:1:0:0:0:0A]:5", "[fd00:0:0:1::a]:5", "http://[fd00:0:0:1::a]:5/"},
        {"http://[1:0:3:4:5:6:7:8]/", "[1:0:3:4:5:6:7:8]:80", "http://[1:0:3:4:5:6:7:8]/"},
        {"fd00::", "[fd00::]:22830", "http://[fd00::]:22830/"},
        {"[::ffff:10.0.0.7]", "10.0.0.7:22830", "http://10.0.0.7:22830/"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Address address;
        Error error;
        assert_true(address_parse(cases[i][0], &address, &error));
        assert_string_equal(address_text(&address).text, cases[i][1]);
        assert_string_equal(address_link(&address).text, cases[i][2]);
    }
}

TEST(what_follows_the_hash_is_decoded) {
    Address address;
    Error error;
    int room = -1;
    assert_true(address_parse("http://cave/#room=3&pass=a%26b+100%&name=%C3%96g%0A&watch&new=1&"
                              "link=websocket&lang=zh-CN&key=K",
                              &address, &error));
    const Fragment *fragment = &address.fragment;
    assert_string_equal(fragment->pass, "a&b 100%");
    assert_string_equal(fragment->name, "\xc3\x96g");
    assert_string_equal(fragment->lang, "zh-CN");
    assert_string_equal(fragment->key, "K");
    assert_true(fragment->watch && fragment->websocket);
    assert_true(address_room(&address, &room, &error));
    assert_int_equal(room, 3);
    assert_string_equal(address_invitation(&address).text,
                        "http://cave/#room=3&key=K&pass=a%26b%20100%25");

    assert_true(address_parse("cave#room=KQ7M2X", &address, &error));
    assert_false(fragment->watch || fragment->websocket || fragment->pass[0]);
    assert_string_equal(address_code(&address), "KQ7M2X");
    assert_true(address_parse("cave#room=kitchen", &address, &error));
    assert_null(address_code(&address));
    assert_false(address_room(&address, &room, &error));

    assert_false(address_parse("http://cave:x/#pass=secret", &address, &error));
    assert_null(strstr(error.text, "secret"));
}

TEST(an_ip_has_its_first_byte_on_top) {
    Ip ip;
    Error error;
    assert_true(address_parse_ip(" 192.168.100.254", &ip, &error));
    assert_int_equal(ip_to_v4(ip), 0xc0a864fe);
    assert_string_equal(ip_text(ip).text, "192.168.100.254");
    assert_false(address_parse_ip("localhost", &ip, &error));
}

TEST(an_ip_is_found_at_once_and_a_name_in_time) {
    Endpoint found = {.port = 0};
    Lookup *lookup = lookup_start(&(Address){"127.0.0.9", .port = 7});
    assert_int_equal(lookup_poll(lookup, &found), LOOKUP_FOUND);
    assert_int_equal(ip_to_v4(found.ip), 0x7f000009);
    lookup_free(lookup);

    lookup = lookup_start(&(Address){"localhost", .port = 7});
    assert_int_equal(lookup_poll(lookup, &found), LOOKUP_FOUND);
    assert_true(ip_equal(found.ip, IP_LOOPBACK));
    lookup_free(lookup);

    /* Only the system's resolver reads this form, and it needs no name server for it. */
    lookup_free(lookup_start(&(Address){"0x7f000001", .port = 8}));
    lookup = lookup_start(&(Address){"0x7f000001", .port = 9});
    int64_t deadline = platform_now_us() + 60 * US_PER_SECOND;
    while (lookup_poll(lookup, &found) == LOOKUP_WAITING) {
        assert_true(platform_now_us() < deadline);
        platform_sleep_us(US_PER_MS);
    }
    assert_true(ip_equal(found.ip, IP_LOOPBACK) && found.port == 9);
    lookup_free(lookup);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        /* First, since it abandons a thread, which should be gone by the exit. */
        cmocka_unit_test(an_ip_is_found_at_once_and_a_name_in_time),
        cmocka_unit_test(addresses_read_as_people_type_them),
        cmocka_unit_test(an_address_is_found_in_what_people_paste),
        cmocka_unit_test(words_after_a_link_do_not_spoil_its_key_or_password),
        cmocka_unit_test(what_no_person_typed_gets_no_such_help),
        cmocka_unit_test(a_wrong_address_says_what_is_wrong),
        cmocka_unit_test(an_address_is_written_back_as_text_and_as_a_link),
        cmocka_unit_test(what_follows_the_hash_is_decoded),
        cmocka_unit_test(an_ip_has_its_first_byte_on_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
