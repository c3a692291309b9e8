/* The names in capitals are those of the specification's functions. */
#include "shared/net/secure/noise.h"

#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <string.h>

#include "shared/platform/system.h"

enum {
    NONCE_BYTES = 12
};

/* The SymmetricState. In NX each key is used once, so its nonce is always 0. */
typedef struct {
    NoiseKey chain, hash, key;
    CipherEngine *engine;
    bool failed; /* so that a run of steps needs one check at its end */
} Transcript;

KeyPair key_pair_from_secret(NoiseKey secret) {
    KeyPair pair = {.secret = EVP_PKEY_new_raw_private_key(EVP_PKEY_X25519, NULL, secret.bytes,
                                                           sizeof secret.bytes)};
    if (pair.secret) {
        EVP_PKEY_get_raw_public_key(pair.secret, pair.public_key.bytes, &(size_t){NOISE_KEY_BYTES});
    }
    OPENSSL_cleanse(&secret, sizeof secret);
    return pair;
}

KeyPair key_pair_random(void) {
    NoiseKey secret;
    platform_random(&secret, sizeof secret);
    KeyPair pair = key_pair_from_secret(secret);
    OPENSSL_cleanse(&secret, sizeof secret);
    return pair;
}

void key_pair_free(KeyPair *pair) {
    EVP_PKEY_free(pair->secret);
    *pair = (KeyPair){0};
}

CipherEngine *cipher_engine_new(void) {
    CipherEngine *engine = EVP_CIPHER_CTX_new();
    if (engine && !EVP_EncryptInit_ex(engine, EVP_chacha20_poly1305(), NULL, NULL, NULL)) {
        EVP_CIPHER_CTX_free(engine);
        return NULL;
    }
    return engine;
}

void cipher_engine_free(CipherEngine *engine) {
    EVP_CIPHER_CTX_free(engine);
}

/* All that goes into one encryption but the message. */
typedef struct {
    CipherEngine *engine;
    const NoiseKey *key;
    uint64_t nonce;
    Packet associated;
} Cipher;

static bool run_cipher(Cipher cipher, bool encrypts, Packet in, uint8_t *out) {
    uint8_t iv[NONCE_BYTES] = {0};
    for (int i = 0; i < 8; i++) {
        iv[4 + i] = (uint8_t)(cipher.nonce >> 8 * i);
    }
    CipherEngine *engine = cipher.engine;
    Packet associated = cipher.associated;
    int size = 0;
    return engine && EVP_CipherInit_ex(engine, NULL, NULL, cipher.key->bytes, iv, encrypts) &&
           (associated.size == 0 ||
            EVP_CipherUpdate(engine, NULL, &size, associated.bytes, (int)associated.size)) &&
           (in.size == 0 || EVP_CipherUpdate(engine, out, &size, in.bytes, (int)in.size));
}

/* ENCRYPT */
static bool encrypt_with(Cipher cipher, Packet plain, uint8_t *sealed) {
    uint8_t *tag = sealed + plain.size;
    return run_cipher(cipher, true, plain, sealed) &&
           EVP_CipherFinal_ex(cipher.engine, tag, &(int){0}) &&
           EVP_CIPHER_CTX_ctrl(cipher.engine, EVP_CTRL_AEAD_GET_TAG, NOISE_TAG_BYTES, tag) > 0;
}

/* DECRYPT */
static bool decrypt_with(Cipher cipher, Packet sealed, uint8_t *plain) {
    uint8_t tag[NOISE_TAG_BYTES];
    if (sealed.size < sizeof tag) {
        return false;
    }
    sealed.size -= sizeof tag;
    memcpy(tag, sealed.bytes + sealed.size, sizeof tag);
    return run_cipher(cipher, false, sealed, plain) &&
           EVP_CIPHER_CTX_ctrl(cipher.engine, EVP_CTRL_AEAD_SET_TAG, sizeof tag, tag) > 0 &&
           EVP_CipherFinal_ex(cipher.engine, tag, &(int){0});
}

bool noise_encrypt(const Ciphers *ciphers, uint64_t nonce, Packet plain, uint8_t *sealed) {
    return encrypt_with((Cipher){ciphers->engine, &ciphers->sending, .nonce = nonce}, plain,
                        sealed);
}

bool noise_decrypt(const Ciphers *ciphers, uint64_t nonce, Packet sealed, uint8_t *plain) {
    return decrypt_with((Cipher){ciphers->engine, &ciphers->receiving, .nonce = nonce}, sealed,
                        plain);
}

void ciphers_wipe(Ciphers *ciphers) {
    OPENSSL_cleanse(ciphers, sizeof *ciphers);
    ciphers->engine = NULL;
}

static Packet packet_of(const NoiseKey *key) {
    return (Packet){key->bytes, sizeof key->bytes};
}

/* MixHash */
static void mix_hash(Transcript *transcript, Packet data) {
    EVP_MD_CTX *digest = EVP_MD_CTX_new();
    transcript->failed |= !digest || !EVP_DigestInit_ex(digest, EVP_sha256(), NULL) ||
                          !EVP_DigestUpdate(digest, &transcript->hash, sizeof transcript->hash) ||
                          !EVP_DigestUpdate(digest, data.bytes, data.size) ||
                          !EVP_DigestFinal_ex(digest, transcript->hash.bytes, NULL);
    EVP_MD_CTX_free(digest);
}

static bool hmac(const NoiseKey *key, const uint8_t *data, size_t size, uint8_t *out) {
    return HMAC(EVP_sha256(), key->bytes, sizeof key->bytes, data, size, out, NULL);
}

/* MixKey: HKDF of the chain and `secret`, whose two outputs become the chain and the key. */
static void mix_key(Transcript *transcript, Packet secret) {
    NoiseKey extracted;
    uint8_t first[NOISE_KEY_BYTES + 1] = {[NOISE_KEY_BYTES] = 2};
    transcript->failed |= !hmac(&transcript->chain, secret.bytes, secret.size, extracted.bytes) ||
                          !hmac(&extracted, (uint8_t[]){1}, 1, first) ||
                          !hmac(&extracted, first, sizeof first, transcript->key.bytes);
    memcpy(&transcript->chain, first, sizeof transcript->chain);
    OPENSSL_cleanse(&extracted, sizeof extracted);
    OPENSSL_cleanse(first, sizeof first);
}

/* MixKey(DH). OpenSSL refuses a public key that would make the secret all zeros. */
static void mix_shared_secret(Transcript *transcript, const KeyPair *own, const uint8_t *other) {
    NoiseKey shared = {{0}};
    EVP_PKEY *peer = EVP_PKEY_new_raw_public_key(EVP_PKEY_X25519, NULL, other, NOISE_KEY_BYTES);
    EVP_PKEY_CTX *exchange = own->secret ? EVP_PKEY_CTX_new(own->secret, NULL) : NULL;
    transcript->failed |= !peer || !exchange || EVP_PKEY_derive_init(exchange) <= 0 ||
                          EVP_PKEY_derive_set_peer(exchange, peer) <= 0 ||
                          EVP_PKEY_derive(exchange, shared.bytes, &(size_t){sizeof shared}) <= 0;
    EVP_PKEY_CTX_free(exchange);
    EVP_PKEY_free(peer);
    mix_key(transcript, packet_of(&shared));
    OPENSSL_cleanse(&shared, sizeof shared);
}

static Cipher cipher_of(const Transcript *transcript) {
    return (Cipher){transcript->engine, &transcript->key, 0, packet_of(&transcript->hash)};
}

/* EncryptAndHash */
static void write_sealed(Transcript *transcript, Packet plain, uint8_t *sealed) {
    transcript->failed |= !encrypt_with(cipher_of(transcript), plain, sealed);
    mix_hash(transcript, (Packet){sealed, plain.size + NOISE_TAG_BYTES});
}

/* DecryptAndHash */
static void read_sealed(Transcript *transcript, Packet sealed, uint8_t *plain) {
    transcript->failed |= !decrypt_with(cipher_of(transcript), sealed, plain);
    mix_hash(transcript, sealed);
}

/* Everything up to and with the server's ephemeral key, which both ends do alike. */
static Transcript begin(const Handshake *handshake, const uint8_t *server_ephemeral) {
    static const char name[] = "Noise_NX_25519_ChaChaPoly_SHA256";
    _Static_assert(sizeof name == NOISE_KEY_BYTES + 1, "so the name needs no padding or hashing");
    Transcript transcript = {.engine = handshake->engine};
    memcpy(&transcript.hash, name, sizeof transcript.hash);
    transcript.chain = transcript.hash;
    Packet request = handshake->request;
    mix_hash(&transcript, handshake->prologue);
    mix_hash(&transcript, (Packet){request.bytes, NOISE_KEY_BYTES});
    mix_hash(&transcript,
             (Packet){request.bytes + NOISE_KEY_BYTES, request.size - NOISE_KEY_BYTES});
    mix_hash(&transcript, (Packet){server_ephemeral, NOISE_KEY_BYTES});
    return transcript;
}

/* Split */
static bool split(Transcript *transcript, bool is_server, Ciphers *ciphers) {
    mix_key(transcript, (Packet){(const uint8_t *)"", 0});
    const NoiseKey *to_server = &transcript->chain, *to_client = &transcript->key;
    bool done = !transcript->failed;
    if (done) {
        *ciphers = (Ciphers){transcript->engine, .sending = is_server ? *to_client : *to_server,
                             .receiving = is_server ? *to_server : *to_client};
    }
    OPENSSL_cleanse(transcript, sizeof *transcript);
    return done;
}

bool noise_respond(const Handshake *handshake, const KeyPair *identity, Packet payload,
                   uint8_t *response, Ciphers *ciphers) {
    if (handshake->request.size < NOISE_KEY_BYTES) {
        return false;
    }
    const uint8_t *client_ephemeral = handshake->request.bytes;
    memcpy(response, &handshake->ephemeral->public_key, NOISE_KEY_BYTES);
    Transcript transcript = begin(handshake, response);
    mix_shared_secret(&transcript, handshake->ephemeral, client_ephemeral);
    write_sealed(&transcript, packet_of(&identity->public_key), response + NOISE_KEY_BYTES);
    mix_shared_secret(&transcript, identity, client_ephemeral);
    write_sealed(&transcript, payload, response + NOISE_RESPONSE_BYTES - NOISE_TAG_BYTES);
    return split(&transcript, true, ciphers);
}

bool noise_finish(const Handshake *handshake, Packet response, uint8_t *payload, NoiseKey *identity,
                  Ciphers *ciphers) {
    if (response.size < NOISE_RESPONSE_BYTES) {
        return false;
    }
    const size_t payload_start = NOISE_RESPONSE_BYTES - NOISE_TAG_BYTES;
    *identity = (NoiseKey){{0}};
    Transcript transcript = begin(handshake, response.bytes);
    mix_shared_secret(&transcript, handshake->ephemeral, response.bytes);
    read_sealed(&transcript,
                (Packet){response.bytes + NOISE_KEY_BYTES, NOISE_KEY_BYTES + NOISE_TAG_BYTES},
                identity->bytes);
    mix_shared_secret(&transcript, handshake->ephemeral, identity->bytes);
    read_sealed(&transcript,
                (Packet){response.bytes + payload_start, response.size - payload_start}, payload);
    return split(&transcript, false, ciphers);
}
