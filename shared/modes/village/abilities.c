/* Enemies that heal, shield and split. None of these keeps anything in the world, so a crowd costs
 * no more to send for having them. */
#include "shared/modes/village/route.h"
#include "shared/modes/village/step.h"

enum {
    BROOD_GAP = 7 * SUBPIXELS /* between the young of one that splits */
};

static void heal_around(Combat *combat, int healer, const EnemyKind *own) {
    const VillageStep *step = combat->step;
    VillageWorld *world = step->world;
    const Grid *grid = combat_grid(combat);
    int64_t amount = own->heals * village_toughness(step->level, world->wave) / 100;
    uint16_t slots[ENEMY_CAPACITY];
    int count = grid_gather(grid, grid->positions[healer], own->aura * SUBPIXELS, true, slots);
    bool helped = false;
    for (int i = 0; i < count; i++) {
        Enemy *enemy = &world->enemies[slots[i]];
        int32_t full =
            village_full_health(world, step->level, village_enemy_kind(step->level, enemy->kind));
        if (slots[i] != healer && enemy->health < full) {
            enemy->health = (int32_t)min_int64(enemy->health + amount, full);
            helped = true;
        }
    }
    if (helped) {
        village_emit(step, EVENT_HEALED, NO_SEAT, healer, grid->positions[healer], own->aura);
    }
}

/* Each has its own tick of the second, so that the work is spread. */
void abilities_heal(Combat *combat) {
    const VillageWorld *world = combat->step->world;
    for (int slot = village_time(world) % TICKS_PER_SECOND; slot < world->enemy_end;
         slot += TICKS_PER_SECOND) {
        const EnemyKind *kind = village_enemy_kind(combat->step->level, world->enemies[slot].kind);
        if (world->enemies[slot].health && kind->heals) {
            heal_around(combat, slot, kind);
        }
    }
}

int32_t abilities_shield(const Grid *grid, int slot) {
    int32_t best = 0;
    for (int i = 0; i < grid->bearer_count && best < grid->best_shield; i++) {
        int bearer = grid->bearers[i];
        const Enemy *enemy = &grid->world->enemies[bearer];
        const EnemyKind *kind = village_enemy_kind(grid->level, enemy->kind);
        if (bearer != slot && enemy->health &&
            is_within(grid->positions[slot], grid->positions[bearer], kind->aura * SUBPIXELS)) {
            best = max_int(best, kind->shields);
        }
    }
    return best;
}

static void leave_young(const VillageStep *step, const Enemy *parent) {
    const VillageWorld *world = step->world;
    const EnemyKind *kind = village_enemy_kind(step->level, parent->kind);
    Enemy young = {.kind = kind->splits_into, .path = parent->path};
    /* The same share of the way, in case one walks and the other flies. */
    int32_t distance =
        (int32_t)((int64_t)village_enemy_distance(world, step->level, parent, village_time(world)) *
                  village_enemy_route(step->level, &young)->length /
                  village_enemy_route(step->level, parent)->length);
    for (int i = 0; i < kind->splits; i++) {
        enemies_place(step, young.kind, young.path, max_int(distance - i * BROOD_GAP, 0));
    }
}

void abilities_split(const Combat *combat) {
    Enemy parents[ENEMY_CAPACITY]; /* copies, since the young take their slots */
    for (int i = 0; i < combat->splitter_count; i++) {
        int slot = combat->splitters[i];
        parents[i] = combat->step->world->enemies[slot];
        village_emit(combat->step, EVENT_SPLIT, NO_SEAT, slot, combat->grid.positions[slot], 0);
    }
    for (int i = 0; i < combat->splitter_count; i++) {
        leave_young(combat->step, &parents[i]);
    }
}
