/* A full server and its load, for server.py.
 *
 *   bench_load PLAYERS         is caveman-server's loop, counting its late ticks
 *   bench_load PLAYERS PORT    is that many players, who arrive at 500 a second
 *
 * A player has the game's own encrypted link and presses buttons at random, but reads only the
 * header of each snapshot. Once a second they print how many of their packets were lost, and
 * on how many ticks the server had to do without an input. */

#include <string.h>

#include "client/connect/native/network.h"
#include "client/session/connection.h"
#include "server/loop.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/system.h"
#include "shared/wire/snapshot.h"
#include "tests/bench/punctuality.h"
#include "tests/support/rig.h"

enum {
    ARRIVALS_PER_SECOND = 500,
    LEAD_TICKS = 4,
    HOLD_TICKS = 15,
};

typedef struct {
    NativeNetwork native;
    Connection connection;
    InputMessage message;
    int32_t acknowledged;         /* the newest input that the server has */
    uint8_t packets_by_tick[256]; /* how many it had sent by then, as far as a byte counts */
    uint8_t packets, settled, counted;
    bool playing;
} Player;

typedef struct {
    long sent, lost, overdue;
} Totals;

static void hear_snapshot(Player *player, Stream *packet, Totals *totals) {
    static SnapshotHeader header;
    InputMessage *message = &player->message;
    header.has_room = header.has_cup = header.answers_request = false;
    stream_snapshot_header(packet, &header,
                           message->snapshot == NO_TICK ? player->connection.welcome.tick
                                                        : message->snapshot);
    if (packet->failed) {
        return;
    }
    message->snapshot = header.tick;
    player->acknowledged = header.receipt.input_tick;
    totals->overdue += player->playing && header.receipt.input_tick < header.tick;
    if (header.receipt.fresh) {
        uint8_t settled = player->packets_by_tick[header.receipt.input_tick % 256];
        int sent = (uint8_t)(settled - player->settled);
        int counted = (header.receipt.packet_count - player->counted) & (PACKET_COUNT_WRAP - 1);
        totals->sent += sent;
        totals->lost += (sent - counted) & (PACKET_COUNT_WRAP - 1);
        player->settled = settled;
        player->counted = (uint8_t)header.receipt.packet_count;
    }
    if (header.answers_request) {
        message->request_number = (uint8_t)(header.request_number + 1);
    }
    if (header.has_room) {
        player->playing = header.room.stage == STAGE_MATCH;
        message->has_request = !player->playing && room_state_players(&header.room) == SEAT_COUNT &&
                               !header.room.seats[player->connection.welcome.seat].ready;
    }
}

static void send_input(Player *player, uint32_t *random) {
    InputMessage *message = &player->message;
    if (message->snapshot == NO_TICK || message->tick > message->snapshot + 2 * LEAD_TICKS) {
        return;
    }
    message->tick = max_int(message->tick + 1, message->snapshot + LEAD_TICKS);
    memmove(message->inputs + 1, message->inputs, sizeof message->inputs - sizeof(Input));
    if (rig_random(random, HOLD_TICKS) == 0) {
        message->inputs[0] = (Input)rig_random(random, 2 * INPUT_UP);
    }
    message->count = clamp_int(message->tick - player->acknowledged, 1, INPUTS_PER_PACKET);
    player->packets_by_tick[message->tick % 256] = ++player->packets;
    uint8_t bytes[CLIENT_PACKET_MAX_BYTES];
    Stream packet = message_begin(MESSAGE_EVERY_TICK, bytes, sizeof bytes);
    stream_inputs(&packet, message, message->tick);
    connection_send(&player->connection, &packet);
}

static void update(Player *player, int64_t now, Totals *totals) {
    Connection *connection = &player->connection;
    for (Packet came; connection->link->receive(connection->link, &came);) {
        Stream packet = stream_reader(came.bytes, came.size);
        MessageKind kind = MESSAGE_KIND_COUNT;
        stream_kind(&packet, &kind);
        if (kind == MESSAGE_WELCOME && connection_hear_welcome(connection, &packet, now)) {
            connection->state = SESSION_JOINED;
            player->message =
                (InputMessage){.snapshot = NO_TICK,
                               .request_number = (uint8_t)(connection->welcome.last_request + 1),
                               .request = {.kind = REQUEST_READY, .value = 1}};
            player->packets = player->settled = player->counted = 0;
        } else if (kind == MESSAGE_EVERY_TICK && connection->welcomed) {
            connection_note_progress(connection, now);
            hear_snapshot(player, &packet, totals);
        }
    }
    connection_update(connection, now);
}

static void be_players(int count, int port) {
    Address address = address_of_endpoint((Endpoint){IP_LOOPBACK, (uint16_t)port});
    SessionConfig config = {.name = "Load",
                            .room = ANY_ROOM,
                            .reconnect_us = 60 * US_PER_SECOND,
                            .rules_fingerprint = rig_fingerprint()};
    Player *players = memory_alloc((size_t)count, sizeof *players);
    Totals totals = {0};
    uint32_t random = 1;
    int arrived = 0;
    int64_t start = platform_now_us();
    for (int64_t tick = 0; !platform_stop_requested(); tick++) {
        platform_sleep_us(start + tick * TICK_US - platform_now_us());
        int64_t now = platform_now_us();
        for (; arrived < min_int64(count, (now - start) * ARRIVALS_PER_SECOND / US_PER_SECOND);
             arrived++) {
            Player *player = &players[arrived];
            player->native = native_network_make();
            Network *network = &player->native.network;
            player->connection = connection_open(&config, network->dial(network, &address), now);
        }
        int joined = 0;
        int playing = 0;
        for (Player *player = players; player < players + arrived; player++) {
            update(player, now, &totals);
            if (player->connection.welcomed) {
                send_input(player, &random);
                joined++;
                playing += player->playing;
            }
        }
        if (tick % TICKS_PER_SECOND == 0) {
            printf("{\"event\":\"count\",\"joined\":%d,\"playing\":%d,\"sent\":%ld,\"lost\":%ld,"
                   "\"overdue\":%ld}\n",
                   joined, playing, totals.sent, totals.lost, totals.overdue);
            fflush(stdout);
        }
    }
    for (Player *player = players; player < players + arrived; player++) {
        player->native.network.hang_up(&player->native.network, player->connection.link);
    }
    free(players);
}

static bool note_turn(void *loop) {
    static Punctuality punctuality;
    int64_t due = server_next_due(server_loop_server(loop));
    punctuality_note(&punctuality, due == INT64_MAX ? 0 : due);
    return platform_stop_requested();
}

static bool serve(int players, Error *error) {
    ServerConfig config = {.options = server_options_default(),
                           .built_in = rig_levels(),
                           .rules_fingerprint = rig_fingerprint()};
    config.options.bind_ip = IP_LOOPBACK;
    config.options.port = 0;
    config.options.rooms = players / SEAT_COUNT;
    ServerLoop *loop = server_options_set(&config.options, "rounds", "99", error)
                           ? server_loop_open(&config, 1, error)
                           : NULL;
    if (!loop) {
        return false;
    }
    printf("{\"event\":\"listening\",\"port\":%d}\n", server_loop_address(loop).port);
    fflush(stdout);
    server_loop_run(loop, note_turn, loop);
    server_loop_close(loop);
    return true;
}

int main(int argc, char **argv) {
    int players = 0;
    int port = 0;
    Error error;
    if (argc < 2 || !options_int(argv[1], SEAT_COUNT, SEAT_COUNT * ROOMS_MAX, &players, &error) ||
        (argc > 2 && !options_int(argv[2], 1, UINT16_MAX, &port, &error))) {
        fputs("usage: bench_load PLAYERS [PORT]\n", stderr);
        return EXIT_USAGE;
    }
    platform_catch_stop_signals();
    platform_raise_file_limit();
    if (port) {
        be_players(players, port);
    } else if (!serve(players, &error)) {
        fprintf(stderr, "bench_load: %s\n", error.text);
        return EXIT_FAILED;
    }
    return EXIT_DONE;
}
