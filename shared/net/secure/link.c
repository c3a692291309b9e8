#include "shared/net/secure/link.h"

#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/net/address.h"
#include "shared/net/secure/identity.h"
#include "shared/net/secure/seal.h"
#include "shared/platform/time.h"

enum {
    REQUEST_REPEAT_US = 100 * US_PER_MS,
    /* The session does not know of this round trip, and must not cut it short by dialling again. */
    RESPONSE_PATIENCE_US = 1400 * US_PER_MS,
};

typedef struct {
    Link link; /* first, so that a Link points at its SecureLink */
    Link *inner;
    char key[sizeof((Fragment){0}.key)];
    KeyPair ephemeral; /* during the handshake */
    uint8_t request[REQUEST_BYTES];
    int64_t first_asked_at, last_asked_at; /* 0 until the link below is up */
    bool is_open;
    CipherEngine *engine;
    Seal seal;
    uint8_t received[PACKET_MAX_BYTES];
} SecureLink;

static void link_connect(Link *base) {
    SecureLink *link = (SecureLink *)base;
    if (!link->is_open && link->first_asked_at &&
        platform_now_us() - link->first_asked_at < RESPONSE_PATIENCE_US) {
        return;
    }
    key_pair_free(&link->ephemeral);
    ciphers_wipe(&link->seal.ciphers);
    link->seal = (Seal){0};
    link->is_open = false;
    link->first_asked_at = link->last_asked_at = 0;
    link->ephemeral = key_pair_random();
    request_write(&link->ephemeral, link->request);
    link->inner->connect(link->inner);
}

static void ask_if_due(SecureLink *link) {
    int64_t now = platform_now_us();
    if (link->ephemeral.secret && now - link->last_asked_at >= REQUEST_REPEAT_US &&
        link->inner->send(link->inner, (Packet){link->request, sizeof link->request})) {
        link->last_asked_at = now;
        link->first_asked_at = link->first_asked_at ? link->first_asked_at : now;
    }
}

static void hear_response(SecureLink *link, Packet response) {
    Handshake handshake = {.ephemeral = &link->ephemeral, .engine = link->engine};
    NoiseKey identity;
    request_read((Packet){link->request, sizeof link->request}, &handshake);
    if (!link->ephemeral.secret || response.size != NOISE_RESPONSE_BYTES ||
        !noise_finish(&handshake, response, link->received, &identity, &link->seal.ciphers)) {
        return;
    }
    key_pair_free(&link->ephemeral);
    KeyText shown = identity_text(identity);
    link->is_open = !link->key[0] || text_matches(link->key, shown.text);
    if (link->is_open) {
        snprintf(link->key, sizeof link->key, "%s", shown.text);
    } else {
        link->link.wrong_key = true;
        error_format(&link->link.failure, "This server's key is not the one that was expected, so "
                                          "it may be another. Ask the host for a new link.");
    }
}

/* The only thing that is believed in the clear, since it can do no more than end the attempt. */
static bool is_version_refusal(Packet packet) {
    Stream stream = stream_reader(packet.bytes, packet.size);
    MessageKind kind = MESSAGE_KIND_COUNT;
    RefusalMessage refusal = {0};
    stream_kind(&stream, &kind);
    stream_refusal(&stream, &refusal);
    return kind == MESSAGE_REFUSAL && !stream.failed && refusal.reason == REFUSAL_VERSION;
}

static bool link_send(Link *base, Packet packet) {
    SecureLink *link = (SecureLink *)base;
    uint8_t buffer[CLIENT_SEALED_MAX_BYTES];
    Packet sealed;
    return link->is_open && packet.size <= CLIENT_PACKET_MAX_BYTES &&
           seal_close(&link->seal, packet, buffer, &sealed) &&
           link->inner->send(link->inner, sealed);
}

static bool link_receive(Link *base, Packet *packet) {
    SecureLink *link = (SecureLink *)base;
    for (Packet came; link->inner->receive(link->inner, &came);) {
        if (link->is_open) {
            if (seal_open(&link->seal, came, link->received, sizeof link->received, packet)) {
                return true;
            }
        } else if (is_version_refusal(came)) {
            *packet = came;
            return true;
        } else {
            hear_response(link, came);
        }
    }
    if (!link->is_open) {
        ask_if_due(link);
        base->answered = link->inner->answered;
        base->failure = base->wrong_key ? base->failure : link->inner->failure;
    }
    return false;
}

Link *secure_link_new(Link *inner, const char *key) {
    SecureLink *link = memory_alloc(1, sizeof *link);
    link->link = (Link){.connect = link_connect, .send = link_send, .receive = link_receive};
    link->inner = inner;
    link->engine = cipher_engine_new();
    snprintf(link->key, sizeof link->key, "%s", key);
    return &link->link;
}

void secure_link_free(Link *base) {
    SecureLink *link = (SecureLink *)base;
    key_pair_free(&link->ephemeral);
    ciphers_wipe(&link->seal.ciphers);
    cipher_engine_free(link->engine);
    free(link);
}

Link *secure_link_inner(const Link *link) {
    return ((const SecureLink *)link)->inner;
}
