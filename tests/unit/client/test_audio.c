/* The device itself, through SDL's driver that writes the sound to a file. */
#include "tests/support/check.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "client/desktop/speaker.h"
#include "client/modes/arena/theme.h"
#include "client/modes/arena/view.h"
#include "shared/modes/arena/events.h"
#include "shared/platform/time.h"
#include "tests/support/scratch.h"

static void make_noise(Audio *audio, float volume) {
    audio_set_volumes(audio, volume, volume);
    audio_set_music(audio, (Music){volcano_theme.song, true});
    audio_set_urgency(audio, 1);
    audio_play_event(audio, &arena_sounds, &(Event){.kind = EVENT_ERUPTION});
    audio_play_menu(audio, MENU_SOUND_CONFIRM);
}

static size_t size_of(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 ? (size_t)file.st_size : 0;
}

/* The peak of what reaches the device, once the volumes have had time to settle. */
static float record(float volume) {
    const size_t stretch = SAMPLE_RATE / 10 * sizeof(Stereo);
    Scratch scratch = scratch_make();
    const char *path = scratch_path(&scratch, "sound.raw");
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", path, 1);
    Error error;
    SDL_AudioDeviceID device;
    Audio *audio = audio_open(speaker_using(&device), &error);
    assert_non_null(audio);
    make_noise(audio, volume);
    size_t enough = size_of(path) + 2 * stretch;
    int64_t deadline = platform_now_us() + 20 * US_PER_SECOND;
    while (size_of(path) < enough) {
        assert_true(platform_now_us() < deadline);
        platform_sleep_us(10 * US_PER_MS);
    }
    audio_close(audio);

    size_t size = 0;
    float *samples = (float *)files_read(path, SIZE_MAX, &size, &error);
    float peak = 0;
    for (size_t i = (size - stretch) / sizeof(float); i < size / sizeof(float); i++) {
        peak = fmaxf(peak, fabsf(samples[i]));
    }
    free(samples);
    scratch_remove(&scratch);
    return peak;
}

TEST(sound_reaches_the_device_unless_it_is_turned_off) {
    assert_true(record(1) > 0.1F);
    assert_true(record(0) == 0);
}

TEST(without_a_device_there_is_a_warning_and_nothing_else) {
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    Error warning;
    SDL_AudioDeviceID device;
    Audio *audio = audio_open(speaker_using(&device), &warning);
    assert_null(audio);
    assert_text_contains(warning.text, "no audio device");
    make_noise(audio, 1);
    audio_close(audio);
}

static bool keep_mixer(void *kept, Mixer *mixer, Error *warning) {
    (void)warning;
    *(Mixer **)kept = mixer;
    return true;
}

static void forget_mixer(void *kept) {
    *(Mixer **)kept = NULL;
}

TEST(a_host_may_take_the_samples_on_the_games_own_thread) {
    Mixer *mixer = NULL;
    Error warning;
    assert_null(audio_open((Speaker){0}, &warning));
    Audio *audio =
        audio_open((Speaker){&mixer, .open = keep_mixer, .close = forget_mixer}, &warning);
    audio_play_menu_at(audio, MENU_SOUND_BARK, 0);
    Stereo frames[2000];
    mixer_render(mixer, frames, 2000);
    assert_true(fabsf(frames[1999].left) > 2 * fabsf(frames[1999].right));
    audio_close(audio);
    assert_null(mixer);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sound_reaches_the_device_unless_it_is_turned_off),
        cmocka_unit_test(without_a_device_there_is_a_warning_and_nothing_else),
        cmocka_unit_test(a_host_may_take_the_samples_on_the_games_own_thread),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
