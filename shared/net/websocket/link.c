#include "shared/net/websocket/link.h"

#include <libwebsockets.h>
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/net/websocket/websocket.h"
#include "shared/platform/system.h"
#include "shared/platform/tcp.h"

enum {
    MOST_SOCKETS = 16, /* one in use, and some that are still closing */
    FORBIDDEN = 403,
    NOT_FOUND = 404,
};

typedef struct {
    Link link; /* first, so that a Link points at its WebSocketLink */
    Address address;
    Ip ip;
    bool asks_by_ip; /* since the server would not answer to the name */
    struct lws_context *context;
    SSL_CTX *tls; /* for https; libwebsockets 4.1 would leak its own once there are two contexts */
    struct lws *wsi; /* NULL while closed */
    WebSocket socket;
} WebSocketLink;

/* Most failures may pass, and the session tries again. These will not. */
static void explain_refusal(WebSocketLink *link, struct lws *wsi) {
    unsigned status = lws_http_client_http_response(wsi);
    if (status == FORBIDDEN && !link->asks_by_ip && !link->address.secure) {
        /* To guard browsers, a server answers to no name that it has not been told. UDP would
         * not have sent one either. */
        link->asks_by_ip = true;
    } else if (status == FORBIDDEN) {
        error_format(&link->link.failure,
                     "The server does not go by the name %s. Use the link that it shows.",
                     link->address.host);
    } else if (status == NOT_FOUND) {
        error_format(&link->link.failure, "There is no game at that link. Check it and try again.");
    }
}

static int on_event(struct lws *wsi, enum lws_callback_reasons reason, void *user, void *in,
                    size_t size) {
    WebSocketLink *link = wsi ? lws_context_user(lws_get_context(wsi)) : NULL;
    (void)user;
    if (link && reason == LWS_CALLBACK_OPENSSL_PERFORM_SERVER_CERT_VERIFICATION && !size) {
        error_format(&link->link.failure,
                     "The certificate of %s cannot be trusted. Check the link, or tell its host.",
                     link->address.host);
        return -1;
    }
    if (!link || wsi != link->wsi) {
        return 0;
    }
    switch (reason) {
    case LWS_CALLBACK_CLIENT_ESTABLISHED:
        link->socket = websocket_make(wsi, SEALED_MAX_BYTES);
        return 0;
    case LWS_CALLBACK_CLIENT_RECEIVE:
        return websocket_on_receive(&link->socket, in, size) ? 0 : -1;
    case LWS_CALLBACK_CLIENT_WRITEABLE:
        return !link->socket.wsi || websocket_on_writable(&link->socket) ? 0 : -1;
    case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        explain_refusal(link, wsi);
        return 0;
    case LWS_CALLBACK_CLIENT_CLOSED:
    case LWS_CALLBACK_WSI_DESTROY:
        link->wsi = link->socket.wsi = NULL; /* what has come can still be read */
        return 0;
    default:
        return 0;
    }
}

static void trust(void *store, const unsigned char *bytes, size_t size) {
    X509 *certificate = d2i_X509(NULL, &bytes, (long)size);
    X509_STORE_add_cert(store, certificate);
    X509_free(certificate);
}

/* If all of this fails, nobody is trusted. */
static void trust_the_system(SSL_CTX *tls) {
    SSL_CTX_set_default_verify_paths(tls);
    if (!getenv("SSL_CERT_FILE") && !getenv("SSL_CERT_DIR")) {
        platform_certificates(trust, SSL_CTX_get_cert_store(tls));
        /* A download carries its own OpenSSL, which knows only where Debian keeps them. */
        for (const char *const *path = platform_certificate_files; *path; path++) {
            SSL_CTX_load_verify_file(tls, *path);
        }
    }
    ERR_clear_error();
}

static struct lws_context *context_new(WebSocketLink *link) {
    static const struct lws_protocols protocols[] = {
        {.name = WEBSOCKET_PROTOCOL, .callback = on_event, .rx_buffer_size = WEBSOCKET_READ_BYTES},
        {0},
    };
    lws_set_log_level(0, NULL);
    if (link->address.secure && !link->tls) {
        link->tls = SSL_CTX_new(TLS_client_method());
        if (!link->tls) {
            return NULL;
        }
        trust_the_system(link->tls);
        SSL_CTX_set_verify(link->tls, SSL_VERIFY_PEER, NULL);
    }
    return lws_create_context(&(struct lws_context_creation_info){
        .port = CONTEXT_PORT_NO_LISTEN,
        .protocols = protocols,
        .http_proxy_address = "", /* and not the environment's, whose name would be waited for */
        .options = link->address.secure ? LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT : 0,
        .provided_client_ssl_ctx = link->tls,
        .fd_limit_per_thread = MOST_SOCKETS,
        .user = link});
}

static void service(WebSocketLink *link) {
    if (link->wsi) {
        lws_service(link->context, -1); /* which only looks, and does not wait */
    }
}

void websocket_link_close(Link *base) {
    WebSocketLink *link = (WebSocketLink *)base;
    struct lws *old = link->wsi;
    link->wsi = NULL;
    websocket_free(&link->socket);
    if (old) {
        tcp_cut((Socket)lws_get_socket_fd(old));
        lws_set_timeout(old, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_SYNC);
    }
}

static void link_connect(Link *base) {
    WebSocketLink *link = (WebSocketLink *)base;
    websocket_link_close(base);
    link->context = link->context ? link->context : context_new(link);
    if (!link->context) {
        return;
    }
    char path[ADDRESS_PATH_SIZE + sizeof WEBSOCKET_PATH];
    snprintf(path, sizeof path, "%s%s", link->address.path, WEBSOCKET_PATH);
    IpText ip = ip_text(link->ip);
    Address by_ip = address_of_endpoint((Endpoint){link->ip, link->address.port});
    AddressText host = address_authority(link->asks_by_ip ? &by_ip : &link->address);
    link->wsi = lws_client_connect_via_info(&(struct lws_client_connect_info){
        .context = link->context,
        .address = ip.text,
        .port = link->address.port,
        .ssl_connection =
            LCCSCF_HTTP_NO_FOLLOW_REDIRECT | (link->address.secure ? LCCSCF_USE_SSL : 0),
        .alpn = "http/1.1",
        .host = host.text,
        .path = path,
        .protocol = WEBSOCKET_PROTOCOL});
}

static bool link_send(Link *base, Packet packet) {
    WebSocketLink *link = (WebSocketLink *)base;
    bool is_open = link->socket.wsi;
    websocket_send(&link->socket, packet);
    service(link);
    websocket_age(&link->socket);
    return is_open;
}

static bool link_receive(Link *base, Packet *packet) {
    WebSocketLink *link = (WebSocketLink *)base;
    if (packet_queue_is_empty(&link->socket.inbox)) {
        service(link);
    }
    return packet_queue_take(&link->socket.inbox, packet);
}

Link *websocket_link_new(const Address *server, Ip ip) {
    WebSocketLink *link = memory_alloc(1, sizeof *link);
    link->link = (Link){.connect = link_connect, .send = link_send, .receive = link_receive};
    link->address = *server;
    link->ip = ip;
    return &link->link;
}

void websocket_link_free(Link *base) {
    WebSocketLink *link = (WebSocketLink *)base;
    websocket_link_close(base);
    if (link->context) {
        lws_context_destroy(link->context);
    }
    SSL_CTX_free(link->tls);
    free(link);
}

WebSocketState websocket_link_state(const Link *base) {
    const WebSocketLink *link = (const WebSocketLink *)base;
    if (link->socket.wsi) {
        return WEBSOCKET_OPEN;
    }
    return link->wsi ? WEBSOCKET_OPENING : WEBSOCKET_CLOSED;
}

Socket websocket_link_socket(const Link *base) {
    struct lws *wsi = ((const WebSocketLink *)base)->socket.wsi;
    return wsi && !lws_partial_buffered(wsi) ? (Socket)lws_get_socket_fd(wsi) : NO_SOCKET;
}
