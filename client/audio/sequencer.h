/* Walks through a song, and starts each note on a synthesiser when its time comes. */
#pragma once

#include "client/audio/song.h"

/* `(Sequencer){.song = song}` stands at the beginning. */
typedef struct {
    const Song *song; /* NULL once it has ended */
    int place;        /* in the song's order */
    int step;         /* the next to play, in that part */
    float wait;       /* steps until it is due */
} Sequencer;

/* Moves on by one block, at `pace` times the song's own tempo. */
void sequencer_advance(Sequencer *sequencer, Synth *synth, float pace);
