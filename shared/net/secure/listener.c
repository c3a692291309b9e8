#include "shared/net/secure/listener.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/net/secure/seal.h"
#include "shared/platform/time.h"

enum {
    /* A connection gets one handshake. Beyond this many in a tick, they must ask again. */
    HANDSHAKES_PER_TICK = 24
};

typedef struct {
    Seal seal;
    uint8_t request[REQUEST_BYTES];
    uint8_t response[NOISE_RESPONSE_BYTES]; /* kept, in case it is lost */
} Sealed;

typedef struct {
    Sealed *sealed; /* from its handshake on */
    bool may_be_plain, is_plain;
} SecurePeer;

typedef struct {
    Listener listener; /* first, so that a Listener points at its SecureListener */
    Listener *inner;
    const KeyPair *identity;
    CipherEngine *engine;
    Build build;
    SecurePeer *peers;
    int64_t tick; /* in which there were `handshakes` */
    int handshakes;
    uint8_t received[CLIENT_PACKET_MAX_BYTES];
} SecureListener;

static void forget(SecurePeer *peer) {
    if (peer->sealed) {
        ciphers_wipe(&peer->sealed->seal.ciphers);
        free(peer->sealed);
    }
    *peer = (SecurePeer){0};
}

static void shake_hands(SecureListener *secure, SecurePeer *peer, Handshake handshake) {
    int64_t tick = platform_now_us() / TICK_US;
    secure->handshakes = tick == secure->tick ? secure->handshakes + 1 : 1;
    secure->tick = tick;
    if (secure->handshakes > HANDSHAKES_PER_TICK) {
        return;
    }
    KeyPair ephemeral = key_pair_random();
    handshake.ephemeral = &ephemeral;
    handshake.engine = secure->engine;
    peer->sealed = memory_alloc(1, sizeof *peer->sealed);
    /* After a failure there are no ciphers, so the peer stays silent until it is dropped. */
    if (noise_respond(&handshake, secure->identity, (Packet){0}, peer->sealed->response,
                      &peer->sealed->seal.ciphers)) {
        memcpy(peer->sealed->request, handshake.prologue.bytes, REQUEST_BYTES);
    }
    key_pair_free(&ephemeral);
}

static void refuse_plain_hello(SecureListener *secure, int number, Packet packet) {
    Stream hello = stream_reader(packet.bytes, packet.size);
    MessageKind kind = MESSAGE_KIND_COUNT;
    stream_kind(&hello, &kind);
    uint8_t bytes[CLIENT_PACKET_MAX_BYTES];
    Stream refusal = message_begin(MESSAGE_REFUSAL, bytes, sizeof bytes);
    stream_refusal(&refusal, &(RefusalMessage){secure->build, .reason = REFUSAL_VERSION});
    size_t size = stream_finish(&refusal);
    if (kind == MESSAGE_HELLO && size <= packet.size) {
        secure->inner->send(secure->inner, number, (Packet){bytes, size});
    }
}

/* False if the packet is not for the server. */
static bool unwrap(SecureListener *secure, int number, Packet *packet) {
    SecurePeer *peer = &secure->peers[number];
    Handshake handshake;
    if (peer->is_plain) {
        return true;
    }
    if (request_read(*packet, &handshake)) {
        if (!peer->sealed) {
            shake_hands(secure, peer, handshake);
        }
        if (peer->sealed && memcmp(peer->sealed->request, packet->bytes, REQUEST_BYTES) == 0) {
            secure->inner->send(secure->inner, number,
                                (Packet){peer->sealed->response, NOISE_RESPONSE_BYTES});
        }
        return false;
    }
    if (peer->sealed) {
        return seal_open(&peer->sealed->seal, *packet, secure->received, sizeof secure->received,
                         packet);
    }
    if (!peer->may_be_plain) {
        refuse_plain_hello(secure, number, *packet);
    }
    peer->is_plain = peer->may_be_plain;
    return peer->is_plain;
}

static bool secure_receive(Listener *listener, PeerEvent *event) {
    SecureListener *secure = (SecureListener *)listener;
    while (secure->inner->receive(secure->inner, event)) {
        if (event->kind == PEER_CONNECTED || event->kind == PEER_DISCONNECTED) {
            forget(&secure->peers[event->peer]);
            secure->peers[event->peer].may_be_plain = event->link != LINK_ENET;
        }
        if (event->kind != PEER_PACKET || unwrap(secure, event->peer, &event->packet)) {
            return true;
        }
    }
    return false;
}

static void secure_send(Listener *listener, int number, Packet packet) {
    SecureListener *secure = (SecureListener *)listener;
    SecurePeer *peer = &secure->peers[number];
    uint8_t buffer[SEALED_MAX_BYTES];
    if (peer->is_plain ||
        (peer->sealed && seal_close(&peer->sealed->seal, packet, buffer, &packet))) {
        secure->inner->send(secure->inner, number, packet);
    }
}

static void secure_flush(Listener *listener) {
    Listener *inner = ((SecureListener *)listener)->inner;
    inner->flush(inner);
}

static void secure_drop(Listener *listener, int number) {
    SecureListener *secure = (SecureListener *)listener;
    secure->inner->drop(secure->inner, number);
    forget(&secure->peers[number]);
}

Listener *secure_listener_new(Listener *inner, const KeyPair *identity, Build build) {
    SecureListener *secure = memory_alloc(1, sizeof *secure);
    *secure = (SecureListener){
        .listener = {inner->capacity, secure_receive, secure_send, secure_flush, secure_drop},
        .inner = inner,
        .identity = identity,
        .engine = cipher_engine_new(),
        .build = build,
        .peers = memory_alloc((size_t)inner->capacity, sizeof(SecurePeer))};
    return &secure->listener;
}

void secure_listener_free(Listener *listener) {
    SecureListener *secure = (SecureListener *)listener;
    for (int i = 0; i < listener->capacity; i++) {
        forget(&secure->peers[i]);
    }
    cipher_engine_free(secure->engine);
    free(secure->peers);
    free(secure);
}
