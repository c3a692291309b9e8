#include "shared/net/webrtc/stun.h"

#include <openssl/crypto.h>
#include <openssl/hmac.h>
#include <string.h>

#include "shared/base/crc.h"

/* A message is a header (type, length, cookie, transaction) and then attributes (type, length,
 * value padded to four bytes). Numbers have their high byte first. */
enum {
    HEADER_BYTES = 20,
    ATTRIBUTE_HEADER_BYTES = 4,
    SIGNATURE_BYTES = 20,
    COOKIE = 0x2112a442,
    CHECKSUM_MASK = 0x5354554e,

    BINDING_REQUEST = 0x0001,
    BINDING_SUCCESS = 0x0101,

    USERNAME = 0x0006,
    MESSAGE_INTEGRITY = 0x0008,
    XOR_MAPPED_ADDRESS = 0x0020,
    FINGERPRINT = 0x8028,
    FAMILY_IPV4 = 1,
};

static uint32_t get_16(const uint8_t *bytes) {
    return (uint32_t)bytes[0] << 8 | bytes[1];
}

static uint32_t get_32(const uint8_t *bytes) {
    return get_16(bytes) << 16 | get_16(bytes + 2);
}

static uint8_t *put_16(uint8_t *bytes, size_t value) {
    bytes[0] = (uint8_t)(value >> 8);
    bytes[1] = (uint8_t)value;
    return bytes + 2;
}

static uint8_t *put_32(uint8_t *bytes, uint32_t value) {
    return put_16(put_16(bytes, value >> 16), value);
}

static uint8_t *put_type_and_length(uint8_t *bytes, uint32_t type, size_t length) {
    return put_16(put_16(bytes, type), length);
}

bool stun_read_request(Packet datagram, StunRequest *request) {
    const uint8_t *bytes = datagram.bytes;
    if (datagram.size < HEADER_BYTES || datagram.size > STUN_REQUEST_MAX_BYTES ||
        get_16(bytes) != BINDING_REQUEST || get_16(bytes + 2) != datagram.size - HEADER_BYTES ||
        get_32(bytes + 4) != COOKIE) {
        return false;
    }
    Packet username = {0};
    for (size_t at = HEADER_BYTES; at + ATTRIBUTE_HEADER_BYTES <= datagram.size;) {
        uint32_t type = get_16(bytes + at);
        Packet value = {bytes + at + ATTRIBUTE_HEADER_BYTES, get_16(bytes + at + 2)};
        if (value.size > datagram.size - at - ATTRIBUTE_HEADER_BYTES) {
            return false;
        }
        if (type == MESSAGE_INTEGRITY) { /* what follows it is unsigned, and is not read */
            *request = (StunRequest){{bytes, at}, value.bytes, username};
            return value.size == SIGNATURE_BYTES && username.size > 0;
        }
        username = type == USERNAME ? value : username;
        at += ATTRIBUTE_HEADER_BYTES + (value.size + 3) / 4 * 4;
    }
    return false;
}

bool stun_is_for(const StunRequest *request, const char *ufrag) {
    size_t size = strlen(ufrag);
    return request->username.size > size && request->username.bytes[size] == ':' &&
           memcmp(request->username.bytes, ufrag, size) == 0;
}

/* A message is signed as if it ended with its signature, so its length is changed to say that. */
static bool sign(Packet part, const char *password, uint8_t signature[SIGNATURE_BYTES]) {
    uint8_t copy[STUN_REQUEST_MAX_BYTES];
    memcpy(copy, part.bytes, part.size);
    put_16(copy + 2, part.size + ATTRIBUTE_HEADER_BYTES + SIGNATURE_BYTES - HEADER_BYTES);
    return HMAC(EVP_sha1(), password, (int)strlen(password), copy, part.size, signature, NULL);
}

bool stun_is_signed_with(const StunRequest *request, const char *password) {
    uint8_t expected[SIGNATURE_BYTES];
    return sign(request->signed_part, password, expected) &&
           CRYPTO_memcmp(expected, request->signature, sizeof expected) == 0;
}

void stun_write_response(const StunRequest *request, Endpoint from, const char *password,
                         uint8_t response[STUN_RESPONSE_BYTES]) {
    memset(response, 0, STUN_RESPONSE_BYTES);
    memcpy(response, request->signed_part.bytes, HEADER_BYTES); /* for the cookie and transaction */
    put_type_and_length(response, BINDING_SUCCESS, STUN_RESPONSE_BYTES - HEADER_BYTES);

    uint8_t *next = put_type_and_length(response + HEADER_BYTES, XOR_MAPPED_ADDRESS, 8);
    next = put_16(next, FAMILY_IPV4);
    next = put_16(next, from.port ^ (unsigned)COOKIE >> 16);
    next = put_32(next, ip_to_v4(from.ip) ^ COOKIE);

    Packet so_far = {response, (size_t)(next - response)};
    next = put_type_and_length(next, MESSAGE_INTEGRITY, SIGNATURE_BYTES);
    sign(so_far, password, next);
    next += SIGNATURE_BYTES;

    uint32_t checksum = crc_32(response, (size_t)(next - response)) ^ CHECKSUM_MASK;
    put_32(put_type_and_length(next, FINGERPRINT, sizeof checksum), checksum);
}
