/* ENet makes a system call for each datagram, and a busy server spends more on those than on its
 * matches. A batch has ENet's datagrams read and written many to a call.
 *
 * It stands in for two functions of ENet's shared library. That works on Linux, unless the library
 * was linked to call only its own. Where it does not, a batch stays empty and nothing else changes.
 * Private to this folder. */
#pragma once

#include <enet/enet.h>
#include <stdint.h>

typedef struct Batch Batch;

/* NULL on a system that has no such calls. The functions below take that too. */
Batch *batch_new(ENetSocket socket);

/* What this thread has ENet do between these goes through the batch. The end sends what is left. */
void batch_begin(Batch *batch);
void batch_end(Batch *batch);

/* When the datagram that ENet was last given came, on the calendar. 0 if the batch gave none. */
int64_t batch_last_arrival(const Batch *batch);
