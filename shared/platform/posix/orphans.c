/* Only Linux can do this. Elsewhere no children are listed, and so none are ended. */
#include "shared/platform/orphans.h"

#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "shared/base/memory.h"

typedef struct {
    pid_t *items;
    size_t count;
} PidList;

struct Orphans {
    PidList spared;
};

/* Of the main thread, to which orphans go. */
static PidList list_children(void) {
    char path[64];
    snprintf(path, sizeof path, "/proc/self/task/%ld/children", (long)getpid());
    PidList list = {0};
    FILE *file = fopen(path, "r");
    for (char word[16]; file && fscanf(file, "%15s", word) == 1;) {
        list.items = memory_resize(list.items, list.count + 1, sizeof *list.items);
        list.items[list.count++] = (pid_t)strtol(word, NULL, 10);
    }
    if (file) {
        fclose(file);
    }
    return list;
}

static bool is_among(pid_t pid, PidList list) {
    for (size_t i = 0; i < list.count; i++) {
        if (list.items[i] == pid) {
            return true;
        }
    }
    return false;
}

Orphans *orphans_adopt(void) {
    Orphans *orphans = memory_alloc(1, sizeof *orphans);
    orphans->spared = list_children();
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1L, 0L, 0L, 0L);
#endif
    return orphans;
}

void orphans_end(Orphans *orphans) {
    if (!orphans) {
        return;
    }
    /* Each that ends hands its own children over. */
    for (bool found = true; found;) {
        found = false;
        PidList children = list_children();
        for (size_t i = 0; i < children.count; i++) {
            pid_t pid = children.items[i];
            if (pid > 0 && !is_among(pid, orphans->spared) && kill(pid, SIGKILL) == 0) {
                found |= waitpid(pid, NULL, 0) == pid;
            }
        }
        free(children.items);
    }
    free(orphans->spared.items);
    free(orphans);
}
