#include "server/room.h"

#include "shared/base/numbers.h"
#include "shared/rules/look.h"

/* A player who needs longer to fetch a match's level counts as missing, so that it waits for him.
 */
enum {
    FETCH_GRACE_TICKS = 3 * TICKS_PER_SECOND
};

/* Nobody is held to a match that they did not agree to. */
static void choices_changed(Room *room) {
    room->state.seats[0].ready = room->state.seats[1].ready = false;
}

static void choose_mode(Room *room, int index) {
    if (index < 0 || index >= mode_count()) {
        return;
    }
    int level = catalog_find(&room->context->catalog, mode_at(index), room->next_level, 1);
    if (level >= 0) {
        room->state.next.mode = index;
        room_choose_level(room, level);
        choices_changed(room);
    }
}

static void grant_between_matches(Room *room, int seat, const Request *request) {
    Choices *next = &room->state.next;
    RequestKind kind = request->kind;
    if (kind == REQUEST_READY) {
        room->state.seats[seat].ready = request->value != 0;
        room->members[seat].ready_at = room->tick;
    } else if (kind == REQUEST_START_ALONE && mode_at(next->mode)->cooperative) {
        room->state.seats[seat].ready = true;
        room->alone = room_state_players(&room->state) == 1;
    } else if (kind == REQUEST_MODE && !next->mode_fixed) {
        choose_mode(room, request->value);
    } else if (kind == REQUEST_LEVEL && !next->level_fixed) {
        int direction = request->value < 0 ? -1 : 1;
        room_choose_level(room, catalog_find(&room->context->catalog, mode_at(next->mode),
                                             room->next_level + direction, direction));
        choices_changed(room);
    } else if (kind == REQUEST_OPTION && !next->fixed[request->option]) {
        option_set(&next->values, option_at(request->option), seat, request->value);
        if (option_at(request->option) == &look_option) {
            /* It is shown at once, and changes nothing that anyone agreed to. */
            room->wants_lobby |= room->state.stage == STAGE_LOBBY;
        } else {
            choices_changed(room);
        }
    } else if (kind == REQUEST_GIVE_SEAT) {
        room->members[seat].pending =
            room->state.queue_length > 0 ? PENDING_GIVE_SEAT : PENDING_NONE;
        room->state.seats[seat].ready = false;
    } else if ((kind == REQUEST_PRIVATE || kind == REQUEST_NEW_PARTNER) && !room->context->cup) {
        room->members[seat].pending =
            kind == REQUEST_PRIVATE ? PENDING_PRIVATE : PENDING_NEW_PARTNER;
    } else if (kind == REQUEST_RENAME && !room->context->cup) {
        room_rename(room, &room->members[seat], request->text);
    }
}

/* Pausing and resuming are two requests, not one toggle: when both players press at once, the
 * second does not undo the first. */
static void grant_in_match(Room *room, int seat, RequestKind kind) {
    RoomState *state = &room->state;
    bool one_screen = room->context->one_screen;
    int *pauses_left = &state->seats[seat].pauses_left;
    if (kind == REQUEST_PAUSE && state->paused_by == NO_SEAT && *pauses_left > 0) {
        *pauses_left -= one_screen ? 0 : 1;
        state->paused_by = seat;
        state->paused_at = room->tick;
    } else if (kind == REQUEST_RESUME && (state->paused_by == seat || one_screen ||
                                          room->tick - state->paused_at >= PAUSE_OWNED_TICKS)) {
        state->paused_by = NO_SEAT;
    } else if (kind == REQUEST_RESTART && one_screen) {
        room->wants_restart = true;
    }
}

static void grant(Room *room, const Member *member, const Request *request) {
    if (request->kind == REQUEST_CHAT) {
        chat_add(&room->chat, member->seat, member->name, request->text, room->tick);
        return;
    }
    if ((request->kind == REQUEST_KICK || request->kind == REQUEST_BAN) &&
        room_is_host(room, member) && request->value >= 0 && request->value < MEMBERS_MAX &&
        &room->members[request->value] != member) {
        room->members[request->value].pending =
            request->kind == REQUEST_KICK ? PENDING_KICK : PENDING_BAN;
    }
    room->context->cup_start_asked |= request->kind == REQUEST_START_CUP;
    if (member->seat == NO_SEAT) {
        if (request->kind == REQUEST_QUEUE && !room->context->cup) {
            room_queue(room, member, request->value != 0);
        }
        return;
    }
    if (room->state.stage == STAGE_MATCH) {
        grant_in_match(room, member->seat, request->kind);
    } else {
        grant_between_matches(room, member->seat, request);
    }
    room_touch(room);
}

void room_hear(Room *room, Member *member, const InputMessage *message, int64_t now) {
    member->heard_at = room->tick;
    if (message->snapshot > max_int(member->connected_at, member->acknowledged) &&
        message->snapshot <= room->tick) {
        member->acknowledged = message->snapshot;
        member->seeing_at = room->tick;
    }
    member->chunks.fetching = message->wants_level;
    if (message->wants_level) {
        chunk_queue_add(&member->chunks, &message->order);
        room->context->chunks_wanted = true;
        if (room->tick - room->state.world_began < FETCH_GRACE_TICKS) {
            member->seeing_at = room->tick;
        }
    }
    if (message->has_request ||
        (message->count > 0 && message->inputs[0] != member->inputs.latest)) {
        member->active_at = room->tick;
    }
    /* A spectator's queue only times their packets: no tick ever takes from it. */
    input_queue_add(&member->inputs, message, room->tick, now);

    /* One request a tick, in order. The client repeats any other until its turn comes. */
    member->awaits_answer = member->awaits_answer || message->has_request;
    if (message->has_request && message->request_number == (uint8_t)(member->last_request + 1) &&
        member->requested_at != room->tick) {
        member->last_request++;
        member->requested_at = room->tick;
        grant(room, member, &message->request);
    }
}
