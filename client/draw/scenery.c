#include "client/draw/scenery.h"

#include <stdlib.h>

#include "client/draw/noise.h"
#include "client/draw/wave.h"

enum {
    MIST_DEPTH = 22
};

void scenery_sky(Canvas *canvas, const SkyBand *bands, int count) {
    canvas_fill(canvas, SCREEN_RECT, bands[count - 1].color);
    canvas_fill(canvas, (Rect){0, 0, SCREEN_WIDTH, bands[0].y}, bands[0].color);
    for (const SkyBand *band = bands; band < bands + count - 1; band++) {
        int height = band[1].y - band->y;
        for (int y = 0; y < height; y++) {
            /* Each colour stays pure for a while, which is calmer than dither everywhere. */
            int amount = (y * 2 - height / 2) * DITHER_FULL / height;
            Rect row = {0, band->y + y, SCREEN_WIDTH, 1};
            canvas_fill(canvas, row, band->color);
            canvas_dither(canvas, row, band[1].color, (amount + 1) / 2 * 2);
        }
    }
}

void scenery_glow(Canvas *canvas, int x, int y, int inner, int outer, Color color) {
    for (int radius = outer, amount = 2; amount <= DITHER_FULL; amount *= 2) {
        canvas_oval(canvas, (Rect){x - radius, y - radius, 2 * radius, 2 * radius}, color, amount);
        radius -= (outer - inner) / 3;
    }
}

/* From 0 to 1. */
static float ridge_level(const Ridge *ridge, int x) {
    float along = (float)x / (float)ridge->span;
    float cell = floorf(along);
    float across = 2 * (along - cell) - 1;
    float size = noise_unit((int)cell, ridge->seed + 2);
    switch (ridge->shape) {
    case RIDGE_PEAKS:
        return 0.85F * noise_slopes(along, ridge->seed) +
               0.15F * noise_slopes(along * 4.3F, ridge->seed + 1);
    case RIDGE_HILLS:
        return noise_waves(along, ridge->seed);
    case RIDGE_TREETOPS:
        return 0.6F * noise_waves(along / 2.7F, ridge->seed) +
               (0.15F + 0.25F * size) * sqrtf(1 - across * across);
    case RIDGE_SPIKES:
        return 0.3F * noise_waves(along / 3.3F, ridge->seed) +
               0.7F * size * size * (1 - fabsf(across)) * sqrtf(1 - fabsf(across));
    }
    return 0;
}

static int ridge_edge(const Ridge *ridge, int x) {
    return ridge->y - (int)((float)ridge->height * ridge_level(ridge, x));
}

void scenery_ridge(Canvas *canvas, Ridge ridge) {
    bool hangs = ridge.height < 0;
    for (int x = 0; x < SCREEN_WIDTH; x++) {
        int edge = ridge_edge(&ridge, x);
        int rise = (ridge_edge(&ridge, x - 2) - edge) * (hangs ? -1 : 1);
        int lit = rise < 0 ? 0 : 1 + rise;
        for (int y = hangs ? 0 : edge; y < (hangs ? edge + 1 : SCREEN_HEIGHT); y++) {
            Color color = ridge.rim && abs(y - edge) < lit ? ridge.rim : ridge.color;
            int mist = (y - ridge.y) * DITHER_FULL / MIST_DEPTH / 2 * 2;
            canvas_plot(canvas, x, y, ridge.mist && dither_covers(x, y, mist) ? ridge.mist : color);
        }
    }
}

void scenery_props(Canvas *canvas, const Art *art, const Prop *props, int count) {
    for (const Prop *prop = props; prop < props + count; prop++) {
        art_stand(canvas, art, prop->name, prop->x, prop->y, prop->style);
    }
}

void scenery_stars(Canvas *canvas, Rect area, int count, Color dim, Color bright) {
    for (int i = 0; i < count; i++) {
        float depth = noise_unit(i, 2);
        int x = area.x + noise_below(i, 1, area.width);
        int y = area.y + (int)(depth * depth * (float)area.height);
        if (i % 13 == 0) {
            canvas_line(canvas, x - 1, y, x + 1, y, dim);
            canvas_line(canvas, x, y - 1, x, y + 1, dim);
        }
        canvas_plot(canvas, x, y, i % 13 < 4 ? bright : dim);
    }
}

void scenery_motes(Canvas *canvas, Motes motes, float seconds) {
    for (int i = 0; i < motes.count; i++) {
        float time = seconds * (0.4F + 0.6F * noise_unit(i, 3));
        float swing = wave_sin(time * 1.7F + (float)i);
        float x = noise_unit(i, 4) * SCREEN_WIDTH + motes.vx * time + motes.sway * swing;
        float y = noise_unit(i, 5) * SCREEN_HEIGHT + motes.vy * time;
        canvas_plot(canvas, motes.area.x + wrap_int((int)floorf(x), motes.area.width),
                    motes.area.y + wrap_int((int)floorf(y), motes.area.height),
                    swing > 0.4F ? motes.bright : motes.dim);
    }
}
