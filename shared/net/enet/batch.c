#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier): for recvmmsg */

#include "shared/net/enet/batch.h"

#ifdef __linux__

#include <dlfcn.h>
#include <stdbool.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/platform/time.h"

enum {
    BATCH_DATAGRAMS = 32
};

typedef struct {
    struct sockaddr_in address;
    struct iovec span;
    _Alignas(struct cmsghdr) uint8_t stamp[CMSG_SPACE(sizeof(struct timeval))];
    uint8_t bytes[ENET_PROTOCOL_MAXIMUM_MTU];
} Slot;

typedef struct {
    int count;
    struct mmsghdr headers[BATCH_DATAGRAMS];
    Slot slots[BATCH_DATAGRAMS];
} Datagrams;

struct Batch {
    ENetSocket socket;
    bool has_read;
    bool emptied; /* the socket, since the batch began */
    int taken;    /* of those that came in */
    int64_t last_arrival;
    Datagrams in, out;
};

static _Thread_local Batch *current;

static void prepare(Datagrams *datagrams, int index, size_t size) {
    Slot *slot = &datagrams->slots[index];
    slot->span = (struct iovec){slot->bytes, size};
    datagrams->headers[index].msg_hdr = (struct msghdr){.msg_name = &slot->address,
                                                        .msg_namelen = sizeof slot->address,
                                                        .msg_iov = &slot->span,
                                                        .msg_iovlen = 1};
}

static void send_all(Batch *batch) {
    Datagrams *out = &batch->out;
    for (int done = 0; done < out->count;) {
        int sent = sendmmsg(batch->socket, &out->headers[done], (unsigned)(out->count - done), 0);
        done += sent > 0 ? sent : 1; /* one that cannot be sent is lost, and holds up no other */
    }
    out->count = 0;
}

static void read_more(Batch *batch) {
    Datagrams *in = &batch->in;
    if (!batch->has_read) { /* not sooner, since it ends udp_last_arrival's stamps */
        setsockopt(batch->socket, SOL_SOCKET, SO_TIMESTAMP, &(int){1}, sizeof(int));
    }
    for (int i = 0; i < (batch->has_read ? in->count : BATCH_DATAGRAMS); i++) {
        prepare(in, i, sizeof in->slots[i].bytes);
        in->headers[i].msg_hdr.msg_control = in->slots[i].stamp;
        in->headers[i].msg_hdr.msg_controllen = sizeof in->slots[i].stamp;
    }
    int count = recvmmsg(batch->socket, in->headers, BATCH_DATAGRAMS, MSG_DONTWAIT, NULL);
    in->count = count > 0 ? count : 0;
    batch->taken = 0;
    batch->has_read = true;
    batch->emptied = count < BATCH_DATAGRAMS;
}

static int64_t arrival_of(struct msghdr *header) {
    struct timeval stamp = {0};
    const struct cmsghdr *note = CMSG_FIRSTHDR(header);
    if (note && note->cmsg_level == SOL_SOCKET && note->cmsg_type == SCM_TIMESTAMP) {
        memcpy(&stamp, CMSG_DATA(note), sizeof stamp);
    }
    return (int64_t)stamp.tv_sec * US_PER_SECOND + stamp.tv_usec;
}

static int (*own_send)(ENetSocket, const ENetAddress *, const ENetBuffer *, size_t);
static int (*own_receive)(ENetSocket, ENetAddress *, ENetBuffer *, size_t);

__attribute__((constructor)) static void find_enets_own(void) {
    *(void **)&own_send = dlsym(RTLD_NEXT, "enet_socket_send");
    *(void **)&own_receive = dlsym(RTLD_NEXT, "enet_socket_receive");
}

/* These two are weak, so that they give way to an ENet that is linked statically. */
__attribute__((weak)) int enet_socket_send(ENetSocket socket, const ENetAddress *address,
                                           const ENetBuffer *buffers, size_t count) {
    Batch *batch = current;
    if (!batch || batch->socket != socket) {
        return own_send(socket, address, buffers, count);
    }
    Slot *slot = &batch->out.slots[batch->out.count];
    size_t size = 0;
    for (size_t i = 0; i < count; size += buffers[i++].dataLength) {
        if (buffers[i].dataLength > sizeof slot->bytes - size) {
            return -1;
        }
        memcpy(slot->bytes + size, buffers[i].data, buffers[i].dataLength);
    }
    slot->address = (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(address->port), .sin_addr = {address->host}};
    prepare(&batch->out, batch->out.count++, size);
    if (batch->out.count == BATCH_DATAGRAMS) {
        send_all(batch);
    }
    return (int)size;
}

__attribute__((weak)) int enet_socket_receive(ENetSocket socket, ENetAddress *address,
                                              ENetBuffer *buffers, size_t count) {
    Batch *batch = current;
    if (!batch || batch->socket != socket) {
        return own_receive(socket, address, buffers, count);
    }
    if (batch->taken == batch->in.count && !batch->emptied) {
        read_more(batch);
    }
    if (batch->taken == batch->in.count) {
        return 0;
    }
    struct mmsghdr *header = &batch->in.headers[batch->taken];
    const Slot *slot = &batch->in.slots[batch->taken++];
    if (header->msg_hdr.msg_flags & MSG_TRUNC || header->msg_len > buffers[0].dataLength) {
        return -1;
    }
    *address = (ENetAddress){slot->address.sin_addr.s_addr, ntohs(slot->address.sin_port)};
    batch->last_arrival = arrival_of(&header->msg_hdr);
    memcpy(buffers[0].data, slot->bytes, header->msg_len);
    return header->msg_len > 0 ? (int)header->msg_len : -1; /* since 0 says that there is no more */
}

Batch *batch_new(ENetSocket socket) {
    Batch *batch = memory_alloc(1, sizeof *batch);
    batch->socket = socket;
    return batch;
}

void batch_begin(Batch *batch) {
    current = batch;
}

void batch_end(Batch *batch) {
    if (batch) {
        send_all(batch);
        batch->emptied = false;
    }
    current = NULL;
}

int64_t batch_last_arrival(const Batch *batch) {
    return batch ? batch->last_arrival : 0;
}

#else

Batch *batch_new(ENetSocket socket) {
    (void)socket;
    return NULL;
}

void batch_begin(Batch *batch) {
    (void)batch;
}

void batch_end(Batch *batch) {
    (void)batch;
}

int64_t batch_last_arrival(const Batch *batch) {
    (void)batch;
    return 0;
}

#endif
