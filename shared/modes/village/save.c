/* A Village between two waves, as JSON. docs/formats.md has the keys. */

#include "shared/base/format.h"
#include "shared/base/language.h"
#include "shared/modes/village/step.h"
#include "shared/rules/describe.h"
#include "shared/rules/random.h"

static const struct {
    const char *key;
    size_t offset;
} TALLIES[] = {
    {"score", offsetof(Villager, score)},
    {"damage", offsetof(Villager, statistics.damage)},
    {"kills", offsetof(Villager, statistics.kills)},
    {"earned", offsetof(Villager, statistics.earned)},
    {"built", offsetof(Villager, statistics.built)},
    {"upgrades", offsetof(Villager, statistics.upgrades)},
};

static int32_t *tally_of(Villager *player, int index) {
    return (int32_t *)((char *)player + TALLIES[index].offset);
}

static uint32_t stamp(const void *any_world) {
    const VillageWorld *world = any_world;
    if (world->phase != PHASE_PLAYING || !world->waiting || world->wave == 0) {
        return 0;
    }
    uint32_t bits = random_bits((uint32_t)world->wave, (uint32_t)world->players[0].money,
                                (uint32_t)world->players[1].money);
    for (const Tower *tower = world->towers; tower < world->towers + TOWER_CAPACITY; tower++) {
        bits = random_bits(bits, (uint32_t)tower->level, (uint32_t)tower->aim);
    }
    return bits | 1;
}

static json_t *write_state(const void *any_world, const Level *any_level) {
    const VillageWorld *world = any_world;
    const VillageLevel *level = village_level(any_level);
    json_t *state = json_pack("{si si si}", "waves_cleared", world->wave, "lives", world->lives,
                              "seed", world->seed);
    json_t *players = add_list(state, "players");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Villager player = world->players[seat];
        json_t *entry = add_entry(players);
        set_int(entry, "money", player.money);
        for (int i = 0; i < COUNT_OF(TALLIES); i++) {
            set_int(entry, TALLIES[i].key, *tally_of(&player, i));
        }
    }
    json_t *towers = add_list(state, "towers");
    for (const Tower *tower = world->towers; tower < world->towers + TOWER_CAPACITY; tower++) {
        if (tower->level) {
            json_array_append_new(towers, json_pack("{ss si si si si si ss}", "kind",
                                                    village_tower_kind(level, tower->kind)->name,
                                                    "level", tower->level, "branch", tower->branch,
                                                    "column", tower->tile.column, "row",
                                                    tower->tile.row, "owner", tower->owner,
                                                    "target", village_aim_name((Aim)tower->aim)));
        }
    }
    return state;
}

static bool read_player(JsonPlace place, VillageWorld *world, int seat, Error *error) {
    int32_t money = 0;
    bool good = json_require_int(place, "money", 0, MONEY_MAX, &money, error);
    villager_pocket(&world->players[village_heir(world, seat)], money);
    for (int i = 0; good && i < COUNT_OF(TALLIES); i++) {
        good = json_get_int(json_key(place, TALLIES[i].key), 0, TALLY_MAX,
                            tally_of(&world->players[seat], i), error);
    }
    return good;
}

static bool read_tower(JsonPlace place, VillageWorld *world, const VillageLevel *level, int slot,
                       Error *error) {
    const char *kinds[TOWER_KIND_CAPACITY];
    const char *aims[AIM_COUNT];
    for (int i = 0; i < level->tower_kind_count; i++) {
        kinds[i] = level->tower_kinds[i].name;
    }
    for (int i = 0; i < AIM_COUNT; i++) {
        aims[i] = village_aim_name((Aim)i);
    }
    int kind = 0;
    int aim = AIM_FIRST;
    Tower tower = {0};
    if (!json_require(json_key(place, "kind"), error) ||
        !json_get_choice(json_key(place, "kind"), kinds, level->tower_kind_count, &kind, error) ||
        !json_get_choice(json_key(place, "target"), aims, AIM_COUNT, &aim, error) ||
        !json_require_int(place, "level", 1, level->tower_kinds[kind].level_count, &tower.level,
                          error) ||
        !json_get_int(json_key(place, "branch"), 0, BRANCH_COUNT - 1, &tower.branch, error) ||
        !json_require_int(place, "column", 0, MAP_COLUMNS - 1, &tower.tile.column, error) ||
        !json_require_int(place, "row", 0, MAP_ROWS - 1, &tower.tile.row, error) ||
        !json_require_int(place, "owner", 0, SEAT_COUNT - 1, &tower.owner, error)) {
        return false;
    }
    if (village_site_refusal(world, level, tower.tile) != REFUSAL_NONE) {
        return json_fail(place, error, "no tower can stand at [%d, %d]", tower.tile.column,
                         tower.tile.row);
    }
    tower.kind = kind;
    tower.aim = aim;
    tower.owner = village_heir(world, tower.owner);
    world->towers[slot] = tower;
    return true;
}

static bool read_state(JsonPlace state, void *any_world, const Level *any_level, Error *error) {
    VillageWorld *world = any_world;
    const VillageLevel *level = village_level(any_level);
    JsonPlace players = json_key(state, "players");
    JsonPlace towers = json_key(state, "towers");
    int tower_count = 0;
    bool good = json_require_int(state, "waves_cleared", 1, village_last_wave(world, level) - 1,
                                 &world->wave, error) &&
                json_require_int(state, "lives", 1, LIVES_MAX, &world->lives, error) &&
                json_get_int(json_key(state, "seed"), 0, INT32_MAX, &world->seed, error) &&
                json_require(towers, error) &&
                json_get_count(towers, 0, TOWER_CAPACITY, &tower_count, error);
    world->players[0].money = world->players[1].money = 0;
    for (int seat = 0; good && seat < SEAT_COUNT; seat++) {
        good = read_player(json_item(players, seat), world, seat, error);
    }
    for (int slot = 0; good && slot < tower_count; slot++) {
        good = read_tower(json_item(towers, slot), world, level, slot, error);
    }
    world->won = world->wave >= level->wave_count;
    world->due_tick = VILLAGE_COUNTDOWN_TICKS + village_wave(level, world->wave)->delay.ticks;
    world->given_seed = (StoredSeed){0}; /* no seed alone leads to this match */
    return good;
}

static void name_point(const void *any_world, char *text, size_t size) {
    text_format(text, size, tr("wave %d"), ((const VillageWorld *)any_world)->wave + 1);
}

const SaveKind village_save_kind = {stamp, write_state, read_state, name_point};
