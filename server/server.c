#include "server/server.h"

#include <string.h>

#include "server/commands.h"
#include "server/level_feed.h"
#include "server/party.h"
#include "server/state_folder.h"
#include "shared/base/memory.h"
#include "shared/base/version.h"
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
    Admission admission;
    Party party;
    StateFolder *state; /* or NULL */
    int64_t ticks, late_ticks;
    int64_t next_tick; /* 0 while nobody is there */
    uint64_t id;
    char name[NAME_SIZE];
};

int server_peers_needed(int rooms) {
    return rooms * MEMBERS_MAX + SPARE_PEERS;
}

static bool has_host(const Server *server) {
    return !ticket_is_none(&server->context.host_ticket);
}

static bool open_context(RoomContext *context, const ServerConfig *config, Error *error) {
    const ServerOptions *options = &config->options;
    context->handle_notice = config->handle_notice;
    context->notice_context = config->context;
    if (!catalog_open(&context->catalog, config->built_in, options, error)) {
        return false;
    }
    const Mode *mode = context->catalog.first_mode;
    if (!mode) {
        catalog_close(&context->catalog);
        return error_set(error, "%s cannot be played with that --%s; choose another --mode",
                         options->mode->title, options->level ? "level" : options->part->name);
    }
    const Warnings *warnings = &context->catalog.warnings;
    warnings_add_all(config->level_warnings, warnings);
    for (int i = 0; i < warnings->count && !config->level_warnings; i++) {
        context_announce(context, (Notice){NOTICE_WARNING, .warning = &warnings->items[i]});
    }
    context->shapes = world_shapes_new();
    context->rules_fingerprint = config->rules_fingerprint;
    context->protocol_fingerprint = protocol_fingerprint(config->rules_fingerprint);
    context->first_choices = (Choices){.mode = mode_index(mode),
                                       .values = options->values,
                                       .mode_fixed = options->mode_fixed,
                                       .level_fixed = options->level != NULL};
    memcpy(context->first_choices.fixed, options->fixed, sizeof options->fixed);
    context->saved_state = options->saved_state;
    context->record_folder = memory_copy_text(options->record_folder);
    context->host_ticket = config->host_ticket;
    context->disk = config->in_real_time ? work_queue_open() : NULL;
    context->one_screen = config->one_screen;
    context->unlogged = options->unlogged;
    context->after_match = options->after_match;
    context->match_limit = options->matches;
    context->next_seed = options->seed;
    if (!options->seed_given) {
        platform_random(&context->next_seed, sizeof context->next_seed);
    }
    return true;
}

static bool open_files(Server *server, const ServerConfig *config, Error *error) {
    const char *folder = config->options.state;
    char path[PATH_SIZE];
    Error problem;
    bool in_folder = folder && !has_host(server);
    bool keeps_bans = in_folder
                          ? files_join(path, folder, "bans.json", &problem)
                          : config->in_real_time && files_data_path(path, "bans.json", &problem);
    if (keeps_bans && !bans_load(&server->admission.bans, path, server->context.disk, &problem)) {
        context_announce(&server->context, (Notice){NOTICE_WARNING, .warning = &problem});
    }
    server->state =
        folder ? state_folder_open(folder, &server->rooms, &server->party.cup, error) : NULL;
    return !folder || server->state;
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
    server->peers = peers_make(&server->rooms);
    server->admission = admission_make(options);
    platform_random(&server->id, sizeof server->id);
    char host_name[256];
    platform_host_name(host_name, sizeof host_name);
    text_clean(server->name, sizeof server->name, options->name ? options->name : host_name,
               NAME_MAX_LETTERS);
    if (!party_open(&server->party, &server->rooms, options, error) ||
        !open_files(server, config, error)) {
        server_free(server);
        return NULL;
    }
    party_seat_bots(&server->rooms, options);
    return server;
}

void server_free(Server *server) {
    bool matches_go_on = server->state && !has_host(server) && !server_is_finished(server);
    if (server->state) {
        state_folder_finish(server->state, matches_go_on);
    }
    peers_free(&server->peers, matches_go_on);
    for (int number = 0; number < server->rooms.limit; number++) {
        Room *room = server->rooms.items[number];
        for (int i = 0; room && i < room->member_limit; i++) {
            if (room->members[i].in_use) {
                room_release(room, &room->members[i], "shutdown");
            }
        }
    }
    rooms_free(&server->rooms);
    work_queue_close(server->context.disk);
    state_folder_free(server->state);
    bans_free(&server->admission.bans);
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
            if (gone->seat != NO_SEAT && room->state.stage == STAGE_MATCH && !server->context.cup) {
                departures_add(&server->context.departures, &gone->ticket, REFUSAL_SEAT_GONE,
                               number);
            }
            peers_dismiss(&server->peers, (Place){room, gone}, "timeout");
        }
        if (has_host(server)) {
            admission_obey_host(&server->admission, &server->peers, room);
        }
        room_tick(room);
        room_broadcast(room, server->next_tick);
        rooms_close_if_deserted(&server->rooms, number);
    }
    level_feed_tick(&server->rooms);
    party_tick(&server->party, &server->peers);
    if (server->state) {
        state_folder_tick(server->state);
    }
    server->context.listener->flush(server->context.listener);
}

void server_update(Server *server, int64_t now) {
    Listener *listener = server->context.listener;
    if (server->state) {
        state_folder_announce(server->state);
    }
    PeerEvent event;
    for (int i = 0; i < EVENTS_PER_UPDATE && listener->receive(listener, &event); i++) {
        Hello hello;
        if (peers_handle(&server->peers, &event, &hello, now)) {
            admission_hear(&server->admission, &server->peers, event.peer, &hello, now);
            listener->flush(listener);
        }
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
        server->ticks++;
        server->late_ticks += now - server->next_tick >= TICK_US;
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
        const Room *room = server->rooms.items[number];
        if (room && (room_owes_result(room) ||
                     (server->context.draining && room->state.stage == STAGE_MATCH))) {
            return false;
        }
    }
    return true;
}

void server_describe(const Server *server, int first_room, ServerInfo *info) {
    info->id = server->id;
    info->fingerprint = server->context.protocol_fingerprint;
    info->locked = server->admission.locked;
    snprintf(info->version, sizeof info->version, "%s", build_version);
    snprintf(info->name, sizeof info->name, "%s", server->name);
    rooms_describe(&server->rooms, first_room, info);
}

void server_set_secret(Server *server, const char *secret) {
    server->admission.public = true;
    server->admission.secret = password_of(secret);
}

bool server_may_list(const Server *server, Ip ip) {
    return admission_may_list(&server->admission, ip);
}

static json_t *stats_json(const Server *server) {
    const Rooms *rooms = &server->rooms;
    int open = 0, playing = 0, players = 0, spectators = 0;
    for (int number = 0; number < rooms->limit; number++) {
        const Room *room = rooms->items[number];
        open += room != NULL;
        playing += room && room->state.stage == STAGE_MATCH;
        players += room ? room_state_players(&room->state) : 0;
        spectators += room ? room->state.spectators : 0;
    }
    return json_pack("{sb si si si si si si sI sI si sb}", "ok", true, "rooms", open,
                     "matches_running", playing, "matches_finished",
                     server->context.matches_finished, "players", players, "spectators", spectators,
                     "connections", server->peers.connected, "ticks", (json_int_t)server->ticks,
                     "late_ticks", (json_int_t)server->late_ticks, "bans",
                     server->admission.bans.count, "draining", server->context.draining);
}

json_t *server_command(Server *server, const char *line) {
    return text_matches(line, "stats") ? stats_json(server)
                                       : commands_run(&server->admission, &server->peers, line);
}

LevelSpan server_levels(const Server *server) {
    return (LevelSpan){server->context.catalog.levels, server->context.catalog.count};
}

const void *server_world(const Server *server, int number) {
    const Room *room = server->rooms.items[number];
    return room ? history_world(&room->history, room->tick) : NULL;
}
