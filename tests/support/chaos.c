#include "tests/support/chaos.h"

#include "shared/base/memory.h"
#include "shared/modes/arena/query.h"
#include "shared/modes/village/query.h"
#include "shared/modes/village/route.h"
#include "shared/rules/brain.h"
#include "shared/rules/random.h"
#include "shared/rules/report.h"

void chaos_scramble_any(const FieldTable *fields, void *world, uint32_t seed) {
    WordRange *ranges = memory_alloc((size_t)fields->word_count, sizeof *ranges);
    int32_t *words = world;
    fields_ranges(fields, ranges);
    /* Timers only matter near the world's own tick, so most are put there. */
    const int32_t moments[] = {0, 5000, MATCH_MAX_TICKS / 2, MATCH_MAX_TICKS};
    int32_t now = moments[seed % COUNT_OF(moments)];
    for (uint32_t i = 0; i < (uint32_t)fields->word_count; i++) {
        WordRange range = ranges[i];
        uint32_t bits = random_bits(seed, 0, i);
        uint32_t way = random_bits(seed, 1, i) % 8;
        if (way < 2) {
            words[i] = way ? range.min : range.max;
        } else if (way < 7 && range.max >= MATCH_MAX_TICKS) {
            words[i] = clamp_int(now + random_between(bits, -100, 30), range.min, range.max);
        } else {
            words[i] = (int32_t)(range.min + bits % ((int64_t)range.max - range.min + 1));
        }
    }
    free(ranges);
}

void chaos_scramble(ArenaWorld *world, uint32_t seed) {
    chaos_scramble_any(&arena_fields, world, seed);
}

const Mode *chaos_mode(const Level *level, uint32_t seed) {
    int index = (int)(seed % 2);
    while (mode_at(index)->level_kind != level->kind) {
        index = (index + 1) % mode_count();
    }
    return mode_at(index);
}

Input chaos_buttons(uint32_t seed, int seat, int32_t tick) {
    return random_bits(seed, (uint32_t)seat, (uint32_t)tick / 14) & INPUT_BUTTONS;
}

static bool arena_answers_make_sense(const ArenaWorld *world, const ArenaLevel *level) {
    PupSenses senses = arena_pup_senses(world, level);
    return arena_posture(world, 0).ticks >= 0 && arena_posture(world, 1).pose < POSE_COUNT &&
           arena_ticks_left(world) >= 0 && arena_countdown(world) <= 3 &&
           arena_intensity(world) <= 100 &&
           pup_steering(&world->pup, &senses).desired.x <= PUP_MAX_SPEED;
}

static bool village_answers_make_sense(const VillageWorld *world, const VillageLevel *level) {
    const Enemy *enemy = &world->enemies[0];
    int32_t distance = village_enemy_distance(world, level, enemy, world->tick);
    Vector heading = route_leg(village_enemy_route(level, enemy), distance)->heading;
    return village_countdown(world) <= 3 && village_wait_ticks(world) >= 0 &&
           village_enemies_to_come(world, level) >= 0 && (heading.x || heading.y);
}

bool chaos_exercise(void *world, const Level *level, uint32_t seed) {
    const Mode *mode = chaos_mode(level, seed);
    Brain *brain = brain_new((Skill)(SKILL_LOWEST + seed % SKILL_HIGHEST), seed);
    json_decref(report_world_json(mode, level, world, false));
    bool good = true;
    for (int32_t i = 0; i < 40 && good; i++) {
        View view = {.mode = mode, .level = level, .current = world, .seat = 0};
        Input inputs[] = {brain_think(brain, &view), chaos_buttons(seed, 1, 4 * i)};
        good = mode == &village_mode ? village_answers_make_sense(world, village_level(level))
                                     : arena_answers_make_sense(world, arena_level(level));
        EventList events;
        mode->step(world, level, inputs, &events);
        good = good && fields_find_out_of_range(mode->fields, world) < 0;
    }
    brain_free(brain);
    return good;
}
