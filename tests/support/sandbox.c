#include "tests/support/sandbox.h"

#include <string.h>

#include "tests/support/check.h"
#include "tests/support/duel.h"

void sandbox_restart(Sandbox *sandbox, const MatchSetup *setup) {
    sandbox->mode->start(&sandbox->world, &sandbox->level, setup);
    sandbox->rain = true;
    memset(sandbox->counts, 0, sizeof sandbox->counts);
}

void sandbox_open(Sandbox *sandbox, const Mode *mode) {
    static const char text[] = "{\"ledges\": [{\"x\": 40, \"y\": 172, \"w\": 60}],"
                               " \"soft\": [{\"x\": 120, \"w\": 40}],"
                               " \"sticky\": [{\"x\": 280, \"w\": 40}]}";
    Error error;
    Level *level = level_parse(text, strlen(text), "stage", &error);
    assert_non_null(level);
    *sandbox = (Sandbox){.mode = mode,
                         .level = {.kind = level->kind, .name = "stage", .data = &sandbox->arena},
                         .arena = *arena_level(level),
                         .me = &sandbox->world.cavemen[0],
                         .other = &sandbox->world.cavemen[1]};
    level_free(level);
    MatchSetup setup = duel_setup(1);
    sandbox_restart(sandbox, &setup);
    sandbox_run_until(sandbox, EVENT_GO, 0);
    sandbox->rain = false;
    sandbox_place(sandbox->me, SANDBOX_OPEN_X, ARENA_GROUND);
    sandbox_place(sandbox->other, 8, ARENA_GROUND);
}

void sandbox_run_both(Sandbox *sandbox, int ticks, Input mine, Input others) {
    for (int i = 0; i < ticks; i++) {
        if (!sandbox->rain && sandbox->world.phase == PHASE_PLAYING) {
            sandbox->world.round_tick =
                sandbox->world.tick; /* nothing falls in a round's first tick */
        }
        EventList events;
        sandbox->mode->step(&sandbox->world, &sandbox->level, (Input[]){mine, others}, &events);
        for (int j = 0; j < events.count; j++) {
            sandbox->counts[events.items[j].kind]++;
            sandbox->last[events.items[j].kind] = events.items[j];
        }
    }
}

void sandbox_run(Sandbox *sandbox, int ticks, Input mine) {
    sandbox_run_both(sandbox, ticks, mine, 0);
}

int sandbox_run_until(Sandbox *sandbox, EventKind kind, Input mine) {
    int before = sandbox->counts[kind];
    int ticks = 0;
    while (sandbox->counts[kind] == before) {
        assert_in_range(++ticks, 1, 2 * ROUND_MAX_TICKS);
        sandbox_run(sandbox, 1, mine);
    }
    return ticks;
}

Pose sandbox_pose(const Sandbox *sandbox, int seat) {
    return arena_posture(&sandbox->world, seat).pose;
}

void sandbox_place(Caveman *caveman, int32_t x, int32_t y) {
    caveman->x = x * SUBPIXELS;
    caveman->y = y * SUBPIXELS;
    caveman->vx = caveman->vy = 0;
    caveman->footing = FOOTING_STANDING;
}

Rock *sandbox_drop(Sandbox *sandbox, RockKind kind, int32_t x) {
    Rock *rock = sandbox->world.rocks;
    while (rock->kind != ROCK_NONE) {
        rock++;
    }
    Vector top = {x * SUBPIXELS, ARENA_TOP * SUBPIXELS};
    *rock = (Rock){.kind = (int32_t)kind,
                   .id = sandbox->world.tick * ROCK_SOURCE_COUNT,
                   .motion = motion_start(sandbox->world.tick, top, (Vector){0, 100}, 3)};
    return rock;
}

Item *sandbox_lay(Sandbox *sandbox, ItemKind kind, int32_t x, int32_t y) {
    Item *item = sandbox->world.items;
    while (item->kind != ITEM_NONE) {
        item++;
    }
    *item = (Item){(int32_t)kind, sandbox->world.tick, x * SUBPIXELS, y * SUBPIXELS, y * SUBPIXELS};
    return item;
}

void sandbox_knock_out(Sandbox *sandbox, int seats) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Caveman *caveman = &sandbox->world.cavemen[seat];
        if (seats & (1 << seat)) {
            caveman->hearts = 1;
            caveman->safe_until = 0;
            sandbox_drop(sandbox, ROCK_PEBBLE, caveman->x / SUBPIXELS);
        }
    }
    sandbox_run_until(sandbox, EVENT_OUT, 0);
}
