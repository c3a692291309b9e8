#include "tests/support/scene.h"

#include <string.h>

#include "tests/support/check.h"
#include "tests/support/duel.h"

void scene_restart(Scene *scene, const MatchSetup *setup) {
    scene->mode->start(&scene->world, &scene->level, setup);
    scene->rain = true;
    memset(scene->counts, 0, sizeof scene->counts);
}

void scene_open(Scene *scene, const Mode *mode) {
    static const char text[] = "{\"ledges\": [{\"x\": 40, \"y\": 172, \"w\": 60}],"
                               " \"soft\": [{\"x\": 120, \"w\": 40}],"
                               " \"sticky\": [{\"x\": 280, \"w\": 40}]}";
    Error error;
    Level *level = level_parse(text, strlen(text), "stage", &error);
    assert_non_null(level);
    *scene = (Scene){.mode = mode,
                     .level = {.kind = level->kind, .name = "stage", .data = &scene->arena},
                     .arena = *arena_level(level),
                     .me = &scene->world.cavemen[0],
                     .other = &scene->world.cavemen[1]};
    level_free(level);
    MatchSetup setup = duel_setup(1);
    scene_restart(scene, &setup);
    scene_run_until(scene, EVENT_GO, 0);
    scene->rain = false;
    scene_place(scene->me, SCENE_OPEN_X, ARENA_GROUND);
    scene_place(scene->other, 8, ARENA_GROUND);
}

void scene_run_both(Scene *scene, int ticks, Input mine, Input others) {
    for (int i = 0; i < ticks; i++) {
        if (!scene->rain && scene->world.phase == PHASE_PLAYING) {
            scene->world.round_tick = scene->world.tick; /* nothing falls in a round's first tick */
        }
        EventList events;
        scene->mode->step(&scene->world, &scene->level, (Input[]){mine, others}, &events);
        for (int j = 0; j < events.count; j++) {
            scene->counts[events.items[j].kind]++;
            scene->last[events.items[j].kind] = events.items[j];
        }
    }
}

void scene_run(Scene *scene, int ticks, Input mine) {
    scene_run_both(scene, ticks, mine, 0);
}

int scene_run_until(Scene *scene, EventKind kind, Input mine) {
    int before = scene->counts[kind];
    int ticks = 0;
    while (scene->counts[kind] == before) {
        assert_in_range(++ticks, 1, 2 * ROUND_MAX_TICKS);
        scene_run(scene, 1, mine);
    }
    return ticks;
}

void scene_place(Caveman *caveman, int32_t x, int32_t y) {
    caveman->x = x * SUBPIXELS;
    caveman->y = y * SUBPIXELS;
    caveman->vx = caveman->vy = 0;
    caveman->footing = FOOTING_STANDING;
}

Rock *scene_drop(Scene *scene, RockKind kind, int32_t x) {
    Rock *rock = scene->world.rocks;
    while (rock->kind != ROCK_NONE) {
        rock++;
    }
    Vector top = {x * SUBPIXELS, ARENA_TOP * SUBPIXELS};
    *rock = (Rock){.kind = (int32_t)kind,
                   .id = scene->world.tick * ROCK_SOURCE_COUNT,
                   .motion = motion_start(scene->world.tick, top, (Vector){0, 100}, 3)};
    return rock;
}

Item *scene_lay(Scene *scene, ItemKind kind, int32_t x, int32_t y) {
    Item *item = scene->world.items;
    while (item->kind != ITEM_NONE) {
        item++;
    }
    *item = (Item){(int32_t)kind, scene->world.tick, x * SUBPIXELS, y * SUBPIXELS, y * SUBPIXELS};
    return item;
}

void scene_knock_out(Scene *scene, int seats) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Caveman *caveman = &scene->world.cavemen[seat];
        if (seats & (1 << seat)) {
            caveman->hearts = 1;
            caveman->safe_until = 0;
            scene_drop(scene, ROCK_PEBBLE, caveman->x / SUBPIXELS);
        }
    }
    scene_run_until(scene, EVENT_OUT, 0);
}
