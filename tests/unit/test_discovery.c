#include "tests/support/check.h"

#include <string.h>

#include "shared/base/numbers.h"
#include "shared/net/lan/search.h"
#include "shared/platform/berkeley.h"
#include "shared/platform/time.h"

/* Every second room has someone in it. */
static ServerInfo server_with_rooms(int occupied, int first_room) {
    ServerInfo info = {.id = 77,
                       .fingerprint = 5,
                       .version = "1.0.0",
                       .name = "洞",
                       .mode = "versus",
                       .players = occupied,
                       .free_seats = 9,
                       .locked = true};
    for (int number = first_room + first_room % 2; number < 2 * occupied; number += 2) {
        if (info.room_count == DISCOVERY_MAX_ROOMS) {
            info.more_rooms = true;
            break;
        }
        info.rooms[info.room_count++] =
            (RoomInfo){number, "survival", {"一二三四五六七八九十一二三四五六", ""}, 1, 3, true};
    }
    return info;
}

/* These bytes are the promise to other versions: they may gain a tail, but never change. */
static const char answer_of_a_later_version[] =
    "\xff\xff"
    "CAVE!"
    "\x04\x03\x02\x01"
    "\x00\x00"
    "\x09\x02??" /* a kind of record that is not known yet */
    "\x01\x22"
    "\x07\0\0\0\0\0\0\0"
    "\x05\0\0\0\0\0\0\0"
    "\x01\x02\x0e"
    "\x01"
    "9"
    "\x04Ugg\n"
    "\x04golf"
    "new"
    "\x02\x0c"
    "\x03\x01\x00\x04"
    "\x01x\x01y\x01z"
    "!!"
    "\x03\x00";

TEST(the_layout_is_fixed_and_can_grow) {
    DiscoveryQuery query;
    ServerInfo info;
    assert_true(discovery_read_answer((const uint8_t *)answer_of_a_later_version,
                                      sizeof answer_of_a_later_version - 1, &query, &info));
    assert_int_equal(query.token, 0x01020304);
    assert_true(info.id == 7 && info.fingerprint == 5 && info.locked && info.more_rooms);
    assert_true(info.players == 2 && info.free_seats == 14 && info.room_count == 1);
    assert_string_equal(info.name, "Ugg");
    assert_string_equal(info.mode, "golf");
    assert_true(info.rooms[0].number == 3 && info.rooms[0].playing &&
                info.rooms[0].spectators == 4);
    assert_string_equal(info.rooms[0].names[1], "z");

    uint8_t bytes[DISCOVERY_MAX_BYTES];
    discovery_write_query(&(DiscoveryQuery){0x01020304, 0x0102}, bytes);
    assert_memory_equal(bytes,
                        "\xff\xff"
                        "CAVE?\x04\x03\x02\x01\x02\x01",
                        14);
    assert_true(discovery_read_query(bytes, sizeof bytes, &query));
    assert_int_equal(query.first_room, 0x0102);
    assert_false(discovery_read_query(bytes, 12, &query));
    assert_false(discovery_read_answer(bytes, sizeof bytes, &query, &info));
}

TEST(an_answer_fits_any_limit_and_is_no_query) {
    ServerInfo info = server_with_rooms(5, 0);
    int most_rooms = 0;
    for (size_t limit = 0; limit <= DISCOVERY_MAX_BYTES; limit++) {
        uint8_t bytes[DISCOVERY_MAX_BYTES];
        DiscoveryQuery query = {0};
        ServerInfo heard;
        size_t size = discovery_write_answer(&query, &info, bytes, limit);
        assert_true(size <= limit);
        assert_false(discovery_read_query(bytes, size, &query));
        if (size > 0) {
            assert_true(discovery_read_answer(bytes, size, &query, &heard));
            assert_int_equal(heard.more_rooms, heard.room_count < 5);
            most_rooms = max_int(most_rooms, heard.room_count);
        }
    }
    assert_int_equal(most_rooms, 5);
}

/* A search of loopback, and a stand-in for a server there, on an invented clock. */
typedef struct {
    Socket socket;
    Endpoint endpoint;
    Search *search;
    int64_t now;
} Lan;

static bool lan_bind(Lan *lan, uint32_t ip) {
    for (int port = DEFAULT_PORT + DEFAULT_PORT_COUNT - 1; port >= DEFAULT_PORT; port--) {
        lan->endpoint = (Endpoint){ip_from_v4(ip), (uint16_t)port};
        struct sockaddr_in address = {
            .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr.s_addr = htonl(ip)};
        if (bind(system_socket(lan->socket), (struct sockaddr *)&address, sizeof address) == 0) {
            return true;
        }
    }
    return false;
}

static Lan lan_open(uint64_t fingerprint) {
    Error error;
    Lan lan = {.socket = udp_open(), .now = US_PER_SECOND};
    /* Where the system has more loopback addresses, another keeps other tests' searches out. */
    assert_true(lan_bind(&lan, INADDR_LOOPBACK + 76) || lan_bind(&lan, INADDR_LOOPBACK));
    lan.search = lan_search_open(lan.endpoint.ip, fingerprint, &error);
    return lan;
}

static void lan_close(const Lan *lan) {
    socket_close(lan->socket);
    lan->search->close(lan->search);
}

/* Lets a round of the search run. Each query is answered twice, as if by way of two adapters. */
static void lan_round(Lan *lan, int occupied, uint32_t token_error) {
    lan->now += US_PER_SECOND;
    lan->search->update(lan->search, lan->now);
    while (platform_wait(&lan->socket, 1, 20 * US_PER_MS)) {
        uint8_t bytes[DISCOVERY_MAX_BYTES];
        Datagram datagram;
        DiscoveryQuery query;
        assert_true(udp_receive(lan->socket, bytes, sizeof bytes, &datagram));
        assert_true(discovery_read_query(bytes, datagram.size, &query));
        query.token += token_error;
        ServerInfo info = server_with_rooms(occupied, query.first_room);
        size_t answer = discovery_write_answer(&query, &info, bytes, datagram.size);
        for (int copy = 0; copy < 2; copy++) {
            udp_send(lan->socket, datagram.from, bytes, answer);
        }
        lan->now += 30 * US_PER_MS;
        lan->search->update(lan->search, lan->now);
    }
}

/* Real games may be running on this machine too. */
static const FoundGame *lan_game(const Lan *lan) {
    const FoundGame *found = NULL;
    for (int i = 0; i < lan->search->count; i++) {
        if (lan->search->games[i].endpoint.port == lan->endpoint.port) {
            assert_null(found);
            found = &lan->search->games[i];
        }
    }
    return found;
}

static void assert_rooms(const Lan *lan, int count) {
    const FoundGame *game = lan_game(lan);
    assert_non_null(game);
    assert_int_equal(game->room_count, count);
    for (int i = 0; i < count; i++) {
        assert_int_equal(game->rooms[i].number, 2 * i);
    }
}

TEST(a_game_is_listed_once_with_all_its_rooms) {
    Lan lan = lan_open(5);
    lan_round(&lan, 100, 0);
    assert_rooms(&lan, 100);
    assert_in_range(lan_game(&lan)->ping_ms, 0, 30);
    assert_true(lan_game(&lan)->compatible);
    lan_round(&lan, 3, 0);
    assert_rooms(&lan, 3);
    lan_round(&lan, 500, 0);
    assert_rooms(&lan, SEARCH_MAX_ROOMS);
    lan_close(&lan);
}

TEST(a_silent_game_is_forgotten) {
    Lan lan = lan_open(6);
    lan_round(&lan, 0, 0);
    json_t *object = search_game_json(lan_game(&lan));
    assert_true(json_is_false(json_object_get(object, "compatible")));
    assert_int_equal(json_integer_value(json_object_get(object, "port")), lan.endpoint.port);
    json_decref(object);
    lan.search->update(lan.search, lan.now + 3 * US_PER_SECOND);
    assert_non_null(lan_game(&lan));
    lan.search->update(lan.search, lan.now + 4 * US_PER_SECOND);
    assert_null(lan_game(&lan));
    lan_close(&lan);
}

TEST(an_answer_to_no_query_is_ignored) {
    Lan lan = lan_open(5);
    lan_round(&lan, 0, 1U << 30);
    assert_null(lan_game(&lan));
    lan_close(&lan);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_layout_is_fixed_and_can_grow),
        cmocka_unit_test(an_answer_fits_any_limit_and_is_no_query),
        cmocka_unit_test(a_game_is_listed_once_with_all_its_rooms),
        cmocka_unit_test(a_silent_game_is_forgotten),
        cmocka_unit_test(an_answer_to_no_query_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
