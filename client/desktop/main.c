/* caveman: the game. */
#include "client/app/clip_file.h"
#include "client/app/translation.h"
#include "client/desktop/devices.h"
#include "client/desktop/loop.h"
#include "client/desktop/pet_loop.h"
#include "client/draw/bmp.h"
#include "client/language/built_in.h"
#include "shared/base/json.h"
#include "shared/net/lan/search.h"
#include "shared/platform/environment.h"
#include "shared/platform/system.h"
#include "shared/platform/time.h"

static bool list_games(const Launch *launch, Error *error) {
    NativeNetwork native = native_network_make();
    Search *search = network_search(&native.network, launch->discover_ip, error);
    if (!search) {
        return false;
    }
    lan_search_run(search, SEARCH_LIST_US);
    for (int i = 0; i < search->count; i++) {
        json_print_line(search_game_json(&search->games[i]));
    }
    search->close(search);
    return true;
}

static bool run_game(const Launch *launch, ExitCode *code, Error *error) {
    NativeNetwork native = native_network_make();
    Devices devices;
    Window window = {0};
    App *app = NULL;
    char preferred[256];
    platform_languages(preferred, sizeof preferred);
    if (devices_open(&devices, error)) {
        app = app_open(&(Host){.input = devices.input,
                               .art = devices.art,
                               .language = {preferred, built_in_catalogue},
                               .speaker = devices.speaker,
                               .network = &native.network},
                       launch, error);
    }
    bool good = app && window_open(&window, app_window_place(app), loop_window_style(app), error) &&
                app_start(app, platform_now_us(), error);
    if (good) {
        window_set_icon(&window, app_icon(app), SKIN_CELL);
        loop_run(app, &window, &native, launch->frames);
        *code = app_status(app).exit_code;
        good = !launch->screenshot || bmp_save_canvas(app_canvas(app), launch->screenshot, error);
    }
    app_close(app);
    devices_close(&devices);
    window_close(&window);
    SDL_Quit();
    return good;
}

/* In English unless a language is named, so that a script gets the same clip anywhere. */
static bool write_clip(const Launch *launch, Art *art, Error *error) {
    Translation translation = translation_make((LanguageHost){"", built_in_catalogue});
    if (launch->language) {
        translation_follow(&translation, launch->language, art->font);
    }
    bool good = clip_file_write(launch, art, error);
    language_use(NULL);
    translation_free(&translation);
    return good;
}

/* A clip and the pet need the art, but not the app. */
static bool run_without_app(const Launch *launch, Error *error) {
    Devices devices;
    Art *art = devices_open(&devices, error) ? art_open(devices.art, error) : NULL;
    bool good = art && (launch->gif ? write_clip(launch, art, error)
                                    : pet_loop_run(launch, art, devices.speaker, error));
    art_close(art);
    devices_close(&devices);
    SDL_Quit();
    return good;
}

static bool run(const Launch *launch, ExitCode *code, Error *error) {
    if (launch->start == START_LIST) {
        return list_games(launch, error);
    }
    if (launch->gif || launch->start == START_PET) {
        return run_without_app(launch, error);
    }
    return run_game(launch, code, error);
}

int main(int argc, char **argv) {
    Launch launch;
    ExitCode code = EXIT_DONE;
    if (!launch_read(argc, argv, &launch, &code)) {
        return (int)code;
    }
    platform_catch_stop_signals();
    Error error;
    bool good = run(&launch, &code, &error);
    if (!good && platform_errors_are_unseen()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Caveman", error.shown, NULL);
    }
    return (int)(good ? code : program_fail(&caveman_program, EXIT_FAILED, &error));
}
