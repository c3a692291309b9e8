/* The game as the page's script calls it. page/wasm.js has the same list. */
#pragma once

#include "client/audio/mixer.h"
#include "client/draw/font.h"
#include "client/input/key.h"
#include "shared/platform/web/script.h"

FOR_SCRIPT("allocate") void *page_allocate(size_t size);
FOR_SCRIPT("free") void page_free(void *block);

/* `arguments` is a command line, a word to a line, and `home` is as for web_network. The link's and
 * the browser's languages are as for language_match. All are kept. Between these two calls the
 * script waits for the language that the game has asked for. On failure they say why on stderr. */
FOR_SCRIPT("open")
bool page_open(char *arguments, const char *home, const char *link_language,
               const char *browser_languages);
FOR_SCRIPT("start") bool page_start(void);

/* Returns the milliseconds until it is next due, or a second if that is sooner. */
FOR_SCRIPT("update") double page_update(void);

/* Returns the frame as bytes of red, green, blue and alpha, which is how a browser wants it. */
FOR_SCRIPT("draw") const void *page_draw(void);

/* AppStatus as words of 32 bits, in the order in which wasm.js reads them. */
FOR_SCRIPT("status") const uintptr_t *page_status(void);

FOR_SCRIPT("key") void page_key(Key which, bool down, bool repeat, bool alt);
FOR_SCRIPT("point") void page_point(int x, int y, bool dragging);
FOR_SCRIPT("press") void page_press(int x, int y, bool secondary, bool touch);
FOR_SCRIPT("wheel") void page_wheel(int amount);
FOR_SCRIPT("plug") void page_plug(int pad, bool plugged, bool touch, int letters);

/* `number` is the button's in the layout that browsers call standard. */
FOR_SCRIPT("padButton") void page_pad_button(int pad, int number, bool down);

/* `position` is from -1 to 1. */
FOR_SCRIPT("padStick") void page_pad_stick(int pad, bool vertical, double position);

FOR_SCRIPT("blur") void page_blur(void);
FOR_SCRIPT("hide") void page_hide(void);
FOR_SCRIPT("setTyped") void page_set_typed(const char *text);
FOR_SCRIPT("openFile") void page_open_file(const char *name, const void *bytes, size_t size);

/* The next samples, at SAMPLE_RATE, or NULL if the game is silent. */
FOR_SCRIPT("sound") const Stereo *page_sound(int frames);

FOR_SCRIPT("sampleRate") int page_sample_rate(void);

/* For lettering the buttons. It holds until the game is next called. */
FOR_SCRIPT("glyph") const Glyph *page_glyph(uint32_t code_point);

FOR_SCRIPT("translate") const char *page_translate(const char *english);
