/* A server's end of encrypted connections, on top of any other listener. A peer on ENet must
 * encrypt. One on a WebSocket may be a browser, which does not. */
#pragma once

#include "shared/net/secure/noise.h"
#include "shared/wire/messages.h"

/* `build` is what a peer that fails to encrypt is told. `inner` and `identity` must outlive it. */
Listener *secure_listener_new(Listener *inner, const KeyPair *identity, Build build);
void secure_listener_free(Listener *listener);
