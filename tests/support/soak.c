#include "tests/support/soak.h"

#include "tests/support/check.h"
#include "tests/support/rig.h"
#include "tests/support/scratch.h"

enum {
    ROOMS = 2,
    GUESTS = 5,
    MISHAPS = 40,
    /* Far longer than a match of players who press at random can last. */
    STUCK_SECONDS = 900,
};

typedef struct {
    Rig *rig;
    SoakTally *tally;
    int results_seen[GUESTS];
} Evening;

static uint32_t roll(Evening *evening, uint32_t sides) {
    return rig_random(&evening->rig->random, sides);
}

static void check_guests(Evening *evening) {
    for (int i = 0; i < GUESTS; i++) {
        Guest *guest = &evening->rig->guests[i];
        if (!guest->session) {
            continue;
        }
        assert_int_equal(session_stats(guest->session).desyncs, 0);
        if (guest->result_count > evening->results_seen[i]) {
            if (!rig_agrees(evening->rig, guest)) {
                fail_msg("with seed %u, a result is in dispute", evening->rig->options.seed);
            }
            evening->tally->results_compared++;
        }
        evening->results_seen[i] = guest->result_count;
        if (session_has_ended(guest->session)) {
            rig_leave(guest);
        }
    }
}

static void run(Evening *evening, int seconds) {
    for (int i = 0; i < 2 * seconds; i++) {
        rig_run(evening->rig, 0.5);
        check_guests(evening);
    }
}

static void add_guest(Evening *evening, GuestConfig config) {
    Guest *guest = rig_add(evening->rig, config);
    evening->results_seen[guest - evening->rig->guests] = 0;
    session_set_option(guest->session, &hearts_option, 1 + (int)roll(evening, 2));
}

static void add_stranger(Evening *evening, bool spectate) {
    GuestConfig config = {.hands = HANDS_MASHING, .ready = true, .spectate = spectate};
    config.link.delay_us = 1000 + (int)roll(evening, 150000);
    config.link.jitter_us = (int)roll(evening, (uint32_t)config.link.delay_us / 4);
    config.link.loss_percent = (int)roll(evening, 25);
    config.link.repeat_percent = (int)roll(evening, 5);
    config.no_predict = roll(evening, 5) == 0;
    config.clock_error_ppm = (int)roll(evening, 10001) - 5000;
    for (int i = 0; i < TICKET_BYTES; i++) {
        config.ticket.bytes[i] = (uint8_t)roll(evening, 256);
    }
    add_guest(evening, config);
    evening->tally->spectators += spectate;
}

static void stall(Evening *evening, Guest *guest) {
    uint32_t what = roll(evening, 3);
    rig_cut(guest, what == 0);
    guest->frozen = what == 1;
    evening->rig->server_frozen = what == 2;
    rig_run(evening->rig, roll(evening, 40) == 0 ? 65 : roll(evening, 400) / 100.0);
    rig_cut(guest, false);
    guest->frozen = evening->rig->server_frozen = false;
    evening->tally->stalls++;
}

static void kill_guest(Evening *evening, Guest *guest) {
    GuestConfig config = guest->config;
    rig_kill(guest);
    evening->tally->kills++;
    run(evening, (int)roll(evening, 4));
    if (roll(evening, 5) != 0) {
        add_guest(evening, config);
    }
}

static void crash_server(Evening *evening) {
    rig_crash_server(evening->rig);
    run(evening, (int)roll(evening, 4));
    rig_start_server(evening->rig);
    evening->tally->crashes++;
}

static void cause_mishap(Evening *evening) {
    Guest *guest = &evening->rig->guests[roll(evening, GUESTS)];
    uint32_t what = roll(evening, 12);
    if (!guest->session) {
        add_stranger(evening, what < 3);
    } else if (what == 11 && evening->rig->options.state) {
        crash_server(evening);
    } else if (what < 3) {
        stall(evening, guest);
    } else if (what < 5) {
        kill_guest(evening, guest);
    } else if (what < 6) {
        rig_leave(guest);
    } else if (what < 8) {
        session_request(guest->session, REQUEST_PAUSE, 0);
        rig_run(evening->rig, roll(evening, 200) / 100.0);
        session_request(guest->session, REQUEST_RESUME, 0);
        evening->tally->pauses++;
    } else {
        RequestKind kind = (RequestKind)roll(evening, REQUEST_CHAT);
        if (kind == REQUEST_OPTION) {
            const ModeOption *option = option_at((int)roll(evening, (uint32_t)option_count()));
            session_set_option(guest->session, option,
                               option == &rounds_option ? 1 : (int)roll(evening, 3));
        } else {
            session_request(guest->session, kind, (int)roll(evening, 3));
        }
        session_chat(guest->session, "ugh");
    }
}

/* Once the mishaps stop, two who share a room must get to the end of a match. */
static void await_progress(Evening *evening) {
    for (int i = 0; i < GUESTS; i++) {
        Guest *guest = &evening->rig->guests[i];
        for (int waited = 0; guest->session && session_seat(guest->session) != NO_SEAT; waited++) {
            const RoomState *room = rig_room(guest);
            if (room && (room->stage == STAGE_RESULT ||
                         (room->stage == STAGE_LOBBY && room_state_players(room) < SEAT_COUNT))) {
                break;
            }
            if (waited == 2 * STUCK_SECONDS) {
                fail_msg("with seed %u, a room is stuck", evening->rig->options.seed);
            }
            if (room && room->paused_by != NO_SEAT) {
                session_request(guest->session, REQUEST_RESUME, 0);
            }
            rig_run(evening->rig, 0.5);
            check_guests(evening);
        }
    }
}

void soak_evening(SoakTally *tally, uint32_t seed) {
    ServerOptions options = rig_options(seed);
    options.rooms = ROOMS;
    options.level = NULL;
    options.mode = mode_at((int)(seed % (uint32_t)mode_count()));
    Scratch scratch = scratch_make();
    options.state = seed % 2 == 0 ? scratch_path(&scratch, "state") : NULL;
    Rig *rig = rig_new(options);
    Evening evening = {rig, tally, {0}};
    for (int i = 0; i < GUESTS; i++) {
        add_stranger(&evening, i == GUESTS - 1);
    }
    for (int i = 0; i < MISHAPS; i++) {
        run(&evening, 1 + (int)roll(&evening, 8));
        cause_mishap(&evening);
    }
    await_progress(&evening);

    for (int i = 0; i < GUESTS; i++) {
        if (rig->guests[i].session) {
            rig_leave(&rig->guests[i]);
        }
    }
    RIG_AWAIT(rig, 190, server_next_due(rig->server) == INT64_MAX);
    assert_int_equal(rig->notices[NOTICE_MATCH_END], rig->notices[NOTICE_MATCH_START]);
    if (!options.state) { /* a crash ends a stay in a lobby without a word */
        assert_int_equal(rig->notices[NOTICE_LEAVE], rig->notices[NOTICE_JOIN] - rig->rejoins);
    }
    assert_string_equal(rig->warning.text, "");
    tally->matches += rig->notices[NOTICE_MATCH_END];
    tally->rejoins += rig->rejoins;
    tally->timeouts += rig->timeouts;
    rig_free(rig);
    scratch_remove(&scratch);
}
