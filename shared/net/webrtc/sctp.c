#include "shared/net/webrtc/sctp.h"

#include <pthread.h>
#include <string.h>
#include <usrsctp.h>

#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/net/packet_queue.h"
#include "shared/platform/berkeley.h"
#include "shared/platform/time.h"

enum {
    ASSOCIATIONS_MAX = 1024,
    PORT = 5000,         /* on both ends, as the page's description says */
    BINARY_MESSAGE = 53, /* RFC 8831 */
    STREAM_COUNT = 16,
    COMMON_HEADER_BYTES = 12,
    BUFFER_BYTES = PACKET_MAX_BYTES + 8192,
};

struct Sctp {
    struct socket *socket;
    Sctp **slot;
    PacketQueue output;
    bool skipping; /* the rest of a message that was too long */
};

/* usrsctp keeps its state in globals, and the timers of one association run whichever thread asks.
 * So one lock covers every call, and the output that they make. The library knows an association by
 * the address of its slot, which stays valid when the association has gone. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct {
    bool started;
    int64_t timers_ran_ms;
    Sctp *slots[ASSOCIATIONS_MAX];
    bool registered[ASSOCIATIONS_MAX];
    int last_slot;
} library;

static int keep_output(void *slot, void *bytes, size_t size, uint8_t tos, uint8_t dont_fragment) {
    (void)tos, (void)dont_fragment;
    Sctp *sctp = *(Sctp **)slot;
    if (sctp && size <= SCTP_PACKET_MAX_BYTES) {
        packet_queue_add(&sctp->output, (Packet){bytes, size});
    }
    return 0;
}

static void start_library(void) {
    usrsctp_init_nothreads(0, keep_output, NULL);
    usrsctp_sysctl_set_sctp_ecn_enable(0);
    usrsctp_sysctl_set_sctp_auto_asconf(0);
    usrsctp_sysctl_set_sctp_asconf_enable(0);
    usrsctp_sysctl_set_sctp_auth_enable(0);
    usrsctp_sysctl_set_sctp_nr_outgoing_streams_default(STREAM_COUNT);
    usrsctp_sysctl_set_sctp_nr_incoming_streams_default(STREAM_COUNT);
    usrsctp_sysctl_set_sctp_sendspace(BUFFER_BYTES);
    usrsctp_sysctl_set_sctp_recvspace(2 * BUFFER_BYTES); /* over half would come in pieces */
    /* After a burst of loss nothing is sent until a timeout, which is seconds by default. */
    usrsctp_sysctl_set_sctp_rto_initial_default(400);
    usrsctp_sysctl_set_sctp_rto_min_default(300);
    usrsctp_sysctl_set_sctp_rto_max_default(1500);
    library.started = true;
}

/* Slots are taken in turn, since the library needs a moment to forget the last user of one. */
static Sctp **take_slot(Sctp *sctp) {
    for (int tried = 0; tried < ASSOCIATIONS_MAX; tried++) {
        int index = library.last_slot = (library.last_slot + 1) % ASSOCIATIONS_MAX;
        Sctp **slot = &library.slots[index];
        if (*slot) {
            continue;
        }
        if (!library.registered[index]) {
            usrsctp_register_address(slot);
            library.registered[index] = true;
        }
        *slot = sctp;
        return slot;
    }
    return NULL;
}

static bool open_socket(Sctp *sctp) {
    struct socket *socket = usrsctp_socket(AF_CONN, SOCK_STREAM, IPPROTO_SCTP, NULL, NULL, 0, NULL);
    if (!socket) {
        return false;
    }
    sctp->socket = socket;
    struct sockaddr_conn address = {
        .sconn_family = AF_CONN, .sconn_port = htons(PORT), .sconn_addr = sctp->slot};
    struct linger close_at_once = {.l_onoff = 1};
    struct sctp_paddrparams path = {.spp_flags = SPP_PMTUD_DISABLE,
                                    .spp_pathmtu = SCTP_PACKET_MAX_BYTES - COMMON_HEADER_BYTES};
    usrsctp_set_non_blocking(socket, 1);
    usrsctp_setsockopt(socket, SOL_SOCKET, SO_LINGER, &close_at_once, sizeof close_at_once);
    usrsctp_setsockopt(socket, IPPROTO_SCTP, SCTP_NODELAY, &(int){1}, sizeof(int));
    usrsctp_setsockopt(socket, IPPROTO_SCTP, SCTP_PEER_ADDR_PARAMS, &path, sizeof path);
    if (usrsctp_bind(socket, (struct sockaddr *)&address, sizeof address) != 0) {
        return false;
    }
    usrsctp_connect(socket, (struct sockaddr *)&address, sizeof address);
    return true;
}

Sctp *sctp_new(void) {
    Sctp *sctp = memory_alloc(1, sizeof *sctp);
    sctp->output = packet_queue_make(BUFFER_BYTES);
    pthread_mutex_lock(&lock);
    if (!library.started) {
        start_library();
    }
    sctp->slot = take_slot(sctp);
    bool opened = sctp->slot && open_socket(sctp);
    pthread_mutex_unlock(&lock);
    if (!opened) {
        sctp_free(sctp);
        return NULL;
    }
    return sctp;
}

void sctp_free(Sctp *sctp) {
    if (!sctp) {
        return;
    }
    pthread_mutex_lock(&lock);
    usrsctp_close(sctp->socket);
    if (sctp->slot) {
        *sctp->slot = NULL;
    }
    pthread_mutex_unlock(&lock);
    packet_queue_free(&sctp->output);
    free(sctp);
}

void sctp_run_timers(int64_t now) {
    const int64_t longest_step_ms = 100; /* more is time in which there was nothing to run */
    pthread_mutex_lock(&lock);
    int64_t passed_ms = now / US_PER_MS - library.timers_ran_ms;
    if (library.started && passed_ms > 0) {
        library.timers_ran_ms += passed_ms;
        usrsctp_handle_timers((uint32_t)min_int64(passed_ms, longest_step_ms));
    }
    pthread_mutex_unlock(&lock);
}

void sctp_send_message(Sctp *sctp, Packet message) {
    struct sctp_sendv_spa how = {
        .sendv_flags = SCTP_SEND_SNDINFO_VALID | SCTP_SEND_PRINFO_VALID,
        .sendv_sndinfo = {.snd_flags = SCTP_UNORDERED, .snd_ppid = htonl(BINARY_MESSAGE)},
        .sendv_prinfo = {.pr_policy = SCTP_PR_SCTP_RTX, .pr_value = 0}};
    pthread_mutex_lock(&lock);
    usrsctp_sendv(sctp->socket, message.bytes, message.size, NULL, 0, &how, sizeof how,
                  SCTP_SENDV_SPA, 0);
    pthread_mutex_unlock(&lock);
}

bool sctp_receive_message(Sctp *sctp, uint8_t *buffer, size_t capacity, Packet *message) {
    ssize_t size = 0;
    bool is_whole = false;
    pthread_mutex_lock(&lock);
    do {
        struct sctp_rcvinfo info;
        int flags = 0;
        size = usrsctp_recvv(sctp->socket, buffer, capacity, NULL, NULL, &info,
                             &(socklen_t){sizeof info}, &(unsigned){0}, &flags);
        if (size > 0) {
            is_whole = !sctp->skipping && (flags & MSG_EOR) && !(flags & MSG_NOTIFICATION);
            sctp->skipping = !(flags & MSG_EOR);
            *message = (Packet){buffer, (size_t)size};
        }
    } while (size > 0 && !is_whole);
    pthread_mutex_unlock(&lock);
    return is_whole;
}

void sctp_hear(Sctp *sctp, Packet packet) {
    if (packet.size > COMMON_HEADER_BYTES) {
        pthread_mutex_lock(&lock);
        usrsctp_conninput(sctp->slot, packet.bytes, packet.size, 0);
        pthread_mutex_unlock(&lock);
    }
}

bool sctp_take_packet(Sctp *sctp, uint8_t buffer[SCTP_PACKET_MAX_BYTES], Packet *packet) {
    pthread_mutex_lock(&lock);
    bool found = packet_queue_take(&sctp->output, packet);
    if (found) {
        packet->bytes = memcpy(buffer, packet->bytes, packet->size);
    }
    pthread_mutex_unlock(&lock);
    return found;
}
