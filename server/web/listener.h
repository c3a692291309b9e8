/* A server's end of connections from browsers, and from games whose UDP is blocked. A peer is a
 * WebSocket, and may add a WebRTC data channel to it. The same TCP port serves the page. */
#pragma once

#include "shared/base/asset.h"
#include "shared/net/enet/listener.h"

typedef struct {
    Endpoint local;
    Listener *udp;    /* whose port the data channels share; it must outlive this one */
    Address url;      /* with an empty host if no proxy stands in front */
    Ip trusted_proxy; /* whose X-Forwarded-For is believed; IP_ANY for none */
    const AssetList *page;
    Describer *describe; /* for /status.json */
    void *context;
} WebConfig;

/* NULL on failure. */
Listener *web_listener_open(const WebConfig *config, Error *error);
void web_listener_close(Listener *listener);

/* Sleeps until something comes by TCP or to one of the `others`, or a signal, or the time is up. It
 * also answers HTTP, and reads what `receive` will hand over. */
void web_listener_wait(Listener *listener, const Socket others[2], int64_t timeout_us);
