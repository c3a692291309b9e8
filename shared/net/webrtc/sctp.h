/* One SCTP association by usrsctp, used as a data channel that neither orders nor repeats. It owns
 * no socket: packets are handed in and taken out. Different threads may use different ones. */
#pragma once

#include "shared/net/link.h"

enum {
    SCTP_PACKET_MAX_BYTES = 1160 /* which leaves room for DTLS */
};

typedef struct Sctp Sctp;

/* Begins to connect, as the other end does too. NULL on failure. */
Sctp *sctp_new(void);
void sctp_free(Sctp *sctp);

/* Runs the timers of every association. Call it each tick while there is one. */
void sctp_run_timers(int64_t now);

/* A message that cannot go is lost, and so is one that is longer than `capacity`. */
void sctp_send_message(Sctp *sctp, Packet message);
bool sctp_receive_message(Sctp *sctp, uint8_t *buffer, size_t capacity, Packet *message);

void sctp_hear(Sctp *sctp, Packet packet);

/* The packets that must be sent after any of the calls above. */
bool sctp_take_packet(Sctp *sctp, uint8_t buffer[SCTP_PACKET_MAX_BYTES], Packet *packet);
