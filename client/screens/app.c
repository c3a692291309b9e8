#include "client/screens/app.h"

#include <stdarg.h>
#include <stdio.h>

#include "client/screens/picture.h"
#include "client/screens/preferences.h"
#include "client/screens/screens.h"
#include "client/store/saved_replays.h"
#include "server/catalog.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/base/platform.h"

enum {
    MOUSE_AWAKE_US = 3 * US_PER_SECOND,
    FRAME_MAX_US = US_PER_SECOND / 4,
};

/* A float that counted up for days would grow too coarse to animate with. */
#define ANIMATION_CLOCK_WRAP_US (INT64_C(3600) * US_PER_SECOND)

App *app_open(const Launch *launch, int64_t now, Error *error) {
    App *app = memory_alloc(1, sizeof *app);
    app->launch = *launch;
    app->now = app->drawn_at = now;
    app->mouse_moved_at = now - MOUSE_AWAKE_US;
    stack_init(&app->stack);
    app->art = art_open(error);
    app->scene = app->art ? scene_create(app->art) : NULL;
    if (!app->scene) {
        app_close(app);
        return NULL;
    }
    preferences_load(app);
    return app;
}

/* A bad --level or --waves is told now, not when the first game is opened. */
static bool check_levels(const ServerOptions *options, Error *error) {
    if (!options->level && !options->waves) {
        return true;
    }
    LevelList built_in = {0};
    Catalog catalog;
    Error skipped; /* a game will tell of that */
    bool sound = level_list_add_built_in(&built_in, error) &&
                 catalog_open(&catalog, &built_in, options, &skipped, error);
    if (sound) {
        catalog_close(&catalog);
    }
    level_list_free(&built_in);
    return sound;
}

static bool open_first_screen(App *app, Error *error) {
    const Launch *launch = &app->launch;
    LocalSetup local = {.mode = launch->server.mode, .skill = launch->skill, .skip_lobby = true};
    JoinTarget target = {.room = launch->room, .spectate = launch->start == START_WATCH};
    switch (launch->start) {
    case START_LOCAL:
        local.company = COMPANY_FRIEND;
        return sitting_open_local(app, &local, error);
    case START_SOLO:
        local.company = COMPANY_NONE;
        return sitting_open_local(app, &local, error);
    case START_VS_BOT:
        local.company = COMPANY_BOT;
        return sitting_open_local(app, &local, error);
    case START_HOST:
        return sitting_open_host(app, &launch->server, error);
    case START_JOIN:
    case START_WATCH:
        if (!address_parse(launch->address, &target.address, error) ||
            !sitting_open_join(app, &target, launch->server.password, error)) {
            return false;
        }
        app->sitting.decides_exit_code = true;
        return true;
    case START_REPLAY:
        return viewer_screen_open(app, launch->replay, error);
    default:
        return check_levels(&launch->server, error);
    }
}

bool app_start(App *app, int64_t now, Error *error) {
    app->now = app->drawn_at = now;
    title_screen_open(app);
    if (!open_first_screen(app, error)) {
        return false;
    }
    Error warning;
    if (!app->launch.mute) {
        app->audio = audio_open(&warning);
        if (!app->audio) {
            app_warn(app, &warning);
        }
    }
    preferences_apply(app);
    if (!saved_replays_prune(&warning)) {
        app_warn(app, &warning);
    }
    return true;
}

void app_close(App *app) {
    if (!app) {
        return;
    }
    sitting_close(app);
    stack_free(app);
    attract_close(&app->attract);
    pads_close(&app->controls.pads);
    audio_close(app->audio);
    scene_free(app->scene);
    art_close(app->art);
    free(app);
}

static void obey(App *app, const Command *command) {
    if (command->kind == COMMAND_POINT || command->kind == COMMAND_DRAG ||
        command->kind == COMMAND_CLICK) {
        app->mouse_x = command->x;
        app->mouse_y = command->y;
        app->mouse_moved_at = app->now;
    }
    if (command->kind != COMMAND_POINT) { /* a bumped desk should not change the hints */
        app->device = command->device;
    }
    bool anywhere = !stack_top(app)->kind->raw_keys && !command->repeat;
    if (anywhere && command->kind == COMMAND_DEBUG) {
        app->debug.shown = !app->debug.shown;
    } else if (anywhere && command->kind == COMMAND_FULLSCREEN) {
        preferences_toggle_fullscreen(app);
    } else if (anywhere && command->kind == COMMAND_PICTURE) {
        picture_take(app);
    } else {
        stack_command(app, command);
    }
}

void app_handle(App *app, const SDL_Event *event, int64_t now) {
    app->now = now;
    int slot = controls_handle(&app->controls, event);
    if (event->type == SDL_QUIT) {
        app->quitting = true;
    } else if (event->type == SDL_CONTROLLERDEVICEADDED && slot >= 0) {
        app_notify(app, "Gamepad %d plugged in", slot + 1);
    } else if (event->type == SDL_CONTROLLERDEVICEREMOVED && slot >= 0) {
        app_notify(app, "Gamepad %d unplugged", slot + 1);
        app->device = DEVICE_KEYBOARD;
        pause_if_local(app);
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_MINIMIZED) {
        pause_if_local(app);
    }
    Command command;
    if (command_read(&app->reader, &app->controls, event, slot, now, &command)) {
        obey(app, &command);
    }
}

void app_update(App *app, int64_t now) {
    app->now = now;
    Command command;
    if (command_repeat(&app->reader, &app->controls, now, &command)) {
        obey(app, &command);
    }
    sitting_update(app);
    stack_update(app);
    if (!app->sitting.has_view && !stack_top(app)->kind->opaque) {
        audio_set_music(app->audio, MUSIC_TITLE);
    }
}

void app_draw_backdrop(App *app) {
    if (app->sitting.has_view) {
        sitting_draw(app);
    } else {
        attract_draw(app);
    }
}

/* A mode's bottom bar goes altogether, or its keys would be read among the menu's. */
static void dim_backdrop(App *app) {
    if (app->sitting.has_view && app->sitting.room.stage == STAGE_MATCH) {
        int height = app_guide(app)->bar_height;
        canvas_fill(&app->canvas, (Rect){0, SCREEN_HEIGHT - height, SCREEN_WIDTH, height},
                    COLOR_INK);
    }
    canvas_dim(&app->canvas, SCREEN_RECT);
}

void app_draw(App *app) {
    app->frame_seconds =
        (float)clamp_int64(app->now - app->drawn_at, 0, FRAME_MAX_US) / US_PER_SECOND;
    app->drawn_at = app->now;
    app->seconds = (float)(app->now % ANIMATION_CLOCK_WRAP_US) / US_PER_SECOND;

    Screen *screen = stack_top(app);
    stack_describe(app);
    if (!screen->kind->opaque) {
        app_draw_backdrop(app);
        if (!screen->kind->bright) {
            dim_backdrop(app);
        }
    }
    if (app->menu.count > 0) {
        menu_draw(&app->canvas, app->art, &app->menu, &screen->cursor, app->seconds);
    }
    if (screen->kind->draw) {
        screen->kind->draw(app, screen->state);
    }
    CommandKind pointed_at = app_mouse_is_awake(app)
                                 ? hints_find(&app->hints, app->art, app->mouse_x, app->mouse_y)
                                 : COMMAND_NONE;
    hints_draw(&app->canvas, app->art, &app->hints, pointed_at);
    debug_view_draw(app);
    toasts_advance(&app->toasts, app->frame_seconds);
    toasts_draw(&app->canvas, app->art, &app->toasts,
                (app->hints.count ? HINTS_TOP + 1 : SCREEN_HEIGHT - 1) - app->hints.lift);
}

const ModeGuide *app_guide(const App *app) {
    return mode_guide(app->sitting.has_view ? app->sitting.view.mode : app->launch.server.mode);
}

bool app_mouse_is_awake(const App *app) {
    return app->now - app->mouse_moved_at < MOUSE_AWAKE_US;
}

void app_notify(App *app, const char *format, ...) {
    Error news;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(news.text, sizeof news.text, format, arguments);
    va_end(arguments);
    if (toasts_add(&app->toasts, &news, false)) {
        audio_play_menu(app->audio, MENU_SOUND_NOTICE);
    }
}

void app_report(const Error *problem) {
    program_warn(&(Program){.name = "caveman"}, problem);
}

void app_warn(App *app, const Error *warning) {
    if (toasts_add(&app->toasts, warning, true)) {
        app_report(warning);
    }
}
