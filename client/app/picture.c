#include "client/app/picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "client/draw/bmp.h"
#include "shared/base/language.h"
#include "shared/platform/files.h"
#include "shared/platform/time.h"

enum {
    PROGRESS_HEIGHT = 2
};

static bool choose_path(char path[PATH_SIZE], const char *suffix, Error *error) {
    char folder[PATH_SIZE];
    if (!files_data_path(folder, "pictures", error) || !files_make_folders(folder, error)) {
        return false;
    }
    char stamp[32];
    struct tm local = platform_date_here(platform_calendar_seconds());
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &local);
    for (int number = 1;; number++) {
        char name[64];
        snprintf(name, sizeof name, "%s-%d%s", stamp, number, suffix);
        if (!files_join(path, folder, name, error)) {
            return false;
        }
        if (!files_exists(path)) {
            return true;
        }
    }
}

/* files_save keeps a file's permissions but makes a new one private, and a picture is for sharing.
 */
bool picture_write(const char *path, const uint8_t *bytes, size_t size, Error *error) {
    File made = files_create_locked(path);
    if (made != NO_FILE) {
        files_close(made);
    }
    bool saved = files_save(path, bytes, size, error);
    if (!saved && made != NO_FILE) {
        files_remove(path);
    }
    return saved;
}

/* The page hands it over under `name`. A program gives it a new name with the same ending. */
static void save(const char *name, const uint8_t *bytes, size_t size, const PageHost *page,
                 Notifier *notifier) {
    char path[PATH_SIZE];
    Error problem;
    if (page->save_file) {
        page->save_file(page->context, name, bytes, size);
    } else if (choose_path(path, strchr(name, '.'), &problem) &&
               picture_write(path, bytes, size, &problem)) {
        audio_play_menu(notifier->audio, MENU_SOUND_CAMERA);
        notify(notifier, tr("Saved %s"), path);
    } else {
        notify_warning(notifier, &problem);
    }
}

void picture_take(const Canvas *canvas, const PageHost *page, Notifier *notifier) {
    size_t size = 0;
    uint8_t *bytes = bmp_encode(&canvas->pixels[0][0], SCREEN_WIDTH, SCREEN_HEIGHT, &size);
    save("caveman.bmp", bytes, size, page, notifier);
    free(bytes);
}

void picture_work_on_clip(Clip **clip, const PageHost *page, Notifier *notifier) {
    if (!*clip || clip_step(*clip)) {
        return;
    }
    size_t size = 0;
    Error problem;
    uint8_t *bytes = clip_finish(*clip, &size, &problem);
    *clip = NULL;
    if (bytes) {
        save("caveman.gif", bytes, size, page, notifier);
    } else {
        notify_warning(notifier, &problem);
    }
    free(bytes);
}

void picture_draw_progress(Canvas *canvas, const Clip *clip) {
    if (clip) {
        int done = (int)(clip_progress(clip) * SCREEN_WIDTH);
        canvas_fill(canvas, (Rect){0, 0, SCREEN_WIDTH, PROGRESS_HEIGHT}, COLOR_SLATE);
        canvas_fill(canvas, (Rect){0, 0, done, PROGRESS_HEIGHT}, COLOR_LIME);
    }
}
