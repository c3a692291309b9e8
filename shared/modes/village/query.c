#include "shared/modes/village/query.h"

#include <stdlib.h>
#include <string.h>

#include "shared/base/language.h"
#include "shared/base/numbers.h"
#include "shared/modes/village/route.h"

enum {
    GENTLE_SPEED_PERCENT = 75,
    PUP_PIXELS_A_TICK = 2,
    ENDLESS_CYCLE = 3, /* how many of the last waves come round again */
};

const TowerKind *village_tower_kind(const VillageLevel *level, int32_t kind) {
    return &level->tower_kinds[clamp_int(kind, 0, level->tower_kind_count - 1)];
}

const EnemyKind *village_enemy_kind(const VillageLevel *level, int32_t kind) {
    return &level->enemy_kinds[clamp_int(kind, 0, level->enemy_kind_count - 1)];
}

static const TowerLevel *level_of(const TowerKind *kind, int32_t number, int32_t branch) {
    return branch && kind->branches && number >= kind->level_count
               ? &kind->second_branch
               : &kind->levels[clamp_int(number, 1, kind->level_count) - 1];
}

const TowerLevel *village_tower_level(const VillageLevel *level, const Tower *tower) {
    return level_of(village_tower_kind(level, tower->kind), tower->level, tower->branch);
}

/* Where something is after `elapsed` of the `ticks` that it takes. */
static Vector glide(Vector from, Vector to, int32_t elapsed, int32_t ticks) {
    elapsed = clamp_int(elapsed, 0, ticks);
    return (Vector){from.x + (to.x - from.x) * elapsed / ticks,
                    from.y + (to.y - from.y) * elapsed / ticks};
}

Vector villager_position(const Villager *player, int32_t tick) {
    /* The tick of the press already shows him on his way. */
    return glide(tile_centre(player->from), tile_centre(player->tile), tick - player->step_tick + 1,
                 CURSOR_STEP_TICKS);
}

bool villager_is_walking(const Villager *player, int32_t tick) {
    return !tile_equals(player->from, player->tile) && tick < player->step_tick + CURSOR_STEP_TICKS;
}

Refusal villager_refusal(const Villager *player, int32_t tick) {
    return tick < player->refusal_tick + REFUSAL_TICKS ? (Refusal)player->refusal : REFUSAL_NONE;
}

const char *village_refusal_text(Refusal refusal) {
    static const char *const texts[REFUSAL_COUNT] = {
        [REFUSAL_NONE] = "",
        // Translators: why nothing was built. Room for 25 letters in each.
        [REFUSAL_PATH] = TRANSLATABLE("Can't build on a path"),
        [REFUSAL_BLOCKED] = TRANSLATABLE("No room to build here"),
        [REFUSAL_TAKEN] = TRANSLATABLE("Your partner was first"),
        [REFUSAL_MONEY] = TRANSLATABLE("Not enough money"),
        [REFUSAL_NOT_YOURS] = TRANSLATABLE("That's your partner's"),
        [REFUSAL_TOP_LEVEL] = TRANSLATABLE("Already at its best"),
        [REFUSAL_NO_TOWER] = TRANSLATABLE("No tower here"),
        [REFUSAL_TOO_MANY] = TRANSLATABLE("Too many towers"),
        [REFUSAL_NO_WAIT] = TRANSLATABLE("No wave to call yet"),
    };
    return texts[refusal];
}

int villager_card_count(const Villager *player, const VillageLevel *level) {
    return player->picking == PICKER_BRANCHES ? BRANCH_COUNT : level->tower_kind_count;
}

int villager_card(const Villager *player, const VillageLevel *level) {
    return player->picking == PICKER_BRANCHES
               ? player->branch
               : min_int(player->choice, level->tower_kind_count - 1);
}

Tower villager_card_tower(const VillageWorld *world, const VillageLevel *level, int seat,
                          int card) {
    const Villager *player = &world->players[seat];
    Tower tower = {.level = 1, .kind = card, .owner = seat, .tile = player->tile};
    int slot = village_tower_at(world, player->tile);
    if (player->picking == PICKER_BRANCHES && slot >= 0) {
        tower.kind = world->towers[slot].kind;
        tower.level = village_tower_kind(level, tower.kind)->level_count;
        tower.branch = card;
    }
    return tower;
}

Tile village_nearest_hut(const VillageLevel *level, Tile from) {
    Tile corner = level->village;
    return (Tile){clamp_int(from.column, corner.column, corner.column + VILLAGE_TILES - 1),
                  clamp_int(from.row, corner.row, corner.row + VILLAGE_TILES - 1)};
}

Refusal village_site_refusal(const VillageWorld *world, const VillageLevel *level, Tile tile) {
    TileKind kind = village_tile_kind(level, tile);
    if (kind == TILE_PATH) {
        return REFUSAL_PATH;
    }
    if (kind != TILE_GROUND || tile.row < FIRST_OPEN_ROW || tile.row > LAST_OPEN_ROW) {
        return REFUSAL_BLOCKED;
    }
    if (village_tower_at(world, tile) >= 0) {
        return REFUSAL_TAKEN;
    }
    for (int i = 0; i < TOWER_CAPACITY; i++) {
        if (!world->towers[i].level) {
            return REFUSAL_NONE;
        }
    }
    return REFUSAL_TOO_MANY;
}

int village_tower_at(const VillageWorld *world, Tile tile) {
    for (int i = 0; i < TOWER_CAPACITY; i++) {
        if (world->towers[i].level && tile_equals(world->towers[i].tile, tile)) {
            return i;
        }
    }
    return -1;
}

const TowerLevel *village_next_level(const VillageLevel *level, const Tower *tower) {
    const TowerKind *kind = village_tower_kind(level, tower->kind);
    return tower->level < kind->level_count ? level_of(kind, tower->level + 1, tower->branch)
                                            : NULL;
}

int32_t village_sale_price(const VillageLevel *level, const Tower *tower) {
    const TowerKind *kind = village_tower_kind(level, tower->kind);
    int32_t paid = 0;
    for (int i = 0; i < min_int(tower->level, kind->level_count); i++) {
        paid += level_of(kind, i + 1, tower->branch)->cost;
    }
    return paid * SALE_PERCENT / 100;
}

bool village_tower_is_at_fork(const VillageLevel *level, const Tower *tower) {
    const TowerKind *kind = village_tower_kind(level, tower->kind);
    return kind->branches && tower->level == kind->level_count - 1;
}

const char *village_branch_name(const VillageLevel *level, const Tower *tower) {
    const TowerKind *kind = village_tower_kind(level, tower->kind);
    return kind->branches && tower->level >= kind->level_count ? kind->branch_names[tower->branch]
                                                               : NULL;
}

void village_hastes(const Tower towers[TOWER_CAPACITY], const VillageLevel *level,
                    int32_t hastes[TOWER_CAPACITY]) {
    memset(hastes, 0, TOWER_CAPACITY * sizeof *hastes);
    for (int drum = 0; drum < TOWER_CAPACITY; drum++) {
        const TowerLevel *beat =
            towers[drum].level ? village_tower_level(level, &towers[drum]) : NULL;
        for (int i = 0; beat && beat->haste && i < TOWER_CAPACITY; i++) {
            if (i != drum && towers[i].level &&
                is_within(tile_centre(towers[i].tile), tile_centre(towers[drum].tile),
                          beat->range * SUBPIXELS)) {
                hastes[i] = max_int(hastes[i], beat->haste);
            }
        }
    }
}

bool village_shot_is_burning(const VillageLevel *level, const Tower *tower, int32_t tick) {
    const TowerLevel *weapon = village_tower_level(level, tower);
    int32_t age = tick - tower->shot.tick - village_tower_kind(level, tower->kind)->flight.ticks;
    return tower->level && tower->shot.tick && weapon->burn && age >= 0 &&
           age < weapon->burn_time.ticks;
}

const char *village_aim_name(Aim aim) {
    // Translators: which enemy a tower shoots at. Room for 9 letters.
    static const char *const names[AIM_COUNT] = {
        TRANSLATABLE_IN("aim", "first"), TRANSLATABLE_IN("aim", "nearest"),
        TRANSLATABLE_IN("aim", "weakest"), TRANSLATABLE_IN("aim", "strongest")};
    return names[aim];
}

bool village_shot_is_flying(const VillageLevel *level, const Tower *tower, int32_t tick) {
    return tower->level && tower->shot.tick && tick >= tower->shot.tick &&
           tick < tower->shot.tick + village_tower_kind(level, tower->kind)->flight.ticks;
}

Vector village_shot_position(const VillageLevel *level, const Tower *tower, int32_t tick) {
    return glide(tile_centre(tower->tile), village_shot_end(&tower->shot), tick - tower->shot.tick,
                 village_tower_kind(level, tower->kind)->flight.ticks);
}

const Route *village_enemy_route(const VillageLevel *level, const Enemy *enemy) {
    const Path *path = &level->paths[min_int(enemy->path, level->path_count - 1)];
    return village_enemy_kind(level, enemy->kind)->flies ? &path->flight : &path->walk;
}

int32_t village_enemy_speed(const VillageWorld *world, const EnemyKind *kind) {
    int32_t percent = world->gentle ? GENTLE_SPEED_PERCENT : 100;
    int32_t divisor = 100 * TICKS_PER_SECOND;
    return (kind->speed * SUBPIXELS * percent + divisor / 2) / divisor;
}

int32_t village_enemy_distance(const VillageWorld *world, const VillageLevel *level,
                               const Enemy *enemy, int32_t tick) {
    int32_t speed = village_enemy_speed(world, village_enemy_kind(level, enemy->kind));
    if (tick < enemy->tick) {
        speed = village_slowed_speed(speed, enemy->slow);
    }
    return clamp_int(enemy->distance + (tick - enemy->tick) * speed, 0,
                     village_enemy_route(level, enemy)->length);
}

Vector village_enemy_position(const VillageWorld *world, const VillageLevel *level,
                              const Enemy *enemy, int32_t tick) {
    return route_position(village_enemy_route(level, enemy),
                          village_enemy_distance(world, level, enemy, tick));
}

int64_t village_toughness(const VillageLevel *level, int32_t wave) {
    /* Towers have a top level, so the square ends every endless run. */
    int64_t beyond = max_int(wave - level->wave_count, 0);
    int64_t percent = 100 + level->toughening * max_int(wave - 1, 0);
    return percent * (100 + 8 * beyond + beyond * beyond) / 100;
}

int32_t village_full_health(const VillageWorld *world, const VillageLevel *level,
                            const EnemyKind *kind) {
    return (int32_t)min_int64(kind->health * village_toughness(level, world->wave) / 100,
                              HEALTH_MAX);
}

int village_enemy_count(const VillageWorld *world) {
    int count = 0;
    for (int i = 0; i < world->enemy_end; i++) {
        count += world->enemies[i].health > 0;
    }
    return count;
}

Vector village_pup_bed(const VillageLevel *level) {
    Vector centre = village_centre(level);
    return (Vector){centre.x + 14 * SUBPIXELS, centre.y + 12 * SUBPIXELS};
}

int32_t village_pup_arrival(const VillagePup *pup) {
    int32_t across = abs(pup->to_x - pup->from_x);
    int32_t down = abs(pup->to_y - pup->from_y);
    return pup->tick + 1 + (max_int(across, down) + min_int(across, down) / 2) / PUP_PIXELS_A_TICK;
}

Vector village_pup_position(const VillageLevel *level, const VillagePup *pup, int32_t tick) {
    Vector bed = village_pup_bed(level);
    return glide((Vector){bed.x + pup->from_x * SUBPIXELS, bed.y + pup->from_y * SUBPIXELS},
                 (Vector){bed.x + pup->to_x * SUBPIXELS, bed.y + pup->to_y * SUBPIXELS},
                 tick - pup->tick, village_pup_arrival(pup) - pup->tick);
}

bool village_is_hurried(const VillageWorld *world) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (world->players[seat].present && !world->players[seat].hurries) {
            return false;
        }
    }
    return world->phase == PHASE_PLAYING;
}

const Wave *village_wave(const VillageLevel *level, int32_t number) {
    int count = level->wave_count;
    int cycle = min_int(count, ENDLESS_CYCLE);
    return &level->waves[number <= count ? max_int(number, 1) - 1
                                         : count - cycle + (number - count - 1) % cycle];
}

int32_t village_last_wave(const VillageWorld *world, const VillageLevel *level) {
    return world->endless ? ENDLESS_LAST_WAVE : level->wave_count;
}

int32_t village_countdown(const VillageWorld *world) {
    if (world->phase != PHASE_COUNTDOWN) {
        return 0;
    }
    int32_t left = clamp_int(VILLAGE_COUNTDOWN_TICKS - world->tick, 1, VILLAGE_COUNTDOWN_TICKS);
    return (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

int32_t village_wait_ticks(const VillageWorld *world) {
    return world->waiting ? max_int(world->due_tick - village_time(world), 0) : 0;
}

const Wave *village_next_wave(const VillageWorld *world, const VillageLevel *level) {
    return world->wave < village_last_wave(world, level) ? village_wave(level, world->wave + 1)
                                                         : NULL;
}

int32_t village_wave_count(const Wave *wave, int kind) {
    int32_t count = 0;
    for (int i = 0; i < wave->spawn_count; i++) {
        count += wave->spawns[i].kind == kind ? wave->spawns[i].count : 0;
    }
    return count;
}

int32_t village_enemies_to_come(const VillageWorld *world, const VillageLevel *level) {
    if (world->waiting || world->wave < 1 || world->wave > village_last_wave(world, level)) {
        return 0;
    }
    const Wave *wave = village_wave(level, world->wave);
    int32_t count = -world->sent;
    for (int i = world->spawn; i < wave->spawn_count; i++) {
        count += wave->spawns[i].count;
    }
    return max_int(count, 0);
}
