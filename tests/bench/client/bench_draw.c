/* The cost of a frame and of a tick, each against copying one frame, over up to three minutes
 * between hard bots in every arena and mode. Exits 1 if a target is missed.
 *
 * Every figure is the least CPU time of several tries, which leaves out what other programs cost.
 */
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "tests/support/client/studio.h"

enum {
    TRIES = 3,
    CLOSER_TRIES = 2000, /* for the copy, and for what looks like a new worst */
    TICKS_TIMED = 8,     /* together, since the clock is too coarse for one */
    LONGEST_MATCH = 3 * 60 * TICKS_PER_SECOND,
    FRAME_TARGET = 20,
    TICK_TARGET = 1,
};

typedef void Job(Studio *studio);

typedef struct {
    double worst, total;
    int count;
} Cost;

static double cpu_microseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static double least_time(Job *job, Studio *studio, int tries) {
    double least = 1e9;
    for (int i = 0; i < tries; i++) {
        double start = cpu_microseconds();
        job(studio);
        double taken = cpu_microseconds() - start;
        least = fmin(least, taken);
    }
    return least;
}

static void do_nothing(Studio *studio) {
    (void)studio;
}

static void copy_frame(Studio *studio) {
    static Canvas copy;
    memcpy(&copy, &studio->canvas, sizeof copy);
    __asm__ volatile("" : : "r"(&copy) : "memory"); /* or the compiler drops the copy */
}

/* Each run includes putting the world back, as prediction must too. */
static void repeat_tick(Studio *studio) {
    for (int i = 0; i < TICKS_TIMED; i++) {
        ArenaWorld world = studio->previous;
        EventList events;
        studio->duel.mode->step(&world, studio->level, studio->duel.inputs, &events);
    }
}

static void measure(Cost *cost, Job *job, Studio *studio) {
    double taken = least_time(job, studio, TRIES);
    for (int tries = TRIES; tries < CLOSER_TRIES && taken > cost->worst; tries++) {
        taken = fmin(taken, least_time(job, studio, 1));
    }
    cost->worst = fmax(cost->worst, taken);
    cost->total += taken;
    cost->count++;
}

static bool run(const Mode *mode, const char *level) {
    Studio *studio = studio_open(mode, level);
    Cost frame = {0};
    Cost tick = {0};
    int most_rocks = 0;
    while (studio_step(studio) && frame.count < LONGEST_MATCH) {
        measure(&frame, studio_draw, studio);
        measure(&tick, repeat_tick, studio);
        int rocks = 0;
        for (int i = 0; i < ROCK_CAPACITY; i++) {
            rocks += studio->duel.world.rocks[i].kind != ROCK_NONE;
        }
        most_rocks = max_int(most_rocks, rocks);
    }
    double copy =
        least_time(copy_frame, studio, CLOSER_TRIES) - least_time(do_nothing, studio, CLOSER_TRIES);
    double worst_frame = frame.worst / copy;
    double worst_tick = tick.worst / TICKS_TIMED / copy;
    printf("%-9s %-8s %6d %6d %8.1f %9.1fx %7.1fx %9.2fx\n", mode->name, level, frame.count,
           most_rocks, copy, worst_frame, frame.total / frame.count / copy, worst_tick);
    studio_close(studio);
    return worst_frame <= FRAME_TARGET && worst_tick <= TICK_TARGET;
}

int main(void) {
    static const char *const levels[] = {"volcano", "ice", "tar"};
    bool met = true;
    puts("mode      arena    frames  rocks  copy us  worst frame   mean  worst tick");
    for (int i = 0; i < COUNT_OF(levels); i++) {
        met &= run(&versus_mode, levels[i]);
        met &= run(&survival_mode, levels[i]);
    }
    printf("Targets of %dx for a frame and %dx for a tick: %s\n", FRAME_TARGET, TICK_TARGET,
           met ? "met" : "MISSED");
    return met ? 0 : 1;
}
