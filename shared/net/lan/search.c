#include "shared/net/lan/search.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/base/system_error.h"
#include "shared/platform/socket.h"
#include "shared/platform/system.h"
#include "shared/platform/time.h"

enum {
    /* A few quick rounds fill the list in spite of loss; slower ones keep it fresh. */
    QUICK_ROUNDS = 4,
    QUICK_ROUND_US = 250 * US_PER_MS,
    SLOW_ROUND_US = US_PER_SECOND,
    EXPIRY_US = 3500 * US_PER_MS,

    MAX_INTERFACES = 32,
    MAX_ANSWERS_PER_UPDATE = 256, /* so that a flood cannot stall a frame */
};

/* How the exchange with a listed game stands. */
typedef struct {
    int64_t heard_at;
    uint32_t token; /* of the round in which it last answered */
    int next_room;  /* where the page that is awaited begins, or 0 */
} Contact;

typedef struct {
    Search list; /* first, so that a Search points at its LanSearch */
    Socket socket;
    Ip only_ip;
    uint64_t fingerprint;
    int rounds;
    int64_t next_round;
    /* A token is the low bits of the time of asking plus this secret. So an answer carries its own
     * ping, and one from a stranger who saw no query is all but certain to be too old. */
    uint32_t token_offset;
    Contact contacts[SEARCH_MAX_GAMES];
} LanSearch;

/* A failure here is an adapter that has just gone down, or has no route. The others may work. */
static void ask(const LanSearch *search, Endpoint whom, DiscoveryQuery query) {
    uint8_t bytes[DISCOVERY_MAX_BYTES];
    discovery_write_query(&query, bytes);
    udp_send(search->socket, whom, bytes, sizeof bytes);
}

static void ask_all_ports(const LanSearch *search, Ip ip, int64_t now) {
    for (int i = 0; i < DEFAULT_PORT_COUNT; i++) {
        ask(search, (Endpoint){ip, (uint16_t)(DEFAULT_PORT + i)},
            (DiscoveryQuery){.token = (uint32_t)now + search->token_offset});
    }
}

/* 255.255.255.255 would leave by one adapter only, and by none without a default route. */
static void ask_everyone(const LanSearch *search, int64_t now) {
    if (!ip_is_any(search->only_ip)) {
        ask_all_ports(search, search->only_ip, now);
        return;
    }
    Interface interfaces[MAX_INTERFACES];
    int count = platform_interfaces(interfaces, MAX_INTERFACES);
    ask_all_ports(search, IP_LOOPBACK, now);
    for (int i = 0; i < count; i++) {
        /* A server that is bound to an adapter's address hears no broadcast. */
        if (!ip_equal(interfaces[i].ip, IP_LOOPBACK)) {
            ask_all_ports(search, interfaces[i].ip, now);
        }
        if (!ip_is_any(interfaces[i].broadcast)) {
            ask_all_ports(search, interfaces[i].broadcast, now);
        }
    }
}

/* Replaces the rooms in the span of numbers that an answer covers. */
static void merge_rooms(FoundGame *game, int first_room, const ServerInfo *page) {
    int last_room =
        page->room_count > 0 ? page->rooms[page->room_count - 1].number : first_room - 1;
    int before = 0;
    while (before < game->room_count && game->rooms[before].number < first_room) {
        before++;
    }
    int after = page->more_rooms ? before : game->room_count;
    while (after < game->room_count && game->rooms[after].number <= last_room) {
        after++;
    }
    int added = min_int(page->room_count, SEARCH_MAX_ROOMS - before);
    int kept = min_int(game->room_count - after, SEARCH_MAX_ROOMS - before - added);
    memmove(&game->rooms[before + added], &game->rooms[after], (size_t)kept * sizeof(RoomInfo));
    memcpy(&game->rooms[before], page->rooms, (size_t)added * sizeof(RoomInfo));
    game->room_count = before + added + kept;
}

/* The place of a game that is listed already, or else the first free one. */
static int find_game(const Search *list, const ServerInfo *info, Endpoint from) {
    for (int i = 0; i < list->count; i++) {
        const FoundGame *game = &list->games[i];
        bool restarted = endpoint_equal(game->endpoint, from);
        if (game->info.id == info->id || restarted) {
            return i;
        }
    }
    return list->count;
}

static void take_answer(LanSearch *search, const DiscoveryQuery *query, const ServerInfo *info,
                        Endpoint from, int64_t now, int64_t round_trip_us) {
    int index = find_game(&search->list, info, from);
    if (index == SEARCH_MAX_GAMES) {
        return;
    }
    bool known = index < search->list.count;
    FoundGame *game = &search->list.games[index];
    Contact *contact = &search->contacts[index];
    if (query->first_room == 0) {
        if (known && contact->token == query->token) {
            return; /* the same game again, by a slower way */
        }
        if (!known) {
            search->list.count++;
            game->room_count = 0;
        }
        contact->heard_at = now;
        contact->token = query->token;
        game->endpoint = from;
        game->ping_ms = (int)((round_trip_us + US_PER_MS / 2) / US_PER_MS);
        game->compatible = info->fingerprint == search->fingerprint;
        game->info = *info;
        game->info.room_count = 0;
    } else if (!known || contact->token != query->token ||
               contact->next_room != query->first_room) {
        return;
    }
    merge_rooms(game, query->first_room, info);

    int next_room = info->room_count > 0 ? info->rooms[info->room_count - 1].number + 1 : 0;
    bool filled = game->room_count == SEARCH_MAX_ROOMS &&
                  game->rooms[SEARCH_MAX_ROOMS - 1].number < next_room;
    contact->next_room = info->more_rooms && !filled ? next_room : 0;
    if (contact->next_room > 0) {
        ask(search, game->endpoint, (DiscoveryQuery){query->token, next_room});
    }
}

static bool receive_one(LanSearch *search, int64_t now) {
    uint8_t bytes[DISCOVERY_MAX_BYTES];
    Datagram datagram;
    if (!udp_receive(search->socket, bytes, sizeof bytes, &datagram)) {
        return false;
    }
    DiscoveryQuery query;
    ServerInfo info;
    if (discovery_read_answer(bytes, datagram.size, &query, &info)) {
        uint32_t age_us = (uint32_t)now + search->token_offset - query.token;
        if (age_us <= EXPIRY_US) {
            /* Less the wait in the socket, or a ping would include the rest of a frame. */
            int64_t round_trip_us = clamp_int64(age_us - datagram.waited_us, 0, age_us);
            take_answer(search, &query, &info, datagram.from, now, round_trip_us);
        }
    }
    return true;
}

static void update(Search *list, int64_t now) {
    LanSearch *search = (LanSearch *)list;
    int answers = 0;
    while (answers < MAX_ANSWERS_PER_UPDATE && receive_one(search, now)) {
        answers++;
    }
    for (int i = list->count - 1; i >= 0; i--) {
        if (now - search->contacts[i].heard_at > EXPIRY_US) {
            size_t later = (size_t)(--list->count - i);
            memmove(&list->games[i], &list->games[i + 1], later * sizeof(FoundGame));
            memmove(&search->contacts[i], &search->contacts[i + 1], later * sizeof(Contact));
        }
    }
    if (now >= search->next_round) {
        ask_everyone(search, now);
        search->next_round =
            now + (++search->rounds < QUICK_ROUNDS ? QUICK_ROUND_US : SLOW_ROUND_US);
    }
}

static void close_search(Search *list) {
    socket_close(((LanSearch *)list)->socket);
    free(list);
}

Search *lan_search_open(Ip only_ip, uint64_t fingerprint, Error *error) {
    Socket socket = udp_open();
    if (socket == NO_SOCKET) {
        system_error_format(error, errno, "cannot search for games");
        return NULL;
    }
    LanSearch *search = memory_alloc(1, sizeof *search);
    search->list.update = update;
    search->list.close = close_search;
    search->socket = socket;
    search->only_ip = only_ip;
    search->fingerprint = fingerprint;
    platform_random(&search->token_offset, sizeof search->token_offset);
    return &search->list;
}

void lan_search_run(Search *search, int64_t duration_us) {
    const LanSearch *lan = (LanSearch *)search;
    int64_t now = platform_now_us();
    for (int64_t end = now + duration_us; now < end && !platform_stop_requested();
         now = platform_now_us()) {
        update(search, now);
        platform_wait(&lan->socket, 1, clamp_int64(lan->next_round, now, end) - now);
    }
}
