/* Draws any View, whatever its mode. A scene holds what is only for show: dust, shake, and the
 * backdrop. Each match on screen has its own.
 *
 * A frame is scene_take_event for each new event, scene_advance, scene_draw_world, and then
 * whichever layers the screen wants. None of them allocates, but to decode a new level's pictures.
 */
#pragma once

#include "client/draw/painter.h"

enum {
    SCENE_NO_PING = -1
};

typedef struct Scene Scene;
typedef const Painter *PainterFinder(const Mode *mode);

/* `art` must outlive the scene, which seats in it the looks of each view that it is given. */
Scene *scene_create(Art *art, PainterFinder *find_painter);

/* Takes NULL. */
void scene_free(Scene *scene);

/* Both start switched on. */
void scene_allow(Scene *scene, bool shake, bool flashes);

/* What a seat's three buttons are called on this machine, for modes that show hints. The labels are
 * copied. A seat whose labels are empty, as at first, gets no hints. */
void scene_name_buttons(Scene *scene, int seat, const char *a, const char *b, const char *c);
void scene_name_directions(Scene *scene, int seat, const char *walk);

/* Forgets all effects, as after a seek in a replay. */
void scene_reset(Scene *scene);

void scene_take_event(Scene *scene, const View *view, const Event *event);

/* Moves effects on by real time. They stand still while the view is paused. */
void scene_advance(Scene *scene, const View *view, float seconds);

/* Covers the whole canvas. */
void scene_draw_world(Scene *scene, Canvas *canvas, const View *view);

/* The mode's bars, unless the world is a lobby; and the ping, in a corner of the field. */
void scene_draw_hud(const Scene *scene, Canvas *canvas, const View *view, int ping_ms);

/* The countdown and the news of rounds, waves and the end; or the mark of slow motion. */
void scene_draw_banners(const Scene *scene, Canvas *canvas, const View *view);

/* What F3 adds to the world, such as collision masks. */
void scene_draw_debug(const Scene *scene, Canvas *canvas, const View *view);

/* The result screen's rows, from the confirmed world. Returns how many. */
int scene_statistics(const Scene *scene, const View *view, Statistic rows[SCENE_MAX_STATISTICS]);
