/* Each caveman throws stones at the nearest enemy, so where he stands matters in a wave. */
#include "shared/modes/village/step.h"

static void land(Combat *combat, int seat) {
    const VillageStep *step = combat->step;
    const TowerShot *stone = &step->world->players[seat].stone;
    /* His arm keeps up with the map's own waves, and no further. */
    int64_t percent =
        village_toughness(step->level, min_int(step->world->wave, step->level->wave_count));
    TowerLevel weapon = {
        .damage = (int32_t)min_int64(step->level->stones.damage * percent / 100, HEALTH_MAX)};
    village_emit(step, EVENT_SLING_IMPACT, seat, TOWER_CAPACITY + seat, village_shot_end(stone), 0);
    combat_land(combat, stone, seat, &weapon, true);
}

void villagers_throw(Combat *combat) {
    const VillageStep *step = combat->step;
    VillageWorld *world = step->world;
    const Stones *stones = &step->level->stones;
    for (int seat = 0; stones->damage && seat < SEAT_COUNT; seat++) {
        Villager *player = &world->players[seat];
        int32_t age = village_shot_age(&player->stone, village_time(world));
        if (age == STONE_FLIGHT_TICKS) {
            land(combat, seat);
        }
        if (!player->present || age < stones->reload.ticks || world->enemy_end == 0 ||
            world->phase == PHASE_ROUND_OVER) {
            continue;
        }
        int target =
            grid_choose_target(combat_grid(combat), player->tile, stones->range, true, AIM_NEAREST);
        if (target >= 0) {
            player->stone = combat_aim(step, target, STONE_FLIGHT_TICKS);
            village_emit(step, EVENT_STONE_THROWN, seat, 0, tile_centre(player->tile), 0);
        }
    }
}
