#include "server/peers.h"

#include "shared/base/memory.h"

enum {
    /* Nothing repeats a last word once the connection is gone, so it is said several times. */
    LAST_WORD_COPIES = 3,
    NEWCOMER_RESERVE = 4,
};

static RoomContext *context_of(const Peers *peers) {
    return peers->rooms->context;
}

static Build this_build(const Peers *peers) {
    return (Build){context_of(peers)->protocol_fingerprint, CAVEMAN_VERSION};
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

static void send_refusal(Peers *peers, int number, RefusalReason reason) {
    RefusalMessage refusal = {this_build(peers), reason};
    Stream packet = context_begin_packet(context_of(peers), MESSAGE_REFUSAL);
    stream_refusal(&packet, &refusal);
    context_send(context_of(peers), number, &packet);
}

static void turn_away(Peers *peers, int number, RefusalReason reason) {
    for (int i = 0; i < LAST_WORD_COPIES; i++) {
        send_refusal(peers, number, reason);
        context_of(peers)->listener->flush(context_of(peers)->listener);
    }
    drop(peers, number);
}

void peers_redirect(Peers *peers, const Member *member) {
    if (member->peer != NO_PEER) {
        turn_away(peers, member->peer, REFUSAL_MOVED);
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
    for (int i = 0; peers->strangers > 0 && i < context_of(peers)->listener->capacity; i++) {
        const Peer *peer = &peers->items[i];
        if (peer->connected && !peer->place.member &&
            (oldest == NO_PEER || peer->since < peers->items[oldest].since)) {
            oldest = i;
        }
    }
    return oldest;
}

void peers_drop_stale_strangers(Peers *peers, int64_t now) {
    for (int oldest = oldest_stranger(peers);
         oldest != NO_PEER && now - peers->items[oldest].since > STRANGER_PATIENCE_US;
         oldest = oldest_stranger(peers)) {
        drop(peers, oldest);
    }
}

static void greet(Peers *peers, const PeerEvent *event, int64_t now) {
    if (peers->connected + NEWCOMER_RESERVE >= context_of(peers)->listener->capacity &&
        peers->strangers > NEWCOMER_RESERVE) {
        drop(peers, oldest_stranger(peers));
    }
    peers->items[event->peer] =
        (Peer){.connected = true, .ip = event->ip, .link = event->link, .since = now};
    peers->connected++;
    peers->strangers++;
}

/* Finds a newcomer's place, or tells them why there is none. */
static Place find_new_place(Peers *peers, int number, const Hello *hello, int64_t now) {
    PasswordAnswer answer =
        password_try(&peers->password, peers->items[number].ip, hello->password, now);
    if (answer == PASSWORD_WAIT) {
        send_refusal(peers, number, REFUSAL_TOO_MANY_GUESSES);
    } else if (answer == PASSWORD_WRONG) {
        turn_away(peers, number, REFUSAL_PASSWORD);
    } else if (hello->room >= peers->rooms->count) {
        turn_away(peers, number, REFUSAL_NO_SUCH_ROOM);
    } else {
        Place place = rooms_find_vacancy(peers->rooms, hello->room, hello->spectate);
        if (!place.member) {
            turn_away(peers, number, REFUSAL_FULL);
        }
        return place;
    }
    return (Place){0};
}

static void hear_hello(Peers *peers, int number, Stream *packet, int64_t now) {
    Peer *peer = &peers->items[number];
    Hello hello = {0};
    stream_build(packet, &hello.build);
    if (!packet->failed && !peer->place.member &&
        hello.build.fingerprint != this_build(peers).fingerprint) {
        turn_away(peers, number, REFUSAL_VERSION);
        return;
    }
    stream_hello_body(packet, &hello);
    if (!stream_finish(packet) || ticket_equal(&hello.ticket, &(Ticket){0})) {
        return;
    }
    if (!peer->place.member) {
        Place place = rooms_find_ticket(peers->rooms, &hello.ticket);
        if (!place.member) {
            place = find_new_place(peers, number, &hello, now);
        } else if (place.member->peer != NO_PEER) {
            turn_away(peers, place.member->peer, REFUSAL_REPLACED);
        }
        if (!place.member) {
            return;
        }
        peer->place = place;
        peers->strangers--;
        room_admit(place.room, place.member, &hello, (Arrival){number, peer->ip, peer->link});
    }
    room_welcome(peer->place.room, peer->place.member);
    context_of(peers)->listener->flush(context_of(peers)->listener);
}

static void hear(Peers *peers, int number, Packet bytes, int64_t now) {
    Place place = peers->items[number].place;
    Stream packet = stream_reader(bytes.bytes, bytes.size);
    MessageKind kind = MESSAGE_KIND_COUNT;
    stream_kind(&packet, &kind);
    if (kind == MESSAGE_HELLO) {
        hear_hello(peers, number, &packet, now);
    } else if (kind == MESSAGE_GOODBYE && place.member && stream_finish(&packet)) {
        peers_dismiss(peers, place, "quit");
    } else if (kind == MESSAGE_EVERY_TICK && place.member) {
        InputMessage message = {0};
        stream_inputs(&packet, &message, place.room->tick);
        if (stream_finish(&packet)) {
            room_hear(place.room, place.member, &message, now);
        }
    }
}

static void note_move(Peers *peers, Peer *peer, LinkKind link) {
    peer->link = link;
    const Member *member = peer->place.member;
    if (member) {
        context_announce(context_of(peers),
                         (Notice){NOTICE_LINK, .room = peer->place.room->number,
                                  .seat = member->seat, .name = member->name, .link = link});
    }
}

void peers_handle(Peers *peers, const PeerEvent *event, int64_t now) {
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
        hear(peers, event->peer, event->packet, now);
    }
}

Peers peers_make(Rooms *rooms, const char *password) {
    size_t capacity = (size_t)rooms->context->listener->capacity;
    return (Peers){rooms, password_check_make(password), memory_alloc(capacity, sizeof(Peer)), 0,
                   0};
}

void peers_free(Peers *peers) {
    for (int i = 0; i < context_of(peers)->listener->capacity; i++) {
        if (peers->items[i].connected) {
            turn_away(peers, i, REFUSAL_CLOSING);
        }
    }
    free(peers->items);
}
