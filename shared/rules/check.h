/* The editor's Check: bots play a level, and it says in plain words what is wrong with it. */
#pragma once

#include "shared/rules/level.h"

typedef enum {
    FAULT_LEDGE_OUT_OF_REACH,
    FAULT_SAFE_SPOT,
    FAULT_SIDE_FAVOURED,
    FAULT_WAVE_UNBEATEN,
} Fault;

enum {
    FINDING_CAPACITY = 12,
    FINDING_TEXT_SIZE = 256,
};

/* In pixels on the screen, from its top left. */
typedef struct {
    int32_t x, y, width, height;
} FindingArea;

typedef struct {
    Fault fault;
    int index;                    /* of the ledge, the favoured seat or the wave, from 0; else -1 */
    FindingArea area;             /* to point at; all 0 for a wave */
    char text[FINDING_TEXT_SIZE]; /* whole sentences, in the player's language */
} Finding;

typedef struct {
    int count;
    Finding items[FINDING_CAPACITY];
} FindingList;

typedef struct Check Check;

/* `level` must outlive the check. The same level and seed always give the same findings. */
Check *check_begin(const Level *level, uint32_t seed);

/* Does a frame's share of the work, a few milliseconds. False once there is none left. */
bool check_advance(Check *check);

/* From 0 to 100. */
int check_progress(const Check *check);

/* Those so far. None at the end means that nothing is wrong. */
const FindingList *check_findings(const Check *check);

/* At any time. Takes NULL. */
void check_free(Check *check);
