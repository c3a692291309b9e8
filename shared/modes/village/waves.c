/* Waves, and the waits between them. */
#include "shared/modes/village/step.h"
#include "shared/rules/random.h"

static void pay_both(VillageWorld *world, int32_t coins) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        villagers_pay(world, seat, coins);
    }
}

static bool all_agree(const VillageWorld *world) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (world->players[seat].present && !world->players[seat].voted) {
            return false;
        }
    }
    return true;
}

static void start_wave(const VillageStep *step) {
    VillageWorld *world = step->world;
    /* Calling it early pays a coin for each second saved. */
    pay_both(world, village_wait_ticks(world) / TICKS_PER_SECOND);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        world->players[seat].voted = false;
    }
    world->wave = min_int(world->wave + 1, village_last_wave(world, step->level));
    world->waiting = false;
    world->due_tick = village_time(world);
    world->spawn = 0;
    world->sent = 0;
    world->next_path = random_between(random_bits((uint32_t)world->seed, 0, (uint32_t)world->wave),
                                      0, step->level->path_count - 1);
    village_announce(step, EVENT_WAVE_START, world->wave);
}

/* Sends the next enemy if it is due. While the pool is full it stays due, and the rest wait behind
 * it. False if there is none left to send. */
static bool send_next(const VillageStep *step, const Wave *wave) {
    VillageWorld *world = step->world;
    while (world->spawn < wave->spawn_count && world->sent >= wave->spawns[world->spawn].count) {
        world->spawn++;
        world->sent = 0;
    }
    if (world->spawn >= wave->spawn_count) {
        return false;
    }
    const Spawn *spawn = &wave->spawns[world->spawn];
    if (village_time(world) >= world->due_tick && enemies_send(step, spawn->kind)) {
        world->sent++;
        world->due_tick = village_time(world) + spawn->interval.ticks;
    }
    return true;
}

bool waves_step(const VillageStep *step) {
    VillageWorld *world = step->world;
    const VillageLevel *level = step->level;
    if (world->waiting) {
        if (village_time(world) < world->due_tick && !all_agree(world)) {
            return false;
        }
        start_wave(step);
    }
    const Wave *wave = village_wave(level, world->wave);
    if (send_next(step, wave) || world->enemy_end > 0) {
        return false;
    }
    pay_both(world, level->wave_pay);
    village_announce(step, EVENT_WAVE_CLEAR, world->wave);
    if (world->wave >= level->wave_count) {
        villagers_win(world);
    }
    if (!village_next_wave(world, level)) {
        return true;
    }
    world->waiting = true;
    world->due_tick = village_time(world) + wave->delay.ticks;
    return false;
}
