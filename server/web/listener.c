#include "server/web/listener.h"

#include <string.h>

#include "server/web/http.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/base/system_error.h"
#include "shared/net/webrtc/channel.h"

enum {
    /* Both ends send on the channel while they hear it, and on the WebSocket as well until they
     * can tell that the channel works both ways. This much silence settles either question. */
    QUIET_US = 500 * US_PER_MS,
    /* A handshake costs a millisecond or two, so a crowd is let in one at a time. */
    OFFER_INTERVAL_US = 15 * US_PER_MS,
    LAST_WORD_MAX_BYTES = 128,
};

typedef struct {
    HttpConnection *connection; /* NULL for a number that is free */
    Channel *channel;           /* or NULL */
    bool has_offered;
    LinkKind link;
    int64_t websocket_heard_at, channel_heard_at;
    int64_t datagram_arrived_at;
    /* The newest packet, if it went only by the channel. It may be a refusal, which must arrive
     * before the WebSocket closes. */
    uint8_t last_word[LAST_WORD_MAX_BYTES];
    size_t last_word_size;
} WebPeer;

typedef struct {
    Listener listener; /* first, so that a Listener points at its WebListener */
    Http *http;
    Listener *udp;
    DtlsIdentity *identity; /* NULL until the first offer */
    int64_t next_offer_at;
    WebPeer *peers;
    int peer_limit; /* no number from here on is in use */
    int reading;    /* the peers before this one have nothing more for now */
    bool has_unsent;
    uint8_t received[CLIENT_SEALED_MAX_BYTES];
} WebListener;

static bool claim_datagram(void *context, Endpoint from, Packet datagram, int64_t arrived_at) {
    WebListener *web = context;
    StunRequest request;
    bool is_stun = stun_read_request(datagram, &request);
    for (int i = 0; (is_stun || dtls_looks_like(datagram)) && i < web->peer_limit; i++) {
        Channel *channel = web->peers[i].channel;
        if (channel && (is_stun ? channel_hear_stun(channel, from, &request)
                                : channel_hear_dtls(channel, from, datagram))) {
            web->peers[i].datagram_arrived_at = arrived_at;
            return true;
        }
    }
    return false;
}

/* The browser is sent to the address that it came by. Not every browser looks up a name for this,
 * so it is also given the IP that the name led to, unless that is only a proxy's. */
static void answer_offer(WebListener *web, WebPeer *peer) {
    HttpConnection *connection = peer->connection;
    const Address *asked = &connection->asked;
    bool by_url = strcmp(asked->host, connection->service->guard.url.host) == 0;
    Ip ip;
    bool by_name = !ip_parse(asked->host, &ip);
    Ip local = ip_is_loopback(connection->local_ip) ? IP_LOOPBACK : connection->local_ip;
    IpText local_text = ip_text(local);
    Answer answer = {
        .credentials = *channel_credentials(peer->channel),
        .fingerprint = dtls_identity_fingerprint(web->identity),
        .hosts = {asked->host, by_name && !by_url && ip_is_v4(local) ? local_text.text : NULL},
        .port = by_url ? udp_listener_port(web->udp) : asked->port};
    char text[WEBSOCKET_TEXT_MAX_BYTES + 1];
    if (signalling_write_answer(&answer, text, sizeof text)) {
        websocket_send_text(&connection->websocket, text);
        web->has_unsent = true;
    }
}

static void hear_offer(WebListener *web, WebPeer *peer, int64_t now) {
    char *text = peer->connection->websocket.text_in;
    Fingerprint browser;
    if (!peer->has_offered && signalling_read_offer(text, &browser)) {
        peer->has_offered = true;
        web->next_offer_at = now + OFFER_INTERVAL_US;
        web->identity = web->identity ? web->identity : dtls_identity_new();
        peer->channel = web->identity
                            ? channel_new(web->identity, browser, udp_listener_socket(web->udp))
                            : NULL;
        if (peer->channel) {
            answer_offer(web, peer);
        }
    }
    text[0] = '\0';
}

static void listener_drop(Listener *listener, int number) {
    WebListener *web = (WebListener *)listener;
    WebPeer *peer = &web->peers[number];
    if (peer->last_word_size > 0) {
        websocket_send(&peer->connection->websocket,
                       (Packet){peer->last_word, peer->last_word_size});
    }
    http_connection_close(peer->connection);
    channel_free(peer->channel);
    *peer = (WebPeer){0};
    web->has_unsent = true;
    while (web->peer_limit > 0 && !web->peers[web->peer_limit - 1].connection) {
        web->peer_limit--;
    }
}

static bool take_newcomer(WebListener *web, PeerEvent *event) {
    HttpConnection *connection = http_take_websocket(web->http);
    for (int i = 0; connection && i < web->listener.capacity; i++) {
        if (!web->peers[i].connection) {
            web->peers[i] = (WebPeer){.connection = connection, .link = LINK_WEBSOCKET};
            web->peer_limit = max_int(web->peer_limit, i + 1);
            *event = (PeerEvent){PEER_CONNECTED, i, connection->ip, .link = LINK_WEBSOCKET};
            return true;
        }
    }
    if (connection) {
        http_connection_close(connection);
    }
    return false;
}

static bool read_peer(WebListener *web, int number, PeerEvent *event) {
    WebPeer *peer = &web->peers[number];
    WebSocket *websocket = &peer->connection->websocket;
    Packet packet;
    *event = (PeerEvent){.kind = PEER_PACKET, .peer = number};
    if (packet_queue_take(&websocket->inbox, &packet)) {
        peer->websocket_heard_at = platform_now_us();
    } else if (peer->channel && channel_receive(peer->channel, &packet)) {
        peer->channel_heard_at = platform_now_us();
        event->arrived_at = peer->datagram_arrived_at;
    } else if (!websocket->wsi) {
        event->kind = PEER_DISCONNECTED;
        listener_drop(&web->listener, number);
        return true;
    } else {
        bool on_channel =
            peer->channel_heard_at && peer->channel_heard_at - peer->websocket_heard_at > QUIET_US;
        LinkKind was = peer->link;
        event->kind = PEER_MOVED;
        event->link = peer->link = on_channel ? LINK_WEBRTC : LINK_WEBSOCKET;
        return peer->link != was;
    }
    /* The server may flush, or drop the peer, while it still reads the packet. */
    event->packet = (Packet){memcpy(web->received, packet.bytes, packet.size), packet.size};
    return true;
}

static bool listener_receive(Listener *listener, PeerEvent *event) {
    WebListener *web = (WebListener *)listener;
    if (web->reading == 0 && take_newcomer(web, event)) {
        return true;
    }
    for (; web->reading < web->peer_limit; web->reading++) {
        if (web->peers[web->reading].connection && read_peer(web, web->reading, event)) {
            return true;
        }
    }
    web->reading = 0;
    return false;
}

static void listener_send(Listener *listener, int number, Packet packet) {
    WebListener *web = (WebListener *)listener;
    WebPeer *peer = &web->peers[number];
    bool hears_channel =
        peer->channel_heard_at && platform_now_us() - peer->channel_heard_at < QUIET_US;
    if (hears_channel) {
        channel_send(peer->channel, packet);
    }
    peer->last_word_size = 0;
    if (!hears_channel || peer->link == LINK_WEBSOCKET) {
        websocket_send(&peer->connection->websocket, packet);
        web->has_unsent = true;
    } else if (packet.size <= sizeof peer->last_word) {
        memcpy(peer->last_word, packet.bytes, packet.size);
        peer->last_word_size = packet.size;
    }
}

static void listener_flush(Listener *listener) {
    WebListener *web = (WebListener *)listener;
    int64_t now = platform_now_us();
    for (WebPeer *peer = web->peers; peer < web->peers + web->peer_limit; peer++) {
        if (!peer->connection) {
            continue;
        }
        if (peer->connection->websocket.text_in[0] && now >= web->next_offer_at) {
            hear_offer(web, peer, now);
        }
        if (peer->channel) {
            channel_update(peer->channel, now);
        }
        websocket_age(&peer->connection->websocket);
    }
    if (web->has_unsent) {
        http_flush(web->http);
        web->has_unsent = false;
    }
}

static void explain_failure(int port, int cause, Error *error) {
    if (cause == EADDRINUSE) {
        error_format(error,
                     "TCP port %d is taken, so browsers cannot join; stop what uses it, or choose "
                     "another with --port",
                     port);
    } else {
        system_error_format(error, cause, "cannot listen on TCP port %d, so browsers cannot join",
                            port);
    }
}

Listener *web_listener_open(const WebConfig *config, Error *error) {
    Site site = site_make(config->page, config->describe, config->context);
    Http *http = http_open(
        config->local,
        (Service){.guard.url = config->url, .site = site, .trusted_proxy = config->trusted_proxy});
    if (!http) {
        explain_failure(config->local.port, errno, error);
        site_free(&site);
        return NULL;
    }
    int capacity = min_int(config->udp->capacity, HTTP_MAX_PEERS);
    WebListener *web = memory_alloc(1, sizeof *web);
    web->listener =
        (Listener){capacity, listener_receive, listener_send, listener_flush, listener_drop};
    web->http = http;
    web->udp = config->udp;
    web->peers = memory_alloc((size_t)capacity, sizeof(WebPeer));
    udp_listener_share_port(web->udp, claim_datagram, web);
    return &web->listener;
}

void web_listener_close(Listener *listener) {
    WebListener *web = (WebListener *)listener;
    udp_listener_share_port(web->udp, NULL, NULL);
    while (web->peer_limit > 0) {
        listener_drop(listener, web->peer_limit - 1);
    }
    http_flush(web->http);
    http_close(web->http);
    dtls_identity_free(web->identity);
    free(web->peers);
    free(web);
}

void web_listener_wait(Listener *listener, const Socket others[2], int64_t timeout_us) {
    http_wait(((WebListener *)listener)->http, others, timeout_us);
}
