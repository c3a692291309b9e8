/* Any text is refused or is a level, whose normal form reads back the same and which can be played.
 * The same goes for a list of waves. */
#include <stdlib.h>

#include "shared/modes/arena/options.h"
#include "shared/modes/village/world.h"
#include "shared/rules/level_kind.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/chaos.h"

static void try_level(const Level *level) {
    Error error;
    Level *again = level_parse(level->text, level->text_size, "again", &error);
    if (!again || again->hash != level->hash) {
        abort();
    }
    level_free(again);
    uint32_t seed = (uint32_t)level->hash;
    union {
        ArenaWorld arena;
        VillageWorld village;
    } world;
    MatchSetup setup = {.seed = seed, .present = {true, true}};
    option_set(&setup.options, &rounds_option, NO_SEAT, 1);
    option_set(&setup.options, &hearts_option, NO_SEAT, HEARTS_MAX);
    const Mode *mode = chaos_mode(level, seed);
    mode->start(&world, level, &setup);
    for (int32_t tick = 0; tick < 1000; tick++) {
        EventList events;
        Input inputs[] = {chaos_buttons(seed, 0, tick), chaos_buttons(seed, 1, tick)};
        mode->step(&world, level, inputs, &events);
    }
    if (!chaos_exercise(&world, level, seed)) {
        abort();
    }
}

static void try_waves(const char *text, size_t size) {
    Error error;
    json_t *document = json_read_bytes(text, size, "fuzz", &error);
    json_t *waves = json_is_array(document)
                        ? village_level_kind.part->check(json_top(document, "fuzz"), NULL, &error)
                        : NULL;
    if (waves) {
        json_t *again = village_level_kind.part->check(json_top(waves, "again"), NULL, &error);
        if (!json_equal(waves, again)) {
            abort();
        }
        json_decref(again);
    }
    json_decref(waves);
    json_decref(document);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    Level *level = level_parse((const char *)data, size, "fuzz", &error);
    if (level) {
        try_level(level);
    } else {
        try_waves((const char *)data, size);
    }
    level_free(level);
    return 0;
}
