#include "shared/net/search.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/base/platform.h"

enum {
    /* A few quick rounds fill the list in spite of loss; slower ones keep it fresh. */
    QUICK_ROUNDS = 4,
    QUICK_ROUND_US = 250 * US_PER_MS,
    SLOW_ROUND_US = US_PER_SECOND,
    EXPIRY_US = 3500 * US_PER_MS,

    MAX_INTERFACES = 32,
    MAX_ANSWERS_PER_UPDATE = 256, /* so that a flood cannot stall a frame */
};

typedef struct {
    FoundGame game;
    int64_t heard_at;
    uint32_t token; /* of the round in which it last answered */
    int next_room;  /* where the page that is awaited begins, or 0 */
} Entry;

struct Search {
    int socket;
    uint32_t only_ip;
    uint64_t fingerprint;
    int rounds;
    int64_t next_round;
    /* A token is the low bits of the time of asking plus this secret. So an answer carries its own
     * ping, and one from a stranger who saw no query is all but certain to be too old. */
    uint32_t token_offset;
    int count;
    Entry entries[SEARCH_MAX_GAMES];
};

Search *search_open(uint32_t only_ip, uint64_t fingerprint, Error *error) {
    int udp = socket(AF_INET, SOCK_DGRAM, 0);
    int on = 1;
    int buffer_bytes = 1 << 20; /* a round sends 8 large datagrams for each adapter at once */
    if (udp < 0) {
        error_format(error, "cannot search for games: %s", strerror(errno));
        return NULL;
    }
    fcntl(udp, F_SETFL, O_NONBLOCK);
    fcntl(udp, F_SETFD, FD_CLOEXEC);
    setsockopt(udp, SOL_SOCKET, SO_BROADCAST, &on, sizeof on);
    setsockopt(udp, SOL_SOCKET, SO_TIMESTAMP, &on, sizeof on);
    setsockopt(udp, SOL_SOCKET, SO_SNDBUF, &buffer_bytes, sizeof buffer_bytes);

    Search *search = memory_alloc(1, sizeof *search);
    search->socket = udp;
    search->only_ip = only_ip;
    search->fingerprint = fingerprint;
    platform_random(&search->token_offset, sizeof search->token_offset);
    return search;
}

void search_close(Search *search) {
    if (search) {
        close(search->socket);
        free(search);
    }
}

/* A failure here is an adapter that has just gone down, or has no route. The others may work. */
static void ask(const Search *search, Endpoint whom, DiscoveryQuery query) {
    uint8_t bytes[DISCOVERY_MAX_BYTES];
    discovery_write_query(&query, bytes);
    struct sockaddr_in to = {
        .sin_family = AF_INET, .sin_port = htons(whom.port), .sin_addr.s_addr = htonl(whom.ip)};
    sendto(search->socket, bytes, sizeof bytes, 0, (struct sockaddr *)&to, sizeof to);
}

static void ask_all_ports(const Search *search, uint32_t ip, int64_t now) {
    for (int i = 0; i < DEFAULT_PORT_COUNT; i++) {
        ask(search, (Endpoint){ip, (uint16_t)(DEFAULT_PORT + i)},
            (DiscoveryQuery){.token = (uint32_t)now + search->token_offset});
    }
}

/* 255.255.255.255 would leave by one adapter only, and by none without a default route. */
static void ask_everyone(const Search *search, int64_t now) {
    if (search->only_ip != IP_ANY) {
        ask_all_ports(search, search->only_ip, now);
        return;
    }
    Interface interfaces[MAX_INTERFACES];
    int count = platform_interfaces(interfaces, MAX_INTERFACES);
    ask_all_ports(search, IP_LOOPBACK, now);
    for (int i = 0; i < count; i++) {
        if (interfaces[i].ip != IP_LOOPBACK) { /* a server bound to it hears no broadcast */
            ask_all_ports(search, interfaces[i].ip, now);
        }
        if (interfaces[i].broadcast) {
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

static Entry *find_entry(Search *search, const ServerInfo *info, Endpoint from) {
    for (int i = 0; i < search->count; i++) {
        const FoundGame *game = &search->entries[i].game;
        bool restarted = game->endpoint.ip == from.ip && game->endpoint.port == from.port;
        if (game->info.id == info->id || restarted) {
            return &search->entries[i];
        }
    }
    return NULL;
}

static void take_answer(Search *search, const DiscoveryQuery *query, const ServerInfo *info,
                        Endpoint from, int64_t now, int64_t round_trip_us) {
    Entry *entry = find_entry(search, info, from);
    if (query->first_room == 0) {
        if (entry ? entry->token == query->token : search->count == SEARCH_MAX_GAMES) {
            return; /* the same game again, by a slower way; or one too many */
        }
        if (!entry) {
            entry = &search->entries[search->count++];
            entry->game.room_count = 0;
        }
        entry->heard_at = now;
        entry->token = query->token;
        entry->game.endpoint = from;
        entry->game.ping_ms = (int)((round_trip_us + US_PER_MS / 2) / US_PER_MS);
        entry->game.compatible = info->fingerprint == search->fingerprint;
        entry->game.info = *info;
        entry->game.info.room_count = 0;
    } else if (!entry || entry->token != query->token || entry->next_room != query->first_room) {
        return;
    }
    merge_rooms(&entry->game, query->first_room, info);

    int next_room = info->room_count > 0 ? info->rooms[info->room_count - 1].number + 1 : 0;
    bool filled = entry->game.room_count == SEARCH_MAX_ROOMS &&
                  entry->game.rooms[SEARCH_MAX_ROOMS - 1].number < next_room;
    entry->next_room = info->more_rooms && !filled ? next_room : 0;
    if (entry->next_room > 0) {
        ask(search, entry->game.endpoint, (DiscoveryQuery){query->token, next_room});
    }
}

/* How long a datagram lay in the socket. Without this, a ping would include the rest of a frame. */
static int64_t time_queued_us(struct msghdr *message) {
    struct cmsghdr *note = CMSG_FIRSTHDR(message);
    if (!note || note->cmsg_level != SOL_SOCKET || note->cmsg_type != SCM_TIMESTAMP) {
        return 0;
    }
    struct timeval stamp;
    struct timeval now;
    memcpy(&stamp, CMSG_DATA(note), sizeof stamp);
    gettimeofday(&now, NULL);
    return (int64_t)(now.tv_sec - stamp.tv_sec) * US_PER_SECOND + (now.tv_usec - stamp.tv_usec);
}

static bool receive_one(Search *search, int64_t now) {
    uint8_t bytes[DISCOVERY_MAX_BYTES];
    _Alignas(struct cmsghdr) uint8_t notes[64];
    struct sockaddr_in from = {0};
    struct msghdr message = {.msg_name = &from,
                             .msg_namelen = sizeof from,
                             .msg_iov = &(struct iovec){bytes, sizeof bytes},
                             .msg_iovlen = 1,
                             .msg_control = notes,
                             .msg_controllen = sizeof notes};
    ssize_t size = recvmsg(search->socket, &message, 0);
    DiscoveryQuery query;
    ServerInfo info;
    if (size > 0 && discovery_read_answer(bytes, (size_t)size, &query, &info)) {
        uint32_t age_us = (uint32_t)now + search->token_offset - query.token;
        if (age_us <= EXPIRY_US) {
            int64_t round_trip_us = clamp_int64(age_us - time_queued_us(&message), 0, age_us);
            Endpoint sender = {ntohl(from.sin_addr.s_addr), ntohs(from.sin_port)};
            take_answer(search, &query, &info, sender, now, round_trip_us);
        }
    }
    return size >= 0;
}

void search_update(Search *search, int64_t now) {
    int answers = 0;
    while (answers < MAX_ANSWERS_PER_UPDATE && receive_one(search, now)) {
        answers++;
    }
    for (int i = search->count - 1; i >= 0; i--) {
        Entry *entry = &search->entries[i];
        if (now - entry->heard_at > EXPIRY_US) {
            search->count--;
            memmove(entry, entry + 1, (size_t)(search->count - i) * sizeof *entry);
        }
    }
    if (now >= search->next_round) {
        ask_everyone(search, now);
        search->next_round =
            now + (++search->rounds < QUICK_ROUNDS ? QUICK_ROUND_US : SLOW_ROUND_US);
    }
}

void search_run(Search *search, int64_t duration_us) {
    int64_t now = platform_now_us();
    for (int64_t end = now + duration_us; now < end && !platform_stop_requested();
         now = platform_now_us()) {
        search_update(search, now);
        platform_wait(&search->socket, 1, clamp_int64(search->next_round, now, end) - now);
    }
}

int search_count(const Search *search) {
    return search->count;
}

const FoundGame *search_game(const Search *search, int index) {
    return &search->entries[index].game;
}

json_t *search_game_json(const FoundGame *game) {
    char address[ADDRESS_IP_SIZE];
    address_format_ip(game->endpoint.ip, address);
    const ServerInfo *info = &game->info;
    return json_pack("{ss ss si ss si si si sb sb ss}", "name", info->name, "address", address,
                     "port", game->endpoint.port, "mode", info->mode, "players", info->players,
                     "free_seats", info->free_seats, "ping_ms", game->ping_ms, "locked",
                     info->locked, "compatible", game->compatible, "version", info->version);
}
