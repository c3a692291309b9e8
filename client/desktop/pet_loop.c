#include "client/desktop/pet_loop.h"

#include <string.h>

#include "client/desktop/pet_window.h"
#include "client/modes/view.h"
#include "client/store/settings.h"
#include "shared/base/log.h"
#include "shared/platform/system.h"
#include "shared/platform/time.h"

enum {
    AWAKE_FRAME_US = US_PER_SECOND / 60,
    ASLEEP_FRAME_US = US_PER_SECOND / 5,
    RAISE_EVERY_US = US_PER_SECOND,
};

typedef struct {
    PetWindow window;
    Pet *pet;
    Speaker speaker;
    float volume;
    Audio *audio; /* open only for a bark, since even silence costs more than a sleeping pet may */
    int64_t updated_at, raised_at;
} PetLoop;

static float effects_volume(void) {
    Settings settings;
    Error warning;
    if (!settings_load(&settings, &warning)) {
        program_warn(&caveman_program, &warning);
    }
    return (float)settings.effects_volume / VOLUME_MAX;
}

static void bark(PetLoop *loop) {
    Error ignored; /* the heart says the same */
    if (!loop->audio && loop->volume > 0) {
        loop->audio = audio_open(loop->speaker, &ignored);
    }
    audio_set_volumes(loop->audio, 0, loop->volume);
    audio_play_menu(loop->audio, MENU_SOUND_BARK);
}

/* False when it is to leave. That waits for the button's release, or the window below gets it. */
static bool read_events(PetLoop *loop) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT ||
            (event.type == SDL_MOUSEBUTTONUP && event.button.button == SDL_BUTTON_RIGHT)) {
            return false;
        }
        if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
            log_info("pet: clicked");
            pet_click(loop->pet);
            bark(loop);
        }
        loop->window.exposed |=
            event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_EXPOSED;
    }
    return !platform_stop_requested();
}

static void show_frame(PetLoop *loop, const Art *art, int64_t now) {
    Pet *pet = loop->pet;
    bool slept = pet->asleep;
    pet->bounds = pet_window_desktop(&loop->window);
    pet_update(pet, art, pet_window_pointer(&loop->window),
               (float)(now - loop->updated_at) / US_PER_SECOND);
    loop->updated_at = now;
    pet_window_show(&loop->window, pet);
    if (pet->asleep != slept) {
        log_info("pet: %s", pet->asleep ? "asleep" : "awake");
    }
    if (!pet->asleep && now - loop->raised_at >= RAISE_EVERY_US) {
        loop->raised_at = now;
        pet_window_raise(&loop->window);
    }
    if (pet->heart_left <= 0) {
        audio_close(loop->audio);
        loop->audio = NULL;
    }
}

static void warn_of_xwayland(void) {
    const char *session = SDL_getenv("XDG_SESSION_TYPE");
    if (session && strcmp(session, "wayland") == 0) {
        Error warning;
        error_format(&warning, "on Wayland the pup sees the pointer only over X11 programs");
        program_warn(&caveman_program, &warning);
    }
}

bool pet_loop_run(const Launch *launch, const Art *art, Speaker speaker, Error *error) {
    PetLoop loop = {.speaker = speaker};
    if (!pet_window_open(&loop.window, launch->scale, error)) {
        pet_window_close(&loop.window);
        return false;
    }
    warn_of_xwayland();
    loop.volume = launch->mute ? 0 : effects_volume();
    loop.pet = pet_new(mode_view(mode_at(0))->mascot, pet_window_desktop(&loop.window),
                       pet_window_pointer(&loop.window));
    loop.updated_at = platform_now_us();
    for (int64_t frames = 1; read_events(&loop); frames++) {
        show_frame(&loop, art, platform_now_us());
        if (frames == 1) {
            log_info("first frame");
        }
        if (frames == launch->frames) {
            break;
        }
        int64_t due = loop.updated_at + (loop.pet->asleep ? ASLEEP_FRAME_US : AWAKE_FRAME_US);
        SDL_Delay((Uint32)(clamp_int64(due - platform_now_us(), 0, ASLEEP_FRAME_US) / US_PER_MS));
    }
    audio_close(loop.audio);
    free(loop.pet);
    pet_window_close(&loop.window);
    return true;
}
