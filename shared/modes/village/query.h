/* Questions about a Village world, for the rules, the screen and the bots alike. Each is safe on
 * any world whose fields are in range, with any level. Positions are points on the ground, in
 * subpixels. To draw between two ticks, ask about both. For all but a player, a `tick` is the
 * battle's time. */
#pragma once

#include "shared/modes/village/world.h"

/* A world that came from elsewhere may name what its level lacks: look things up only here. */
const TowerKind *village_tower_kind(const VillageLevel *level, int32_t kind);
const EnemyKind *village_enemy_kind(const VillageLevel *level, int32_t kind);
const TowerLevel *village_tower_level(const VillageLevel *level, const Tower *tower);

/* Players. */

/* He walks from tile to tile, a little behind `tile`. */
Vector villager_position(const Villager *player, int32_t tick);
bool villager_is_walking(const Villager *player, int32_t tick);

/* The refusal to show now, or REFUSAL_NONE. */
Refusal villager_refusal(const Villager *player, int32_t tick);

/* A sentence of at most 24 letters, such as "Not enough money". */
const char *village_refusal_text(Refusal refusal);

/* How many cards his open picker has, which it is on, and what one of them would make. */
int villager_card_count(const Villager *player, const VillageLevel *level);
int villager_card(const Villager *player, const VillageLevel *level);
Tower villager_card_tower(const VillageWorld *world, const VillageLevel *level, int seat, int card);

Tile village_nearest_hut(const VillageLevel *level, Tile from);

/* Why nothing can be built on a tile of the map, whatever the price, or REFUSAL_NONE. */
Refusal village_site_refusal(const VillageWorld *world, const VillageLevel *level, Tile tile);

/* Towers. */

/* The slot of the tower on a tile, or -1. */
int village_tower_at(const VillageWorld *world, Tile tile);

/* What an upgrade would make of it, and cost. NULL at its top level. */
const TowerLevel *village_next_level(const VillageLevel *level, const Tower *tower);
int32_t village_sale_price(const VillageLevel *level, const Tower *tower);

/* Whether its next upgrade is a choice of two. */
bool village_tower_is_at_fork(const VillageLevel *level, const Tower *tower);

/* The name of the branch that it has taken, or NULL. */
const char *village_branch_name(const VillageLevel *level, const Tower *tower);

/* The percent by which the best drum in range speeds up each tower, by their slots. */
void village_hastes(const Tower towers[TOWER_CAPACITY], const VillageLevel *level,
                    int32_t hastes[TOWER_CAPACITY]);

static inline int32_t village_reload_ticks(const TowerLevel *weapon, int32_t haste) {
    return weapon->reload.ticks * 100 / (100 + haste);
}

/* A drum does not: it only hastens. */
static inline bool village_tower_shoots(const TowerLevel *weapon) {
    return !weapon->haste || weapon->damage || weapon->slow || weapon->burn;
}

/* Whether its last shot has left a fire that still burns. */
bool village_shot_is_burning(const VillageLevel *level, const Tower *tower, int32_t tick);

/* "first", "nearest", "weakest" or "strongest". */
const char *village_aim_name(Aim aim);

static inline Vector village_shot_end(const TowerShot *shot) {
    return (Vector){shot->x * SUBPIXELS, shot->y * SUBPIXELS};
}

static inline int32_t village_shot_age(const TowerShot *shot, int32_t tick) {
    return shot->tick ? tick - shot->tick : INT32_MAX;
}

/* Whether its shot is in the air, and where over the ground. The height of its arc is for the
 * screen to choose. */
bool village_shot_is_flying(const VillageLevel *level, const Tower *tower, int32_t tick);
Vector village_shot_position(const VillageLevel *level, const Tower *tower, int32_t tick);

/* Enemies. */

const Route *village_enemy_route(const VillageLevel *level, const Enemy *enemy);

/* Subpixels a tick, when it is not slowed. */
int32_t village_enemy_speed(const VillageWorld *world, const EnemyKind *kind);

/* Rounded up, so that nothing ever stands still. */
static inline int32_t village_slowed_speed(int32_t speed, int32_t slow) {
    return speed - speed * slow / 100;
}

/* How far along its route it is at `tick`, from 0 to the route's length. */
int32_t village_enemy_distance(const VillageWorld *world, const VillageLevel *level,
                               const Enemy *enemy, int32_t tick);
Vector village_enemy_position(const VillageWorld *world, const VillageLevel *level,
                              const Enemy *enemy, int32_t tick);

static inline bool village_enemy_is_slowed(const Enemy *enemy, int32_t tick) {
    return enemy->slow > 0 && tick < enemy->tick;
}

/* The percent of their first health that enemies have in a wave. */
int64_t village_toughness(const VillageLevel *level, int32_t wave);

/* What one of this kind starts with in the present wave. */
int32_t village_full_health(const VillageWorld *world, const VillageLevel *level,
                            const EnemyKind *kind);

int village_enemy_count(const VillageWorld *world);

/* The pup. */

Vector village_pup_bed(const VillageLevel *level);
int32_t village_pup_arrival(const VillagePup *pup);
Vector village_pup_position(const VillageLevel *level, const VillagePup *pup, int32_t tick);

/* The match. */

/* Whether it runs at double speed, which is while all who are there ask for it. */
bool village_is_hurried(const VillageWorld *world);

/* A wave by its number, from 1. Beyond the map's own, its last few come round again. */
const Wave *village_wave(const VillageLevel *level, int32_t number);
int32_t village_last_wave(const VillageWorld *world, const VillageLevel *level);

/* 3, 2 or 1 in PHASE_COUNTDOWN, else 0. */
int32_t village_countdown(const VillageWorld *world);

/* Ticks until the next wave starts, or 0 unless that is being waited for. */
int32_t village_wait_ticks(const VillageWorld *world);

/* The wave after the latest to have started, or NULL if that was the last. */
const Wave *village_next_wave(const VillageWorld *world, const VillageLevel *level);

/* How many enemies of a kind a wave holds. */
int32_t village_wave_count(const Wave *wave, int kind);

/* The enemies of the present wave that have yet to set out. */
int32_t village_enemies_to_come(const VillageWorld *world, const VillageLevel *level);
