#include "client/desktop/speaker.h"

#include "shared/platform/system.h"

enum {
    DEVICE_FRAMES = 512 /* 11 ms */
};

static void fill_device(void *mixer, Uint8 *stream, int bytes) {
    mixer_render(mixer, (Stereo *)stream, bytes / (int)sizeof(Stereo));
}

static bool open_device(SDL_AudioDeviceID *device, Mixer *mixer, Error *warning) {
    SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = DEVICE_FRAMES,
                            .callback = fill_device,
                            .userdata = mixer};
    bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    *device = started ? SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0) : 0;
    if (*device) {
        SDL_PauseAudioDevice(*device, 0);
        return true;
    }
    error_format(warning, "no audio device, so the game is silent");
    error_add_detail(warning, SDL_GetError());
    if (started) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    return false;
}

/* Without a sound card, ALSA prints a screenful of errors, which would bury our one line. */
static bool open_device_quietly(void *device, Mixer *mixer, Error *warning) {
    int muted = platform_mute_errors();
    bool opened = open_device(device, mixer, warning);
    platform_unmute_errors(muted);
    return opened;
}

static void close_device(void *device) {
    SDL_CloseAudioDevice(*(SDL_AudioDeviceID *)device);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

static void lock(void *device) {
    SDL_LockAudioDevice(*(SDL_AudioDeviceID *)device);
}

static void unlock(void *device) {
    SDL_UnlockAudioDevice(*(SDL_AudioDeviceID *)device);
}

Speaker speaker_using(SDL_AudioDeviceID *device) {
    return (Speaker){device, open_device_quietly, close_device, lock, unlock};
}
