/* What the packet fuzzers share. Random bytes hardly ever pass for a packet, so the input is
 * a script that damages the real packets of a real match, or adds its own.
 *
 * Each packet takes one byte of the script. Its low two bits leave the packet alone, flip one of
 * its bits, overwrite its end, or replace it; the bytes that follow say where and with what.
 * The seeds are mostly zeros, which let a match of each mode get under way unharmed. */
#pragma once

#include <stdlib.h>
#include <string.h>

#include "shared/modes/village/world.h"
#include "tests/support/rig.h"

enum {
    FUZZED_GUESTS = 3
};

typedef struct {
    const uint8_t *data;
    size_t size;
    uint8_t packet[PACKET_MAX_BYTES];
} Script;

static inline uint8_t script_byte(Script *script) {
    if (script->size == 0) {
        return 0;
    }
    script->size--;
    return *script->data++;
}

static inline Packet script_mangle(Script *script, Packet packet) {
    uint8_t command = script_byte(script);
    if (command % 4 == 0 || packet.size == 0) {
        return packet;
    }
    memcpy(script->packet, packet.bytes, packet.size);
    size_t size = packet.size;
    size_t at = command % 4 == 3 ? 0 : script_byte(script) % size;
    if (command % 4 == 1) {
        script->packet[at] ^= (uint8_t)(1 << command / 32);
    } else {
        size = at + (size_t)(command / 4);
        for (; at < size && at < PACKET_MAX_BYTES; at++) {
            script->packet[at] = script_byte(script);
        }
        size = at;
    }
    return (Packet){script->packet, size};
}

/* For the rig's tap. With no script it damages nothing. */
static inline bool script_receive(Script *script, Listener *tap, PeerEvent *event) {
    Listener *network = memory_net_listener(rig_of(tap)->net);
    bool received = network->receive(network, event);
    if (script && received && event->kind == PEER_PACKET) {
        event->packet = script_mangle(script, event->packet);
    }
    return received;
}

/* A client must never show a world that is out of range. */
static inline void check_view(const Rig *rig, const Guest *guest) {
    if (!guest->session || !rig_room(guest)) {
        return;
    }
    View view = rig_view(rig, guest);
    if (fields_find_out_of_range(view.mode->fields, view.current) >= 0) {
        abort();
    }
    EventList events;
    session_take_events(guest->session, &events);
}

/* Two players and a spectator who are about to join, on a level that must be fetched or not. */
static inline Rig *rig_new_for_fuzzing(uint8_t variety) {
    ServerOptions options = rig_options(variety);
    options.mode = mode_at(variety % mode_count());
    const char *own_level = options.mode == &village_mode
                                ? CAVEMAN_SOURCE_DIR "/tests/fixtures/village-format-1.json"
                                : CAVEMAN_SOURCE_DIR "/tests/fixtures/level-format-1.json";
    options.level = variety & 8 ? own_level : NULL;
    Rig *rig = rig_new(options);
    GuestConfig guest = {.link = {.delay_us = variety & 16 ? 50000 : 1000},
                         .hands = HANDS_MASHING,
                         .ready = true,
                         .ticket = {{1}}};
    session_chat(rig_add(rig, guest)->session, "hello");
    guest.ticket.bytes[0]++;
    guest.no_predict = variety & 32;
    rig_add(rig, guest);
    guest.ticket.bytes[0]++;
    guest.spectate = true;
    rig_add(rig, guest);
    return rig;
}
