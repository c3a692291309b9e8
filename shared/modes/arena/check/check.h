/* Checks an arena, in three trials. Each does a frame's work and returns its own progress. */
#pragma once

#include "shared/modes/arena/bot/brain.h"
#include "shared/rules/check_kind.h"

/* reach.c: which ledges a caveman can get onto. */
typedef struct {
    int leaps;
    bool reached[LEDGE_CAPACITY];
} ReachTrial;

int reach_trial_advance(ReachTrial *trial, CheckWork *work);

/* sides.c: whether equal bots win equally often from each side. */
typedef struct {
    ArenaWorld world;
    ArenaBrain brains[SEAT_COUNT];
    bool playing;
    int rounds, wins[SEAT_COUNT];
} SidesTrial;

int sides_trial_advance(SidesTrial *trial, CheckWork *work);

/* shelter.c: whether one can stand still anywhere and never be hit. */
typedef struct {
    ArenaWorld world;
    bool playing;
    int floor;         /* 0 for the ground, else 1 + a ledge */
    int spot;          /* along it, from the left */
    int rounds;        /* that he has come through there */
    int safe_in_a_row; /* of the spots before it */
} ShelterTrial;

int shelter_trial_advance(ShelterTrial *trial, const ReachTrial *reach, CheckWork *work);

extern const CheckKind arena_check_kind;
