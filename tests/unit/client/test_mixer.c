/* Listens to the samples that would go to the device. */
#include "tests/support/check.h"

#include <math.h>

#include "client/audio/mixer.h"
#include "client/modes/arena/theme.h"
#include "client/modes/arena/view.h"
#include "client/modes/village/view.h"
#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/modes/arena/events.h"
#include "shared/modes/village/events.h"
#include "shared/rules/units.h"
#include "tests/support/allocations.h"

typedef struct {
    float peak;
    float largest_jump; /* from one sample to the next */
    double left, right; /* energy */
    int rises;          /* crossings of zero, upward */
    uint64_t hash;
} Heard;

/* A plain tone, in which any click stands out. */
static const Sound HUM = {{{.wave = WAVE_TRIANGLE, .pitch = 45, .seconds = 0.5F, .volume = 0.5F}}};

static Heard listen_to(Mixer *mixer, double seconds) {
    Heard heard = {.hash = HASH_START};
    Stereo last;
    mixer_render(mixer, &last, 1);
    for (int i = 0; i < seconds * SAMPLE_RATE; i++) {
        Stereo now;
        mixer_render(mixer, &now, 1);
        heard.peak = fmaxf(heard.peak, fmaxf(fabsf(now.left), fabsf(now.right)));
        heard.largest_jump = fmaxf(heard.largest_jump, fabsf(now.left - last.left));
        heard.left += now.left * now.left;
        heard.right += now.right * now.right;
        heard.rises += last.left < 0 && now.left >= 0;
        heard.hash = hash_bytes(heard.hash, &now, sizeof now);
        last = now;
    }
    assert_true(__builtin_isfinite(heard.left + heard.right));
    return heard;
}

static Mixer *reset(void **state) {
    Error error;
    if (!mixer_init(*state, &error)) {
        fail_msg("%s", error.text);
    }
    return *state;
}

/* The arena's kinds of event, and after them Village's own. */
enum {
    ALL_EVENTS = ARENA_EVENT_COUNT + VILLAGE_EVENT_COUNT - EVENT_BUILD
};

static void play_event(Mixer *mixer, int kind, int x, int value) {
    const EventSounds *sounds = &arena_sounds;
    if (kind >= ARENA_EVENT_COUNT) {
        sounds = &village_sounds;
        kind += EVENT_BUILD - ARENA_EVENT_COUNT;
    }
    mixer_play(mixer, effect_for_event(sounds, &(Event){.kind = kind, .x = x, .value = value}));
}

static void play_everything(Mixer *mixer) {
    mixer_set_music(mixer, (Music){volcano_theme.song, true});
    for (int kind = 0; kind < ALL_EVENTS; kind++) {
        play_event(mixer, kind, 0, 1);
    }
}

/* Returns how many seconds it took, or `limit` if the song went on. */
static double skip_to_end(Sequencer *sequencer, double limit) {
    Synth synth = {0};
    double seconds = 0;
    while (sequencer->song && seconds < limit) {
        sequencer_advance(sequencer, &synth, 1);
        seconds += (double)BLOCK_FRAMES / SAMPLE_RATE;
    }
    return fmin(seconds, limit);
}

static void each_effect_is_audible_is_its_own_and_ends(void **state) {
    uint64_t hashes[ALL_EVENTS + MENU_SOUND_COUNT];
    for (int i = 0; i < ALL_EVENTS + MENU_SOUND_COUNT; i++) {
        Mixer *mixer = reset(state);
        assert_true(listen_to(mixer, 0.05).peak == 0);
        if (i < ALL_EVENTS) {
            play_event(mixer, i, SCREEN_WIDTH / 2, 0);
        } else {
            mixer_play(mixer, effect_for_menu((MenuSound)(i - ALL_EVENTS)));
        }
        Heard heard = listen_to(mixer, i == EVENT_ERUPTION ? 2.5 : 1);
        assert_true(heard.peak > 0.02F);
        assert_true(listen_to(mixer, 0.05).peak == 0);
        hashes[i] = heard.hash;
        for (int earlier = 0; earlier < i; earlier++) {
            bool same_pup = earlier == EVENT_BARK && i == ALL_EVENTS + MENU_SOUND_BARK;
            assert_int_equal(hashes[earlier] == heard.hash, same_pup);
        }
    }
}

static void an_effect_comes_from_where_it_happened(void **state) {
    Mixer *mixer = reset(state);
    play_event(mixer, EVENT_HIT, 10, 0);
    Heard heard = listen_to(mixer, 0.5);
    assert_true(heard.left > 4 * heard.right && heard.right > 0);

    play_event(mixer, EVENT_HIT, INT32_MAX, 0);
    heard = listen_to(mixer, 0.5);
    assert_true(heard.right > 4 * heard.left && heard.left > 0);

    play_event(mixer, EVENT_HIT, SCREEN_WIDTH / 2, 0);
    play_event(mixer, EVENT_GO, 0, 0);
    heard = listen_to(mixer, 0.5);
    assert_true(heard.left == heard.right);
}

static void a_rally_climbs_and_swells(void **state) {
    Cue last = {.pitch = -1};
    for (int rally = 1; rally <= EFFECT_SCALE_STEPS; rally++) {
        Cue cue = effect_for_event(&arena_sounds, &(Event){.kind = EVENT_STRIKE, .value = rally});
        assert_true(cue.pitch > last.pitch && cue.volume > last.volume);
        last = cue;
    }
    Mixer *mixer = reset(state);
    play_event(mixer, EVENT_SWING, 0, 0);
    float whoosh = listen_to(mixer, 0.3).peak;
    play_event(mixer, EVENT_STRIKE, 0, 1);
    assert_true(listen_to(mixer, 0.3).peak > 2 * whoosh);
}

static uint64_t hear_in_voice(void **state, EventKind kind, int left, int right) {
    Mixer *mixer = reset(state);
    Cue cue = effect_for_event(&arena_sounds, &(Event){.kind = kind, .seat = 1});
    mixer_play(mixer, effect_in_voice(cue, (int[]){left, right}, 1));
    return listen_to(mixer, 0.1).hash;
}

static void each_character_has_a_voice_and_so_has_a_twin(void **state) {
    for (int look = 0; look < LOOK_COUNT; look++) {
        int rival = (look + 1) % LOOK_COUNT;
        uint64_t own = hear_in_voice(state, EVENT_TAUNT, rival, look);
        assert_true(own != hear_in_voice(state, EVENT_TAUNT, look, look));
        for (int other = 0; other < look; other++) {
            assert_true(own != hear_in_voice(state, EVENT_TAUNT, look, other));
        }
        assert_true(hear_in_voice(state, EVENT_DIG, 0, look) ==
                    hear_in_voice(state, EVENT_DIG, 0, 1));
    }
}

static void an_unknown_event_is_silent(void **state) {
    Mixer *mixer = reset(state);
    play_event(mixer, ALL_EVENTS, 0, 0);
    play_event(mixer, -1, 0, 0);
    assert_true(listen_to(mixer, 0.1).peak == 0);
}

static void a_tone_is_in_tune(void **state) {
    Mixer *mixer = reset(state);
    mixer_play(mixer, (Cue){.sound = &HUM, .pitch = 24, .volume = 1});
    assert_in_range(listen_to(mixer, 0.6).rises, 440 / 2 - 1, 440 / 2 + 1);
}

static void themes_loop_and_jingles_end(void **state) {
    const Music all[] = {MUSIC_TITLE,
                         MUSIC_LOBBY,
                         {.song = volcano_theme.song},
                         village_view.music,
                         {.song = peak_theme.song},
                         {.song = river_theme.song},
                         {.song = springs_theme.song},
                         MUSIC_VICTORY,
                         MUSIC_PODIUM,
                         MUSIC_DEFEAT,
                         MUSIC_DRAW,
                         MUSIC_HIGH_SCORE};
    const int themes = 7;
    for (int i = 0; i < COUNT_OF(all); i++) {
        Music music = all[i];
        Mixer *mixer = reset(state);
        mixer_set_music(mixer, music);
        assert_true(listen_to(mixer, 1).peak > 0.1F);
        double seconds = skip_to_end(&mixer->sequencer, 200);
        if (i < themes) {
            assert_true(seconds == 200);
            continue;
        }
        assert_true(seconds < 5);
        listen_to(mixer, 2);
        mixer_set_music(mixer, music);
        assert_true(listen_to(mixer, 0.2).peak == 0);
    }
}

static int steps_in_a_second(Mixer *mixer, Music music, float urgency) {
    mixer->urgency = urgency;
    mixer_set_music(mixer, music);
    listen_to(mixer, 2.1);
    mixer->sequencer = (Sequencer){.song = mixer->sequencer.song};
    listen_to(mixer, 1);
    return mixer->sequencer.step;
}

static void only_the_match_theme_quickens(void **state) {
    Mixer *mixer = reset(state);
    mixer_set_music(mixer, (Music){volcano_theme.song, true});
    int calm = mixer->song.tempo * BEAT_STEPS / 60;
    mixer_set_music(mixer, MUSIC_TITLE);
    int title = mixer->song.tempo * BEAT_STEPS / 60;
    assert_in_range(steps_in_a_second(mixer, (Music){volcano_theme.song, true}, 0), calm, calm + 1);
    assert_in_range(steps_in_a_second(mixer, (Music){volcano_theme.song, true}, 1), calm * 5 / 4,
                    calm * 7 / 5);
    assert_in_range(steps_in_a_second(mixer, MUSIC_TITLE, 1), title, title + 1);
}

static void set_muted(Mixer *mixer, bool muted) {
    mixer->music.volume = mixer->effects.volume = muted ? 0 : 1;
}

static void muted_is_silent_from_the_first_sample(void **state) {
    Mixer *mixer = reset(state);
    set_muted(mixer, true);
    play_everything(mixer);
    assert_true(listen_to(mixer, 0.5).peak == 0);
    set_muted(mixer, false);
    assert_true(listen_to(mixer, 0.5).peak > 0.1F);
    set_muted(mixer, true);
    listen_to(mixer, 0.05);
    assert_true(listen_to(mixer, 0.5).peak == 0);
}

static void each_volume_governs_its_own_sounds(void **state) {
    Mixer *mixer = reset(state);
    mixer->music.volume = 0;
    mixer_set_music(mixer, MUSIC_TITLE);
    assert_true(listen_to(mixer, 0.5).peak == 0);
    play_event(mixer, EVENT_GO, 0, 0);
    float loud = listen_to(mixer, 0.6).peak;
    mixer->effects.volume = 0.5F;
    listen_to(mixer, 0.05);
    play_event(mixer, EVENT_GO, 0, 0);
    assert_float_equal(listen_to(mixer, 0.6).peak, loud / 4, 0.001);
    assert_true(loud > 0.1F);
}

static void everything_at_once_does_not_clip(void **state) {
    Mixer *mixer = reset(state);
    /* The loudest that fits in the voices, and then far more than fits. */
    for (int i = 0; i < SYNTH_VOICES / SOUND_TONES / 2; i++) {
        play_event(mixer, EVENT_STRIKE, 0, EFFECT_SCALE_STEPS);
    }
    float peak = listen_to(mixer, 0.1).peak;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        for (int i = 0; tick % 20 == 10 && i < EVENT_LIST_CAPACITY; i++) {
            play_event(mixer, EVENT_HIT, 0, 0);
        }
        if (tick % 20 < 5) {
            play_everything(mixer);
        }
        peak = fmaxf(peak, listen_to(mixer, 1.0 / TICKS_PER_SECOND).peak);
    }
    assert_true(peak > 0.8F);
    assert_true(peak <= MIXER_CEILING);
}

/* Every tower fires, hits and kills twice a second, for that long. */
static Heard listen_to_towers(Mixer *mixer, int towers, int ticks) {
    Heard all = {0};
    for (int tick = 0; tick < ticks; tick++) {
        for (int id = tick % 30; id < towers; id += 30) {
            const int kinds[] = {EVENT_SLING_SHOT + id % 3, EVENT_SLING_IMPACT + id % 3,
                                 EVENT_ENEMY_KILLED};
            for (int i = 0; i < 3; i++) {
                Event event = {.kind = kinds[i], .id = id, .x = id * 8};
                mixer_play(mixer, effect_for_event(&village_sounds, &event));
            }
        }
        Heard heard = listen_to(mixer, 1.0 / TICKS_PER_SECOND);
        all.peak = fmaxf(all.peak, heard.peak);
        all.left += heard.left + heard.right;
    }
    return all;
}

static void forty_towers_drown_neither_the_theme_nor_the_alarm(void **state) {
    const int ticks = 8 * TICKS_PER_SECOND, moment = TICKS_PER_SECOND / 4;
    Heard towers = listen_to_towers(reset(state), 40, ticks);
    assert_true(towers.peak > 0.1F && towers.peak < MIXER_CEILING * 2 / 3);

    Mixer *mixer = reset(state);
    mixer_set_music(mixer, village_view.music);
    assert_true(listen_to_towers(mixer, 0, ticks).left > 2 * towers.left);

    mixer = reset(state);
    double before = listen_to_towers(mixer, 40, moment).left;
    mixer_play(mixer,
               effect_for_event(&village_sounds, &(Event){.kind = EVENT_HIT, .seat = NO_SEAT}));
    assert_true(listen_to_towers(mixer, 40, moment).left > 4 * before);
}

static void nothing_clicks(void **state) {
    /* Twice the slope of HUM at the ceiling. A dead start or stop jumps ten times as far. */
    const float smooth = 2 * MIXER_CEILING * 4 * 110 / SAMPLE_RATE;
    Mixer *mixer = reset(state);
    Cue hum = {.sound = &HUM, .volume = 1};
    mixer_play(mixer, hum);
    assert_true(listen_to(mixer, 0.6).largest_jump < smooth);

    synth_play(&mixer->music.synth, &hum);
    for (int i = 0; i < 6; i++) {
        set_muted(mixer, i % 2 == 0);
        assert_true(listen_to(mixer, 0.051).largest_jump < smooth);
    }
    synth_hush(&mixer->music.synth);
    assert_true(listen_to(mixer, 0.05).largest_jump < smooth);

    /* Too many, and too loud: voices are taken over while the limiter works. */
    for (int i = 0; i < 2 * SYNTH_VOICES; i++) {
        mixer_play(mixer, hum);
        assert_true(listen_to(mixer, 1.0 / 110).largest_jump < smooth);
    }
}

static void playing_allocates_nothing(void **state) {
    Mixer *mixer = reset(state);
    long before = allocations_so_far();
    if (before < 0) {
        skip();
    }
    play_everything(mixer);
    listen_to(mixer, 0.5);
    assert_int_equal(allocations_so_far(), before);
    free(memory_alloc(1, 1));
    assert_int_equal(allocations_so_far(), before + 1);
}

static int make_mixer(void **state) {
    *state = memory_alloc(1, sizeof(Mixer));
    return 0;
}

static int free_mixer(void **state) {
    free(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_effect_is_audible_is_its_own_and_ends),
        cmocka_unit_test(an_effect_comes_from_where_it_happened),
        cmocka_unit_test(a_rally_climbs_and_swells),
        cmocka_unit_test(each_character_has_a_voice_and_so_has_a_twin),
        cmocka_unit_test(an_unknown_event_is_silent),
        cmocka_unit_test(a_tone_is_in_tune),
        cmocka_unit_test(themes_loop_and_jingles_end),
        cmocka_unit_test(only_the_match_theme_quickens),
        cmocka_unit_test(muted_is_silent_from_the_first_sample),
        cmocka_unit_test(each_volume_governs_its_own_sounds),
        cmocka_unit_test(everything_at_once_does_not_clip),
        cmocka_unit_test(forty_towers_drown_neither_the_theme_nor_the_alarm),
        cmocka_unit_test(nothing_clicks),
        cmocka_unit_test(playing_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, make_mixer, free_mixer);
}
