#include "server/room.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/rules/save.h"

enum {
    /* A match starts once its players hold its first world, but waits no longer than this. */
    START_WAIT_TICKS = 5 * TICKS_PER_SECOND,
    /* It then starts a little ahead, so that a nearby client predicts even the first tick. */
    START_NOTICE_TICKS = 6,
    RESULT_MIN_TICKS = TICKS_PER_SECOND,
    /* How long a result stays before the lobby opens, if its players do not. */
    LONELY_RESULT_TICKS = 4 * TICKS_PER_SECOND,
};

static bool is_taken(const Room *room, int seat) {
    return room->state.seats[seat].presence != SEAT_EMPTY;
}

static bool players_hold(const Room *room, int32_t tick) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (is_taken(room, seat) && room->members[seat].acknowledged < tick) {
            return false;
        }
    }
    return true;
}

/* Replaces the world with a new one, of the mode and on the level that the players chose. */
static void *begin_world(Room *room, RoomStage stage, uint32_t seed) {
    RoomState *state = &room->state;
    const Mode *mode = mode_at(state->next.mode);
    room->level = room->context->catalog.levels[room->next_level];
    MatchSetup setup = {.seed = seed, .options = state->next.values, .lobby = stage == STAGE_LOBBY};
    RoomStep step = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        setup.present[seat] = is_taken(room, seat);
        step.inputs[seat] = is_taken(room, seat) ? 0 : INPUT_ABSENT;
    }
    void *world = history_restart(&room->history, mode, room->tick, step);
    mode->start(world, room->level, &setup);

    room->wants_lobby = false;
    state->stage = stage;
    state->world_began = room->tick;
    state->mode = state->next.mode;
    state->level_hash = room->level->hash;
    state->runs_from = stage == STAGE_LOBBY ? room->tick : TICK_NEVER;
    state->interrupted = false;
    state->paused_by = NO_SEAT;
    room_touch(room);
    return world;
}

static void open_lobby(Room *room) {
    room->alone = false;
    begin_world(room, STAGE_LOBBY, 0);
}

void room_choose_level(Room *room, int index) {
    room->next_level = index;
    memcpy(room->state.next.level, room->context->catalog.levels[index]->name, LEVEL_NAME_SIZE);
    room_touch(room);
}

ReplaySubject room_replay_subject(const Room *room) {
    return (ReplaySubject){
        .mode = room->history.mode,
        .level = room->level,
        .names = {room->state.seats[0].played_as, room->state.seats[1].played_as},
        .rules_fingerprint = room->context->rules_fingerprint,
        .queue = room->context->disk};
}

static void start_match(Room *room) {
    RoomContext *context = room->context;
    uint32_t seed = context->next_seed;
    context->next_seed += context->after_match != AFTER_MATCH_REPEAT;
    room->same_players = true;
    room->state.loser = NO_SEAT;
    room->state.walkover_at = 0;
    void *world = begin_world(room, STAGE_MATCH, seed);
    if (context->saved_state) {
        Error unused; /* whoever loaded it has checked it */
        room->history.mode->save->read(json_top(context->saved_state, ""), world, room->level,
                                       &unused);
        context->saved_state = NULL;
    }
    for (int i = 0; i < SEAT_COUNT; i++) {
        SeatState *seat = &room->state.seats[i];
        seat->ready = false;
        room->members[i].pending = PENDING_NONE;
        room->members[i].absent_ticks = 0;
        room->members[i].seeing_at = room->tick;
        seat->pauses_left = PAUSES_PER_MATCH;
        memcpy(seat->played_as, seat->name, NAME_SIZE);
    }
    ReplaySubject subject = room_replay_subject(room);
    recorder_start(&room->recorder, context->record_folder, &subject, world);
    context_announce(context, (Notice){NOTICE_MATCH_START, .room = room->number,
                                       .mode = subject.mode, .seed = seed});
}

static void end_match(Room *room, const void *world) {
    RoomState *state = &room->state;
    MatchResult result = report_result(room->history.mode, room->level->name, world,
                                       state->seats[0].played_as, state->seats[1].played_as);
    recorder_stop(&room->recorder);
    departures_note_result(&room->context->departures, room->number, &result);
    if (result.status.winner != NO_SEAT) {
        state->loser = 1 - result.status.winner;
        int *tally = &state->seats[result.status.winner].matches_won;
        *tally = min_int(*tally + 1, MATCHES_WON_MAX);
    }
    state->stage = STAGE_RESULT;
    state->runs_from = TICK_NEVER;
    room->ended_at = room->tick;
    room_touch(room);
    room_choose_level(room, catalog_next(&room->context->catalog, room->next_level, &result,
                                         room->context->after_match));
    room->context->matches_finished++;
    context_announce(room->context,
                     (Notice){NOTICE_MATCH_END, .room = room->number, .result = &result});
}

bool room_owes_result(const Room *room) {
    int32_t shown = room->tick - room->ended_at;
    int32_t least = room->history.mode->has_stars ? 0 : RESULT_MIN_TICKS; /* for another try */
    return room->state.stage == STAGE_RESULT && shown < SHORT_HOLD_TICKS &&
           (shown < least || !players_hold(room, room->ended_at));
}

static bool may_start(const Room *room) {
    const RoomState *state = &room->state;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (is_taken(room, seat) && !state->seats[seat].ready) {
            return false;
        }
    }
    if (room->context->cup && !room->cup_match) {
        return false;
    }
    int needed = room->alone && mode_at(state->next.mode)->cooperative ? 1 : SEAT_COUNT;
    return room_state_players(state) >= needed && !context_has_played_enough(room->context);
}

/* Between matches: starts the next, or keeps the lobby showing what has been chosen. */
static void update_waiting(Room *room) {
    const RoomState *state = &room->state;
    if (room_owes_result(room) && !room->wants_lobby) {
        return;
    }
    bool outdated = state->stage == STAGE_RESULT
                        ? !room->same_players && room->tick - room->ended_at >= LONELY_RESULT_TICKS
                        : state->mode != state->next.mode ||
                              room->level != room->context->catalog.levels[room->next_level];
    if (may_start(room)) {
        start_match(room);
    } else if (outdated || room->wants_lobby) {
        open_lobby(room);
    }
}

static void run_from(Room *room, int32_t tick, bool interrupted) {
    if (room->state.runs_from != tick || room->state.interrupted != interrupted) {
        room->state.runs_from = tick;
        room->state.interrupted = interrupted;
        room_touch(room);
    }
}

/* During a match: freezes the world for a pause or a missing player, and lets it go again. */
static void update_freeze(Room *room) {
    RoomState *state = &room->state;
    bool missing =
        state->seats[0].presence == SEAT_MISSING || state->seats[1].presence == SEAT_MISSING;
    if (room_state_players(state) < (room->history.mode->cooperative ? 1 : SEAT_COUNT)) {
        /* The rules must run to see the empty seat, and end the match. */
        state->paused_by = NO_SEAT;
        run_from(room, min_int(state->runs_from, room->tick + 1), false);
    } else if (missing || state->paused_by != NO_SEAT) {
        run_from(room, TICK_NEVER, true);
    } else if (state->runs_from != TICK_NEVER) {
        return;
    } else if (state->interrupted) {
        run_from(room, room->tick + RESUME_TICKS, true);
    } else if (players_hold(room, state->world_began) ||
               room->tick - state->world_began > START_WAIT_TICKS) {
        run_from(room, room->tick + START_NOTICE_TICKS, false);
    }
}

static void step_world(Room *room) {
    RoomStep step = {.ran = room->tick >= room->state.runs_from};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Input input = input_queue_take(&room->members[seat].inputs, room->tick);
        step.inputs[seat] = is_taken(room, seat) ? input : INPUT_ABSENT;
    }
    const Mode *mode = room->history.mode;
    void *world = history_push(&room->history, step);
    EventList events;
    room_step_apply(step, mode, room->level, world, &events);
    if (step.ran && room->state.stage == STAGE_MATCH) {
        recorder_add(&room->recorder, world, step.inputs, &events);
        if (mode->status(world).phase == PHASE_MATCH_OVER) {
            end_match(room, world);
        }
    }
}

static void report_recording(Room *room) {
    Error failure;
    if (recorder_take_failure(&room->recorder, &failure)) {
        context_announce(room->context,
                         (Notice){NOTICE_WARNING, .room = room->number, .warning = &failure});
    }
}

void room_tick(Room *room) {
    room_run_bots(room);
    if (room->state.stage == STAGE_MATCH) {
        update_freeze(room);
    }
    room->tick++;
    step_world(room);
    if (room->state.stage != STAGE_MATCH) {
        update_waiting(room);
    } else if (room->wants_restart) {
        start_match(room);
    }
    room->wants_restart = false;
    report_recording(room);
}

Room *room_new(RoomContext *context, int number) {
    Room *room = memory_alloc(1, sizeof *room);
    room->context = context;
    room->number = number;
    room->state.loser = NO_SEAT;
    room->state.next = context->first_choices;
    room_choose_level(room, context->catalog.first);
    open_lobby(room);
    return room;
}

void room_free(Room *room) {
    recorder_stop(&room->recorder);
    report_recording(room);
    history_free(&room->history);
    free(room);
}
