#include "server/level_feed.h"

static int count_waiting(const Rooms *rooms) {
    int count = 0;
    for (Place at = rooms_next_member(rooms, (Place){0}); at.member;
         at = rooms_next_member(rooms, at)) {
        count += at.member->peer != NO_PEER && at.member->chunks.count > 0;
    }
    return count;
}

static void send_chunks(Room *room, Member *member, int most) {
    LevelChunk chunk;
    for (int i = 0; i < most && chunk_queue_take(&member->chunks, room->level, room->tick, &chunk);
         i++) {
        Stream packet = context_begin_packet(room->context, MESSAGE_LEVEL_CHUNK);
        stream_level_chunk(&packet, &chunk);
        context_send(room->context, member->peer, &packet);
    }
}

void level_feed_tick(const Rooms *rooms) {
    RoomContext *context = rooms->context;
    int waiting = context->chunks_wanted ? count_waiting(rooms) : 0;
    context->chunks_wanted = waiting > 0;
    if (waiting == 0) {
        return;
    }
    /* All get an equal share, and what does not divide goes to each in turn. */
    int spare = FEED_CHUNKS_PER_TICK % waiting;
    int turn = context->feed_turn = (context->feed_turn + spare) % waiting;
    for (Place at = rooms_next_member(rooms, (Place){0}); at.member;
         at = rooms_next_member(rooms, at)) {
        if (at.member->peer != NO_PEER && at.member->chunks.count > 0) {
            send_chunks(at.room, at.member,
                        FEED_CHUNKS_PER_TICK / waiting + (turn++ % waiting < spare));
        }
    }
}
