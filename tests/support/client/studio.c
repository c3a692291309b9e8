#include "tests/support/client/studio.h"

#include <stdio.h>
#include <stdlib.h>

Studio *studio_open(const Mode *mode, const char *level_name) {
    Error error = {"not enough memory"};
    Studio *studio = calloc(1, sizeof *studio);
    if (studio) {
        studio->art = art_open(&error);
        studio->scene = scene_create(studio->art);
        studio->level = level_open(level_name, &error);
    }
    if (!studio || !studio->art || !studio->scene || !studio->level) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    Duellist bot = {.skill = SKILL_HARD};
    duel_start(&studio->duel, mode, studio->level, bot, bot, 1);
    studio->previous = studio->duel.world;
    studio->view = (View){
        .mode = mode,
        .level = studio->level,
        .previous = &studio->previous,
        .current = &studio->duel.world,
        .blend = 1,
        .confirmed = &studio->duel.world,
        .names = {"Ugg", "Oona"},
        .seat = NO_SEAT,
    };
    return studio;
}

void studio_close(Studio *studio) {
    scene_free(studio->scene);
    art_close(studio->art);
    level_free(studio->level);
    free(studio);
}

bool studio_step(Studio *studio) {
    studio->previous = studio->duel.world;
    bool goes_on = duel_step(&studio->duel);
    for (int i = 0; i < studio->duel.events.count; i++) {
        scene_take_event(studio->scene, &studio->view, &studio->duel.events.items[i]);
    }
    scene_advance(studio->scene, &studio->view, 1.0F / TICKS_PER_SECOND);
    return goes_on;
}

void studio_draw(Studio *studio) {
    scene_draw_world(studio->scene, &studio->canvas, &studio->view);
    scene_draw_hud(studio->scene, &studio->canvas, &studio->view, 42);
    scene_draw_banners(studio->scene, &studio->canvas, &studio->view);
}

int count_color(const Canvas *canvas, Rect area, Color color) {
    int count = 0;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            count += canvas->pixels[y][x] == PALETTE[color];
        }
    }
    return count;
}

Rect changed_area(const Canvas *a, const Canvas *b) {
    int left = SCREEN_WIDTH;
    int top = SCREEN_HEIGHT;
    int right = 0;
    int bottom = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            if (a->pixels[y][x] != b->pixels[y][x]) {
                left = min_int(left, x);
                top = min_int(top, y);
                right = max_int(right, x + 1);
                bottom = y + 1;
            }
        }
    }
    return right == 0 ? (Rect){0} : (Rect){left, top, right - left, bottom - top};
}
