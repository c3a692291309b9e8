/* The cost of a frame and of a tick, each against copying one frame, over up to two minutes
 * between hard bots in every arena, twist and mode; and of a frame over each whole Village map.
 * Exits 1 if a target is missed.
 *
 * Every figure is the least CPU time of several tries, which leaves out what other programs cost.
 */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "tests/support/client/village_studio.h"
#include "tests/support/crowd.h"
#include "tests/support/stopwatch.h"

enum {
    TRIES = 3,
    CLOSER_TRIES = 200, /* for what looks like a new worst */
    COPY_TRIES = 2000,
    TICKS_TIMED = 8, /* together, since the clock is too coarse for one */
    LONGEST_MATCH = 2 * 60 * TICKS_PER_SECOND,
    FRAME_TARGET = 20,
    TICK_TARGET = 1,
    CROWD_ENEMIES = 500,
    CROWD_TOWERS = 40,
};

typedef void Job(void *studio);

typedef struct {
    double worst, total;
    int count;
} DrawCost;

static double least_time(Job *job, void *studio, int tries) {
    double least = 1e9;
    for (int i = 0; i < tries; i++) {
        double start = cpu_microseconds();
        job(studio);
        double taken = cpu_microseconds() - start;
        least = fmin(least, taken);
    }
    return least;
}

static void do_nothing(void *studio) {
    (void)studio;
}

static void copy_frame(void *canvas) {
    static Canvas copy;
    memcpy(&copy, canvas, sizeof copy);
    __asm__ volatile("" : : "r"(&copy) : "memory"); /* or the compiler drops the copy */
}

static double copy_time(Canvas *canvas) {
    return least_time(copy_frame, canvas, COPY_TRIES) - least_time(do_nothing, canvas, COPY_TRIES);
}

static void draw_arena(void *studio) {
    studio_draw(studio);
}

static void draw_village(void *studio) {
    village_studio_draw(studio);
}

/* Each run includes putting the world back, as prediction must too. */
static void repeat_tick(void *data) {
    const Studio *studio = data;
    for (int i = 0; i < TICKS_TIMED; i++) {
        ArenaWorld world = studio->previous;
        EventList events;
        studio->duel.mode->step(&world, studio->level, studio->duel.inputs, &events);
    }
}

static void measure(DrawCost *cost, Job *job, void *studio) {
    double taken = least_time(job, studio, TRIES);
    for (int tries = TRIES; tries < CLOSER_TRIES && taken > cost->worst; tries++) {
        taken = fmin(taken, least_time(job, studio, 1));
    }
    cost->worst = fmax(cost->worst, taken);
    cost->total += taken;
    cost->count++;
}

static bool run(const Mode *mode, const char *level, int twist) {
    Studio *studio = studio_open(mode, level);
    studio_choose(studio, &twist_option, NO_SEAT, twist);
    DrawCost frame = {0};
    DrawCost tick = {0};
    int most_rocks = 0;
    while (studio_step(studio) && frame.count < LONGEST_MATCH) {
        measure(&frame, draw_arena, studio);
        measure(&tick, repeat_tick, studio);
        int rocks = 0;
        for (int i = 0; i < ROCK_CAPACITY; i++) {
            rocks += studio->duel.world.rocks[i].kind != ROCK_NONE;
        }
        most_rocks = max_int(most_rocks, rocks);
    }
    double copy = copy_time(&studio->canvas);
    double worst_frame = frame.worst / copy;
    double worst_tick = tick.worst / TICKS_TIMED / copy;
    printf("%-9s %-8s %-8s %6d %6d %8.1f %9.1fx %7.1fx %9.2fx\n", mode->name, level,
           twist_option.value_names[twist], frame.count, most_rocks, copy, worst_frame,
           frame.total / frame.count / copy, worst_tick);
    studio_close(studio);
    return worst_frame <= FRAME_TARGET && worst_tick <= TICK_TARGET;
}

/* The crowd is far beyond what the maps send, so it is reported and has no target. */
static bool run_village(const char *level) {
    VillageStudio *studio = village_studio_open(level);
    DrawCost frame = {0};
    int most_enemies = 0;
    while (village_studio_step(studio)) {
        measure(&frame, draw_village, studio);
        most_enemies = max_int(most_enemies, village_enemy_count(&studio->world));
    }
    scene_reset(studio->scene);
    crowd_start(&studio->world, studio->level, CROWD_ENEMIES, CROWD_TOWERS, 1);
    studio->previous = studio->world;
    double crowd = least_time(draw_village, studio, CLOSER_TRIES);
    double copy = copy_time(&studio->canvas);
    printf("village   %-8s %6d %8d %8.1f %9.1fx %7.1fx %10.1fx\n", level, frame.count, most_enemies,
           copy, frame.worst / copy, frame.total / frame.count / copy, crowd / copy);
    village_studio_close(studio);
    return frame.worst / copy <= FRAME_TARGET;
}

int main(void) {
    static const char *const levels[] = {"volcano", "ice", "tar", "peak", "river", "springs"};
    bool met = true;
    puts("mode      arena    twist    frames  rocks  copy us  worst frame   mean  worst tick");
    for (int i = 0; i < COUNT_OF(levels); i++) {
        for (int twist = 0; twist < TWIST_COUNT; twist++) {
            met &= run(&versus_mode, levels[i], twist);
        }
        met &= run(&survival_mode, levels[i], TWIST_DRAWN);
    }
    static const char *const maps[] = {"meadow", "snow", "ash", "hollow", "glacier", "gorge"};
    puts("mode      map      frames  enemies  copy us  worst frame   mean  500 enemies");
    for (int i = 0; i < COUNT_OF(maps); i++) {
        met &= run_village(maps[i]);
    }
    printf("Targets of %dx for a frame and %dx for a tick: %s\n", FRAME_TARGET, TICK_TARGET,
           met ? "met" : "MISSED");
    return met ? 0 : 1;
}
