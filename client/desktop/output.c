#include "client/desktop/output.h"

#include <SDL_opengl.h>
#include <string.h>

/* OpenGL that is only imitated paints the whole window in every frame, at many times the cost. */
static bool is_imitated(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || (info.flags & SDL_RENDERER_SOFTWARE)) {
        return true;
    }
    if (!strstr(info.name, "opengl")) {
        return false;
    }
    const GLubyte *(APIENTRY * get_string)(GLenum);
    void *found = SDL_GL_GetProcAddress("glGetString");
    memcpy(&get_string, &found, sizeof get_string);
    const char *name = found ? (const char *)get_string(GL_RENDERER) : NULL;
    return name &&
           (strstr(name, "llvmpipe") || strstr(name, "softpipe") || strstr(name, "Software"));
}

/* On these two, SDL can show plain pixels only by way of OpenGL. */
static bool takes_plain_pixels(SDL_Window *window) {
    const char *driver = SDL_GetCurrentVideoDriver();
    Uint32 format = SDL_GetWindowPixelFormat(window);
    return strcmp(driver, "wayland") != 0 && strcmp(driver, "KMSDRM") != 0 &&
           (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888);
}

bool output_open(Output *output, SDL_Window *window) {
    *output = (Output){.window = window};
    bool plain = takes_plain_pixels(window);
    if (plain) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    output->renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (plain && output->renderer && is_imitated(output->renderer)) {
        SDL_DestroyRenderer(output->renderer);
        output->renderer = NULL;
    }
    return output->renderer || (plain && SDL_GetWindowSurface(window));
}

void output_forget(Output *output) {
    if (output->frame) {
        SDL_DestroyTexture(output->frame);
    }
    if (output->enlarged) {
        SDL_DestroyTexture(output->enlarged);
    }
    scaler_free(output->scaler);
    *output = (Output){.window = output->window, .renderer = output->renderer};
}

void output_close(Output *output) {
    output_forget(output);
    if (output->renderer) {
        SDL_DestroyRenderer(output->renderer);
    }
    *output = (Output){0};
}

void output_size(const Output *output, int *width, int *height) {
    const SDL_Surface *surface = output->renderer ? NULL : SDL_GetWindowSurface(output->window);
    *width = surface ? surface->w : 0;
    *height = surface ? surface->h : 0;
    if (output->renderer) {
        SDL_GetRendererOutputSize(output->renderer, width, height);
    }
}

static SDL_Texture *make_texture(SDL_Renderer *renderer, int access, int scale,
                                 SDL_ScaleMode mode) {
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, access,
                                             SCREEN_WIDTH * scale, SCREEN_HEIGHT * scale);
    if (texture) {
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_NONE);
        SDL_SetTextureScaleMode(texture, mode);
    }
    return texture;
}

/* For even pixels at any size, it enlarges by a whole number, and smooths only the rest. */
static void show_by_card(Output *output, const Canvas *frame) {
    SDL_Renderer *renderer = output->renderer;
    if (!output->frame) {
        output->frame =
            make_texture(renderer, SDL_TEXTUREACCESS_STREAMING, 1, SDL_ScaleModeNearest);
        output->enlarged =
            output->box.w % SCREEN_WIDTH == 0
                ? NULL
                : make_texture(renderer, SDL_TEXTUREACCESS_TARGET, output->box.w / SCREEN_WIDTH + 1,
                               SDL_ScaleModeLinear);
    }
    SDL_Texture *texture = output->frame;
    SDL_UpdateTexture(texture, NULL, frame->pixels, sizeof frame->pixels[0]);
    if (output->enlarged && SDL_SetRenderTarget(renderer, output->enlarged) == 0) {
        SDL_RenderCopy(renderer, texture, NULL, NULL);
        SDL_SetRenderTarget(renderer, NULL);
        texture = output->enlarged;
    }
    SDL_RenderClear(renderer);
    SDL_RenderCopy(renderer, texture, NULL, &output->box);
    SDL_RenderPresent(renderer);
}

static void show_by_scaler(Output *output, const Canvas *frame) {
    SDL_Surface *surface = SDL_GetWindowSurface(output->window);
    SDL_Rect box = output->box;
    if (!surface || box.x + box.w > surface->w || box.y + box.h > surface->h) {
        return;
    }
    SDL_Rect changed[SCALER_RECTS_MAX];
    if (output->scaler) {
        int count = scaler_paint(output->scaler, frame, surface, changed);
        SDL_UpdateWindowSurfaceRects(output->window, changed, count);
        return;
    }
    output->scaler = scaler_new(box);
    SDL_FillRect(surface, NULL, PIXEL_OPAQUE);
    scaler_paint(output->scaler, frame, surface, changed);
    SDL_UpdateWindowSurface(output->window);
}

void output_show(Output *output, const Canvas *frame, SDL_Rect box) {
    if (!SDL_RectEquals(&box, &output->box)) {
        output_forget(output);
        output->box = box;
    }
    if (output->renderer) {
        show_by_card(output, frame);
    } else {
        show_by_scaler(output, frame);
    }
}
