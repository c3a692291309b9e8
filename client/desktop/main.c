/* caveman: the game. */
#include "client/desktop/devices.h"
#include "client/desktop/loop.h"
#include "client/draw/bmp.h"
#include "shared/base/json.h"
#include "shared/net/lan/search.h"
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
    if (devices_open(&devices, error)) {
        app = app_open(&(Host){.input = devices.input,
                               .art = devices.art,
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

int main(int argc, char **argv) {
    Launch launch;
    ExitCode code = EXIT_DONE;
    if (!launch_read(argc, argv, &launch, &code)) {
        return (int)code;
    }
    platform_catch_stop_signals();
    Error error;
    bool good =
        launch.start == START_LIST ? list_games(&launch, &error) : run_game(&launch, &code, &error);
    if (!good && platform_errors_are_unseen()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Caveman", error.text, NULL);
    }
    return (int)(good ? code : program_fail(&caveman_program, EXIT_FAILED, &error));
}
