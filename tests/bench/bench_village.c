/* The cost of a Village tick with 500 enemies, against copying one frame and against a tick with a
 * tenth of them, with 40 towers in both. Exits 1 if a target is missed.
 *
 * Every figure is the least CPU time of several tries, which leaves out what other programs cost.
 */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "shared/modes/village/query.h"
#include "tests/support/crowd.h"
#include "tests/support/stopwatch.h"

enum {
    MANY = 500,
    FEW = MANY / 10,
    TOWERS = 40,
    TRIES = 40,
    COPY_TARGET = 10,
    GROWTH_TARGET = 12,
};

typedef struct {
    double mean, worst;
} Cost;

/* What the clock shows when nothing is done between two readings. */
static double clock_cost(void) {
    double least = INFINITY;
    for (int i = 0; i < TRIES * TRIES; i++) {
        double start = cpu_microseconds();
        least = fmin(least, cpu_microseconds() - start);
    }
    return least;
}

static double copy_cost(void) {
    static uint32_t frames[2][SCREEN_WIDTH * SCREEN_HEIGHT];
    memset(frames, 1, sizeof frames);
    double least = INFINITY;
    for (int i = 0; i < TRIES * TRIES; i++) {
        double start = cpu_microseconds();
        memcpy(frames[0], frames[1], sizeof frames[0]);
        __asm__ volatile("" : : "r"(frames) : "memory"); /* or the compiler drops the copy */
        least = fmin(least, cpu_microseconds() - start);
    }
    return least - clock_cost();
}

static Cost tick_cost(const Level *level, int enemies) {
    double least[CROWD_STEADY_TICKS];
    VillageWorld world;
    for (int i = 0; i < TRIES; i++) {
        crowd_start(&world, level, enemies, TOWERS, 1);
        crowd_harden(&world);
        for (int tick = 0; tick < CROWD_STEADY_TICKS; tick++) {
            EventList events;
            double start = cpu_microseconds();
            village_mode.step(&world, level, (Input[]){0, 0}, &events);
            double taken = cpu_microseconds() - start;
            least[tick] = i == 0 ? taken : fmin(least[tick], taken);
        }
    }
    if (village_enemy_count(&world) != enemies || !world.towers[TOWERS - 1].level) {
        return (Cost){NAN, NAN}; /* which meets no target */
    }
    Cost cost = {0};
    double overhead = clock_cost();
    for (int tick = 0; tick < CROWD_STEADY_TICKS; tick++) {
        cost.mean += (least[tick] - overhead) / CROWD_STEADY_TICKS;
        cost.worst = fmax(cost.worst, least[tick] - overhead);
    }
    return cost;
}

static bool run(const Level *level) {
    Cost many = tick_cost(level, MANY);
    Cost few = tick_cost(level, FEW);
    double copy = copy_cost();
    printf("%-16s %7.1f %8.1f %7.1f %9.2fx %10.2fx %10.1fx\n", level->name, copy, many.mean,
           few.mean, many.mean / copy, many.worst / copy, many.mean / few.mean);
    return many.worst <= COPY_TARGET * copy && many.mean <= GROWTH_TARGET * few.mean;
}

int main(void) {
    LevelList levels = {0};
    Error error;
    if (!level_list_add_built_in(&levels, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    bool met = true;
    puts("map              copy us   500 us   50 us  mean/copy  worst/copy   500 to 50");
    for (int i = 0; i < levels.count; i++) {
        if (levels.items[i]->kind == &village_level_kind) {
            met &= run(levels.items[i]);
        }
    }
    printf("Targets of %dx a copy and %dx the smaller tick: %s\n", COPY_TARGET, GROWTH_TARGET,
           met ? "met" : "MISSED");
    level_list_free(&levels);
    return met ? 0 : 1;
}
