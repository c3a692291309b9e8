/* How both ends put Noise on a link that loses, repeats and reorders. Private to this folder.
 *
 * The client's request begins as a hello from a build that no server is, so a version without
 * encryption answers with its plain refusal. After the response, a packet is its number in four
 * bytes, which is the nonce, and then its ciphertext. */
#pragma once

#include "shared/net/secure/noise.h"
#include "shared/wire/messages.h"

enum {
    /* Padded to this size, so that whoever forges a sender's address gains nothing by it. */
    REQUEST_BYTES = NOISE_RESPONSE_BYTES,
    SEAL_WINDOW = 64, /* how far a packet may be overtaken */
};

typedef struct {
    Ciphers ciphers;
    uint32_t sent;   /* how many */
    uint32_t newest; /* of the numbers received */
    uint64_t seen;   /* a bit for each number from `newest` down */
} Seal;

void request_write(const KeyPair *ephemeral, uint8_t request[REQUEST_BYTES]);

/* Fills in the prologue and the request, which point into the packet. False if it is none. */
bool request_read(Packet packet, Handshake *handshake);

/* `buffer` takes SEAL_BYTES more than the packet. False if the numbers have run out. */
bool seal_close(Seal *seal, Packet plain, uint8_t *buffer, Packet *sealed);

/* False for a packet that is forged, damaged, too old or already seen, which changes nothing. */
bool seal_open(Seal *seal, Packet sealed, uint8_t *buffer, size_t capacity, Packet *plain);
