/* Saving pictures and clips in the user's folder, or as the page's downloads. The user is told
 * what came of it. */
#pragma once

#include "client/screens/page_host.h"
#include "client/screens/replays/clip.h"

/* Replaces the file in one step, or changes nothing. It tells nobody. */
bool picture_write(const char *path, const uint8_t *bytes, size_t size, Error *error);

void picture_take(const Canvas *canvas, const PageHost *page, Notifier *notifier);

/* Adds one frame to the clip, if there is one. After the last, it is saved and `*clip` is NULL. */
void picture_work_on_clip(Clip **clip, const PageHost *page, Notifier *notifier);

/* A thin bar along the top, if there is a clip. */
void picture_draw_progress(Canvas *canvas, const Clip *clip);
