#include "tests/support/client/studio.h"

#include "server/level_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Studio *studio_open(const Mode *mode, const char *level_name) {
    Error error = {.text = "not enough memory"};
    Studio *studio = calloc(1, sizeof *studio);
    if (studio && devices_open(&studio->devices, &error)) {
        studio->art = art_open(studio->devices.art, &error);
        studio->scene = scene_create(studio->art, mode_painter);
        studio->level = level_open(level_name, &error);
    }
    if (!studio || !studio->art || !studio->scene || !studio->level) {
        fprintf(stderr, "%s\n", error.text);
        abort();
    }
    Duellist bot = {.skill = SKILL_HARD};
    duel_start(&studio->duel, mode, studio->level, bot, bot, 1);
    studio->setup = duel_setup(1);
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
    devices_close(&studio->devices);
    level_free(studio->level);
    free(studio);
}

void studio_choose(Studio *studio, const ModeOption *option, int seat, int value) {
    option_set(&studio->setup.options, option, seat, value);
    studio->duel.mode->start(&studio->duel.world, studio->level, &studio->setup);
    studio->previous = studio->duel.world;
}

ArenaWorld *studio_calm(Studio *studio) {
    ArenaWorld *world = &studio->duel.world;
    world->phase = PHASE_PLAYING;
    world->tick = 600;
    studio->previous = *world;
    studio->previous.tick--;
    studio_draw(studio);
    return world;
}

Rect studio_redraw(Studio *studio) {
    static Canvas before;
    before = studio->canvas;
    studio_draw(studio);
    return changed_area(&before, &studio->canvas);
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

void draw_as_a_screen(Scene *scene, Canvas *canvas, const View *view) {
    scene_draw_world(scene, canvas, view);
    scene_draw_hud(scene, canvas, view, 42);
    scene_draw_banners(scene, canvas, view);
}

void studio_draw(Studio *studio) {
    draw_as_a_screen(studio->scene, &studio->canvas, &studio->view);
}

typedef struct {
    const uint8_t *bytes;
    size_t size, used;
} ByteSupply;

/* Favours both ends of the range and small numbers, which is where drawing has its cases. */
static int32_t choose(ByteSupply *choices, int32_t low, int32_t high) {
    uint32_t bits = 0;
    for (int i = 0; i < 4 && choices->used < choices->size; i++) {
        bits = bits << 8 | choices->bytes[choices->used++];
    }
    int64_t any = low + (int64_t)(bits / 8) % ((int64_t)high - low + 1);
    int64_t small = clamp_int64(bits / 8 % 256, low, high);
    return (int32_t)(int64_t[]){small, small, small, low, high, any, any, any}[bits % 8];
}

static void choose_worlds(ByteSupply *choices, const FieldTable *fields, Worlds worlds) {
    size_t count = (size_t)fields->word_count;
    WordRange *ranges = calloc(count, sizeof *ranges);
    if (!ranges) {
        abort();
    }
    fields_ranges(fields, ranges);
    for (size_t i = 0; i < 2 * count; i++) {
        int32_t word = choose(choices, ranges[i % count].min, ranges[i % count].max);
        char *world = i < count ? worlds.current : worlds.previous;
        memcpy(world + i % count * sizeof word, &word, sizeof word);
    }
    free(ranges);
}

void draw_anything(Scene *scene, Canvas *canvas, View *view, Worlds worlds, const uint8_t *bytes,
                   size_t size) {
    ByteSupply choices = {bytes, size, 0};
    int flags = choose(&choices, 0, 15);
    view->paused = flags & 1;
    view->slow_motion = flags & 2;
    scene_allow(scene, flags & 4, flags & 8);
    view->seat = choose(&choices, NO_SEAT, SEAT_COUNT - 1);
    view->blend = (float)choose(&choices, 0, 100) / 100;
    view->nudge_x[0] = view->nudge_y[1] = (float)choose(&choices, -SCREEN_WIDTH, SCREEN_WIDTH);
    Event event = {.kind = choose(&choices, 0, EVENT_KINDS_MAX - 1)};
    event.seat = choose(&choices, NO_SEAT, SEAT_COUNT - 1);
    event.x = choose(&choices, INT32_MIN, INT32_MAX);
    event.y = choose(&choices, INT32_MIN, INT32_MAX);
    event.value = choose(&choices, INT32_MIN, INT32_MAX);
    choose_worlds(&choices, view->mode->fields, worlds);

    scene_take_event(scene, view, &event);
    scene_advance(scene, view, 0.1F);
    draw_as_a_screen(scene, canvas, view);
    scene_draw_debug(scene, canvas, view);
}

void studio_draw_anything(Studio *studio, const uint8_t *bytes, size_t size) {
    draw_anything(studio->scene, &studio->canvas, &studio->view,
                  (Worlds){&studio->duel.world, &studio->previous}, bytes, size);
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

int brightness_of(Pixel pixel) {
    return (int)(30 * (pixel >> 16 & 0xff) + 59 * (pixel >> 8 & 0xff) + 11 * (pixel & 0xff)) / 100;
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
