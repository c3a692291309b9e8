#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/rules/check_kind.h"

struct Check {
    const CheckKind *kind; /* NULL if nothing is known to check in such a level */
    CheckWork work;
    int progress;
};

Check *check_begin(const Level *level, uint32_t seed) {
    const CheckKind *const *kind = check_list;
    while (*kind && (*kind)->level_kind != level->kind) {
        kind++;
    }
    Check *check = memory_alloc(1, sizeof *check);
    check->kind = *kind;
    check->work.level = level;
    check->work.seed = seed;
    check->work.state = *kind ? memory_alloc(1, (*kind)->state_size) : NULL;
    return check;
}

bool check_advance(Check *check) {
    if (check->progress < CHECK_DONE) {
        check->progress = check->kind ? check->kind->advance(&check->work) : CHECK_DONE;
    }
    return check->progress < CHECK_DONE;
}

int check_progress(const Check *check) {
    return check->progress;
}

const FindingList *check_findings(const Check *check) {
    return &check->work.findings;
}

void check_free(Check *check) {
    if (check) {
        free(check->work.state);
        free(check);
    }
}

void check_report(CheckWork *work, Finding finding, const char *text) {
    if (work->findings.count < FINDING_CAPACITY) {
        snprintf(finding.text, sizeof finding.text, "%s", text);
        work->findings.items[work->findings.count++] = finding;
    }
}
