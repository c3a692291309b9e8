#include "shared/net/webrtc/channel.h"

#include "shared/base/memory.h"
#include "shared/net/webrtc/sctp.h"
#include "shared/platform/system.h"

enum {
    PATHS_MAX = 8 /* a browser tries one for each of its adapters */
};

struct Channel {
    Socket udp;
    IceCredentials credentials;
    Endpoint paths[PATHS_MAX]; /* that have shown the password */
    unsigned paths_added;
    Endpoint browser; /* the path that it last used; port 0 before that */
    Dtls *dtls;
    Sctp *sctp; /* once DTLS is open */
    bool may_have_message;
    uint8_t message[CLIENT_PACKET_MAX_BYTES];
};

static void fill_with_random_letters(char *text, size_t size) {
    static const char letters[] = "abcdefghijklmnopqrstuvwxyz234567";
    platform_random(text, size);
    for (size_t i = 0; i < size; i++) {
        text[i] = letters[(uint8_t)text[i] % (sizeof letters - 1)];
    }
    text[size - 1] = '\0';
}

Channel *channel_new(const DtlsIdentity *identity, Fingerprint browser, Socket udp) {
    Dtls *dtls = dtls_new(identity, DTLS_SERVER, browser);
    if (!dtls) {
        return NULL;
    }
    Channel *channel = memory_alloc(1, sizeof *channel);
    channel->udp = udp;
    channel->dtls = dtls;
    IceCredentials *credentials = &channel->credentials;
    fill_with_random_letters(credentials->ufrag, sizeof credentials->ufrag);
    fill_with_random_letters(credentials->password, sizeof credentials->password);
    return channel;
}

void channel_free(Channel *channel) {
    if (channel) {
        sctp_free(channel->sctp);
        dtls_free(channel->dtls);
        free(channel);
    }
}

const IceCredentials *channel_credentials(const Channel *channel) {
    return &channel->credentials;
}

static bool has_path(const Channel *channel, Endpoint from) {
    for (unsigned i = 0; i < PATHS_MAX && i < channel->paths_added; i++) {
        if (endpoint_equal(channel->paths[i], from)) {
            return true;
        }
    }
    return false;
}

bool channel_hear_stun(Channel *channel, Endpoint from, const StunRequest *request) {
    const IceCredentials *credentials = &channel->credentials;
    if (!stun_is_for(request, credentials->ufrag) ||
        !stun_is_signed_with(request, credentials->password)) {
        return false;
    }
    if (!has_path(channel, from)) {
        channel->paths[channel->paths_added++ % PATHS_MAX] = from;
    }
    uint8_t response[STUN_RESPONSE_BYTES];
    stun_write_response(request, from, credentials->password, response);
    udp_send(channel->udp, from, response, sizeof response);
    return true;
}

static void send_dtls_output(Channel *channel) {
    uint8_t buffer[DTLS_BUFFER_BYTES];
    Packet datagram;
    if (dtls_take_datagram(channel->dtls, buffer, &datagram)) {
        udp_send(channel->udp, channel->browser, datagram.bytes, datagram.size);
    }
}

static void send_sctp_output(Channel *channel) {
    uint8_t buffer[SCTP_PACKET_MAX_BYTES];
    Packet packet;
    while (channel->sctp && sctp_take_packet(channel->sctp, buffer, &packet)) {
        dtls_write(channel->dtls, packet);
        send_dtls_output(channel);
    }
}

static void read_dtls(Channel *channel) {
    uint8_t buffer[DTLS_BUFFER_BYTES];
    Packet packet;
    while (dtls_read(channel->dtls, buffer, &packet)) {
        if (channel->sctp) {
            sctp_hear(channel->sctp, packet);
            channel->may_have_message = true;
        }
    }
    send_dtls_output(channel);
    if (!channel->sctp && dtls_is_open(channel->dtls)) {
        channel->sctp = sctp_new();
    }
    send_sctp_output(channel);
}

bool channel_hear_dtls(Channel *channel, Endpoint from, Packet datagram) {
    if (!endpoint_equal(from, channel->browser) && !has_path(channel, from)) {
        return false;
    }
    channel->browser = from;
    dtls_hear(channel->dtls, datagram);
    read_dtls(channel);
    return true;
}

void channel_update(Channel *channel, int64_t now) {
    if (channel->sctp) {
        sctp_run_timers(now);
        send_sctp_output(channel);
    } else if (channel->browser.port) {
        read_dtls(channel);
    }
}

void channel_send(Channel *channel, Packet packet) {
    if (channel->sctp) {
        sctp_send_message(channel->sctp, packet);
        send_sctp_output(channel);
    }
}

bool channel_receive(Channel *channel, Packet *packet) {
    channel->may_have_message =
        channel->may_have_message &&
        sctp_receive_message(channel->sctp, channel->message, sizeof channel->message, packet);
    return channel->may_have_message;
}
