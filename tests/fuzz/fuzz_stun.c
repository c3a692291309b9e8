/* Any datagram as a STUN request. What is read must lie within it, and must not pass for signed. */
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>

#include "shared/net/webrtc/dtls.h"
#include "shared/net/webrtc/stun.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Packet datagram = {data, size};
    StunRequest request;
    bool is_dtls = dtls_looks_like(datagram);
    if (!stun_read_request(datagram, &request)) {
        return 0;
    }
    uint8_t response[STUN_RESPONSE_BYTES];
    stun_write_response(&request, (Endpoint){IP_LOOPBACK, 7}, "password", response);
    if (is_dtls || request.username.bytes + request.username.size > request.signature ||
        stun_is_signed_with(&request, "password") ||
        (stun_is_for(&request, "abcdefghijklmnop") && size < sizeof response)) {
        abort();
    }
    return 0;
}
