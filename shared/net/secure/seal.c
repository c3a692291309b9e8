#include "shared/net/secure/seal.h"

#include <string.h>

#include "shared/base/bytes.h"

#define NO_BUILD UINT64_C(0x584e5f4553494f4e) /* "NOISE_NX" */

enum {
    NUMBER_BYTES = SEAL_BYTES - NOISE_TAG_BYTES,
    PROLOGUE_BYTES = REQUEST_BYTES - NOISE_KEY_BYTES, /* the hello's beginning, and then zeros */
};

void request_write(const KeyPair *ephemeral, uint8_t request[REQUEST_BYTES]) {
    memset(request, 0, PROLOGUE_BYTES);
    Stream hello = message_begin(MESSAGE_HELLO, request, PROLOGUE_BYTES);
    Build build = build_of(NO_BUILD);
    stream_build(&hello, &build);
    stream_finish(&hello);
    memcpy(request + PROLOGUE_BYTES, &ephemeral->public_key, NOISE_KEY_BYTES);
}

bool request_read(Packet packet, Handshake *handshake) {
    if (packet.size != REQUEST_BYTES) {
        return false;
    }
    Stream hello = stream_reader(packet.bytes, PROLOGUE_BYTES);
    MessageKind kind = MESSAGE_KIND_COUNT;
    Build build = {0};
    stream_kind(&hello, &kind);
    stream_build(&hello, &build);
    handshake->prologue = (Packet){packet.bytes, PROLOGUE_BYTES};
    handshake->request = (Packet){packet.bytes + PROLOGUE_BYTES, NOISE_KEY_BYTES};
    return kind == MESSAGE_HELLO && build.fingerprint == NO_BUILD;
}

bool seal_close(Seal *seal, Packet plain, uint8_t *buffer, Packet *sealed) {
    if (seal->sent == UINT32_MAX) {
        return false;
    }
    uint32_t number = seal->sent++;
    bytes_put_fixed(&(ByteWriter){.bytes = buffer, .capacity = NUMBER_BYTES}, number, NUMBER_BYTES);
    *sealed = (Packet){buffer, plain.size + SEAL_BYTES};
    return noise_encrypt(&seal->ciphers, number, plain, buffer + NUMBER_BYTES);
}

bool seal_open(Seal *seal, Packet sealed, uint8_t *buffer, size_t capacity, Packet *plain) {
    if (sealed.size < SEAL_BYTES || sealed.size - SEAL_BYTES > capacity) {
        return false;
    }
    ByteReader reader = {.next = sealed.bytes, .left = sealed.size};
    uint32_t number = (uint32_t)bytes_get_fixed(&reader, NUMBER_BYTES);
    uint32_t age = number > seal->newest ? 0 : seal->newest - number;
    bool is_new = number > seal->newest || (age < SEAL_WINDOW && !(seal->seen >> age & 1));
    if (!is_new ||
        !noise_decrypt(&seal->ciphers, number, (Packet){reader.next, reader.left}, buffer)) {
        return false;
    }
    if (number > seal->newest) {
        seal->seen =
            number - seal->newest < SEAL_WINDOW ? seal->seen << (number - seal->newest) : 0;
        seal->newest = number;
    }
    seal->seen |= UINT64_C(1) << age;
    *plain = (Packet){buffer, sealed.size - SEAL_BYTES};
    return true;
}
