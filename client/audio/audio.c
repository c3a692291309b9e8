#include "client/audio/audio.h"

#include "shared/base/memory.h"

struct Audio {
    Speaker speaker;
    int looks[SEAT_COUNT];
    Mixer mixer; /* touched only with the speaker locked */
};

Audio *audio_open(Speaker speaker, Error *warning) {
    if (!speaker.open) {
        error_format(warning, "no audio device, so the game is silent");
        return NULL;
    }
    Audio *audio = memory_alloc(1, sizeof *audio);
    audio->speaker = speaker;
    audio_set_looks(audio, 0, 1);
    if (!mixer_init(&audio->mixer, warning) ||
        !speaker.open(speaker.context, &audio->mixer, warning)) {
        free(audio);
        return NULL;
    }
    return audio;
}

void audio_close(Audio *audio) {
    if (audio) {
        audio->speaker.close(audio->speaker.context);
        free(audio);
    }
}

static bool lock(Audio *audio) {
    if (audio && audio->speaker.lock) {
        audio->speaker.lock(audio->speaker.context);
    }
    return audio != NULL;
}

static void unlock(Audio *audio) {
    if (audio->speaker.unlock) {
        audio->speaker.unlock(audio->speaker.context);
    }
}

void audio_set_volumes(Audio *audio, float music, float effects) {
    if (lock(audio)) {
        audio->mixer.music.volume = music;
        audio->mixer.effects.volume = effects;
        unlock(audio);
    }
}

void audio_set_looks(Audio *audio, int left, int right) {
    if (audio) {
        audio->looks[0] = left;
        audio->looks[1] = right;
    }
}

static void play(Audio *audio, Cue cue) {
    if (lock(audio)) {
        mixer_play(&audio->mixer, cue);
        unlock(audio);
    }
}

void audio_play_event(Audio *audio, const EventSounds *sounds, const Event *event) {
    if (audio) {
        play(audio, effect_in_voice(effect_for_event(sounds, event), audio->looks, event->seat));
    }
}

void audio_play_menu(Audio *audio, MenuSound sound) {
    play(audio, effect_for_menu(sound));
}

void audio_play_menu_at(Audio *audio, MenuSound sound, int x) {
    Cue cue = effect_for_menu(sound);
    cue.pan = effect_pan(x);
    play(audio, cue);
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
