#include "client/screens/picture.h"

#include <stdio.h>
#include <time.h>

#include "client/screens/app.h"
#include "shared/platform/files.h"

bool picture_save(const Canvas *canvas, const char *path, Error *error) {
    /* With no alpha channel SDL writes 24 bits a pixel, which every viewer reads. */
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormatFrom((void *)canvas->pixels, SCREEN_WIDTH, SCREEN_HEIGHT, 32,
                                           sizeof canvas->pixels[0], SDL_PIXELFORMAT_RGB888);
    bool saved = surface && SDL_SaveBMP(surface, path) == 0;
    SDL_FreeSurface(surface);
    return saved || error_set(error, "cannot save the picture %s: %s", path, SDL_GetError());
}

static bool choose_path(char path[PATH_SIZE], Error *error) {
    char folder[PATH_SIZE];
    if (!files_data_path(folder, "pictures", error) || !files_make_folders(folder, error)) {
        return false;
    }
    char stamp[32];
    time_t now = time(NULL);
    struct tm local;
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime_r(&now, &local));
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

void picture_take(App *app) {
    char path[PATH_SIZE];
    Error problem;
    if (choose_path(path, &problem) && picture_save(&app->canvas, path, &problem)) {
        audio_play_menu(app->audio, MENU_SOUND_CAMERA);
        app_notify(app, "Saved %s", path);
    } else {
        app_warn(app, &problem);
    }
}
