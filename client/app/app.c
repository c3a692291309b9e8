#include "client/app/app.h"

#include <string.h>

#include "client/app/first_screen.h"
#include "client/app/follow_game.h"
#include "client/app/import.h"
#include "client/app/nearby.h"
#include "client/app/parts.h"
#include "client/app/perform.h"
#include "client/app/picture.h"
#include "client/screens/editor/editor.h"
#include "client/screens/journey/journey.h"
#include "client/screens/prompts/dialog.h"
#include "client/screens/prompts/text_entry.h"
#include "client/screens/room/leave.h"
#include "client/screens/room/level_progress.h"
#include "client/screens/stack.h"
#include "client/store/saved_replays.h"
#include "shared/base/language.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/time.h"

enum {
    MOUSE_AWAKE_US = 3 * US_PER_SECOND,
    WINDOW_RESTS_US = US_PER_SECOND / 2,
    FRAME_MAX_US = US_PER_SECOND / 4,
};

/* A float that counted up for days would grow too coarse to animate with. */
#define ANIMATION_CLOCK_WRAP_US (INT64_C(3600) * US_PER_SECOND)

/* Several apps may share a thread, so each call from the host begins with this. */
static void use_language(App *app) {
    translation_follow(&app->translation, preferences_language(&app->preferences),
                       app->display.art->font);
}

static void load_preferences(App *app) {
    const Launch *launch = &app->launch;
    Preferences *preferences = &app->preferences;
    *preferences =
        (Preferences){.mute = launch->mute,
                      .no_predict = launch->no_predict,
                      .server = launch->server,
                      .language = launch->language,
                      .system_language = language_match(app->translation.host.preferred)};
    memcpy(preferences->name, launch->name, sizeof preferences->name);
    Error warning;
    if (!app->context.page.is_page) { /* for a warning; a page would fetch one it may not need */
        use_language(app);
    }
    bool sound = settings_load(&preferences->settings, &warning);
    use_language(app);
    if (!sound) {
        notify_warning(&app->notifier, &warning);
    }
    const char *language = preferences->settings.language;
    if (language[0] && !language_match(language)) {
        notify(&app->notifier, tr("The settings name an unknown language: %s"), language);
    }
    preferences->saved = preferences->settings;
    if (!bindings_read(&app->input.controls.bindings, &preferences->settings, &warning)) {
        notify_warning(&app->notifier, &warning);
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (preferences->settings.skins[seat][0]) {
            preferences_load_skin(preferences, seat, app->display.art, &app->notifier);
        }
    }
    app->input.controls.pads_swapped = preferences->settings.last.pads_swapped;
    preferences->fullscreen = preferences->settings.fullscreen || launch->fullscreen;
}

static void apply_settings(App *app) {
    const Settings *settings = &app->preferences.settings;
    audio_set_volumes(app->context.audio, (float)settings->music_volume / VOLUME_MAX,
                      (float)settings->effects_volume / VOLUME_MAX);
}

App *app_open(const Host *host, const Launch *launch, Error *error) {
    App *app = memory_alloc(1, sizeof *app);
    app->launch = *launch;
    app->speaker = host->speaker;
    app->translation = translation_make(host->language);
    app->input.controls.host = host->input;
    app->current.network = host->network;
    app->context = (ScreenContext){.page = host->page,
                                   .display = &app->display,
                                   .notifier = &app->notifier,
                                   .nearby = &app->nearby,
                                   .input = &app->input,
                                   .preferences = &app->preferences,
                                   .stack = &app->stack,
                                   .current = &app->current,
                                   .journey = &app->journey,
                                   .requests = &app->requests};
    stack_init(&app->stack);
    Display *display = &app->display;
    display->art = art_open(host->art, error);
    if (!display->art) {
        app_close(app);
        return NULL;
    }
    display->scene = scene_create(display->art, mode_painter);
    load_preferences(app);
    journey_load(&app->journey, &app->notifier);
    return app;
}

bool app_start(App *app, int64_t now, Error *error) {
    use_language(app);
    app->context.now = app->drawn_at = now;
    if (!first_screen_open(&app->context, &app->launch, error)) {
        return false;
    }
    Error warning;
    if (!app->launch.mute) {
        app->context.audio = app->notifier.audio = audio_open(app->speaker, &warning);
        if (!app->context.audio) {
            notify_warning(&app->notifier, &warning);
        }
    }
    apply_settings(app);
    if (!saved_replays_prune(&warning)) {
        notify_warning(&app->notifier, &warning);
    }
    return true;
}

static void save_window_place(App *app, int64_t now) {
    if (app->place_saves_at && now >= app->place_saves_at) {
        app->place_saves_at = 0;
        preferences_save(&app->preferences, &app->notifier);
    }
}

void app_close(App *app) {
    if (!app) {
        return;
    }
    while (app->display.art && app->requests.clip) {
        use_language(app);
        picture_work_on_clip(&app->requests.clip, &app->context.page, &app->notifier);
    }
    language_use(NULL);
    save_window_place(app, INT64_MAX);
    leave_game(&app->context);
    stack_pop_to(&app->context, 0);
    stack_free(&app->stack);
    nearby_close(&app->nearby);
    demo_match_close(&app->demo);
    audio_close(app->context.audio);
    scene_free(app->display.scene);
    art_close(app->display.art);
    translation_free(&app->translation);
    free(app);
}

static void set_time(App *app, int64_t now) {
    app->context.now = now;
    app->input.mouse_awake = now < app->mouse_sleeps_at;
}

/* What lies behind the screens. */
static void draw_backdrop(App *app) {
    Workbench *bench = editor_workbench(&app->stack);
    if (app->current.has_view) {
        perform_world(&app->display, &app->input, &app->current, &app->stack.hints);
    } else if (bench) {
        workbench_draw(bench, &app->display);
    } else {
        demo_match_draw(&app->demo, &app->display);
    }
}

static void obey(App *app, const Command *command) {
    if (command->kind == COMMAND_POINT || command->kind == COMMAND_DRAG ||
        command->kind == COMMAND_CLICK) {
        app->input.mouse_x = command->x;
        app->input.mouse_y = command->y;
        app->input.mouse_awake = true;
        app->mouse_sleeps_at = app->context.now + MOUSE_AWAKE_US;
    }
    if (command->kind != COMMAND_POINT) { /* a bumped desk should not change the hints */
        app->input.device = command->device;
    }
    bool anywhere = !stack_top(&app->stack)->kind->raw_keys && !command->repeat;
    if (anywhere && command->kind == COMMAND_DEBUG) {
        app->display.debug = !app->display.debug;
    } else if (anywhere && command->kind == COMMAND_FULLSCREEN) {
        preferences_toggle_fullscreen(&app->preferences, &app->notifier);
    } else if (anywhere && command->kind == COMMAND_PICTURE) {
        picture_take(&app->display.canvas, &app->context.page, &app->notifier);
    } else {
        stack_command(&app->context, command);
        apply_settings(app);
    }
    if (app->requests.picture) {
        app->requests.picture = false;
        draw_backdrop(app);
        picture_take(&app->display.canvas, &app->context.page, &app->notifier);
    }
}

static bool is_in_match(const CurrentGame *current) {
    return current->has_view && current->room.stage == STAGE_MATCH;
}

/* For a player who cannot play just now. */
static void pause_if_local(const CurrentGame *current) {
    if (is_in_match(current) && !current_game_is_online(current)) {
        session_request(current_game_session(current), REQUEST_PAUSE, 0);
    }
}

static void open_dropped(App *app, const char *path) {
    Error error;
    if (!import_path(&app->context, path, &error)) {
        dialog_tell(&app->context, tr("Cannot open it"), error.shown);
    }
}

void app_handle(App *app, const InputEvent *event, int64_t now) {
    use_language(app);
    set_time(app, now);
    int slot = controls_handle(&app->input.controls, event);
    if (event->kind == INPUT_EVENT_QUIT) {
        app->requests.quit = true;
    } else if (event->kind == INPUT_EVENT_PAD_ADDED && event->touch) {
        app->input.device = DEVICE_TOUCH;
    } else if (event->kind == INPUT_EVENT_PAD_ADDED && slot >= 0) {
        app->input.letters = event->letters;
        notify(&app->notifier, tr("Gamepad %d plugged in"), slot + 1);
    } else if (event->kind == INPUT_EVENT_PAD_REMOVED && slot >= 0) {
        notify(&app->notifier, tr("Gamepad %d unplugged"), slot + 1);
        app->input.device = DEVICE_KEYBOARD;
        pause_if_local(&app->current);
    } else if (event->kind == INPUT_EVENT_MINIMIZED || event->kind == INPUT_EVENT_FOCUS_LOST) {
        pause_if_local(&app->current); /* Wayland tells of a hidden window only by the focus */
    } else if (event->kind == INPUT_EVENT_FILE) {
        open_dropped(app, event->path);
    }
    Command command;
    if (command_read(&app->reader, &app->input.controls, event, slot, now, &command)) {
        if (command.device == DEVICE_PAD) {
            app->input.letters = app->input.controls.pads.slots[slot].letters;
        }
        obey(app, &command);
    }
}

void app_set_typed(App *app, const char *text) {
    use_language(app);
    text_entry_replace(&app->context, text);
}

void app_open_file(App *app, const char *name, const void *bytes, size_t size) {
    use_language(app);
    import_file(&app->context, name, bytes, size);
}

void app_update(App *app, int64_t now) {
    use_language(app);
    set_time(app, now);
    Command command;
    if (command_repeat(&app->reader, &app->input.controls, now, &command)) {
        obey(app, &command);
    }
    app->input.playing = stack_top(&app->stack)->kind->plays;
    follow_game(&app->context, &app->exit_code);
    nearby_update(&app->nearby, app->launch.discover_ip, &app->context);
    stack_update(&app->context);
    save_window_place(app, now);
    if (!app->current.has_view && !stack_top(&app->stack)->kind->opaque) {
        audio_set_music(app->context.audio, MUSIC_TITLE);
    }
}

int64_t app_next_due(const App *app) {
    return app->current.game ? game_next_due(app->current.game) : INT64_MAX;
}

/* A mode's bottom bar goes altogether, or its keys would be read among the menu's. */
static void dim_backdrop(Canvas *canvas, const CurrentGame *current) {
    if (is_in_match(current)) {
        int height = mode_painter(current->view.mode)->bottom_bar;
        canvas_fill(canvas, (Rect){0, SCREEN_HEIGHT - height, SCREEN_WIDTH, height}, COLOR_INK);
    }
    canvas_dim(canvas, SCREEN_RECT);
}

void app_draw(App *app) {
    use_language(app);
    Display *display = &app->display;
    const InputState *input = &app->input;
    int64_t now = app->context.now;
    display->frame_seconds =
        (float)clamp_int64(now - app->drawn_at, 0, FRAME_MAX_US) / US_PER_SECOND;
    display->seconds = (float)(now % ANIMATION_CLOCK_WRAP_US) / US_PER_SECOND;
    app->drawn_at = now;

    journey_dress(&app->journey, &app->current, display->art);
    stack_describe(&app->context);
    const Screen *screen = stack_top(&app->stack);
    const Hints *hints = &app->stack.hints;
    Toasts *toasts = &app->notifier.toasts;
    display->free_bottom = hints_top(hints, display->art) - toasts_height(display->art, toasts);
    /* Behind a menu, a flash would look like an alarm. */
    bool watched = screen->kind->opaque || screen->kind->plays;
    const Settings *settings = &app->preferences.settings;
    scene_allow(display->scene, watched && settings->shake, watched && settings->flashes);
    if (!screen->kind->opaque) {
        draw_backdrop(app);
        if (!screen->kind->bright) {
            dim_backdrop(&display->canvas, &app->current);
        }
    }
    if (app->stack.menu.count > 0) {
        menu_draw(&display->canvas, display->art, &app->stack.menu, &screen->cursor,
                  display->seconds);
    }
    if (screen->kind->draw) {
        screen->kind->draw(&app->context, screen->state);
    }
    CommandKind pointed_at = input->mouse_awake && input->device != DEVICE_TOUCH
                                 ? hints_find(hints, display->art, input->mouse_x, input->mouse_y)
                                 : COMMAND_NONE;
    level_progress_draw(display, &app->current);
    hints_draw(&display->canvas, display->art, hints, pointed_at);
    debug_view_draw(&app->debug, display, &app->current, now,
                    screen->kind->plays && is_in_match(&app->current));
    picture_work_on_clip(&app->requests.clip, &app->context.page, &app->notifier);
    picture_draw_progress(&display->canvas, app->requests.clip);
    toasts_advance(toasts, display->frame_seconds);
    toasts_draw(&display->canvas, display->art, toasts,
                hints->count ? hints_top(hints, display->art) + 1
                             : SCREEN_HEIGHT - 1 - hints->lift);
}

const Canvas *app_canvas(const App *app) {
    return &app->display.canvas;
}

AppStatus app_status(const App *app) {
    const ScreenKind *top =
        app->stack.depth > 0 ? stack_top(&app->stack)->kind : &(ScreenKind){.name = ""};
    bool secret = false;
    const char *typed = text_entry_text(&app->stack, &secret);
    const Mode *mode = current_game_mode(&app->current, app->preferences.server.mode);
    return (AppStatus){.screen = top->name,
                       .typed = typed,
                       .secret = secret,
                       .playing = top->plays && app->current.has_view &&
                                  current_game_seat(&app->current) != NO_SEAT,
                       .language = app->translation.language->code,
                       .buttons = mode_guide(mode)->buttons->names,
                       .fullscreen = app->preferences.fullscreen,
                       .fitted = app->preferences.settings.fitted_scaling,
                       .typing = top->typing,
                       .cursor = app->input.mouse_awake,
                       .in_menu = !top->plays && !top->opaque,
                       .online = app->current.game && current_game_is_online(&app->current),
                       .quit = app->requests.quit,
                       .exit_code = app->exit_code};
}

WindowPlace app_window_place(const App *app) {
    int scale = app->launch.scale;
    return scale ? (WindowPlace){.width = SCREEN_WIDTH * scale, .height = SCREEN_HEIGHT * scale}
                 : app->preferences.settings.window;
}

void app_set_window_place(App *app, WindowPlace place) {
    WindowPlace *kept = &app->preferences.settings.window;
    if (!app->launch.scale && !window_place_equal(place, *kept)) { /* --scale is for one run */
        *kept = place;
        app->place_saves_at = app->context.now + WINDOW_RESTS_US;
    }
}

const Pixel *app_icon(const App *app) {
    return app->display.art->skins[0].pixels[ANIMATION_IDLE][0][0];
}

const Glyph *app_glyph(App *app, uint32_t code_point) {
    return font_glyph(app->display.art->font, code_point);
}

void app_count_time(App *app, FramePart part, int64_t spent_us) {
    app->debug.spent_us[part] += spent_us;
}
