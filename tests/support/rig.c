#include "tests/support/rig.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

const LinkConditions clean_link = {.delay_us = 1000};
const LinkConditions poor_link = {.delay_us = 75000, .jitter_us = 10000, .loss_percent = 5};
const LinkConditions awful_link = {
    .delay_us = 150000, .jitter_us = 25000, .loss_percent = 20, .repeat_percent = 2};

const LevelList *rig_levels(void) {
    static LevelList levels;
    Error error;
    if (levels.count == 0) {
        assert_true(level_list_add_built_in(&levels, &error));
    }
    return &levels;
}

const Level *rig_arena(uint32_t index) {
    uint32_t arenas = 1; /* they come first */
    while ((int)arenas < rig_levels()->count &&
           rig_levels()->items[arenas]->kind == &arena_level_kind) {
        arenas++;
    }
    return rig_levels()->items[index % arenas];
}

uint64_t rig_fingerprint(void) {
    static uint64_t fingerprint;
    if (fingerprint == 0) {
        fingerprint = mode_fingerprint(rig_levels());
    }
    return fingerprint;
}

uint32_t rig_random(uint32_t *state, uint32_t limit) {
    *state = *state * 1664525U + 1013904223U;
    return (uint32_t)((uint64_t)(*state ^ *state >> 15) * limit >> 32);
}

Rig *rig_of(Listener *tap) {
    return (Rig *)((char *)tap - offsetof(Rig, tap));
}

static Listener *tapped(Listener *tap) {
    return memory_net_listener(rig_of(tap)->net);
}

static bool tap_receive(Listener *tap, PeerEvent *event) {
    bool received = tapped(tap)->receive(tapped(tap), event);
    if (received && event->kind == PEER_CONNECTED && rig_of(tap)->newcomers_ip) {
        assert_true(ip_parse(rig_of(tap)->newcomers_ip, &event->ip));
    }
    return received;
}

static void tap_send(Listener *tap, int peer, Packet packet) {
    if (rig_of(tap)->dying || peer == rig_of(tap)->deaf_peer) {
        return;
    }
    rig_of(tap)->packets_sent++;
    rig_of(tap)->bytes_sent += (int64_t)packet.size;
    tapped(tap)->send(tapped(tap), peer, packet);
}

static void tap_flush(Listener *tap) {
    tapped(tap)->flush(tapped(tap));
}

static void tap_drop(Listener *tap, int peer) {
    tapped(tap)->drop(tapped(tap), peer);
}

static void note(void *context, const Notice *notice) {
    Rig *rig = context;
    if (rig->dying) {
        return;
    }
    if (notice->kind == NOTICE_WARNING) {
        rig->warning = *notice->warning;
    }
    if (notice->kind == NOTICE_MATCH_END) {
        rig->results[rig->notices[NOTICE_MATCH_END] % RIG_RESULTS] = *notice->result;
    }
    if (notice->kind == NOTICE_MATCH_START) {
        rig->match_seed = notice->seed;
    }
    if (notice->kind == NOTICE_CUP_END) {
        memcpy(rig->champion, notice->standings[0], NAME_SIZE);
        rig->standing_count = notice->standing_count;
    }
    rig->notices[notice->kind]++;
    rig->rejoins += notice->kind == NOTICE_JOIN && notice->rejoined;
    rig->timeouts += notice->kind == NOTICE_LEAVE && strcmp(notice->reason, "timeout") == 0;
}

ServerOptions rig_options(uint32_t seed) {
    ServerOptions options = server_options_default();
    options.rooms = 1;
    option_set(&options.values, &rounds_option, NO_SEAT, 1);
    options.level = "volcano";
    options.seed = seed;
    options.seed_given = true;
    return options;
}

Rig *rig_new(ServerOptions options) {
    Rig *rig = memory_alloc(1, sizeof *rig);
    int capacity = 2 * RIG_GUESTS;
    rig->options = options;
    rig->random = options.seed;
    rig->now = US_PER_SECOND;
    rig->net = memory_net_new(capacity, options.seed);
    memory_net_set_time(rig->net, rig->now);
    rig->tap = (Listener){capacity, tap_receive, tap_send, tap_flush, tap_drop};
    rig->deaf_peer = -1;
    rig_start_server(rig);
    return rig;
}

Rig *rig_with_rooms(int rooms) {
    ServerOptions options = rig_options(1);
    options.rooms = rooms;
    return rig_new(options);
}

void rig_start_server(Rig *rig) {
    ServerConfig config = {.options = rig->options,
                           .host_ticket = rig->host_ticket,
                           .built_in = rig_levels(),
                           .rules_fingerprint = rig_fingerprint(),
                           .handle_notice = note,
                           .context = rig};
    Error error;
    rig->server = server_new(&config, &rig->tap, &error);
    assert_non_null(rig->server);
}

void rig_stop_server(Rig *rig) {
    server_free(rig->server);
    rig->server = NULL;
}

/* The server has to be freed, so what it saves on its way out is taken back. */
void rig_crash_server(Rig *rig) {
    const char *folder = rig->options.state;
    char aside[PATH_SIZE];
    snprintf(aside, sizeof aside, "%s-aside", folder ? folder : "");
    assert_true(!folder || files_rename(folder, aside));
    rig->dying = true;
    rig_stop_server(rig);
    rig->dying = false;
    if (folder) {
        Scratch last_save = {0};
        Error error;
        snprintf(last_save.folder, sizeof last_save.folder, "%s", folder);
        assert_true(files_make_folders(folder, &error));
        scratch_remove(&last_save);
        assert_true(files_rename(aside, folder));
    }
}

void rig_free(Rig *rig) {
    for (int i = 0; i < RIG_GUESTS; i++) {
        if (rig->guests[i].session) {
            rig_leave(&rig->guests[i]);
        }
    }
    if (rig->server) {
        server_free(rig->server);
    }
    memory_net_free(rig->net);
    free(rig);
}

static Input press(void *context, const View *view) {
    (void)view;
    Guest *guest = context;
    guest->ticks++;
    if (guest->config.hands == HANDS_MASHING && --guest->hold_ticks <= 0) {
        static const Input ways[] = {0, INPUT_LEFT, INPUT_RIGHT, INPUT_LEFT, INPUT_RIGHT};
        static const Input deeds[] = {0,       0,          0,       INPUT_UP, INPUT_UP,
                                      INPUT_A, INPUT_DOWN, INPUT_B, INPUT_C};
        for (Input before = guest->held; guest->held == before;) {
            guest->held = ways[rig_random(&guest->random, COUNT_OF(ways))];
            guest->held |= deeds[rig_random(&guest->random, COUNT_OF(deeds))];
        }
        guest->hold_ticks = 4 + (int)rig_random(&guest->random, 12);
    }
    return guest->held;
}

static int64_t guest_time(const Guest *guest, int64_t now) {
    return now + now * guest->config.clock_error_ppm / US_PER_SECOND;
}

Guest *rig_add(Rig *rig, GuestConfig config) {
    Guest *guest = rig->guests;
    while (guest->session) {
        guest++;
        assert_true(guest < rig->guests + RIG_GUESTS);
    }
    *guest = (Guest){.config = config, .random = rig_random(&rig->random, UINT32_MAX)};
    ClientConfig player = {.name = config.name ? config.name : "Ugg",
                           .controller = config.hands == HANDS_BOT ? NULL : press,
                           .context = guest,
                           .always_ready = config.ready,
                           .skill = config.skill,
                           .bot_seed = guest->random};
    SessionConfig session = {.password = config.password,
                             .code = config.code,
                             .room = config.room_plus_one - 1,
                             .spectate = config.spectate,
                             .no_predict = config.no_predict,
                             .ticket = config.ticket,
                             .reconnect_us = 60 * US_PER_SECOND,
                             .built_in = rig_levels(),
                             .rules_fingerprint = rig_fingerprint() ^ config.fingerprint_error,
                             .record_folder = config.record_folder};
    Link *link = memory_net_add_link(rig->net, config.link);
    client_start(&guest->player, &player, session, link, guest_time(guest, rig->now));
    guest->session = guest->player.session;
    return guest;
}

Guest *rig_join(Rig *rig, GuestConfig config) {
    Guest *guest = rig_add(rig, config);
    RIG_AWAIT(rig, 30, session_state(guest->session) != SESSION_JOINING);
    return guest;
}

void rig_leave(Guest *guest) {
    Link *link = guest->player.link;
    client_stop(&guest->player);
    memory_net_remove_link(link);
    guest->session = NULL;
}

void rig_cut(Guest *guest, bool cut) {
    guest->config.link.cut = cut;
    memory_net_set_conditions(guest->player.link, guest->config.link);
}

void rig_kill(Guest *guest) {
    rig_cut(guest, true);
    rig_leave(guest);
}

static int64_t next_moment(const Rig *rig) {
    int64_t next = min_int64(rig->now + TICK_US, memory_net_next_arrival(rig->net));
    if (rig->server && !rig->server_frozen) {
        next = min_int64(next, server_next_due(rig->server));
    }
    for (int i = 0; i < RIG_GUESTS; i++) {
        const Guest *guest = &rig->guests[i];
        if (guest->session && !guest->frozen && !session_has_ended(guest->session)) {
            int64_t wait = session_next_due(guest->session) - guest_time(guest, rig->now);
            next = min_int64(next, rig->now + wait);
        }
    }
    return next > rig->now ? next : rig->now + 1;
}

void rig_step(Rig *rig) {
    rig->now = next_moment(rig);
    memory_net_set_time(rig->net, rig->now);
    if (rig->server && !rig->server_frozen) {
        server_update(rig->server, rig->now);
    }
    for (int i = 0; i < RIG_GUESTS; i++) {
        Guest *guest = &rig->guests[i];
        if (guest->session && !guest->frozen) {
            client_update(&guest->player, guest_time(guest, rig->now));
            guest->result_count += session_take_result(guest->session, &guest->result);
        }
    }
}

void rig_step_before(Rig *rig, int64_t deadline, const char *condition) {
    if (rig->now > deadline) {
        fail_msg("with seed %u, this did not come true in time: %s", rig->options.seed, condition);
    }
    rig_step(rig);
}

void rig_run(Rig *rig, double seconds) {
    for (int64_t end = rig->now + (int64_t)(seconds * US_PER_SECOND); rig->now < end;) {
        rig_step(rig);
    }
}

static bool is_playing(const Rig *rig, const Guest *guest) {
    const void *world = server_world(rig->server, session_room_number(guest->session));
    return rig_room(guest)->stage == STAGE_MATCH &&
           mode_at(rig_room(guest)->mode)->status(world).phase == PHASE_PLAYING;
}

void rig_start_match(Rig *rig, GuestConfig first, GuestConfig second) {
    first.ready = second.ready = true;
    second.name = second.name ? second.name : "Oona";
    assert_int_equal(session_state(rig_join(rig, first)->session), SESSION_JOINED);
    const Guest *last = rig_join(rig, second);
    assert_int_equal(session_state(last->session), SESSION_JOINED);
    RIG_AWAIT(rig, 15, is_playing(rig, last));
}

void rig_ask(Rig *rig, Guest *guest, RequestKind kind, int value) {
    session_request(guest->session, kind, value);
    RIG_AWAIT(rig, 5, !session_is_requesting(guest->session));
}

void rig_choose(Rig *rig, Guest *guest, const ModeOption *option, int value) {
    session_set_option(guest->session, option, value);
    RIG_AWAIT(rig, 5, !session_is_requesting(guest->session));
}

const ArenaWorld *rig_world(const Rig *rig) {
    return server_world(rig->server, 0);
}

View rig_view(const Rig *rig, const Guest *guest) {
    View view;
    assert_true(session_view(guest->session, guest_time(guest, rig->now), &view));
    return view;
}

const RoomState *rig_room(const Guest *guest) {
    return session_room(guest->session);
}

const MatchResult *rig_result(const Rig *rig) {
    assert_true(rig->notices[NOTICE_MATCH_END] > 0);
    return &rig->results[(rig->notices[NOTICE_MATCH_END] - 1) % RIG_RESULTS];
}

bool rig_agrees(const Rig *rig, const Guest *guest) {
    bool found = false;
    json_t *seen = guest->result_count ? report_result_json(&guest->result) : NULL;
    for (int i = 0; !found && i < min_int(rig->notices[NOTICE_MATCH_END], RIG_RESULTS); i++) {
        json_t *announced = report_result_json(&rig->results[i]);
        found = json_equal(seen, announced);
        json_decref(announced);
    }
    json_decref(seen);
    return found;
}
