/* The two ends of a connection, as sessions and servers see them. Behind them is a real link or a
 * queue in memory. Either way a packet may be lost, repeated or overtaken. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "shared/base/error.h"
#include "shared/base/ip.h"

enum {
    PACKET_MAX_BYTES = 32 * 1024,
    /* Clients have little to say, so a server accepts much less than it may send. */
    CLIENT_PACKET_MAX_BYTES = 512,
    /* What encryption adds, and a real link therefore carries besides. */
    SEAL_BYTES = 20,
    SEALED_MAX_BYTES = PACKET_MAX_BYTES + SEAL_BYTES,
    CLIENT_SEALED_MAX_BYTES = CLIENT_PACKET_MAX_BYTES + SEAL_BYTES,
};

/* The bytes hold until the next packet is received. */
typedef struct {
    const uint8_t *bytes;
    size_t size;
} Packet;

/* A client's end. */
typedef struct Link Link;
struct Link {
    /* Drops the connection, if any, and begins a new one from a new address. */
    void (*connect)(Link *link);
    /* False while the connection is not up, when nothing is sent. */
    bool (*send)(Link *link, Packet packet);
    bool (*receive)(Link *link, Packet *packet);
    /* Empty, unless the link knows that it will never connect. Then it says why, to the player. */
    Error failure;
    bool wrong_key; /* the failure is that the server is not the one that was expected */
    bool answered;  /* the server has been heard, if perhaps too late to be of use */
};

typedef enum {
    LINK_ENET,
    LINK_WEBSOCKET,
    LINK_WEBRTC,
} LinkKind;

typedef enum {
    PEER_CONNECTED,
    PEER_MOVED, /* to another kind of link */
    PEER_PACKET,
    PEER_DISCONNECTED,
} PeerEventKind;

typedef struct {
    PeerEventKind kind;
    int peer;      /* below the listener's `capacity`; used again after a disconnect or a drop */
    Ip ip;         /* for PEER_CONNECTED */
    LinkKind link; /* for PEER_CONNECTED and PEER_MOVED */
    Packet packet;
    int64_t arrived_at; /* of the packet, if it has waited to be read; otherwise 0 */
} PeerEvent;

/* A server's end. */
typedef struct Listener Listener;
struct Listener {
    int capacity;
    bool (*receive)(Listener *listener, PeerEvent *event);
    /* May hold the packet until `flush`. */
    void (*send)(Listener *listener, int peer, Packet packet);
    void (*flush)(Listener *listener);
    /* Sends what is held for the peer, then forgets it without an event. */
    void (*drop)(Listener *listener, int peer);
};
