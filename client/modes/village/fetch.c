/* The cavemen's stones, the coins that those shake loose, and the pup that fetches them. */
#include "client/draw/ui.h"
#include "client/modes/village/drawing.h"

enum {
    FEET = 4,
    HAND_HEIGHT = 4,
    ARC_HEIGHT = 8,
};

void fetch_draw_stones(const VillageDrawing *drawing) {
    for (int seat = 0; seat < SEAT_COUNT && !drawing->finished; seat++) {
        const TowerShot *stone = &drawing->now->players[seat].stone;
        int32_t age = village_shot_age(stone, drawing->time);
        if (age < 0 || age >= STONE_FLIGHT_TICKS) {
            continue;
        }
        float part = (village_drawing_age(drawing, stone->tick) + 1) / STONE_FLIGHT_TICKS;
        Spot from = village_drawing_villager(drawing, seat);
        int height = HAND_HEIGHT + (int)(4 * ARC_HEIGHT * part * (1 - part));
        art_stand(drawing->canvas, drawing->art, "village_shot",
                  from.x + (int)((float)(stone->x - from.x) * part),
                  from.y + (int)((float)(stone->y - from.y) * part) - height + 3,
                  (PictureStyle){.dye = PALETTE[palette_seat_color(seat)]});
    }
}

void fetch_draw_pup(const VillageDrawing *drawing) {
    const VillageWorld *world = drawing->now;
    const VillagePup *pup = &world->pup;
    for (const Coin *coin = world->coins; coin < world->coins + COIN_CAPACITY; coin++) {
        if (coin->lying) {
            art_stand(drawing->canvas, drawing->art, "shell_coin", coin->x, coin->y + FEET,
                      (PictureStyle){.frame = village_drawing_beat(drawing, 6)});
        }
    }
    Spot at = ground_spot(painter_mix(
        village_pup_position(drawing->level, &drawing->before->pup, village_time(drawing->before)),
        village_pup_position(drawing->level, pup, drawing->time), drawing->blend));
    bool runs = pup->tick && drawing->time <= village_pup_arrival(pup) && !drawing->finished;
    bool faces_left = !runs || pup->to_x < pup->from_x;
    PupLook resting = world->waiting ? PUP_LOOK_SLEEP : PUP_LOOK_PERK;
    ui_pup(drawing->canvas, drawing->art, runs ? PUP_LOOK_RUN : resting, at.x, at.y + FEET,
           faces_left, drawing->state->seconds);
    if (pup->errand == PUP_CARRIES) {
        art_stand(drawing->canvas, drawing->art, "shell_coin", at.x + (faces_left ? -9 : 9),
                  at.y + 2, (PictureStyle){0});
    }
}
