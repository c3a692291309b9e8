#include "tests/support/check.h"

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

TEST(a_wrong_address_says_what_is_wrong) {
    const char *cases[][2] = {
        {"", "expected HOST"},   {":80", "expected HOST"}, {"two words", "expected HOST"},
        {"cave:", "port"},       {"cave:0", "port"},       {"cave:99999", "99999"},
        {"cave:80x", "port"},    {"::1", "IPv6"},          {"[fe80::1]:22830", "IPv6"},
        {"1.2.3", "no IPv4"},    {"1.2.3.256", "no IPv4"}, {"1.2.3.04", "no IPv4"},
        {"1.2.3.4.", "no IPv4"}, {"1..3.4", "no IPv4"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Address address;
        Error error;
        assert_false(address_parse(cases[i][0], &address, &error));
        assert_text_contains(error.text, cases[i][1]);
    }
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
    Lookup *lookup = lookup_start(&(Address){"127.0.0.9", 7});
    assert_int_equal(lookup_poll(lookup, &found), LOOKUP_FOUND);
    assert_int_equal(ip_to_v4(found.ip), 0x7f000009);
    lookup_free(lookup);

    lookup = lookup_start(&(Address){"localhost", 7});
    assert_int_equal(lookup_poll(lookup, &found), LOOKUP_FOUND);
    assert_true(ip_equal(found.ip, IP_LOOPBACK));
    lookup_free(lookup);

    /* Only the system's resolver reads this form, and it needs no name server for it. */
    lookup_free(lookup_start(&(Address){"0x7f000001", 8}));
    lookup = lookup_start(&(Address){"0x7f000001", 9});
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
        cmocka_unit_test(addresses_read_as_people_type_them),
        cmocka_unit_test(a_wrong_address_says_what_is_wrong),
        cmocka_unit_test(an_ip_has_its_first_byte_on_top),
        cmocka_unit_test(an_ip_is_found_at_once_and_a_name_in_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
