/* Finds what makes a map pointless to play, though every value in it is allowed. */
#include "shared/modes/village/level_parts.h"

static bool can_hurt(const VillageLevel *level, bool fliers) {
    for (int i = 0; i < level->tower_kind_count; i++) {
        const TowerKind *kind = &level->tower_kinds[i];
        for (int n = 0; n < kind->level_count + kind->branches; n++) {
            const TowerLevel *weapon = village_nth_level(kind, n);
            if (fliers ? weapon->damage && kind->hits_fliers : weapon->damage || weapon->burn) {
                return true;
            }
        }
    }
    return level->stones.damage > 0;
}

/* With no tower there is no bounty, so the pay for waves is all that comes in. */
static bool can_afford_a_tower(const VillageLevel *level) {
    int32_t purse = SEAT_COUNT * (level->money + level->wave_pay * (level->wave_count - 1));
    for (int i = 0; i < level->tower_kind_count; i++) {
        if (level->tower_kinds[i].levels[0].cost <= purse) {
            return true;
        }
    }
    return false;
}

static bool has_ground_to_build_on(const VillageLevel *level) {
    return village_tile_kind(level, level->starts[0]) == TILE_GROUND;
}

void village_warn_of_waves(JsonPlace list, const VillageLevel *level) {
    bool told[ENEMY_KIND_CAPACITY] = {false};
    bool anyone_comes = false;
    for (int w = 0; w < level->wave_count; w++) {
        for (int s = 0; s < level->waves[w].spawn_count; s++) {
            const Spawn *spawn = &level->waves[w].spawns[s];
            const EnemyKind *kind = &level->enemy_kinds[spawn->kind];
            anyone_comes |= spawn->count > 0;
            if (spawn->count > 0 && kind->flies && !told[spawn->kind] && !can_hurt(level, true)) {
                told[spawn->kind] = true;
                json_warn(json_item(json_key(json_item(list, w), "spawns"), s),
                          "nothing can hit the fliers: \"%s\" flies, and no tower that does damage "
                          "has \"hits_fliers\": true",
                          kind->name);
            }
        }
    }
    if (!anyone_comes) {
        json_warn(list, "no enemy ever comes");
    }
}

void village_warn_of_defence(JsonPlace top, const VillageLevel *level) {
    if (!can_hurt(level, false)) {
        json_warn(json_key(top, "towers"), "no tower does any damage");
    }
    if (!level->stones.damage && !can_afford_a_tower(level)) {
        json_warn(json_key(top, "money"), "the players can never afford a tower");
    }
    if (!has_ground_to_build_on(level)) {
        json_warn(top, "no ground is left to build on");
    }
}
