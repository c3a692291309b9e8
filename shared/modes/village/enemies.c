/* An enemy's life: it sets out, is hit and slowed, and dies or arrives. */
#include "shared/modes/village/step.h"

enum {
    /* Holding an enemy back for this long earns as much of its bounty as all of its health does. */
    FULL_CREDIT_DELAY_TICKS = 10 * TICKS_PER_SECOND
};

bool enemies_place(const VillageStep *step, int kind, int32_t path, int32_t distance) {
    VillageWorld *world = step->world;
    int slot = 0;
    while (slot < world->enemy_end && world->enemies[slot].health) {
        slot++;
    }
    if (slot == ENEMY_CAPACITY) {
        return false;
    }
    world->enemies[slot] = (Enemy){
        .health = village_full_health(world, step->level, village_enemy_kind(step->level, kind)),
        .tick = village_time(world),
        .distance = distance,
        .kind = kind,
        .path = path,
    };
    world->enemy_end = max_int(world->enemy_end, slot + 1);
    return true;
}

bool enemies_send(const VillageStep *step, int kind) {
    VillageWorld *world = step->world;
    if (!enemies_place(step, kind, world->next_path, 0)) {
        return false;
    }
    world->next_path = (world->next_path + 1) % step->level->path_count;
    return true;
}

/* Slowings do not add up: the stronger holds, and an equal one lasts longer. */
static void slow_down(const VillageStep *step, Enemy *enemy, int seat, const TowerLevel *weapon) {
    const VillageWorld *world = step->world;
    bool slowed = village_enemy_is_slowed(enemy, village_time(world));
    if (slowed && enemy->slow > weapon->slow) {
        return;
    }
    const EnemyKind *kind = village_enemy_kind(step->level, enemy->kind);
    int32_t speed = village_enemy_speed(world, kind);
    int32_t left = slowed ? min_int(enemy->tick - village_time(world), EFFECT_MAX_TICKS) : 0;
    int32_t ticks = max_int(weapon->slow_time.ticks, left);
    int32_t pace = village_slowed_speed(speed, weapon->slow);
    /* Only the ground that it would not have lost anyway counts. */
    int64_t lost =
        (speed - pace) * ticks - (speed - village_slowed_speed(speed, enemy->slow)) * left;
    int64_t whole = (int64_t)speed * FULL_CREDIT_DELAY_TICKS;
    tally(&enemy->credit[seat],
          (village_full_health(world, step->level, kind) * lost + whole - 1) / whole);
    enemy->distance =
        village_enemy_distance(world, step->level, enemy, village_time(world)) + pace * ticks;
    enemy->tick = village_time(world) + ticks;
    enemy->slow = weapon->slow;
}

/* The killer's share is rounded to the nearest coin, and the partner gets the rest. */
static void pay_bounty(const VillageStep *step, int slot, int killer) {
    VillageWorld *world = step->world;
    const Enemy *enemy = &world->enemies[slot];
    int32_t bounty = village_enemy_kind(step->level, enemy->kind)->bounty;
    int partner = 1 - killer;
    int64_t total = (int64_t)enemy->credit[killer] + enemy->credit[partner];
    int32_t share = (int32_t)(((int64_t)bounty * enemy->credit[killer] + total / 2) / total);
    villagers_pay(world, killer, share);
    villagers_pay(world, partner, bounty - share);
    tally(&world->players[killer].statistics.kills, 1);
    int foremost = enemy->credit[partner] > enemy->credit[killer] ? partner : killer;
    Vector at = village_enemy_position(world, step->level, enemy, village_time(world));
    village_emit(step, EVENT_ENEMY_KILLED, foremost, slot, at, bounty);
    coins_drop(step, at);
}

void enemies_hurt(Combat *combat, int slot, int seat, int32_t damage) {
    const VillageStep *step = combat->step;
    Enemy *enemy = &step->world->enemies[slot];
    damage = min_int(damage, enemy->health);
    enemy->health -= damage;
    tally(&enemy->credit[seat], damage);
    tally(&step->world->players[seat].statistics.damage, damage);
    if (enemy->health == 0) {
        pay_bounty(step, slot, seat);
        if (village_enemy_kind(step->level, enemy->kind)->splits) {
            combat->splitters[combat->splitter_count++] = (uint16_t)slot;
        }
    }
}

void enemies_strike(Combat *combat, int slot, int seat, const TowerLevel *weapon) {
    const VillageStep *step = combat->step;
    Enemy *enemy = &step->world->enemies[slot];
    if (weapon->damage) {
        int32_t damage = weapon->damage - village_enemy_kind(step->level, enemy->kind)->armour;
        damage -= damage * abilities_shield(combat_grid(combat), slot) / 100;
        enemies_hurt(combat, slot, seat, max_int(damage, 1));
    }
    if (enemy->health && weapon->slow) {
        slow_down(step, enemy, seat, weapon);
    }
}

static void arrive(const VillageStep *step, int slot) {
    VillageWorld *world = step->world;
    Enemy *enemy = &world->enemies[slot];
    enemy->health = 0;
    if (world->phase == PHASE_PLAYING) {
        int32_t cost = village_enemy_kind(step->level, enemy->kind)->lives;
        world->lives = max_int(world->lives - cost, 0);
        village_emit(step, EVENT_HIT, NO_SEAT, slot,
                     village_enemy_position(world, step->level, enemy, village_time(world)),
                     world->lives);
    }
}

void enemies_step(const VillageStep *step) {
    VillageWorld *world = step->world;
    int32_t end = 0;
    for (int slot = 0; slot < world->enemy_end; slot++) {
        const Enemy *enemy = &world->enemies[slot];
        if (!enemy->health) {
            continue;
        }
        if (village_enemy_distance(world, step->level, enemy, village_time(world)) <
            village_enemy_route(step->level, enemy)->length) {
            end = slot + 1;
        } else {
            arrive(step, slot);
        }
    }
    world->enemy_end = end;
}
