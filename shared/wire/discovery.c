/* docs/formats.md gives the layout. Add to the end of a record, or add a kind of record; a reader
 * skips what it does not know. */
#include "shared/wire/discovery.h"

#include <string.h>

#include "shared/base/bytes.h"

/* To ENet the first byte would mean a compressed datagram, which the game never sends. */
static const uint8_t magic[] = {0xff, 0xff, 'C', 'A', 'V', 'E'};

enum {
    KIND_QUERY = '?',
    KIND_ANSWER = '!',

    RECORD_SERVER = 1,
    RECORD_ROOM = 2,
    RECORD_MORE_ROOMS = 3,
    RECORD_KEY = 4,
    EMPTY_RECORD_BYTES = 2,

    FLAG_LOCKED = 1,
    FLAG_PLAYING = 1,
    NUMBER_MAX = UINT16_MAX,
};

static void put_head(ByteWriter *out, int kind, const DiscoveryQuery *query) {
    bytes_put(out, magic, sizeof magic);
    bytes_put_fixed(out, (uint64_t)kind, 1);
    bytes_put_fixed(out, query->token, 4);
    bytes_put_fixed(out, (uint64_t)query->first_room, 2);
}

static bool get_head(ByteReader *in, int kind, DiscoveryQuery *query) {
    ByteReader start = bytes_take(in, sizeof magic);
    if (start.failed || memcmp(start.next, magic, sizeof magic) != 0 ||
        bytes_get_fixed(in, 1) != (uint64_t)kind) {
        return false;
    }
    query->token = (uint32_t)bytes_get_fixed(in, 4);
    query->first_room = (int)bytes_get_fixed(in, 2);
    return !in->failed;
}

void discovery_write_query(const DiscoveryQuery *query, uint8_t bytes[DISCOVERY_MAX_BYTES]) {
    memset(bytes, 0, DISCOVERY_MAX_BYTES);
    put_head(&(ByteWriter){.bytes = bytes, .capacity = DISCOVERY_MAX_BYTES}, KIND_QUERY, query);
}

bool discovery_read_query(const uint8_t *bytes, size_t size, DiscoveryQuery *query) {
    return get_head(&(ByteReader){.next = bytes, .left = size}, KIND_QUERY, query);
}

static void put_record(ByteWriter *out, int kind, const ByteWriter *body) {
    bytes_put_fixed(out, (uint64_t)kind, 1);
    bytes_put_number(out, (uint32_t)body->size);
    bytes_put(out, body->bytes, body->size);
}

static void put_server(ByteWriter *out, const ServerInfo *info) {
    uint8_t bytes[DISCOVERY_MAX_BYTES];
    ByteWriter body = {.bytes = bytes, .capacity = sizeof bytes};
    bytes_put_fixed(&body, info->id, 8);
    bytes_put_fixed(&body, info->fingerprint, 8);
    bytes_put_number(&body, info->locked ? FLAG_LOCKED : 0);
    bytes_put_number(&body, (uint32_t)info->players);
    bytes_put_number(&body, (uint32_t)info->free_seats);
    bytes_put_text(&body, info->version);
    bytes_put_text(&body, info->name);
    bytes_put_text(&body, info->mode);
    put_record(out, RECORD_SERVER, &body);
    if (info->key[0]) {
        body.size = 0;
        bytes_put_text(&body, info->key);
        put_record(out, RECORD_KEY, &body);
    }
}

static bool get_server(ByteReader body, ServerInfo *info) {
    info->id = bytes_get_fixed(&body, 8);
    info->fingerprint = bytes_get_fixed(&body, 8);
    info->locked = bytes_get_number(&body, INT32_MAX) & FLAG_LOCKED;
    info->players = bytes_get_number(&body, NUMBER_MAX);
    info->free_seats = bytes_get_number(&body, NUMBER_MAX);
    bytes_get_text(&body, info->version, sizeof info->version, VERSION_SIZE);
    bytes_get_text(&body, info->name, sizeof info->name, NAME_MAX_LETTERS);
    bytes_get_text(&body, info->mode, sizeof info->mode, MODE_NAME_SIZE);
    return !body.failed;
}

static void put_room(ByteWriter *out, const RoomInfo *room) {
    uint8_t bytes[DISCOVERY_MAX_BYTES];
    ByteWriter body = {.bytes = bytes, .capacity = sizeof bytes};
    bytes_put_number(&body, (uint32_t)room->number);
    bytes_put_number(&body, room->playing ? FLAG_PLAYING : 0);
    bytes_put_number(&body, (uint32_t)room->free_seats);
    bytes_put_number(&body, (uint32_t)room->spectators);
    bytes_put_text(&body, room->mode);
    for (int seat = 0; seat < DISCOVERY_SEATS; seat++) {
        bytes_put_text(&body, room->names[seat]);
    }
    put_record(out, RECORD_ROOM, &body);
}

static bool get_room(ByteReader body, int lowest_number, RoomInfo *room) {
    room->number = bytes_get_number(&body, NUMBER_MAX - 1);
    room->playing = bytes_get_number(&body, INT32_MAX) & FLAG_PLAYING;
    room->free_seats = bytes_get_number(&body, NUMBER_MAX);
    room->spectators = bytes_get_number(&body, NUMBER_MAX);
    bytes_get_text(&body, room->mode, sizeof room->mode, MODE_NAME_SIZE);
    for (int seat = 0; seat < DISCOVERY_SEATS; seat++) {
        bytes_get_text(&body, room->names[seat], NAME_SIZE, NAME_MAX_LETTERS);
    }
    return !body.failed && room->number >= lowest_number;
}

size_t discovery_write_answer(const DiscoveryQuery *query, const ServerInfo *info, uint8_t *bytes,
                              size_t limit) {
    if (limit < EMPTY_RECORD_BYTES) {
        return 0;
    }
    limit = limit < DISCOVERY_MAX_BYTES ? limit : DISCOVERY_MAX_BYTES;
    ByteWriter out = {.bytes = bytes, .capacity = limit - EMPTY_RECORD_BYTES};
    put_head(&out, KIND_ANSWER, query);
    put_server(&out, info);
    if (out.failed) {
        return 0;
    }
    size_t fitted = out.size;
    for (int i = 0; i < info->room_count && !out.failed; i++) {
        if (info->rooms[i].number >= query->first_room) {
            put_room(&out, &info->rooms[i]);
            fitted = out.failed ? fitted : out.size;
        }
    }
    bool more = out.failed || info->more_rooms;
    out = (ByteWriter){.bytes = bytes, .capacity = limit, .size = fitted};
    if (more) {
        put_record(&out, RECORD_MORE_ROOMS, &(ByteWriter){0});
    }
    return out.size;
}

bool discovery_read_answer(const uint8_t *bytes, size_t size, DiscoveryQuery *query,
                           ServerInfo *info) {
    ByteReader in = {.next = bytes, .left = size};
    if (!get_head(&in, KIND_ANSWER, query)) {
        return false;
    }
    *info = (ServerInfo){0};
    bool described = false;
    int lowest_number = query->first_room;
    while (in.left > 0 && !in.failed) {
        uint64_t kind = bytes_get_fixed(&in, 1);
        ByteReader body = bytes_take(&in, (size_t)bytes_get_number(&in, INT32_MAX));
        if (kind == RECORD_SERVER) {
            described = get_server(body, info);
        } else if (kind == RECORD_KEY) {
            bytes_get_text(&body, info->key, sizeof info->key, KEY_TEXT_SIZE);
        } else if (kind == RECORD_ROOM && info->room_count < DISCOVERY_MAX_ROOMS) {
            RoomInfo *room = &info->rooms[info->room_count++];
            in.failed |= !get_room(body, lowest_number, room);
            lowest_number = room->number + 1;
        } else if (kind == RECORD_ROOM || kind == RECORD_MORE_ROOMS) {
            info->more_rooms = true;
        }
    }
    return described && !in.failed;
}
