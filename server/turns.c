#include "server/turns.h"

/* Frees the place, and returns what its member takes along. */
static Member lift(Peers *peers, Place place) {
    Member member = *place.member;
    peers_redirect(peers, place.member);
    place.member->brain = NULL;
    room_release(place.room, place.member, "moved");
    return member;
}

void turns_move(Peers *peers, Place from, Place to) {
    Member member = lift(peers, from);
    room_place(to.room, to.member, &member);
}

void turns_serve_queue(Peers *peers, Room *room) {
    const RoomState *state = &room->state;
    for (int i = 0; i < SEAT_COUNT && state->queue_length > 0; i++) {
        Member *seat = &room->members[i];
        Member *next = &room->members[state->queue[0]];
        if (state->stage == STAGE_MATCH || room_owes_result(room)) {
            return;
        }
        if (!seat->in_use) {
            turns_move(peers, (Place){room, next}, (Place){room, seat});
        } else if (seat->pending == PENDING_GIVE_SEAT) {
            Member giver = lift(peers, (Place){room, seat});
            turns_move(peers, (Place){room, next}, (Place){room, seat});
            room_place(room, next, &giver);
            room_queue(room, next, true);
        }
    }
}
