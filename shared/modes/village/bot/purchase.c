#include "shared/modes/village/bot/purchase.h"

#include <stdlib.h>

#include "shared/base/numbers.h"
#include "shared/modes/village/bot/defence.h"
#include "shared/rules/random.h"

enum {
    STREAM_NOTICE,
    STREAM_BLUR,
};

typedef struct {
    const VillageSight *sight;
    const Taste *taste;
    uint32_t seed; /* changes only with a purchase, so that it does not dither */
    Defence defence;
    Purchase best;
    int64_t best_worth;
} PurchaseSearch;

/* The partner has first claim on the tile he stands on, and on those round his open picker. */
static bool is_partners_place(const VillageSight *sight, Tile tile) {
    int distance = max_int(abs(tile.column - sight->partner.tile.column),
                           abs(tile.row - sight->partner.tile.row));
    return sight->partner.present && distance <= (sight->partner.picking ? 1 : 0);
}

bool purchase_is_open(const Purchase *purchase, const VillageSight *sight) {
    const Tower *tower = village_sight_tower(sight, purchase->tile);
    if (purchase->level == 1) {
        return !tower && !is_partners_place(sight, purchase->tile);
    }
    return tower && tower->owner == sight->seat && tower->level == purchase->level - 1;
}

static uint32_t tile_number(Tile tile) {
    return (uint32_t)(tile.row * MAP_COLUMNS + tile.column);
}

static void weigh(PurchaseSearch *search, int slot, Tower tower) {
    const Villager *self = search->sight->self;
    int32_t cost = village_tower_level(search->sight->level, &tower)->cost;
    uint32_t bits = random_bits(
        search->seed, STREAM_BLUR + (uint32_t)(tower.kind + tower.branch * TOWER_KIND_CAPACITY),
        tile_number(tower.tile));
    int32_t percent = 100 + random_between(bits, -search->taste->blur, search->taste->blur);
    /* Money that lies idle defends nothing, so what is still to be saved counts extra. */
    int64_t price = (int64_t)cost + max_int(cost - self->money, 0) / 2 + 1;
    int32_t steps =
        abs(tower.tile.column - self->tile.column) + abs(tower.tile.row - self->tile.row);
    int64_t worth =
        defence_gain(&search->defence, slot, &tower) * percent / (price * (100 + steps));
    if (worth > search->best_worth) {
        search->best = (Purchase){tower.tile, tower.kind, tower.level, cost, tower.branch};
        search->best_worth = worth;
    }
}

static void weigh_upgrades(PurchaseSearch *search, int slot, Tower tower) {
    const VillageLevel *level = search->sight->level;
    int ways = village_tower_is_at_fork(level, &tower) ? BRANCH_COUNT
                                                       : village_next_level(level, &tower) != NULL;
    tower.level++;
    for (tower.branch = 0; tower.branch < ways; tower.branch++) {
        weigh(search, slot, tower);
    }
}

static void weigh_site(PurchaseSearch *search, int slot, Tile tile) {
    const VillageSight *sight = search->sight;
    uint32_t bits = random_bits(search->seed, STREAM_NOTICE, tile_number(tile));
    if (village_tile_kind(sight->level, tile) != TILE_GROUND ||
        random_between(bits, 0, 99) >= search->taste->notice ||
        !purchase_is_open(&(Purchase){.tile = tile, .level = 1}, sight)) {
        return;
    }
    for (int kind = 0; kind < sight->level->tower_kind_count; kind++) {
        if (search->taste->kinds >> kind & 1) {
            weigh(search, slot, (Tower){.level = 1, .kind = kind, .tile = tile});
        }
    }
}

Purchase purchase_choose(const VillageSight *sight, const Taste *taste) {
    const VillagerStatistics *done = &sight->self->statistics;
    PurchaseSearch search = {
        .sight = sight,
        .taste = taste,
        .seed = random_bits(taste->seed, (uint32_t)done->built, (uint32_t)done->upgrades)};
    defence_survey(&search.defence, sight, taste->waves_ahead);
    int free_slot = -1;
    int owned = 0;
    for (int slot = 0; slot < TOWER_CAPACITY; slot++) {
        Tower tower = sight->towers[slot];
        if (tower.level == 0) {
            free_slot = slot;
        } else if (tower.owner == sight->seat) {
            owned++;
            weigh_upgrades(&search, slot, tower);
        }
    }
    if (free_slot >= 0 && (!sight->partner.present || owned < TOWER_CAPACITY / SEAT_COUNT)) {
        for (int32_t row = FIRST_OPEN_ROW; row <= LAST_OPEN_ROW; row++) {
            for (int32_t column = 0; column < MAP_COLUMNS; column++) {
                weigh_site(&search, free_slot, (Tile){column, row});
            }
        }
    }
    return search.best;
}
