/* The desktop's half of seeded.js: runs the game with the options given, on an invented clock.
 * Each line of stdin is a frame, and names a key to press or (below 0) to let go, or 0. It prints a
 * line for each frame: a hash of its pixels, and the microseconds of CPU time that it took. */
#include <inttypes.h>

#include "client/app/app.h"
#include "client/desktop/fonts.h"
#include "shared/platform/time.h"
#include "tests/support/stopwatch.h"

enum {
    FRAME_US = 16625
};

static uint32_t hash_pixels(const Canvas *canvas) {
    uint32_t hash = 0;
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            hash = (hash ^ canvas->pixels[y][x]) * 16777619U;
            hash ^= hash >> 15;
        }
    }
    return hash;
}

static void play(App *app, int64_t now) {
    for (char line[16]; fgets(line, sizeof line, stdin);) {
        long key = strtol(line, NULL, 10);
        now += FRAME_US;
        double began = cpu_microseconds();
        if (key != 0) {
            InputEventKind kind = key > 0 ? INPUT_EVENT_KEY_DOWN : INPUT_EVENT_KEY_UP;
            app_handle(app, &(InputEvent){kind, .key = (Key)labs(key)}, now);
        }
        app_update(app, now);
        app_draw(app);
        double spent = cpu_microseconds() - began;
        printf("%" PRIu32 " %.0f\n", hash_pixels(app_canvas(app)), spent);
    }
}

int main(int argc, char **argv) {
    Launch launch;
    ExitCode code;
    if (!launch_read(argc, argv, &launch, &code)) {
        return (int)code;
    }
    Host host = {.network = &(Network){0}, .page.is_page = true};
    Error error;
    App *app = NULL;
    bool started = fonts_open(&host.art.glyphs, &font_assets, &error) &&
                   (app = app_open(&host, &launch, &error)) != NULL &&
                   app_start(app, US_PER_SECOND, &error);
    if (started) {
        play(app, US_PER_SECOND);
    }
    app_close(app);
    fonts_close(&host.art.glyphs);
    return started ? 0 : (int)program_fail(&caveman_program, EXIT_FAILED, &error);
}
