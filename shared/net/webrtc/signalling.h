/* The two JSON messages that set up a data channel, sent as text on the WebSocket. The page writes
 * the session description from them, so the server needs no SDP. */
#pragma once

#include "shared/net/webrtc/dtls.h"

enum {
    ANSWER_MAX_HOSTS = 2
};

typedef struct {
    char ufrag[17]; /* with this much name, no response is longer than its request */
    char password[33];
} IceCredentials;

typedef struct {
    IceCredentials credentials;
    Fingerprint fingerprint;
    const char *hosts[ANSWER_MAX_HOSTS]; /* where to send UDP; NULL where there is none */
    int port;
} Answer;

/* {"type":"offer","fingerprint":"AB:CD:..."}. False for anything else. */
bool signalling_read_offer(const char *text, Fingerprint *fingerprint);

/* False if it does not fit. */
bool signalling_write_answer(const Answer *answer, char *text, size_t size);

typedef struct {
    char text[3 * sizeof(Fingerprint)];
} FingerprintText;

FingerprintText fingerprint_text(Fingerprint fingerprint);
