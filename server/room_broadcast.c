#include "server/room.h"

#include "shared/base/numbers.h"

/* A crowded world is sent less often, not at any cost. Little is lost by that: each snapshot says
 * what was pressed since the last, and the client works out the ticks between. */
enum {
    BYTES_PER_TICK = 235, /* 14 kB/s, so that no single second passes 16 */
    MOST_SAVED_BYTES = 1000,
    MOST_OWED_BYTES = 4000,
    HEADER_BYTES = 38 + SEAL_BYTES, /* of IP, UDP and ENet, and the encryption */
    LONGEST_GAP_TICKS = 8,
};

/* Returns its size. */
static size_t send_snapshot(Room *room, Member *member, SnapshotHeader *header) {
    const History *history = &room->history;
    int32_t baseline = member->acknowledged;
    bool whole = !history_holds(history, baseline);

    header->tick = room->tick;
    header->age = whole ? 0 : room->tick - baseline;
    header->answers_request = member->awaits_answer;
    header->request_number = member->last_request;
    member->awaits_answer = false;
    header->has_room = whole || baseline < room->changed_at;
    if (header->has_room) {
        header->room = room->state;
    }
    header->has_cup = room->context->cup && (whole || baseline < room->cup_changed_at);
    if (header->has_cup) {
        header->cup = *room->context->cup;
        header->entrant = member->entrant;
    }
    chat_collect(&room->chat, max_int(baseline, member->connected_at), header);

    RoomStep steps[HISTORY_TICKS];
    for (int i = 0; i <= header->age; i++) {
        steps[i] = history_step(history, room->tick - header->age + i);
    }

    Stream packet = context_begin_packet(room->context, MESSAGE_EVERY_TICK);
    stream_snapshot_header(&packet, header, room->tick);
    stream_steps(&packet, steps, header->age);
    delta_write(&packet, &room->context->shapes[room->state.mode],
                whole ? NULL : history_world(history, baseline),
                history_world(history, room->tick));
    return context_send(room->context, member->peer, &packet);
}

void room_broadcast(Room *room, int64_t tick_time) {
    SnapshotHeader header; /* large, and mostly unused, so it is not cleared */
    for (int i = 0; i < room->member_limit; i++) {
        Member *member = &room->members[i];
        if (!member->in_use || member->peer == NO_PEER) {
            continue;
        }
        header.receipt = input_queue_receipt(&member->inputs, tick_time);
        member->allowance =
            clamp_int(member->allowance + BYTES_PER_TICK, -MOST_OWED_BYTES, MOST_SAVED_BYTES);
        /* Until he has the level he can use no snapshot, and they would only slow it. */
        if ((member->allowance > 0 && !member->chunks.fetching) ||
            room->tick - member->sent_at >= LONGEST_GAP_TICKS) {
            member->allowance -= (int)send_snapshot(room, member, &header) + HEADER_BYTES;
            member->sent_at = room->tick;
        }
    }
}

void room_welcome(Room *room, const Member *member) {
    Welcome welcome = {room->number,     member->seat,         room->tick,
                       member->rejoined, member->last_request, (int)(member - room->members),
                       member->moved};
    Stream packet = context_begin_packet(room->context, MESSAGE_WELCOME);
    stream_welcome(&packet, &welcome);
    context_send(room->context, member->peer, &packet);
}
