/* Village's keys of a WORLD object. */
#include "shared/rules/describe.h"

#include "shared/modes/village/step.h"

static void set_tile(json_t *object, Tile tile) {
    set_int(object, "column", tile.column);
    set_int(object, "row", tile.row);
}

static const char *picked_name(const VillageWorld *world, const VillageLevel *level, int seat) {
    const Villager *player = &world->players[seat];
    Tower tower = villager_card_tower(world, level, seat, villager_card(player, level));
    return player->picking == PICKER_BRANCHES ? village_branch_name(level, &tower)
                                              : village_tower_kind(level, tower.kind)->name;
}

static void describe_player(const VillageWorld *world, const VillageLevel *level, int seat,
                            json_t *entry) {
    const Villager *player = &world->players[seat];
    Refusal refusal = villager_refusal(player, world->tick);
    set_vector(entry, "x", "y", villager_position(player, world->tick));
    set_tile(entry, player->tile);
    set_int(entry, "money", player->money);
    set_int(entry, "score", player->score);
    set_name(entry, "picking", player->picking ? picked_name(world, level, seat) : NULL);
    set_name(entry, "refusal", refusal == REFUSAL_NONE ? NULL : village_refusal_text(refusal));
    set_bool(entry, "voted", player->voted);
    set_bool(entry, "hurries", player->hurries);
}

static void describe_enemies(const VillageWorld *world, const VillageLevel *level, json_t *list) {
    for (int slot = 0; slot < world->enemy_end; slot++) {
        const Enemy *enemy = &world->enemies[slot];
        if (enemy->health) {
            const EnemyKind *kind = village_enemy_kind(level, enemy->kind);
            json_t *entry = add_entry(list);
            set_int(entry, "id", slot);
            set_name(entry, "kind", kind->name);
            set_vector(entry, "x", "y",
                       village_enemy_position(world, level, enemy, village_time(world)));
            set_int(entry, "health", enemy->health);
            set_int(entry, "max_health", village_full_health(world, level, kind));
            set_bool(entry, "flying", kind->flies);
            set_bool(entry, "slowed", village_enemy_is_slowed(enemy, village_time(world)));
        }
    }
}

static void describe_tower(const VillageLevel *level, const Tower *tower, json_t *entry) {
    const TowerLevel *now = village_tower_level(level, tower);
    const TowerLevel *next = village_next_level(level, tower);
    set_name(entry, "kind", village_tower_kind(level, tower->kind)->name);
    set_vector(entry, "x", "y", tile_centre(tower->tile));
    set_tile(entry, tower->tile);
    set_int(entry, "level", tower->level);
    set_int(entry, "owner", tower->owner);
    set_name(entry, "target", village_aim_name((Aim)tower->aim));
    set_int(entry, "damage", now->damage);
    set_int(entry, "range", now->range);
    json_object_set_new(entry, "upgrade_cost", next ? json_integer(next->cost) : json_null());
    set_int(entry, "sale_price", village_sale_price(level, tower));
    set_name(entry, "branch", village_branch_name(level, tower));
}

static void describe_towers(const VillageWorld *world, const VillageLevel *level, json_t *object) {
    json_t *towers = add_list(object, "towers");
    json_t *shots = add_list(object, "shots");
    for (const Tower *tower = world->towers; tower < world->towers + TOWER_CAPACITY; tower++) {
        if (tower->level) {
            describe_tower(level, tower, add_entry(towers));
        }
        if (village_shot_is_flying(level, tower, village_time(world))) {
            json_t *entry = add_entry(shots);
            set_name(entry, "kind", village_tower_kind(level, tower->kind)->name);
            set_vector(entry, "x", "y", village_shot_position(level, tower, village_time(world)));
        }
    }
}

static void describe_coins(const VillageWorld *world, json_t *list) {
    for (const Coin *coin = world->coins; coin < world->coins + COIN_CAPACITY; coin++) {
        if (coin->lying) {
            json_t *entry = add_entry(list);
            set_int(entry, "x", coin->x);
            set_int(entry, "y", coin->y);
            set_int(entry, "seat", coin->seat);
        }
    }
}

static void describe_shop(const VillageLevel *level, json_t *list) {
    for (int i = 0; i < level->tower_kind_count; i++) {
        const TowerKind *kind = &level->tower_kinds[i];
        json_t *entry = add_entry(list);
        set_name(entry, "kind", kind->name);
        set_int(entry, "cost", kind->levels[0].cost);
        set_int(entry, "damage", kind->levels[0].damage);
        set_int(entry, "range", kind->levels[0].range);
        json_t *branches = add_list(entry, "branches");
        for (int n = 0; kind->branches && n < BRANCH_COUNT; n++) {
            json_array_append_new(branches, json_string(kind->branch_names[n]));
        }
    }
}

static void describe_next_wave(const VillageWorld *world, const VillageLevel *level, json_t *list) {
    const Wave *wave = village_next_wave(world, level);
    for (int kind = 0; wave && kind < level->enemy_kind_count; kind++) {
        int32_t count = village_wave_count(wave, kind);
        if (count > 0) {
            json_t *entry = add_entry(list);
            set_name(entry, "kind", level->enemy_kinds[kind].name);
            set_int(entry, "count", count);
        }
    }
}

static void describe_map(const VillageLevel *level, json_t *rows) {
    static const char letters[TILE_KIND_COUNT] = {'.', '#', 'V', 'T', 'R', 'W'};
    for (int row = 0; row < MAP_ROWS; row++) {
        char text[MAP_COLUMNS];
        for (int column = 0; column < MAP_COLUMNS; column++) {
            text[column] = letters[level->tiles[row][column]];
        }
        json_array_append_new(rows, json_stringn(text, sizeof text));
    }
}

void village_describe(const void *any_world, const Level *any_level, json_t *object) {
    const VillageWorld *world = any_world;
    const VillageLevel *level = village_level(any_level);
    json_t *players = add_list(object, "players");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (world->players[seat].present) {
            describe_player(world, level, seat, add_entry(players));
        } else {
            json_array_append_new(players, json_null());
        }
    }
    set_int(object, "wave", world->wave);
    set_int(object, "waves", level->wave_count);
    set_int(object, "lives", world->lives);
    describe_enemies(world, level, add_list(object, "enemies"));
    describe_towers(world, level, object);
    set_name(object, "level", any_level->name);
    set_int(object, "countdown", village_countdown(world));
    set_int(object, "wait_ticks", village_wait_ticks(world));
    set_int(object, "enemies_to_come", village_enemies_to_come(world, level));
    describe_next_wave(world, level, add_list(object, "next_wave"));
    describe_shop(level, add_list(object, "shop"));
    set_bool(object, "double_speed", village_is_hurried(world));
    set_bool(object, "endless", world->endless);
    describe_coins(world, add_list(object, "coins"));
    describe_map(level, add_list(object, "map"));
}
