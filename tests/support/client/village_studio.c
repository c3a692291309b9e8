#include "tests/support/client/village_studio.h"

#include "server/level_files.h"

#include <stdio.h>
#include <stdlib.h>

VillageStudio *village_studio_open(const char *level_name) {
    Error error = {.text = "not enough memory"};
    VillageStudio *studio = calloc(1, sizeof *studio);
    Art *art = studio && devices_open(&studio->devices, &error)
                   ? art_open(studio->devices.art, &error)
                   : NULL;
    Level *level = level_open(level_name, &error);
    Scene *scene = scene_create(art, mode_painter);
    if (!studio || !art || !level || !scene) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    studio->art = art;
    studio->level = level;
    studio->scene = scene;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        studio->brains[seat] = brain_new(SKILL_HARD, (uint32_t)seat);
        scene_name_buttons(scene, seat, "F", "G", "H");
    }
    MatchSetup setup = duel_setup(1);
    village_mode.start(&studio->world, level, &setup);
    studio->previous = studio->world;
    studio->view = (View){&village_mode,
                          level,
                          &studio->previous,
                          &studio->world,
                          1,
                          &studio->world,
                          .names = {"Ugg", "Oona"},
                          .seat = NO_SEAT};
    return studio;
}

void village_studio_close(VillageStudio *studio) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        brain_free(studio->brains[seat]);
    }
    level_free(studio->level);
    scene_free(studio->scene);
    art_close(studio->art);
    devices_close(&studio->devices);
    free(studio);
}

bool village_studio_step(VillageStudio *studio) {
    Input inputs[SEAT_COUNT];
    View own = studio->view;
    for (own.seat = 0; own.seat < SEAT_COUNT; own.seat++) {
        inputs[own.seat] = brain_think(studio->brains[own.seat], &own);
    }
    EventList events;
    studio->previous = studio->world;
    village_mode.step(&studio->world, studio->level, inputs, &events);
    for (const Event *event = events.items; event < events.items + events.count; event++) {
        scene_take_event(studio->scene, &studio->view, event);
    }
    scene_advance(studio->scene, &studio->view, 1.0F / TICKS_PER_SECOND);
    return studio->world.phase != PHASE_MATCH_OVER;
}

void village_studio_draw(VillageStudio *studio) {
    draw_as_a_screen(studio->scene, &studio->canvas, &studio->view);
}
