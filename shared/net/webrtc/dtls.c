#include "shared/net/webrtc/dtls.h"

#include <openssl/err.h>
#include <openssl/ssl.h>
#include <string.h>

#include "shared/base/memory.h"

enum {
    DAY_SECONDS = 24 * 60 * 60,
    FIRST_RETRY_US = 250 * 1000,
    RECORD_HEADER_BYTES = 13,
};

struct DtlsIdentity {
    SSL_CTX *context;
    Fingerprint fingerprint;
};

struct Dtls {
    SSL *ssl;
    Fingerprint expected;
    bool ended;
};

static bool take_fingerprint(const X509 *certificate, Fingerprint *fingerprint) {
    return certificate && X509_digest(certificate, EVP_sha256(), fingerprint->sha256, NULL);
}

/* Takes the place of all OpenSSL's checks: no authority vouches for either end. */
static int check_fingerprint(X509_STORE_CTX *store, void *unused) {
    (void)unused;
    const SSL *ssl = X509_STORE_CTX_get_ex_data(store, SSL_get_ex_data_X509_STORE_CTX_idx());
    const Dtls *dtls = SSL_get_app_data(ssl);
    Fingerprint shown;
    return take_fingerprint(X509_STORE_CTX_get0_cert(store), &shown) &&
           memcmp(&shown, &dtls->expected, sizeof shown) == 0;
}

static bool certify(X509 *certificate, EVP_PKEY *key) {
    X509_NAME *name = X509_get_subject_name(certificate);
    return ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) &&
           X509_gmtime_adj(X509_getm_notBefore(certificate), -DAY_SECONDS) &&
           X509_gmtime_adj(X509_getm_notAfter(certificate), 3650L * DAY_SECONDS) &&
           X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, (const uint8_t *)"caveman", -1, -1,
                                      0) &&
           X509_set_issuer_name(certificate, name) && X509_set_pubkey(certificate, key) &&
           X509_sign(certificate, key, EVP_sha256());
}

DtlsIdentity *dtls_identity_new(void) {
    DtlsIdentity *identity = memory_alloc(1, sizeof *identity);
    SSL_CTX *context = identity->context = SSL_CTX_new(DTLS_method());
    EVP_PKEY *key = EVP_EC_gen("P-256");
    X509 *certificate = X509_new();
    bool made = context && key && certificate && certify(certificate, key) &&
                take_fingerprint(certificate, &identity->fingerprint) &&
                SSL_CTX_use_certificate(context, certificate) &&
                SSL_CTX_use_PrivateKey(context, key) &&
                SSL_CTX_set_min_proto_version(context, DTLS1_2_VERSION);
    X509_free(certificate);
    EVP_PKEY_free(key);
    if (!made) {
        dtls_identity_free(identity);
        return NULL;
    }
    SSL_CTX_set_verify(context, SSL_VERIFY_PEER | SSL_VERIFY_FAIL_IF_NO_PEER_CERT, NULL);
    SSL_CTX_set_cert_verify_callback(context, check_fingerprint, NULL);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_options(context, SSL_OP_NO_QUERY_MTU | SSL_OP_NO_TICKET | SSL_OP_NO_RENEGOTIATION);
    return identity;
}

void dtls_identity_free(DtlsIdentity *identity) {
    if (identity) {
        SSL_CTX_free(identity->context);
        free(identity);
    }
}

Fingerprint dtls_identity_fingerprint(const DtlsIdentity *identity) {
    return identity->fingerprint;
}

static unsigned next_retry_us(SSL *ssl, unsigned last_us) {
    (void)ssl;
    return last_us ? 2 * last_us : FIRST_RETRY_US;
}

Dtls *dtls_new(const DtlsIdentity *identity, DtlsRole role, Fingerprint expected) {
    Dtls *dtls = memory_alloc(1, sizeof *dtls);
    *dtls = (Dtls){.ssl = SSL_new(identity->context), .expected = expected};
    if (dtls->ssl) {
        SSL_set_bio(dtls->ssl, BIO_new(BIO_s_mem()), BIO_new(BIO_s_mem()));
    }
    if (!dtls->ssl || !SSL_get_rbio(dtls->ssl) || !SSL_get_wbio(dtls->ssl)) {
        dtls_free(dtls);
        return NULL;
    }
    SSL_set_app_data(dtls->ssl, dtls);
    SSL_set_mtu(dtls->ssl, DTLS_DATAGRAM_MAX_BYTES);
    DTLS_set_timer_cb(dtls->ssl, next_retry_us);
    if (role == DTLS_SERVER) {
        SSL_set_accept_state(dtls->ssl);
    } else {
        SSL_set_connect_state(dtls->ssl);
    }
    return dtls;
}

void dtls_free(Dtls *dtls) {
    if (dtls) {
        SSL_free(dtls->ssl);
        free(dtls);
    }
}

/* A record begins with its kind and a version, whose first byte is always the same. */
bool dtls_looks_like(Packet datagram) {
    return datagram.size >= RECORD_HEADER_BYTES &&
           datagram.bytes[0] >= SSL3_RT_CHANGE_CIPHER_SPEC &&
           datagram.bytes[0] <= SSL3_RT_APPLICATION_DATA &&
           datagram.bytes[1] == DTLS1_VERSION_MAJOR;
}

bool dtls_is_open(const Dtls *dtls) {
    return !dtls->ended && SSL_is_init_finished(dtls->ssl);
}

void dtls_hear(Dtls *dtls, Packet datagram) {
    BIO_reset(SSL_get_rbio(dtls->ssl));
    BIO_write(SSL_get_rbio(dtls->ssl), datagram.bytes, (int)datagram.size);
}

bool dtls_read(Dtls *dtls, uint8_t buffer[DTLS_BUFFER_BYTES], Packet *packet) {
    if (dtls->ended) {
        return false;
    }
    ERR_clear_error(); /* or an old error would be taken for this call's */
    int size = SSL_read(dtls->ssl, buffer, DTLS_BUFFER_BYTES);
    if (size <= 0) {
        dtls->ended = SSL_get_error(dtls->ssl, size) != SSL_ERROR_WANT_READ;
        return false;
    }
    *packet = (Packet){buffer, (size_t)size};
    return true;
}

void dtls_write(Dtls *dtls, Packet packet) {
    if (dtls_is_open(dtls)) {
        SSL_write(dtls->ssl, packet.bytes, (int)packet.size);
    }
}

/* A certificate this small lets each step of the handshake fit in one datagram. */
bool dtls_take_datagram(Dtls *dtls, uint8_t buffer[DTLS_BUFFER_BYTES], Packet *datagram) {
    int size = BIO_read(SSL_get_wbio(dtls->ssl), buffer, DTLS_DATAGRAM_MAX_BYTES);
    BIO_reset(SSL_get_wbio(dtls->ssl));
    *datagram = (Packet){buffer, size > 0 ? (size_t)size : 0};
    return size > 0;
}
