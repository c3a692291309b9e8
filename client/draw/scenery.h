/* Brushes for backdrops. They work pixel by pixel, so they are for painting once. */
#pragma once

#include "client/draw/art.h"

typedef struct {
    int y; /* where the colour is pure */
    Color color;
} SkyBand;

/* Fills the canvas with colours, top first, that dither into each other. */
void scenery_sky(Canvas *canvas, const SkyBand *bands, int count);

/* A disc of light that thins out between the two radii. */
void scenery_glow(Canvas *canvas, int x, int y, int inner, int outer, Color color);

typedef enum {
    RIDGE_PEAKS,
    RIDGE_HILLS,
    RIDGE_TREETOPS,
    RIDGE_SPIKES,
} RidgeShape;

/* One layer of a landscape, from a skyline to the bottom of the screen. */
typedef struct {
    RidgeShape shape;
    int y;      /* of its lowest valley */
    int height; /* of its highest peak above that; below zero, it hangs from the top instead */
    int span;   /* from a peak to a valley, roughly */
    int seed;
    Color color;
    Color rim;  /* on the slopes that face left, if set */
    Color mist; /* gathers below the valleys, if set */
} Ridge;

void scenery_ridge(Canvas *canvas, Ridge ridge);

/* A sprite, by its bottom centre. */
typedef struct {
    const char *name;
    int x, y;
    PictureStyle style;
} Prop;

void scenery_props(Canvas *canvas, const Art *art, const Prop *props, int count);

void scenery_stars(Canvas *canvas, Rect area, int count, Color dim, Color bright);

/* Specks that drift and sway through an area, and come round again: snow, ash or fireflies. */
typedef struct {
    Rect area;
    int count;
    float vx, vy; /* of the quickest, in pixels a second */
    float sway;
    Color dim, bright;
} Motes;

/* Unlike the rest, this is cheap enough for every frame. */
void scenery_motes(Canvas *canvas, Motes motes, float seconds);
