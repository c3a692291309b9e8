/* Any world whose fields are in range can be stepped, described and shown to a bot.
 *
 * The first four bytes seed a senseless world. Each six after them set one of its words. */
#include <stdlib.h>
#include <string.h>

#include "shared/modes/village/world.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/chaos.h"

enum {
    MOST_WORDS = FIELD_WORDS(sizeof(VillageWorld))
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static LevelList levels; /* read once: it would take longer than all the rest */
    Error error;
    uint32_t seed;
    if (size < sizeof seed || (levels.count == 0 && !level_list_add_built_in(&levels, &error))) {
        return 0;
    }
    memcpy(&seed, data, sizeof seed);
    union {
        ArenaWorld arena;
        VillageWorld village;
        int32_t words[MOST_WORDS];
    } subject;
    const Level *level = levels.items[seed / 8 % (uint32_t)levels.count];
    const FieldTable *fields = chaos_mode(level, seed)->fields;
    chaos_scramble_any(fields, &subject, seed);
    WordRange ranges[MOST_WORDS];
    fields_ranges(fields, ranges);
    for (size_t at = sizeof seed; at + 6 <= size; at += 6) {
        int index = (data[at] | data[at + 1] << 8) % fields->word_count;
        uint32_t bits;
        memcpy(&bits, &data[at + 2], sizeof bits);
        WordRange range = ranges[index];
        subject.words[index] = (int32_t)(range.min + bits % ((int64_t)range.max - range.min + 1));
    }
    if (!chaos_exercise(&subject, level, seed)) {
        abort();
    }
    return 0;
}
