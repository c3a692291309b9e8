/* DTLS by OpenSSL, between two ends that know each other's certificate by its fingerprint. It owns
 * no socket: datagrams are handed in and taken out. */
#pragma once

#include "shared/net/link.h"

enum {
    DTLS_DATAGRAM_MAX_BYTES = 1200, /* that it sends */
    DTLS_BUFFER_BYTES = 2048,
};

typedef struct {
    uint8_t sha256[32];
} Fingerprint;

/* A new key, and a certificate signed with it. NULL on failure. */
typedef struct DtlsIdentity DtlsIdentity;
DtlsIdentity *dtls_identity_new(void);
void dtls_identity_free(DtlsIdentity *identity);
Fingerprint dtls_identity_fingerprint(const DtlsIdentity *identity);

typedef enum {
    DTLS_SERVER,
    DTLS_CLIENT,
} DtlsRole;

/* The handshake fails unless the other end is `expected`. NULL on failure. */
typedef struct Dtls Dtls;
Dtls *dtls_new(const DtlsIdentity *identity, DtlsRole role, Fingerprint expected);
void dtls_free(Dtls *dtls);

bool dtls_looks_like(Packet datagram);
bool dtls_is_open(const Dtls *dtls);

/* Hand in a datagram, and then read until that returns false. Reading also moves the handshake on,
 * and repeats what was lost of it. */
void dtls_hear(Dtls *dtls, Packet datagram);
bool dtls_read(Dtls *dtls, uint8_t buffer[DTLS_BUFFER_BYTES], Packet *packet);

void dtls_write(Dtls *dtls, Packet packet);

/* The datagram that must be sent after a read or a write, if any. */
bool dtls_take_datagram(Dtls *dtls, uint8_t buffer[DTLS_BUFFER_BYTES], Packet *datagram);
