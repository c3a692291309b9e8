/* The time from launch to the first frame, against bench_bare_window's. The two take turns, and
 * the medians are compared. It needs a display and an audio device; without them, run
 *
 *     SDL_AUDIODRIVER=dummy xvfb-run -a build/bench/bench_launch
 *
 * Exits 1 if the target is missed. */
#include "tests/support/check.h"

#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "shared/platform/files.h"
#include "shared/platform/time.h"
#include "tests/support/home.h"

enum {
    RUNS = 21
};

#define TARGET 1.5

/* Milliseconds until the program says "first frame", or -1. */
static double time_launch(char *const command[]) {
    int ends[2];
    if (pipe(ends) != 0) {
        return -1;
    }
    int64_t began = platform_now_us();
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        execv(command[0], command);
        _exit(1);
    }
    close(ends[1]);
    FILE *output = fdopen(ends[0], "r");
    double taken = -1;
    for (char line[256]; fgets(line, sizeof line, output);) {
        if (strstr(line, "first frame")) {
            taken = (double)(platform_now_us() - began) / US_PER_MS;
        }
    }
    fclose(output);
    waitpid(child, NULL, 0);
    return taken;
}

static int compare(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

int main(int argc, char **argv) {
    (void)argc;
    const char *folder = dirname(argv[0]);
    char game[PATH_SIZE], bare[PATH_SIZE];
    snprintf(game, sizeof game, "%s/../bin/caveman", folder);
    snprintf(bare, sizeof bare, "%s/bench_bare_window", folder);
    void *home;
    home_set_up(&home);
    double games[RUNS], bares[RUNS];
    for (int i = 0; i < RUNS; i++) {
        bares[i] = time_launch((char *[]){bare, NULL});
        games[i] = time_launch(
            (char *[]){game, "--scale", "3", "--frames", "1", "--log", "/dev/stdout", NULL});
    }
    home_tear_down(&home);
    qsort(games, RUNS, sizeof(double), compare);
    qsort(bares, RUNS, sizeof(double), compare);
    if (games[0] < 0 || bares[0] < 0) {
        fprintf(stderr, "%s or %s showed no frame\n", game, bare);
        return 1;
    }
    double ratio = games[RUNS / 2] / bares[RUNS / 2];
    printf("launch to first frame: %.1f ms; bare SDL: %.1f ms; %.2fx (target %.1fx)\n",
           games[RUNS / 2], bares[RUNS / 2], ratio, TARGET);
    return ratio > TARGET;
}
