#include "shared/rules/mode.h"

#include "shared/base/asset.h"
#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/base/text.h"
#include "shared/rules/random.h"

enum {
    SCRIPT_TICKS = 4000,
    SCRIPT_HOLD_TICKS = 16,
    SCRIPT_HASHED_WORDS = 20000, /* in all, so a large world is hashed less often */
};

int mode_count(void) {
    int count = 0;
    while (mode_list[count]) {
        count++;
    }
    return count;
}

const Mode *mode_at(int index) {
    return mode_list[index];
}

int mode_index(const Mode *mode) {
    for (int i = 0; mode_list[i]; i++) {
        if (mode_list[i] == mode) {
            return i;
        }
    }
    return -1;
}

const Mode *mode_find(const char *name) {
    for (int i = 0; mode_list[i]; i++) {
        if (text_matches(name, mode_list[i]->name)) {
            return mode_list[i];
        }
    }
    return NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): only as deep as the structs of a world nest */
static uint64_t hash_table(uint64_t hash, const FieldTable *table) {
    for (int i = 0; i < table->field_count; i++) {
        const Field *field = &table->fields[i];
        hash = hash_int(hash_text(hash, field->name), field->count);
        hash = field->nested ? hash_table(hash, field->nested)
                             : hash_int(hash_int(hash, field->min), field->max);
    }
    return hash;
}

/* A handicap is at its kindest, so that the script sees more of the match. A choice between named
 * rules moves on with each `turn`, so that the levels between them show every one. */
static MatchSetup script_setup(const Mode *mode, int turn) {
    MatchSetup setup = {.present = {true, true}};
    for (const ModeOption *const *each = mode->options; *each; each++) {
        const ModeOption *option = *each;
        if (option->per_seat) {
            option_set(&setup.options, option, NO_SEAT, option->max);
        } else if (option->value_names) {
            option_set(&setup.options, option, NO_SEAT,
                       option->min + turn % (option->max - option->min + 1));
        }
    }
    return setup;
}

/* Mashes buttons for a while. The events stand for the ticks whose world is not hashed. */
static uint64_t hash_play(uint64_t hash, const Mode *mode, const Level *level, int turn) {
    void *world = memory_alloc(1, fields_size(mode->fields));
    MatchSetup setup = script_setup(mode, turn);
    mode->start(world, level, &setup);
    uint32_t hash_ticks =
        (uint32_t)max_int(SCRIPT_TICKS * mode->fields->word_count / SCRIPT_HASHED_WORDS, 1);
    uint32_t ticks = mode->fingerprint_ticks ? (uint32_t)mode->fingerprint_ticks : SCRIPT_TICKS;
    for (uint32_t tick = 1; tick <= ticks; tick++) {
        Input inputs[SEAT_COUNT];
        for (uint32_t seat = 0; seat < SEAT_COUNT; seat++) {
            inputs[seat] = random_bits(0, seat, tick / SCRIPT_HOLD_TICKS) & INPUT_BUTTONS;
        }
        EventList events;
        mode->step(world, level, inputs, &events);
        for (int i = 0; i < events.count; i++) {
            const Event *event = &events.items[i];
            hash = hash_int(hash_int(hash, (int32_t)tick), event->kind);
            hash = hash_int(hash_int(hash_int(hash, event->x), event->y), event->value);
        }
        if (tick % hash_ticks == 0) {
            hash = hash_int(hash, (int32_t)(fields_hash(mode->fields, world) >> 33));
        }
    }
    free(world);
    return hash;
}

uint64_t mode_fingerprint(const LevelList *built_in) {
    uint64_t hash = HASH_START;
    for (int i = 0; i < solid_assets.count; i++) {
        hash = hash_bytes(hash, solid_assets.files[i].bytes, solid_assets.files[i].size);
    }
    for (int i = 0; mode_list[i]; i++) {
        hash = hash_table(hash_text(hash, mode_list[i]->name), mode_list[i]->fields);
        for (int j = 0, turn = 0; j < built_in->count; j++) {
            if (built_in->items[j]->kind == mode_list[i]->level_kind) {
                hash = hash_play(hash, mode_list[i], built_in->items[j], turn++);
                if (mode_list[i]->levels_alike) {
                    break;
                }
            }
        }
    }
    return hash;
}
