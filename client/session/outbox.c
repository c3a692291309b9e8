#include "client/session/outbox.h"

#include <string.h>

#include "shared/base/numbers.h"

static void note_answer(Outbox *outbox, uint8_t number) {
    if (outbox->request_count > 0 && number == (uint8_t)(outbox->last_request + 1)) {
        outbox->last_request = number;
        outbox->request_count--;
        memmove(outbox->requests, outbox->requests + 1,
                (size_t)outbox->request_count * sizeof(Request));
    }
}

void outbox_restart(Outbox *outbox, const Welcome *welcome, bool same_stay) {
    if (same_stay) {
        note_answer(outbox, welcome->last_request);
    }
    outbox->last_request = welcome->last_request;
    outbox->tick = outbox->acknowledged = welcome->tick;
    memset(outbox->inputs, 0, sizeof outbox->inputs);
}

void outbox_press(Outbox *outbox, int32_t tick, Input buttons) {
    Input held = outbox_input(outbox, outbox->tick);
    for (int32_t at = max_int(outbox->tick + 1, tick - OUTBOX_TICKS); at < tick; at++) {
        outbox->inputs[at % OUTBOX_TICKS] = held;
    }
    outbox->inputs[tick % OUTBOX_TICKS] = buttons & INPUT_BUTTONS;
    outbox->tick = tick;
}

Input outbox_input(const Outbox *outbox, int32_t tick) {
    return outbox->inputs[min_int(tick, outbox->tick) % OUTBOX_TICKS];
}

void outbox_request(Outbox *outbox, const Request *request) {
    if (outbox->request_count < OUTBOX_REQUESTS) {
        outbox->requests[outbox->request_count++] = *request;
    }
}

void outbox_hear(Outbox *outbox, const SnapshotHeader *header) {
    outbox->acknowledged = clamp_int(header->receipt.input_tick, 0, outbox->tick);
    if (header->answers_request) {
        note_answer(outbox, header->request_number);
    }
}

void outbox_fill(const Outbox *outbox, InputMessage *message) {
    message->tick = outbox->tick;
    message->count = min_int(outbox->tick - outbox->acknowledged, INPUTS_PER_PACKET);
    for (int age = 0; age < message->count; age++) {
        message->inputs[age] = outbox_input(outbox, outbox->tick - age);
    }
    message->has_request = outbox->request_count > 0;
    if (message->has_request) {
        message->request_number = (uint8_t)(outbox->last_request + 1);
        message->request = outbox->requests[0];
    }
}
