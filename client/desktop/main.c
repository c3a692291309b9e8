/* caveman: the game. */
#include "client/desktop/command_line.h"
#include "client/desktop/loop.h"
#include "client/screens/menus/lan.h"
#include "client/screens/picture.h"
#include "shared/base/json.h"
#include "shared/base/platform.h"

static bool list_games(const Launch *launch, Error *error) {
    Search *search = lan_search_open(launch->discover_ip, error);
    if (!search) {
        return false;
    }
    search_run(search, SEARCH_LIST_US);
    for (int i = 0; i < search_count(search); i++) {
        json_print_line(search_game_json(search_game(search, i)));
    }
    search_close(search);
    return true;
}

static bool run_game(const Launch *launch, ExitCode *code, Error *error) {
    App *app = app_open(launch, platform_now_us(), error);
    Window window = {0};
    bool good = app && window_open(&window, launch->scale, loop_window_style(app), error) &&
                app_start(app, platform_now_us(), error);
    if (good) {
        window_set_icon(&window, app->art->skins[0].pixels[ANIMATION_IDLE][0][0], SKIN_CELL);
        loop_run(app, &window);
        *code = app->exit_code;
        good = !launch->screenshot || picture_save(&app->canvas, launch->screenshot, error);
    }
    app_close(app);
    window_close(&window);
    SDL_Quit();
    return good;
}

int main(int argc, char **argv) {
    Launch launch;
    ExitCode code = EXIT_DONE;
    if (!command_line_read(argc, argv, &launch, &code)) {
        return (int)code;
    }
    platform_catch_stop_signals();
    Error error;
    bool good =
        launch.start == START_LIST ? list_games(&launch, &error) : run_game(&launch, &code, &error);
    return (int)(good ? code : program_fail(&caveman_program, EXIT_FAILED, &error));
}
