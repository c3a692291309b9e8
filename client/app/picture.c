#include "client/app/picture.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "client/draw/bmp.h"
#include "shared/platform/files.h"
#include "shared/platform/time.h"

static bool choose_path(char path[PATH_SIZE], Error *error) {
    char folder[PATH_SIZE];
    if (!files_data_path(folder, "pictures", error) || !files_make_folders(folder, error)) {
        return false;
    }
    char stamp[32];
    struct tm local = platform_date_here(platform_calendar_seconds());
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", &local);
    for (int number = 1;; number++) {
        char name[64];
        snprintf(name, sizeof name, "%s-%d.bmp", stamp, number);
        if (!files_join(path, folder, name, error)) {
            return false;
        }
        if (!files_exists(path)) {
            return true;
        }
    }
}

void picture_take(const Canvas *canvas, const PageHost *page, Notifier *notifier) {
    if (page->save_file) {
        size_t size = 0;
        uint8_t *bytes = bmp_encode(&canvas->pixels[0][0], SCREEN_WIDTH, SCREEN_HEIGHT, &size);
        page->save_file(page->context, "caveman.bmp", bytes, size);
        free(bytes);
        return;
    }
    char path[PATH_SIZE];
    Error problem;
    if (choose_path(path, &problem) && bmp_save_canvas(canvas, path, &problem)) {
        audio_play_menu(notifier->audio, MENU_SOUND_CAMERA);
        notify(notifier, "Saved %s", path);
    } else {
        notify_warning(notifier, &problem);
    }
}
