/* The yardstick for bench_launch: a window with one frame in it, and an open audio device. With an
 * argument it goes on showing a frame, as the yardstick for menu.py. */
#include <SDL.h>
#include <stdio.h>

static void keep_showing(SDL_Renderer *renderer) {
    static Uint32 pixels[240][320];
    SDL_Texture *frame = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                           SDL_TEXTUREACCESS_STREAMING, 320, 240);
    for (Uint32 count = 1, began = SDL_GetTicks(); !SDL_QuitRequested(); count++) {
        SDL_UpdateTexture(frame, NULL, pixels, sizeof pixels[0]);
        SDL_RenderCopy(renderer, frame, NULL, NULL);
        SDL_RenderPresent(renderer);
        Sint32 early = (Sint32)(began + count * 1000 / 60 - SDL_GetTicks());
        SDL_Delay(early > 0 ? (Uint32)early : 0);
    }
}

int main(int argc, char **argv) {
    (void)argv;
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_AudioSpec sound = {.freq = 44100, .format = AUDIO_S16SYS, .channels = 2, .samples = 512};
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO) != 0 ||
        SDL_CreateWindowAndRenderer(960, 720, 0, &window, &renderer) != 0 ||
        SDL_OpenAudioDevice(NULL, 0, &sound, NULL, 0) == 0) {
        fprintf(stderr, "%s\n", SDL_GetError());
        return 1;
    }
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    puts("first frame");
    fflush(stdout);
    if (argc > 1) {
        keep_showing(renderer);
    }
    SDL_Quit();
    return 0;
}
