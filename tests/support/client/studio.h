/* A match between bots and a scene that draws it, with no window. */
#pragma once

#include "client/desktop/devices.h"
#include "client/draw/scene.h"
#include "client/modes/view.h"
#include "tests/support/duel.h"

typedef struct {
    Devices devices; /* for real letters */
    Art *art;
    Scene *scene;
    Level *level;
    Duel duel; /* its world is the view's current and confirmed one */
    ArenaWorld previous;
    View view;
    Canvas canvas;
} Studio;

/* Starts in the first countdown. Aborts, saying why, if anything cannot be opened. */
Studio *studio_open(const Mode *mode, const char *level_name);
void studio_close(Studio *studio);

/* Plays one tick and tells the scene. Returns false once the match is over. */
bool studio_step(Studio *studio);

/* Draws the world, the HUD and the banners, as a screen does. */
void draw_as_a_screen(Scene *scene, Canvas *canvas, const View *view);
void studio_draw(Studio *studio);

/* What a view points at, for writing to. */
typedef struct {
    void *current, *previous;
} Worlds;

/* Makes up worlds, a view and an event from the bytes, all in range, and draws every layer. */
void draw_anything(Scene *scene, Canvas *canvas, View *view, Worlds worlds, const uint8_t *bytes,
                   size_t size);
void studio_draw_anything(Studio *studio, const uint8_t *bytes, size_t size);

int count_color(const Canvas *canvas, Rect area, Color color);

/* The smallest rectangle that holds every pixel in which the two differ; empty if none does. */
Rect changed_area(const Canvas *a, const Canvas *b);
