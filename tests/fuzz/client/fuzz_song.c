/* Any text either is refused, or is a song that can be played. */
#include "tests/fuzz/fuzz.h"

#include <math.h>
#include <stdlib.h>

#include "client/audio/sequencer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Song song;
    Error error;
    if (!song_parse((const char *)data, size, "fuzz", &song, &error)) {
        return 0;
    }
    Synth synth = {0};
    Sequencer sequencer = {.song = &song};
    for (int i = 0; i < 1000; i++) {
        sequencer.wait = 0; /* a step for each call, to get through more of the song */
        sequencer_advance(&sequencer, &synth, 1);
        if (i % 250 == 0) {
            Stereo block[BLOCK_FRAMES];
            synth_render(&synth, block);
            if (!isfinite(block[BLOCK_FRAMES - 1].left)) {
                abort();
            }
        }
    }
    return 0;
}
