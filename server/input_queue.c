#include "server/input_queue.h"

#include "shared/base/numbers.h"

InputQueue input_queue_start(int32_t tick) {
    return (InputQueue){.newest = tick};
}

/* Each packet is counted once, however late or often it comes, so the client learns its loss. */
static void count_packet(InputQueue *queue, int32_t packet_tick) {
    int32_t ahead = packet_tick - queue->newest;
    if (ahead > 0) {
        queue->packets_seen = ahead < 64 ? queue->packets_seen << ahead : 0;
    }
    uint64_t bit = ahead > -64 ? UINT64_C(1) << max_int(-ahead, 0) : 0;
    queue->packet_count += bit & ~queue->packets_seen ? 1 : 0;
    queue->packets_seen |= bit;
}

void input_queue_add(InputQueue *queue, const InputMessage *message, int32_t tick, int64_t now) {
    if (message->tick < tick - INPUT_WINDOW_TICKS || message->tick > tick + INPUT_WINDOW_TICKS) {
        return;
    }
    count_packet(queue, message->tick);
    if (message->tick <= queue->newest) {
        return;
    }
    for (int32_t at = max_int(queue->newest, tick - LATE_PRESS_TICKS) + 1; at <= message->tick;
         at++) {
        int32_t age = message->tick - at;
        Input input = age < message->count ? message->inputs[age] : queue->latest;
        if (at > tick) {
            queue->waiting[at % INPUT_QUEUE_TICKS] = input;
        } else {
            queue->late_presses |= (Input)(input & ~queue->latest);
        }
        queue->latest = input;
    }
    queue->newest = message->tick;
    queue->fresh = true;
    queue->arrived_at = now;
}

Input input_queue_take(InputQueue *queue, int32_t tick) {
    Input input = tick <= queue->newest ? queue->waiting[tick % INPUT_QUEUE_TICKS] : queue->latest;
    /* A late press of a button that the rules think is still down needs a release first. */
    Input release = queue->late_presses & queue->applied;
    queue->applied = (Input)((input | queue->late_presses) & ~release);
    queue->late_presses = release;
    return queue->applied;
}

Receipt input_queue_receipt(InputQueue *queue, int64_t tick_time) {
    int64_t waited = (tick_time - queue->arrived_at) * WAIT_PARTS / TICK_US;
    Receipt receipt = {.input_tick = queue->newest,
                       .fresh = queue->fresh,
                       .waited = (int)clamp_int64(waited, 0, WAIT_PARTS - 1),
                       .packet_count = (int)(queue->packet_count % PACKET_COUNT_WRAP)};
    queue->fresh = false;
    return receipt;
}
