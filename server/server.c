#include "server/server.h"

#include <string.h>

#include "server/party.h"
#include "shared/base/memory.h"
#include "shared/platform/system.h"
#include "shared/platform/time.h"
#include "shared/wire/fingerprint.h"

enum {
    /* After a longer stall the lost time is given up, so the match does not race to catch up. */
    CATCH_UP_US = 250 * US_PER_MS,
    /* However much arrives, the next tick gets its turn. */
    EVENTS_PER_UPDATE = 8192,
};

struct Server {
    RoomContext context;
    Rooms rooms;
    Peers peers;
    Party party;
    int64_t next_tick; /* 0 while nobody is there */
    uint64_t id;
    char name[NAME_SIZE];
};

int server_peers_needed(int rooms) {
    return rooms * MEMBERS_MAX + SPARE_PEERS;
}

static bool open_context(RoomContext *context, const ServerConfig *config, Error *error) {
    const ServerOptions *options = &config->options;
    context->handle_notice = config->handle_notice;
    context->notice_context = config->context;
    Error skipped = {""};
    if (!catalog_open(&context->catalog, config->built_in, options, &skipped, error)) {
        return false;
    }
    const Mode *mode = catalog_first_mode(&context->catalog, options);
    if (!mode) {
        catalog_close(&context->catalog);
        return error_set(error, "%s cannot be played with that --%s; choose another --mode",
                         options->mode->title, options->level ? "level" : options->part->name);
    }
    if (skipped.text[0]) {
        context_announce(context, (Notice){NOTICE_WARNING, .reason = skipped.text});
    }
    context->shapes = world_shapes_new();
    context->rules_fingerprint = config->rules_fingerprint;
    context->protocol_fingerprint = protocol_fingerprint(config->rules_fingerprint);
    context->first_choices = (Choices){.mode = mode_index(mode),
                                       .values = options->values,
                                       .mode_fixed = options->mode_fixed,
                                       .level_fixed = options->level != NULL};
    memcpy(context->first_choices.fixed, options->fixed, sizeof options->fixed);
    context->record_folder = memory_copy_text(options->record_folder);
    context->one_screen = config->one_screen;
    context->unlogged = config->options.unlogged;
    context->match_limit = options->matches;
    context->next_seed = options->seed;
    if (!options->seed_given) {
        platform_random(&context->next_seed, sizeof context->next_seed);
    }
    return true;
}

Server *server_new(const ServerConfig *config, Listener *listener, Error *error) {
    Server *server = memory_alloc(1, sizeof *server);
    server->context.listener = listener;
    if (!open_context(&server->context, config, error)) {
        free(server);
        return NULL;
    }
    const ServerOptions *options = &config->options;
    server->rooms = rooms_make(&server->context, options->rooms);
    server->peers = peers_make(&server->rooms, options->password);
    platform_random(&server->id, sizeof server->id);
    char host_name[256];
    platform_host_name(host_name, sizeof host_name);
    text_clean(server->name, sizeof server->name, options->name ? options->name : host_name,
               NAME_MAX_LETTERS);
    if (!party_open(&server->party, &server->rooms, options, error)) {
        server_free(server);
        return NULL;
    }
    return server;
}

void server_free(Server *server) {
    peers_free(&server->peers);
    for (int number = 0; number < server->rooms.limit; number++) {
        Room *room = server->rooms.items[number];
        for (int i = 0; room && i < room->member_limit; i++) {
            if (room->members[i].in_use) {
                room_release(room, &room->members[i], "shutdown");
            }
        }
    }
    rooms_free(&server->rooms);
    catalog_close(&server->context.catalog);
    world_shapes_free(server->context.shapes);
    free(server->context.record_folder);
    free(server);
}

static void tick_rooms(Server *server) {
    for (int number = 0; number < server->rooms.limit; number++) {
        Room *room = server->rooms.items[number];
        if (!room) {
            continue;
        }
        for (Member *gone = room_check_silence(room); gone; gone = room_check_silence(room)) {
            peers_dismiss(&server->peers, (Place){room, gone}, "timeout");
        }
        room_tick(room);
        room_broadcast(room, server->next_tick);
        rooms_close_if_deserted(&server->rooms, number);
    }
    party_tick(&server->party, &server->peers);
    server->context.listener->flush(server->context.listener);
}

void server_update(Server *server, int64_t now) {
    Listener *listener = server->context.listener;
    PeerEvent event;
    for (int i = 0; i < EVENTS_PER_UPDATE && listener->receive(listener, &event); i++) {
        peers_handle(&server->peers, &event, now);
    }
    if (server->rooms.limit == 0 && server->peers.connected == 0) {
        server->next_tick = 0;
        return;
    }
    if (server->next_tick == 0 || now - server->next_tick > CATCH_UP_US) {
        server->next_tick = now;
    }
    for (; server->next_tick <= now; server->next_tick += TICK_US) {
        peers_drop_stale_strangers(&server->peers, now);
        tick_rooms(server);
    }
}

int64_t server_next_due(const Server *server) {
    return server->next_tick ? server->next_tick : INT64_MAX;
}

bool server_is_finished(const Server *server) {
    if (!context_has_played_enough(&server->context)) {
        return party_is_over(&server->party);
    }
    for (int number = 0; number < server->rooms.limit; number++) {
        if (server->rooms.items[number] && room_owes_result(server->rooms.items[number])) {
            return false;
        }
    }
    return true;
}

void server_describe(const Server *server, int first_room, ServerInfo *info) {
    info->id = server->id;
    info->fingerprint = server->context.protocol_fingerprint;
    info->locked = server->peers.password.locked;
    snprintf(info->version, sizeof info->version, "%s", CAVEMAN_VERSION);
    snprintf(info->name, sizeof info->name, "%s", server->name);
    rooms_describe(&server->rooms, first_room, info);
}

const void *server_world(const Server *server, int number) {
    const Room *room = server->rooms.items[number];
    return room ? history_world(&room->history, room->tick) : NULL;
}
