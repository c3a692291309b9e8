/* The one exchange of STUN (RFC 8489) that an ICE-lite server needs: a browser proves that it knows
 * the password, and learns that this path works. */
#pragma once

#include "shared/net/link.h"

enum {
    STUN_RESPONSE_BYTES = 64,
    STUN_REQUEST_MAX_BYTES = 1280,
};

/* It points into the datagram. */
typedef struct {
    Packet signed_part;       /* everything before the signature */
    const uint8_t *signature; /* HMAC-SHA1 */
    Packet username;          /* "ours:theirs" */
} StunRequest;

/* False for anything but a binding request with a username and a signature. */
bool stun_read_request(Packet datagram, StunRequest *request);

bool stun_is_for(const StunRequest *request, const char *ufrag);
bool stun_is_signed_with(const StunRequest *request, const char *password);

/* `from` must be IPv4. */
void stun_write_response(const StunRequest *request, Endpoint from, const char *password,
                         uint8_t response[STUN_RESPONSE_BYTES]);
