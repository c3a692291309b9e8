#include "server/room.h"

/* It speaks to the room in the messages of a client, so the room needs no special case for it. */
static void run_bot(Room *room, Member *member) {
    const RoomState *state = &room->state;
    const void *world = history_world(&room->history, room->tick);
    View view = {.mode = room->history.mode,
                 .level = room->level,
                 .previous = world,
                 .current = world,
                 .confirmed = world,
                 .seat = member->seat};
    InputMessage message = {.tick = room->tick + 1,
                            .snapshot = room->tick,
                            .count = 1,
                            .inputs = {brain_think(member->brain, &view)}};
    if (member->seat != NO_SEAT && state->stage != STAGE_MATCH &&
        room_state_players(state) == SEAT_COUNT && !state->seats[member->seat].ready &&
        member->pending == PENDING_NONE) {
        message.has_request = true;
        message.request_number = (uint8_t)(member->last_request + 1);
        message.request = (Request){
            .kind = room_state_owes_seat(state, member->seat) ? REQUEST_GIVE_SEAT : REQUEST_READY,
            .value = 1};
    }
    room_hear(room, member, &message, 0);
}

void room_run_bots(Room *room) {
    for (int i = 0; i < room->member_limit; i++) {
        if (room->members[i].in_use && room->members[i].brain) {
            run_bot(room, &room->members[i]);
        }
    }
}
