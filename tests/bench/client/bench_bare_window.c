/* The yardstick for bench_launch: a window with one frame in it, and an open audio device. */
#include <SDL.h>
#include <stdio.h>

int main(void) {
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
    SDL_Quit();
    return 0;
}
