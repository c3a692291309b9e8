/* Choosing what to spend a Village purse on next. */
#pragma once

#include "shared/modes/village/bot/sight.h"

#define EVERY_TOWER_KIND UINT32_MAX

typedef struct {
    uint32_t seed;
    int32_t blur;        /* percent by which it may misjudge a tower's worth */
    int32_t notice;      /* percent of the empty tiles that it thinks of */
    int32_t waves_ahead; /* that it plans for: 1 is on the HUD, and more is knowing the map */
    uint32_t kinds;      /* a bit for each kind of tower that it will build */
} Taste;

typedef struct {
    Tile tile;
    int32_t kind;
    int32_t level; /* that the tower will have: 1 to build it, or 0 if nothing is worth buying */
    int32_t cost;
    int32_t branch;
} Purchase;

/* The best for its price, which may have to be saved up for. */
Purchase purchase_choose(const VillageSight *sight, const Taste *taste);

/* False once it has been made, or the partner has built there or seems about to. */
bool purchase_is_open(const Purchase *purchase, const VillageSight *sight);
