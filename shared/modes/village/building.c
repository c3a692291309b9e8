/* What a player can do where he stands: build, aim, upgrade, sell, vote and hurry. */
#include "shared/modes/village/step.h"

static void emit_here(const VillageStep *step, EventKind kind, int seat, int id, int32_t value) {
    village_emit(step, kind, seat, id, tile_centre(step->world->players[seat].tile), value);
}

/* The id tells quick presses apart, which a client would otherwise take for one event. */
static Refusal set_picker(const VillageStep *step, int seat, Picker picker) {
    Villager *player = &step->world->players[seat];
    player->picking = (int32_t)picker;
    int32_t shown = picker ? villager_card(player, step->level) : -1;
    emit_here(step, EVENT_PICKER, seat, shown + 1, shown);
    return REFUSAL_NONE;
}

void building_move_picker(const VillageStep *step, int seat, int32_t direction) {
    Villager *player = &step->world->players[seat];
    int count = villager_card_count(player, step->level);
    int32_t *card = player->picking == PICKER_BRANCHES ? &player->branch : &player->choice;
    *card = (*card + direction + count) % count;
    player->refusal = REFUSAL_NONE;
    set_picker(step, seat, (Picker)player->picking);
}

static Refusal build(const VillageStep *step, int seat) {
    VillageWorld *world = step->world;
    Villager *player = &world->players[seat];
    Refusal refusal = village_site_refusal(world, step->level, player->tile);
    if (refusal != REFUSAL_NONE) {
        player->picking = PICKER_CLOSED;
        return refusal;
    }
    int32_t cost = village_tower_kind(step->level, player->choice)->levels[0].cost;
    if (player->money < cost) {
        return REFUSAL_MONEY; /* the picker stays open, for a cheaper choice */
    }
    int slot = 0;
    while (world->towers[slot].level) {
        slot++;
    }
    world->towers[slot] =
        (Tower){.level = 1, .kind = player->choice, .owner = seat, .tile = player->tile};
    player->money -= cost;
    player->picking = PICKER_CLOSED;
    tally(&player->statistics.built, 1);
    emit_here(step, EVENT_BUILD, seat, slot, cost);
    return REFUSAL_NONE;
}

/* Finds the tower that he stands on, or says why it is not his to change. */
static Refusal find_own_tower(const VillageWorld *world, int seat, int *slot) {
    *slot = village_tower_at(world, world->players[seat].tile);
    if (*slot < 0) {
        return REFUSAL_NO_TOWER;
    }
    return world->towers[*slot].owner == seat ? REFUSAL_NONE : REFUSAL_NOT_YOURS;
}

/* At a fork the first press opens a picker, and the second buys what that is on. */
static Refusal upgrade(const VillageStep *step, int seat) {
    Villager *player = &step->world->players[seat];
    int slot;
    Refusal refusal = find_own_tower(step->world, seat, &slot);
    if (refusal != REFUSAL_NONE) {
        return refusal;
    }
    Tower tower = step->world->towers[slot];
    if (village_tower_is_at_fork(step->level, &tower)) {
        if (!player->picking) {
            player->branch = 0;
            return set_picker(step, seat, PICKER_BRANCHES);
        }
        tower.branch = player->branch;
    }
    const TowerLevel *next = village_next_level(step->level, &tower);
    if (!next) {
        return REFUSAL_TOP_LEVEL;
    }
    if (player->money < next->cost) {
        return REFUSAL_MONEY;
    }
    player->money -= next->cost;
    player->picking = PICKER_CLOSED;
    tower.level++;
    step->world->towers[slot] = tower;
    tally(&player->statistics.upgrades, 1);
    emit_here(step, EVENT_UPGRADE, seat, slot, tower.level);
    return REFUSAL_NONE;
}

Refusal building_press_a(const VillageStep *step, int seat) {
    VillageWorld *world = step->world;
    if (world->players[seat].picking) {
        return world->players[seat].picking == PICKER_BRANCHES ? upgrade(step, seat)
                                                               : build(step, seat);
    }
    int slot;
    Refusal refusal = find_own_tower(world, seat, &slot);
    if (refusal == REFUSAL_NO_TOWER) {
        refusal = village_site_refusal(world, step->level, world->players[seat].tile);
        return refusal == REFUSAL_NONE ? set_picker(step, seat, PICKER_TOWERS) : refusal;
    }
    if (refusal == REFUSAL_NONE) {
        Tower *tower = &world->towers[slot];
        tower->aim = (tower->aim + 1) % AIM_COUNT;
        emit_here(step, EVENT_AIM, seat, slot, tower->aim);
    }
    return refusal;
}

static Refusal vote(const VillageStep *step, int seat) {
    if (!step->world->waiting) {
        return REFUSAL_NO_WAIT;
    }
    Villager *player = &step->world->players[seat];
    player->voted = !player->voted;
    emit_here(step, EVENT_VOTE, seat, 0, player->voted);
    return REFUSAL_NONE;
}

Refusal building_press_b(const VillageStep *step, int seat) {
    const Villager *player = &step->world->players[seat];
    if (player->picking == PICKER_TOWERS) {
        return set_picker(step, seat, PICKER_CLOSED);
    }
    if (village_tile_kind(step->level, player->tile) == TILE_VILLAGE) {
        return vote(step, seat);
    }
    return upgrade(step, seat);
}

Refusal building_press_c(const VillageStep *step, int seat) {
    Villager *player = &step->world->players[seat];
    if (player->picking) {
        return set_picker(step, seat, PICKER_CLOSED);
    }
    int slot;
    Refusal refusal = find_own_tower(step->world, seat, &slot);
    if (refusal == REFUSAL_NO_TOWER) {
        player->hurries = !player->hurries;
        emit_here(step, EVENT_HURRY, seat, player->hurries, player->hurries);
        return REFUSAL_NONE;
    }
    if (refusal == REFUSAL_NONE) {
        int32_t price = village_sale_price(step->level, &step->world->towers[slot]);
        villager_pocket(player, price);
        step->world->towers[slot].level = 0;
        emit_here(step, EVENT_SELL, seat, slot, price);
    }
    return refusal;
}
