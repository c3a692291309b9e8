/* The two datagrams of a LAN search. Unlike the rest of the wire, they read the same in every
 * version. */
#pragma once

#include "shared/wire/room_state.h"

enum {
    DISCOVERY_MAX_BYTES = 1200,
    DISCOVERY_MAX_ROOMS = 32,
    DISCOVERY_SEATS = 2, /* names in the record of a room, however many seats a match has */
    VERSION_SIZE = 32,
    MODE_NAME_SIZE = 16,
    KEY_TEXT_SIZE = 33,
};

typedef struct {
    int number;
    char mode[MODE_NAME_SIZE];
    char names[DISCOVERY_SEATS][NAME_SIZE]; /* "" for an empty seat */
    int free_seats;
    int spectators;
    bool playing;
} RoomInfo;

typedef struct {
    uint64_t id; /* random for each run, so a server heard on two adapters is listed once */
    uint64_t fingerprint;
    char version[VERSION_SIZE];
    char name[NAME_SIZE];
    char mode[MODE_NAME_SIZE];
    char key[KEY_TEXT_SIZE]; /* as in its link; "" from a version without one */
    int players, free_seats;
    bool locked;
    bool more_rooms; /* ask again, from the number after the last one here */
    int room_count;  /* rooms with someone in them, in order of number */
    RoomInfo rooms[DISCOVERY_MAX_ROOMS];
} ServerInfo;

typedef struct {
    uint32_t token; /* comes back in the answer, to time the ping */
    int first_room;
} DiscoveryQuery;

/* False for any other datagram, such as the game's own. */
bool discovery_read_query(const uint8_t *bytes, size_t size, DiscoveryQuery *query);

/* Writes at most `limit` bytes, leaving out the rooms that do not fit, and returns the size; 0 if
 * nothing fits. Pass the query's size, so that a forged sender gains nothing by asking. */
size_t discovery_write_answer(const DiscoveryQuery *query, const ServerInfo *info, uint8_t *bytes,
                              size_t limit);

/* Fills all DISCOVERY_MAX_BYTES: the padding is what makes room for the answer. */
void discovery_write_query(const DiscoveryQuery *query, uint8_t bytes[DISCOVERY_MAX_BYTES]);

/* Also gives back the query that it answers. False for any other datagram. */
bool discovery_read_answer(const uint8_t *bytes, size_t size, DiscoveryQuery *query,
                           ServerInfo *info);
