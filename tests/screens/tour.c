#include "tests/screens/tour.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/desktop/devices.h"
#include "client/draw/bmp.h"
#include "client/screens/stack.h"
#include "shared/base/format.h"
#include "shared/base/memory.h"
#include "shared/platform/files.h"

enum {
    KINDS_MAX = 128,
    VALUES_MAX = 32,
    SHEET_COLUMNS = 4,
    SHEET_FRAMES = SHEET_COLUMNS * 4,
    SHEET_WIDTH = SHEET_COLUMNS * SCREEN_WIDTH,
    SHEET_HEIGHT = SHEET_FRAMES / SHEET_COLUMNS * SCREEN_HEIGHT,
};

/* What the tour types or is given, the names of files, and what is written on keys. */
static const char USERS_WORDS[] =
    "Ugg Oona Mathilde Benedikt Cy Di Ed hello http localhost KQ7M2X json Mine ledges "
    "Old Ford WASD LB RB Start Opt Num Escape";

static struct {
    const Language *language;
    Devices devices;
    const ScreenKind *read[KINDS_MAX];
    int read_count;
    const char *folder;
    Pixel (*sheet)[SHEET_WIDTH];
    int frames;
} tour;

void tour_begin(const Language *language, const char *folder) {
    memset(&tour, 0, sizeof tour);
    tour.language = language;
    tour.folder = folder;
    tour.sheet = memory_alloc(SHEET_HEIGHT, sizeof *tour.sheet);
    Error error;
    if (!devices_open(&tour.devices, &error)) {
        fail_msg("%s", error.text);
    }
    char words[1024];
    text_format(words, sizeof words, "%s", USERS_WORDS);
    for (int i = 0; i < language_count; i++) {
        text_format(words + strlen(words), sizeof words - strlen(words), " %s", languages[i].name);
    }
    proofreader_open(language, words);
}

static void save_sheet(void) {
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s-%02d.bmp", tour.folder, tour.language->code,
                (tour.frames - 1) / SHEET_FRAMES);
    size_t size;
    uint8_t *bytes = bmp_encode(tour.sheet[0], SHEET_WIDTH, SHEET_HEIGHT, &size);
    Error error;
    if (!files_save(path, bytes, size, &error)) {
        fail_msg("%s", error.text);
    }
    free(bytes);
    memset(tour.sheet, 0, SHEET_HEIGHT * sizeof *tour.sheet);
}

static void add_to_sheet(const Canvas *canvas) {
    int place = tour.frames++ % SHEET_FRAMES;
    int left = place % SHEET_COLUMNS * SCREEN_WIDTH, top = place / SHEET_COLUMNS * SCREEN_HEIGHT;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        memcpy(&tour.sheet[top + y][left], canvas->pixels[y], sizeof canvas->pixels[y]);
    }
    if (place == SHEET_FRAMES - 1) {
        save_sheet();
    }
}

void tour_end(void) {
    if (tour.frames % SHEET_FRAMES != 0) {
        save_sheet();
    }
    proofreader_close();
    devices_close(&tour.devices);
    free(tour.sheet);
}

/* Two screens may have one name, so each that has been read is struck off once. */
static bool strike_off(const char *name, size_t length, bool struck[KINDS_MAX]) {
    for (int i = 0; i < tour.read_count; i++) {
        if (!struck[i] && strlen(tour.read[i]->name) == length &&
            strncmp(tour.read[i]->name, name, length) == 0) {
            return struck[i] = true;
        }
    }
    printf("The tour does not come to the screen \"%.*s\"\n", (int)length, name);
    return false;
}

int tour_count_unread_screens(void) {
    static const char *const sources[] = {
#include "screens/screen_sources.h"
    };
    bool struck[KINDS_MAX] = {0};
    int unread = 0;
    for (int i = 0; i < COUNT_OF(sources); i++) {
        char path[PATH_SIZE];
        size_t size;
        Error error;
        assert_true(files_join(path, CAVEMAN_SOURCE_DIR, sources[i], &error));
        char *code = files_read(path, 1 << 20, &size, &error);
        assert_non_null(code);
        for (const char *at = code; (at = strstr(at, "const ScreenKind ")); at++) {
            if (at[strcspn(at, "=;*")] == '=') {
                const char *name = strchr(at, '"') + 1;
                unread += !strike_off(name, strcspn(name, "\""), struck);
            }
        }
        free(code);
    }
    return unread;
}

Driver tour_start(Launch launch) {
    launch.language = tour.language;
    return driver_start_with_art(launch, tour.devices.art);
}

Driver tour_start_beside(const Driver *other, Launch launch) {
    launch.language = tour.language;
    return driver_start_beside(other, launch);
}

static void read_frame(Driver *game, bool layered, bool for_sheet) {
    const ScreenKind *kind = stack_top(&game->app->stack)->kind;
    int known = 0;
    while (known < tour.read_count && tour.read[known] != kind) {
        known++;
    }
    tour.read[known] = kind;
    tour.read_count = max_int(tour.read_count, known + 1);
    /* A menu lies on whatever is behind it, unless that has been dimmed. */
    proofreader_begin(kind->name, layered || (kind->bright && game->app->stack.menu.count > 0));
    app_draw(game->app);
    proofreader_end(app_canvas(game->app));
    if (tour.folder && for_sheet) {
        add_to_sheet(app_canvas(game->app));
    }
}

static void read_with_news(Driver *game, bool layered, bool for_sheet) {
    Toasts *toasts = &game->app->notifier.toasts;
    Toasts waiting = *toasts;
    for (int i = 0; i < waiting.count; i++) {
        *toasts = (Toasts){.items[0] = waiting.items[i], .count = 1};
        read_frame(game, true, true);
    }
    toasts->count = 0;
    read_frame(game, layered, for_sheet);
}

void tour_read(Driver *game) {
    read_with_news(game, false, true);
}

void tour_read_layered(Driver *game) {
    read_with_news(game, true, true);
}

void tour_read_quietly(Driver *game) {
    read_with_news(game, false, false);
}

void tour_read_on_each_device(Driver *game) {
    static const Device devices[] = {DEVICE_TOUCH, DEVICE_PAD, DEVICE_KEYBOARD};
    for (int i = 0; i < COUNT_OF(devices); i++) {
        game->app->input.device = devices[i];
        read_with_news(game, false, devices[i] == DEVICE_KEYBOARD);
    }
}

void tour_read_menu(Driver *game) {
    Stack *stack = &game->app->stack;
    tour_read_on_each_device(game);
    for (int row = stack->menu.count - 1; row >= 0; row--) {
        stack_point_at(&game->app->context, row);
        read_with_news(game, false, false);
    }
}

void tour_read_values(Driver *game, const char *english) {
    const char *label = tr(english);
    driver_go_to(game, label);
    const Row *row = driver_row(game, label);
    Row first = *row;
    for (int i = 0; i < VALUES_MAX && (i == 0 || strcmp(row->value, first.value) != 0); i++) {
        driver_press(game, KEY_RIGHT);
        tour_wait(game, 4); /* a room has to agree */
        read_with_news(game, false, false);
    }
}

void tour_choose(Driver *game, const char *english) {
    Stack *stack = &game->app->stack;
    for (int row = 0; row < stack->menu.count; row++) {
        if (strcmp(stack->menu.rows[row].label, tr(english)) == 0) {
            stack_point_at(&game->app->context, row);
            driver_press(game, KEY_RETURN);
            return;
        }
    }
    fail_msg("the screen \"%s\" has no row \"%s\"", driver_screen(game), english);
}

void tour_visit(Driver *game, const char *english) {
    int depth = game->app->stack.depth;
    tour_choose(game, english);
    assert_int_equal(game->app->stack.depth, depth + 1);
    tour_read_menu(game);
    driver_press(game, KEY_ESCAPE);
}

void tour_wait(Driver *game, int frames) {
    for (int i = 0; i < frames; i++) {
        driver_skip_frame(game);
    }
    driver_frames(game, 1);
}

void tour_ignore(void *context) {
    (void)context;
}

void tour_show(Driver *game, const void *world) {
    View *view = &game->app->current.view;
    view->previous = view->current = view->confirmed = world;
}
