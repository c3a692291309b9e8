#include "client/desktop/devices.h"

#include "client/desktop/fonts.h"
#include "client/desktop/speaker.h"

static const char *key_cap(void *context, Key key) {
    (void)context;
    return SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
}

static const char *read_clipboard(void *context) {
    Devices *devices = context;
    SDL_free(devices->clipboard);
    devices->clipboard = SDL_GetClipboardText();
    return devices->clipboard ? devices->clipboard : "";
}

static void copy(void *context, const char *text) {
    (void)context;
    SDL_SetClipboardText(text);
}

static void rumble(void *context, int pad, float strength, int milliseconds) {
    (void)context;
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(pad);
    Uint16 speed = (Uint16)(strength * UINT16_MAX);
    if (controller) {
        SDL_GameControllerRumble(controller, speed, speed, (Uint32)milliseconds);
    }
}

static bool decode_bmp(const void *bytes, size_t size, Pixel *pixels, int width, int height,
                       Error *reason) {
    SDL_Surface *stored = SDL_LoadBMP_RW(SDL_RWFromConstMem(bytes, (int)size), 1);
    SDL_Surface *sheet =
        stored ? SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(stored);
    if (!sheet) {
        return error_set(reason, "%s", SDL_GetError());
    }
    bool fits = sheet->w == width && sheet->h == height;
    for (int y = 0; fits && y < height; y++) {
        SDL_memcpy(&pixels[y * width], &((const uint8_t *)sheet->pixels)[y * sheet->pitch],
                   (size_t)width * sizeof *pixels);
    }
    SDL_FreeSurface(sheet);
    return fits || error_set(reason, "it is not of the size that it claims");
}

bool devices_open(Devices *devices, Error *error) {
    *devices = (Devices){
        .input = {devices, key_cap, read_clipboard, copy, rumble},
        .art.decode_bmp = decode_bmp,
        .speaker = speaker_using(&devices->audio_device),
    };
    return fonts_open(&devices->art.glyphs, &font_assets, error);
}

void devices_close(Devices *devices) {
    fonts_close(&devices->art.glyphs);
    SDL_free(devices->clipboard);
    *devices = (Devices){0};
}
