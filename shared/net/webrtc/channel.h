/* The server's end of a WebRTC data channel: SCTP inside DTLS, on whichever path the browser has
 * proved with STUN. The server is ICE-lite, which means that it only answers. */
#pragma once

#include "shared/net/webrtc/signalling.h"
#include "shared/net/webrtc/stun.h"
#include "shared/platform/socket.h"

typedef struct Channel Channel;

/* It sends from `udp`, and admits only the `browser`. NULL on failure. */
Channel *channel_new(const DtlsIdentity *identity, Fingerprint browser, Socket udp);
void channel_free(Channel *channel);

const IceCredentials *channel_credentials(const Channel *channel);

/* Each returns false if the datagram is not for this channel. */
bool channel_hear_stun(Channel *channel, Endpoint from, const StunRequest *request);
bool channel_hear_dtls(Channel *channel, Endpoint from, Packet datagram);

/* Call it each tick. */
void channel_update(Channel *channel, int64_t now);

/* Sends nothing until the channel is open. */
void channel_send(Channel *channel, Packet packet);
bool channel_receive(Channel *channel, Packet *packet);
