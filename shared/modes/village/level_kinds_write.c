/* Writes the kinds of tower and enemy. An ability that is not used is left out, so a map that has
 * none keeps its text, and with that its hash. */
#include "shared/modes/village/level_parts.h"

static json_t *write_tint(int32_t tint) {
    return json_sprintf("#%06x", (unsigned)tint);
}

static json_t *write_tower_level(const TowerLevel *at, bool with_abilities) {
    json_t *object =
        json_pack("{si si si sf si si sf}", "cost", at->cost, "damage", at->damage, "range",
                  at->range, "reload", village_seconds(at->reload), "splash", at->splash, "slow",
                  at->slow, "slow_time", village_seconds(at->slow_time));
    if (with_abilities) {
        json_object_update_new(object,
                               json_pack("{si sf si}", "burn", at->burn, "burn_time",
                                         village_seconds(at->burn_time), "haste", at->haste));
    }
    return object;
}

static json_t *write_tower(const TowerKind *kind) {
    bool with_abilities = false; /* for all its levels or none, since each inherits from the last */
    for (int i = 0; i < kind->level_count + kind->branches; i++) {
        with_abilities |= village_nth_level(kind, i)->burn || village_nth_level(kind, i)->haste;
    }
    json_t *levels = json_array();
    for (int i = 0; i < kind->level_count; i++) {
        json_array_append_new(levels, write_tower_level(&kind->levels[i], with_abilities));
    }
    json_t *object =
        json_pack("{ss ss so sb sf so}", "name", kind->name, "look",
                  village_tower_looks[kind->look], "tint", write_tint(kind->tint), "hits_fliers",
                  kind->hits_fliers, "flight", village_seconds(kind->flight), "levels", levels);
    if (kind->branches) {
        json_t *second = json_pack("{ss}", "name", kind->branch_names[1]);
        json_object_update_new(second, write_tower_level(&kind->second_branch, with_abilities));
        json_object_set_new(object, "branches",
                            json_pack("[{ss} o]", "name", kind->branch_names[0], second));
    }
    return object;
}

static json_t *write_enemy(const VillageLevel *level, const EnemyKind *kind) {
    json_t *object = json_pack("{ss ss so si si si si si sb}", "name", kind->name, "look",
                               village_enemy_looks[kind->look], "tint", write_tint(kind->tint),
                               "health", kind->health, "speed", kind->speed, "armour", kind->armour,
                               "bounty", kind->bounty, "lives", kind->lives, "flies", kind->flies);
    if (kind->heals || kind->shields) {
        json_object_update_new(object, json_pack("{si si si}", "aura", kind->aura, "heals",
                                                 kind->heals, "shields", kind->shields));
    }
    if (kind->splits) {
        json_object_update_new(object, json_pack("{si ss}", "splits", kind->splits, "splits_into",
                                                 level->enemy_kinds[kind->splits_into].name));
    }
    return object;
}

void village_write_kinds(const VillageLevel *level, json_t *object) {
    json_t *towers = json_array();
    for (int i = 0; i < level->tower_kind_count; i++) {
        json_array_append_new(towers, write_tower(&level->tower_kinds[i]));
    }
    json_t *enemies = json_array();
    for (int i = 0; i < level->enemy_kind_count; i++) {
        json_array_append_new(enemies, write_enemy(level, &level->enemy_kinds[i]));
    }
    json_object_set_new(object, "towers", towers);
    json_object_set_new(object, "enemies", enemies);
    const Stones *stones = &level->stones;
    if (stones->range) {
        json_object_set_new(object, "stones",
                            json_pack("{si si sf si}", "damage", stones->damage, "range",
                                      stones->range, "reload", village_seconds(stones->reload),
                                      "coin", stones->coin));
    }
}
