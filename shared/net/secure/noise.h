/* Noise_NX_25519_ChaChaPoly_SHA256, from revision 34 of the Noise Protocol Framework, on OpenSSL's
 * primitives. In one round trip it agrees fresh keys, and the server proves whose they are:
 *
 *   request    -> e
 *   response   <- e, ee, s, es */
#pragma once

#include "shared/net/link.h"

enum {
    NOISE_KEY_BYTES = 32,
    NOISE_TAG_BYTES = 16,
    NOISE_RESPONSE_BYTES = 2 * NOISE_KEY_BYTES + 2 * NOISE_TAG_BYTES, /* without a payload */
};

typedef struct {
    uint8_t bytes[NOISE_KEY_BYTES];
} NoiseKey;

/* Zeroed, it holds nothing and may be freed. */
typedef struct {
    struct evp_pkey_st *secret;
    NoiseKey public_key;
} KeyPair;

/* OpenSSL's working state, which is given the key anew for each packet. It is large, so the
 * connections of a server share one, which then stays in the processor's cache. */
typedef struct evp_cipher_ctx_st CipherEngine;

typedef struct {
    CipherEngine *engine; /* the handshake's, and NULL until that has succeeded */
    NoiseKey sending, receiving;
} Ciphers;

/* NULL if OpenSSL fails, and then so does any handshake with it. */
CipherEngine *cipher_engine_new(void);
void cipher_engine_free(CipherEngine *engine);

/* If OpenSSL fails, so does any handshake with the pair. */
KeyPair key_pair_from_secret(NoiseKey secret);
KeyPair key_pair_random(void);
void key_pair_free(KeyPair *pair);

/* A request is the public half of the client's ephemeral pair, and then any payload, in the clear.
 * The prologue is anything else that both ends must have seen alike. */
typedef struct {
    Packet prologue, request;
    const KeyPair *ephemeral; /* this end's, used for no other handshake */
    CipherEngine *engine;
} Handshake;

/* The server's part. It writes NOISE_RESPONSE_BYTES more than the payload. */
bool noise_respond(const Handshake *handshake, const KeyPair *identity, Packet payload,
                   uint8_t *response, Ciphers *ciphers);

/* The client's part. `payload` gets NOISE_RESPONSE_BYTES less than the response. Whether to trust
 * `identity` is for the caller to say. */
bool noise_finish(const Handshake *handshake, Packet response, uint8_t *payload, NoiseKey *identity,
                  Ciphers *ciphers);

/* They add and take off NOISE_TAG_BYTES. No nonce may be used to encrypt twice. */
bool noise_encrypt(const Ciphers *ciphers, uint64_t nonce, Packet plain, uint8_t *sealed);
bool noise_decrypt(const Ciphers *ciphers, uint64_t nonce, Packet sealed, uint8_t *plain);

void ciphers_wipe(Ciphers *ciphers);
