#include "client/web/devices.h"

#include "client/web/bmp_reader.h"
#include "client/web/exports.h"
#include "client/web/letters.h"
#include "client/web/network.h"

FROM_SCRIPT("keyboard", "cap") void script_key_cap(int key, char *text, size_t capacity);
FROM_SCRIPT("gamepads", "rumble") void script_rumble(int pad, float strength, int milliseconds);
FROM_SCRIPT("typing", "copy") void script_copy(const char *text);
FROM_SCRIPT("typing", "paste") void script_paste(void);
FROM_SCRIPT("files", "save") void script_save(const char *name, const void *bytes, size_t size);
FROM_SCRIPT("files", "ask") void script_ask_for_file(void);

enum {
    SOUND_FRAMES_MAX = 4096,
    KEY_CAP_SIZE = 16,
};

static Mixer *playing;

static bool open_speaker(void *context, Mixer *mixer, Error *warning) {
    (void)context, (void)warning;
    playing = mixer;
    return true;
}

static void close_speaker(void *context) {
    (void)context;
    playing = NULL;
}

const Stereo *page_sound(int frames) {
    static Stereo samples[SOUND_FRAMES_MAX];
    if (!playing || frames > SOUND_FRAMES_MAX) {
        return NULL;
    }
    mixer_render(playing, samples, frames);
    return samples;
}

int page_sample_rate(void) {
    return SAMPLE_RATE;
}

static const char *key_cap(void *context, Key key) {
    (void)context;
    static char text[KEY_CAP_SIZE];
    script_key_cap(key, text, sizeof text);
    return text;
}

/* A page may not wait for the clipboard, so what is pasted comes later, as typing. */
static const char *read_clipboard(void *context) {
    (void)context;
    script_paste();
    return "";
}

static void copy(void *context, const char *text) {
    (void)context;
    script_copy(text);
}

static void rumble(void *context, int pad, float strength, int milliseconds) {
    (void)context;
    script_rumble(pad, strength, milliseconds);
}

static void save_file(void *context, const char *name, const void *bytes, size_t size) {
    (void)context;
    script_save(name, bytes, size);
}

static void ask_for_file(void *context) {
    (void)context;
    script_ask_for_file();
}

Host web_host(const char *home, const char *preferred) {
    return (Host){
        .input = {.key_cap = key_cap, .clipboard = read_clipboard, .copy = copy, .rumble = rumble},
        .art = {.glyphs = web_glyphs(), .decode_bmp = bmp_read},
        .language = web_languages(preferred),
        .speaker = {.open = open_speaker, .close = close_speaker},
        .network = web_network(home),
        .page = {.is_page = true,
                 .server = home,
                 .save_file = save_file,
                 .ask_for_file = ask_for_file},
    };
}
