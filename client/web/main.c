/* Runs the app for the page's script, which owns the loop. So there is no main(). */
#include <stdio.h>
#include <string.h>

#include "client/app/app.h"
#include "client/web/devices.h"
#include "client/web/exports.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/platform/time.h"

enum {
    ARGUMENTS_MAX = 16,
    /* However long a phone has slept or stalled, the game sees only this much time pass. So it
     * reads what has come before it dials again, and leaves the server to say if the seat is gone.
     */
    LONGEST_GAP_US = US_PER_SECOND,
};

typedef uint8_t FourPixels __attribute__((vector_size(16)));

static App *app;

static int64_t game_now(void) {
    static int64_t last, slept;
    int64_t now = platform_now_us();
    slept += last && now - last > LONGEST_GAP_US ? now - last - LONGEST_GAP_US : 0;
    last = now;
    return now - slept;
}

static bool fail(const Error *error) {
    fprintf(stderr, "%s\n", error->shown); /* which the script shows */
    return false;
}

void *page_allocate(size_t size) {
    return memory_alloc(size, 1);
}

void page_free(void *block) {
    free(block);
}

bool page_open(char *arguments, const char *home, const char *link_language,
               const char *browser_languages) {
    char *argv[ARGUMENTS_MAX + 1] = {"caveman"};
    int argc = 1;
    for (char *word = strtok(arguments, "\n"); word && argc < ARGUMENTS_MAX;
         word = strtok(NULL, "\n")) {
        argv[argc++] = word;
    }
    Launch launch;
    ExitCode code;
    if (!launch_read(argc, argv, &launch, &code)) {
        return false;
    }
    launch.language = language_match(link_language);
    Error error;
    Host host = web_host(home, browser_languages);
    app = app_open(&host, &launch, &error);
    return app || fail(&error);
}

bool page_start(void) {
    Error error;
    return app_start(app, game_now(), &error) || fail(&error);
}

double page_update(void) {
    int64_t now = game_now();
    app_update(app, now);
    app_count_time(app, PART_UPDATE, game_now() - now);
    return (double)(clamp_int64(app_next_due(app), now, now + US_PER_SECOND) - now) / US_PER_MS;
}

const void *page_draw(void) {
    static FourPixels shown[sizeof(Canvas) / sizeof(FourPixels)];
    int64_t began = game_now();
    app_draw(app);
    int64_t drawn = game_now();
    const Pixel *pixels = &app_canvas(app)->pixels[0][0];
#pragma clang loop unroll_count(8)
    for (int i = 0; i < COUNT_OF(shown); i++) {
        FourPixels four;
        memcpy(&four, &pixels[4 * i], sizeof four);
        shown[i] = __builtin_shufflevector(four, four, 2, 1, 0, 3, 6, 5, 4, 7, 10, 9, 8, 11, 14, 13,
                                           12, 15);
    }
    app_count_time(app, PART_DRAW, drawn - began);
    app_count_time(app, PART_SHOW, game_now() - drawn);
    return shown;
}

const uintptr_t *page_status(void) {
    static uintptr_t words[11];
    AppStatus now = app_status(app);
    const uintptr_t fresh[COUNT_OF(words)] = {(uintptr_t)now.screen,
                                              (uintptr_t)now.language,
                                              (uintptr_t)now.typed,
                                              (uintptr_t)now.buttons,
                                              now.fullscreen,
                                              now.fitted,
                                              now.typing,
                                              now.secret,
                                              now.playing,
                                              now.cursor,
                                              now.in_menu};
    return memcpy(words, fresh, sizeof words);
}

static void handle(InputEvent event) {
    app_handle(app, &event, game_now());
}

void page_key(Key which, bool down, bool repeat, bool alt) {
    handle((InputEvent){down ? INPUT_EVENT_KEY_DOWN : INPUT_EVENT_KEY_UP, .key = which,
                        .repeat = repeat, .alt = alt});
}

void page_point(int x, int y, bool dragging) {
    handle((InputEvent){INPUT_EVENT_POINTER_MOVE, .x = x, .y = y, .dragging = dragging});
}

void page_press(int x, int y, bool secondary, bool touch) {
    handle((InputEvent){INPUT_EVENT_POINTER_PRESS, .x = x, .y = y, .secondary = secondary,
                        .touch = touch});
}

void page_wheel(int amount) {
    handle((InputEvent){INPUT_EVENT_WHEEL, .amount = amount});
}

void page_plug(int pad, bool plugged, bool touch, int letters) {
    handle((InputEvent){plugged ? INPUT_EVENT_PAD_ADDED : INPUT_EVENT_PAD_REMOVED, .pad = pad,
                        .touch = touch, .letters = (PadLetters)letters});
}

void page_pad_button(int pad, int number, bool down) {
    static const int numbers[PAD_BUTTON_COUNT] = {
        [PAD_SOUTH] = 0,         [PAD_EAST] = 1,           [PAD_WEST] = 2,   [PAD_NORTH] = 3,
        [PAD_LEFT_SHOULDER] = 4, [PAD_RIGHT_SHOULDER] = 5, [PAD_SELECT] = 8, [PAD_START] = 9,
        [PAD_UP] = 12,           [PAD_DOWN] = 13,          [PAD_LEFT] = 14,  [PAD_RIGHT] = 15};
    for (PadButton button = 0; button < PAD_BUTTON_COUNT; button++) {
        if (numbers[button] == number) {
            handle((InputEvent){down ? INPUT_EVENT_PAD_DOWN : INPUT_EVENT_PAD_UP, .pad = pad,
                                .button = button});
        }
    }
}

void page_pad_stick(int pad, bool vertical, double position) {
    handle((InputEvent){vertical ? INPUT_EVENT_PAD_STICK_Y : INPUT_EVENT_PAD_STICK_X, .pad = pad,
                        .amount = (int)(position * PAD_STICK_MAX)});
}

void page_blur(void) {
    handle((InputEvent){.kind = INPUT_EVENT_FOCUS_LOST});
}

void page_hide(void) {
    handle((InputEvent){.kind = INPUT_EVENT_MINIMIZED});
}

void page_set_typed(const char *text) {
    app_set_typed(app, text);
}

void page_open_file(const char *name, const void *bytes, size_t size) {
    app_open_file(app, name, bytes, size);
}

const Glyph *page_glyph(uint32_t code_point) {
    return app_glyph(app, code_point);
}

const char *page_translate(const char *english) {
    return tr(english);
}
