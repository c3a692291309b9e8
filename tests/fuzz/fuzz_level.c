/* Any text is refused or is a level, whose normal form reads back the same and which can be played.
 */
#include <stdlib.h>

#include "shared/rules/arena/world.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/chaos.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    Level *level = level_parse((const char *)data, size, "fuzz", &error);
    if (!level) {
        return 0;
    }
    Level *again = level_parse(level->text, level->text_size, "again", &error);
    if (!again || again->hash != level->hash) {
        abort();
    }
    uint32_t seed = (uint32_t)level->hash;
    ArenaWorld world;
    MatchSetup setup = {.seed = seed, .rounds = 1, .hearts = {5, 5}, .present = {true, true}};
    const Mode *mode = mode_at((int)(seed % 2));
    mode->start(&world, level, &setup);
    for (int32_t tick = 0; tick < 600; tick++) {
        EventList events;
        Input inputs[] = {chaos_buttons(seed, 0, tick), chaos_buttons(seed, 1, tick)};
        mode->step(&world, level, inputs, &events);
    }
    if (!chaos_exercise(&world, level, seed)) {
        abort();
    }
    level_free(level);
    level_free(again);
    return 0;
}
