#include "shared/replay/frame.h"

#include "shared/base/numbers.h"

enum {
    EVENT_NUMBERS = 6,
    EVENT_REACH = 4096, /* in pixels; no event is further from the screen than this */
};

size_t frame_max_bytes(int word_count) {
    size_t numbers = 3 + EVENT_LIST_CAPACITY * EVENT_NUMBERS + 2 * (size_t)word_count;
    return REPLAY_SEATS + numbers * BYTES_NUMBER_MAX;
}

void frame_put(ByteWriter *out, const Frame *frame, const int32_t *world, int32_t *known,
               int word_count) {
    bytes_put(out, frame->inputs, REPLAY_SEATS);
    bytes_put_number(out, (uint32_t)frame->events.count);
    for (int i = 0; i < frame->events.count; i++) {
        const Event *event = &frame->events.items[i];
        int32_t numbers[EVENT_NUMBERS] = {event->kind, event->seat, event->id,
                                          event->x,    event->y,    event->value};
        for (int n = 0; n < EVENT_NUMBERS; n++) {
            bytes_put_signed(out, numbers[n]);
        }
    }
    int last_changed = -1;
    for (int i = 0; i < word_count; i++) {
        if (world[i] != known[i]) {
            bytes_put_number(out, (uint32_t)(i - last_changed));
            bytes_put_signed(out, (int32_t)((uint32_t)world[i] - (uint32_t)known[i]));
            known[i] = world[i];
            last_changed = i;
        }
    }
    bytes_put_number(out, 0);
}

static void get_event(ByteReader *in, const Mode *mode, EventList *events) {
    int32_t kind = bytes_get_signed(in);
    Event event = {.seat = bytes_get_signed(in)};
    event.id = bytes_get_signed(in);
    event.x = clamp_int(bytes_get_signed(in), -EVENT_REACH, EVENT_REACH);
    event.y = clamp_int(bytes_get_signed(in), -EVENT_REACH, EVENT_REACH);
    event.value = bytes_get_signed(in);
    if (kind >= 0 && kind < mode->event_count && event.seat >= NO_SEAT &&
        event.seat < REPLAY_SEATS) {
        event.kind = kind;
        event_add(events, event);
    }
}

bool frame_get(ByteReader *in, const Mode *mode, Frame *frame, int32_t *known, int word_count) {
    for (int seat = 0; seat < REPLAY_SEATS; seat++) {
        frame->inputs[seat] = (Input)bytes_get_fixed(in, 1);
    }
    frame->events.count = 0;
    for (int left = bytes_get_number(in, UINT16_MAX); left > 0 && !in->failed; left--) {
        get_event(in, mode, &frame->events);
    }
    for (int index = -1;;) {
        int step = bytes_get_number(in, word_count - 1 - index);
        if (step == 0) {
            return !in->failed;
        }
        index += step;
        known[index] = (int32_t)((uint32_t)known[index] + (uint32_t)bytes_get_signed(in));
    }
}
