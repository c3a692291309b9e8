#include "client/screens/display.h"

void display_draw_world(Display *display, const View *view, float speed) {
    scene_advance(display->scene, view, display->frame_seconds * speed);
    scene_draw_world(display->scene, &display->canvas, view);
    if (display->debug) {
        scene_draw_debug(display->scene, &display->canvas, view);
    }
}
