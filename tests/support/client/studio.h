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
    MatchSetup setup;
    View view;
    Canvas canvas;
} Studio;

/* Starts in the first countdown. Aborts, saying why, if anything cannot be opened. */
Studio *studio_open(const Mode *mode, const char *level_name);
void studio_close(Studio *studio);

/* Starts the match again, with an option set for one seat, or for NO_SEAT. Earlier ones stay set.
 */
void studio_choose(Studio *studio, const ModeOption *option, int seat, int value);

/* Skips to an empty sky in the middle of a round, and draws it. */
ArenaWorld *studio_calm(Studio *studio);

/* Draws again, and returns the area that differs from the frame before. */
Rect studio_redraw(Studio *studio);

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

/* From 0 to 255, as a picture without colour shows it. */
int brightness_of(Pixel pixel);

/* The smallest rectangle that holds every pixel in which the two differ; empty if none does. */
Rect changed_area(const Canvas *a, const Canvas *b);
