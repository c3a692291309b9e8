#include "client/audio/sequencer.h"

/* A note ends a little early, so that two alike in a row are heard as two. */
static const float NOTE_GAP_STEPS = 0.6F;

static void play_note(Synth *synth, const Note *note, float steps_per_second) {
    Cue cue = {.volume = 1, .seconds = ((float)note->steps - NOTE_GAP_STEPS) / steps_per_second};
    if (note->track == DRUM_TRACK) {
        cue.sound = &DRUMS[note->pitch].sound;
    } else {
        cue.sound = &INSTRUMENTS[note->track].sound;
        cue.pitch = note->pitch;
    }
    synth_play(synth, &cue);
}

static void play_step(Sequencer *sequencer, Synth *synth, float steps_per_second) {
    const Song *song = sequencer->song;
    const Part *part = &song->parts[song->order[sequencer->place]];
    for (int i = 0; i < part->note_count; i++) {
        const Note *note = &song->notes[part->first_note + i];
        if (note->start == sequencer->step % part->track_steps[note->track]) {
            play_note(synth, note, steps_per_second);
        }
    }
    if (++sequencer->step == part->steps) {
        sequencer->step = 0;
        sequencer->place++;
    }
    if (sequencer->place == song->order_count) {
        sequencer->place = song->loop_start;
        sequencer->song = song->loop_start < song->order_count ? song : NULL;
    }
}

void sequencer_advance(Sequencer *sequencer, Synth *synth, float pace) {
    if (!sequencer->song) {
        return;
    }
    float steps_per_second = pace * (float)(sequencer->song->tempo * BEAT_STEPS) / 60;
    if (sequencer->wait <= 0) {
        play_step(sequencer, synth, steps_per_second);
        sequencer->wait += 1;
    }
    sequencer->wait -= steps_per_second * BLOCK_FRAMES / SAMPLE_RATE;
}
