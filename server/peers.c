#include "server/peers.h"

#include "shared/base/memory.h"
#include "shared/base/numbers.h"

enum {
    /* Nothing repeats a last word once the connection is gone, so it is said several times. */
    LAST_WORD_COPIES = 3,
    NEWCOMER_RESERVE = 4,
    LONGEST_WAIT_US = 100 * 1000, /* of a packet, before it is read */
};

static RoomContext *context_of(const Peers *peers) {
    return peers->rooms->context;
}

static Build this_build(const Peers *peers) {
    return build_of(context_of(peers)->protocol_fingerprint);
}

/* The member, if there is one, keeps the place and may come back to it. */
static void forget(Peers *peers, int number) {
    Peer *peer = &peers->items[number];
    if (peer->place.member) {
        peer->place.member->peer = NO_PEER;
    } else {
        peers->strangers--;
    }
    peers->connected--;
    *peer = (Peer){0};
}

static void drop(Peers *peers, int number) {
    forget(peers, number);
    context_of(peers)->listener->drop(context_of(peers)->listener, number);
}

/* As the `refused` event names them. NULL for those that refuse nobody. */
static const char *const reason_words[REFUSAL_REASON_COUNT] = {
    [REFUSAL_VERSION] = "version",   [REFUSAL_FULL] = "full",       [REFUSAL_NO_SUCH_ROOM] = "room",
    [REFUSAL_PASSWORD] = "password", [REFUSAL_CLOSING] = "closing", [REFUSAL_SEAT_GONE] = "late",
    [REFUSAL_NO_MATCH] = "late",     [REFUSAL_IDLE] = "idle",       [REFUSAL_KICKED] = "kicked",
    [REFUSAL_BANNED] = "banned",     [REFUSAL_CROWDED] = "address",
};

void peers_refuse(Peers *peers, int number, RefusalMessage *refusal) {
    RoomContext *context = context_of(peers);
    const Peer *peer = &peers->items[number];
    bool last_word = refusal->reason != REFUSAL_TOO_MANY_GUESSES;
    refusal->build = this_build(peers);
    for (int i = 0; i < (last_word ? LAST_WORD_COPIES : 1); i++) {
        Stream packet = context_begin_packet(context, MESSAGE_REFUSAL);
        stream_refusal(&packet, refusal);
        context_send(context, number, &packet);
        context->listener->flush(context->listener);
    }
    if (!peer->place.member && reason_words[refusal->reason]) {
        context_announce(context, (Notice){NOTICE_REFUSED, .ip = peer->ip,
                                           .reason = reason_words[refusal->reason]});
    }
    if (last_word) {
        drop(peers, number);
    }
}

void peers_turn_away(Peers *peers, int number, RefusalReason reason) {
    peers_refuse(peers, number, &(RefusalMessage){.reason = reason});
}

void peers_expel(Peers *peers, Place place, RefusalReason reason) {
    if (place.member->peer != NO_PEER) {
        peers_turn_away(peers, place.member->peer, reason);
    } else {
        departures_add(&context_of(peers)->departures, &place.member->ticket, reason, ANY_ROOM);
    }
    room_release(place.room, place.member, reason == REFUSAL_IDLE ? "idle" : "kicked");
}

void peers_redirect(Peers *peers, const Member *member) {
    if (member->peer != NO_PEER) {
        peers_turn_away(peers, member->peer, REFUSAL_MOVED);
    }
}

void peers_dismiss(Peers *peers, Place place, const char *reason) {
    if (place.member->peer != NO_PEER) {
        drop(peers, place.member->peer);
    }
    room_release(place.room, place.member, reason);
}

static int oldest_stranger(const Peers *peers) {
    int oldest = NO_PEER;
    for (int i = 0; peers->strangers > 0 && i < peers->limit; i++) {
        const Peer *peer = &peers->items[i];
        if (peer_is_stranger(peer) &&
            (oldest == NO_PEER || peer->since < peers->items[oldest].since)) {
            oldest = i;
        }
    }
    return oldest;
}

void peers_drop_stale_strangers(Peers *peers, int64_t now) {
    for (int i = 0; peers->strangers > 0 && i < peers->limit; i++) {
        const Peer *peer = &peers->items[i];
        int64_t patience = peer->asked_at ? GUESSER_PATIENCE_US : STRANGER_PATIENCE_US;
        if (peer_is_stranger(peer) && now - peer->since > patience) {
            drop(peers, i);
        }
    }
}

static void greet(Peers *peers, const PeerEvent *event, int64_t now) {
    if (peers->connected + NEWCOMER_RESERVE >= context_of(peers)->listener->capacity &&
        peers->strangers > NEWCOMER_RESERVE) {
        drop(peers, oldest_stranger(peers));
    }
    peers->items[event->peer] =
        (Peer){.connected = true, .ip = event->ip, .link = event->link, .since = now};
    peers->limit = max_int(peers->limit, event->peer + 1);
    peers->connected++;
    peers->strangers++;
}

void peers_admit(Peers *peers, int number, Place place, const Hello *hello) {
    Peer *peer = &peers->items[number];
    peer->place = place;
    peers->strangers--;
    room_admit(place.room, place.member, hello, (Arrival){number, peer->ip, peer->link});
    room_welcome(place.room, place.member);
}

/* Returns whether it is a stranger's, and wants an answer. */
static bool hear_hello(Peers *peers, int number, Stream *packet, Hello *hello) {
    Place place = peers->items[number].place;
    *hello = (Hello){0};
    stream_build(packet, &hello->build);
    if (!packet->failed && !place.member &&
        hello->build.fingerprint != this_build(peers).fingerprint) {
        peers_turn_away(peers, number, REFUSAL_VERSION);
        return false;
    }
    stream_hello_body(packet, hello);
    if (!stream_finish(packet) || ticket_is_none(&hello->ticket)) {
        return false;
    }
    if (place.member) {
        room_welcome(place.room, place.member);
    }
    return !place.member;
}

static bool hear(Peers *peers, int number, Packet bytes, Hello *hello, int64_t now) {
    Place place = peers->items[number].place;
    Stream packet = stream_reader(bytes.bytes, bytes.size);
    MessageKind kind = MESSAGE_KIND_COUNT;
    stream_kind(&packet, &kind);
    if (kind == MESSAGE_GOODBYE && place.member && stream_finish(&packet)) {
        peers_dismiss(peers, place, "quit");
    } else if (kind == MESSAGE_EVERY_TICK && place.member) {
        InputMessage message = {0};
        stream_inputs(&packet, &message, place.room->tick);
        if (stream_finish(&packet)) {
            room_hear(place.room, place.member, &message, now);
        }
    }
    return kind == MESSAGE_HELLO && hear_hello(peers, number, &packet, hello);
}

static void note_move(Peers *peers, Peer *peer, LinkKind link) {
    peer->link = link;
    Member *member = peer->place.member;
    if (member) {
        member->link = link;
        context_announce(context_of(peers),
                         (Notice){NOTICE_LINK, .room = peer->place.room->number,
                                  .seat = member->seat, .name = member->name, .link = link});
    }
}

bool peers_handle(Peers *peers, const PeerEvent *event, Hello *hello, int64_t now) {
    bool known = peers->items[event->peer].connected;
    if (known && (event->kind == PEER_CONNECTED || event->kind == PEER_DISCONNECTED)) {
        forget(peers, event->peer);
    }
    if (event->kind == PEER_CONNECTED) {
        greet(peers, event, now);
    } else if (known && event->kind == PEER_MOVED) {
        note_move(peers, &peers->items[event->peer], event->link);
    } else if (known && event->kind == PEER_PACKET &&
               event->packet.size <= CLIENT_PACKET_MAX_BYTES) {
        /* The kernel's stamp goes by the calendar, which can jump. */
        int64_t arrived =
            event->arrived_at ? clamp_int64(event->arrived_at, now - LONGEST_WAIT_US, now) : now;
        return hear(peers, event->peer, event->packet, hello, arrived);
    }
    return false;
}

Peers peers_make(Rooms *rooms) {
    size_t capacity = (size_t)rooms->context->listener->capacity;
    return (Peers){.rooms = rooms, .items = memory_alloc(capacity, sizeof(Peer))};
}

void peers_free(Peers *peers, bool matches_go_on) {
    for (int i = 0; i < peers->limit; i++) {
        const Room *room = peers->items[i].place.room;
        if (matches_go_on && room && (room->state.stage == STAGE_MATCH || room->context->cup)) {
            drop(peers, i); /* so that it keeps dialling */
        } else if (peers->items[i].connected) {
            peers_turn_away(peers, i, REFUSAL_CLOSING);
        }
    }
    free(peers->items);
}
