#include "client/audio/audio.h"

#include <SDL.h>
#include <fcntl.h>
#include <unistd.h>

#include "client/audio/effects.h"
#include "client/audio/mixer.h"
#include "shared/base/memory.h"

enum {
    DEVICE_FRAMES = 512 /* 11 ms */
};

/* SDL's thread renders the mixer, so the game touches it only with the device locked. */
struct Audio {
    SDL_AudioDeviceID device;
    Mixer mixer;
};

static void fill_device(void *mixer, Uint8 *stream, int bytes) {
    mixer_render(mixer, (Stereo *)stream, bytes / (int)sizeof(Stereo));
}

static bool open_device(Audio *audio, Error *warning) {
    SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                            .format = AUDIO_F32SYS,
                            .channels = 2,
                            .samples = DEVICE_FRAMES,
                            .callback = fill_device,
                            .userdata = &audio->mixer};
    bool started = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    audio->device = started ? SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0) : 0;
    if (audio->device) {
        return true;
    }
    error_format(warning, "no audio device, so the game is silent (%s)", SDL_GetError());
    if (started) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    return false;
}

/* Without a sound card, ALSA prints a screenful of errors, which would bury our one line. */
static bool open_device_quietly(Audio *audio, Error *warning) {
    int real_stderr = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    bool hidden = real_stderr >= 0 && dup2(nowhere, STDERR_FILENO) >= 0;
    bool opened = open_device(audio, warning);
    if (hidden) {
        dup2(real_stderr, STDERR_FILENO);
    }
    close(nowhere);
    close(real_stderr);
    return opened;
}

Audio *audio_open(Error *warning) {
    Audio *audio = memory_alloc(1, sizeof *audio);
    if (!mixer_init(&audio->mixer, warning) || !open_device_quietly(audio, warning)) {
        free(audio);
        return NULL;
    }
    SDL_PauseAudioDevice(audio->device, 0);
    return audio;
}

void audio_close(Audio *audio) {
    if (audio) {
        SDL_CloseAudioDevice(audio->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        free(audio);
    }
}

static bool lock(Audio *audio) {
    if (audio) {
        SDL_LockAudioDevice(audio->device);
    }
    return audio != NULL;
}

static void unlock(Audio *audio) {
    SDL_UnlockAudioDevice(audio->device);
}

void audio_set_volumes(Audio *audio, float music, float effects) {
    if (lock(audio)) {
        audio->mixer.music.volume = music;
        audio->mixer.effects.volume = effects;
        unlock(audio);
    }
}

void audio_play_event(Audio *audio, const Event *event) {
    if (lock(audio)) {
        mixer_play(&audio->mixer, effect_for_event(event));
        unlock(audio);
    }
}

void audio_play_menu(Audio *audio, MenuSound sound) {
    if (lock(audio)) {
        mixer_play(&audio->mixer, effect_for_menu(sound));
        unlock(audio);
    }
}

void audio_set_music(Audio *audio, Music music) {
    if (lock(audio)) {
        mixer_set_music(&audio->mixer, music);
        unlock(audio);
    }
}

void audio_set_urgency(Audio *audio, float urgency) {
    if (lock(audio)) {
        audio->mixer.urgency = urgency;
        unlock(audio);
    }
}
