/* Borrowing a port from routers that are odd, or lie. */
#include "shared/base/ip_scope.h"
#include "shared/base/numbers.h"
#include "shared/net/forward/lease.h"
#include "tests/support/check.h"

enum {
    PORT = 22830
};

typedef struct {
    Router router;
    const char *address; /* NULL for silence */
    bool (*change)(Mapping *mapping);
    bool held[2]; /* UDP and TCP */
    int requests;
} FakeRouter;

static bool ask_address(Router *router, Ip *outside) {
    const char *address = ((FakeRouter *)router)->address;
    return address && ip_parse(address, outside);
}

static bool map(Router *router, Mapping *mapping) {
    FakeRouter *fake = (FakeRouter *)router;
    fake->requests++;
    bool granted = !fake->change || fake->change(mapping);
    fake->held[mapping->tcp] |= granted;
    return granted;
}

static void unmap(Router *router, Mapping mapping) {
    ((FakeRouter *)router)->held[mapping.tcp] = false;
}

static FakeRouter fake_router(bool (*change)(Mapping *mapping)) {
    return (FakeRouter){
        {ask_address, map, unmap, NULL}, .address = "203.0.113.9", .change = change};
}

static bool refuse_tcp(Mapping *mapping) {
    return !mapping->tcp;
}

static bool split_ports(Mapping *mapping) {
    mapping->outside = mapping->tcp ? 4000 : 5000;
    return true;
}

static bool give_port_zero(Mapping *mapping) {
    mapping->outside = 0;
    return true;
}

static bool give_no_time(Mapping *mapping) {
    mapping->seconds = 0;
    return true;
}

static bool give_another_port_for_ever(Mapping *mapping) {
    mapping->outside = 5000;
    mapping->seconds = UINT32_MAX;
    return true;
}

static bool hurry_tcp(Mapping *mapping) {
    mapping->seconds = mapping->tcp ? 8 : mapping->seconds;
    return true;
}

TEST(half_a_lease_is_given_back_even_at_a_renewal) {
    bool (*const faults[])(Mapping *) = {refuse_tcp, split_ports, give_port_zero, give_no_time};
    for (int i = 0; i < 2 * COUNT_OF(faults); i++) {
        FakeRouter fake = fake_router(NULL);
        Lease lease = {.inside = PORT, .tcp = true};
        if (i % 2) {
            assert_int_equal(lease_take(&lease, &fake.router), FORWARDING_OPEN);
        }
        fake.change = faults[i / 2];
        assert_int_equal(lease_take(&lease, &fake.router), FORWARDING_REFUSED);
        assert_false(fake.held[0] || fake.held[1]);
        assert_in_range(fake.requests, 1, 10);
    }
}

TEST(the_routers_port_is_kept_and_its_time_only_if_shorter) {
    FakeRouter fake = fake_router(give_another_port_for_ever);
    Lease lease = {.inside = PORT, .tcp = true};
    assert_int_equal(lease_take(&lease, &fake.router), FORWARDING_OPEN);
    assert_int_equal(lease.seconds, LEASE_SECONDS);
    fake.change = hurry_tcp;
    assert_int_equal(lease_take(&lease, &fake.router), FORWARDING_OPEN);
    assert_int_equal(lease.seconds, 8);
    assert_int_equal(lease.outside.port, 5000);
    assert_true(fake.held[0] && fake.held[1]);
    lease_give_back(&lease, &fake.router);
    assert_false(fake.held[0] || fake.held[1]);
}

TEST(an_address_that_the_internet_cannot_reach_ends_the_lease) {
    const char *const addresses[] = {"0.0.0.0",     "10.1.2.3",        "100.64.0.1", "100.127.9.9",
                                     "127.0.0.1",   "169.254.1.1",     "172.16.0.1", "172.31.9.9",
                                     "192.168.1.1", "255.255.255.255", "224.0.0.1",  "2001:db8::1"};
    for (int i = 0; i < COUNT_OF(addresses); i++) {
        FakeRouter fake = fake_router(NULL);
        Lease lease = {.inside = PORT, .tcp = true};
        assert_int_equal(lease_take(&lease, &fake.router), FORWARDING_OPEN);
        fake.address = addresses[i];
        assert_int_equal(lease_take(&lease, &fake.router), FORWARDING_BEHIND_ANOTHER);
        assert_false(fake.held[0] || fake.held[1]);
    }
}

static bool is_public(const char *text) {
    Ip ip;
    assert_true(ip_parse(text, &ip));
    return ip_is_public(ip);
}

TEST(the_neighbours_of_inner_networks_are_public) {
    assert_true(is_public("100.63.255.255") && is_public("100.128.0.0"));
    assert_true(is_public("172.15.255.255") && is_public("172.32.0.0"));
    assert_true(is_public("223.255.255.255") && is_public("2001:db8::1"));
    assert_false(is_public("::1") || is_public("fe80::1") || is_public("fd00::1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(half_a_lease_is_given_back_even_at_a_renewal),
        cmocka_unit_test(the_routers_port_is_kept_and_its_time_only_if_shorter),
        cmocka_unit_test(an_address_that_the_internet_cannot_reach_ends_the_lease),
        cmocka_unit_test(the_neighbours_of_inner_networks_are_public),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
