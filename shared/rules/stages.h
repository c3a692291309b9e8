/* The built-in stages, which are the Journey, by their numbers from 1. */
#pragma once

#include "shared/rules/mode.h"

enum {
    STAGES_A_LAND = 6,
    LAND_COUNT = 3,
    JOURNEY_STAGES = LAND_COUNT * STAGES_A_LAND,
};

/* The mode that has stars. */
const Mode *stages_mode(void);

/* What --level calls it. */
const char *stages_level_name(int number);

/* Fills an empty list with them, in order. */
bool stages_load(LevelList *list, Error *error);

/* 0 for any other level, even one of the same name. */
int stages_number_of(const Level *level);
