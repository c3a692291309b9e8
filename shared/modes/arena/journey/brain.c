/* The arena's bot, told what a stage asks of it. It knows no more of a beast than that it rears. */
#include "shared/modes/arena/bot/brain.h"

#include <stdlib.h>

#include "shared/modes/arena/journey/step.h"

/* How many pixels it would go for each. */
enum {
    WORTH_REFUGE = 2000,
    WORTH_GUARDING = 700,
    WORTH_GOAL = 560,
    WORTH_STRIKE = 350,
    WORTH_POST = 260,
    WORTH_NEAR_MISS = 130,
};

enum {
    GEYSER_ONLY_HEIGHT = 80 * SUBPIXELS,
    POST_GAP = 22 * SUBPIXELS, /* beside what it guards */
};

static bool asks_for(const Stage *stage, Measure measure) {
    return stage->goals[0].measure == measure || stage->goals[1].measure == measure ||
           stage->goals[2].measure == measure;
}

/* Of two places of one worth it takes the nearer. */
static void offer(Sight *sight, Vector place, int32_t worth) {
    Task *task = &sight->task;
    bool nearer = abs(place.x - sight->self.x) + 2 * abs(place.y - sight->self.y) <
                  abs(task->place.x - sight->self.x) + 2 * abs(task->place.y - sight->self.y);
    if (worth > task->place_worth || (worth == task->place_worth && nearer)) {
        task->place = place;
        task->place_worth = worth;
    }
}

static void offer_refuges(Sight *sight) {
    for (int i = 0; i < sight->level->ledge_count; i++) {
        const Ledge *ledge = &sight->level->ledges[i];
        int32_t middle = ledge_x_at(ledge, sight->tick) + ledge->width / 2;
        if (sight->tick >= sight->ledge_mend_ticks[i]) {
            offer(sight, (Vector){middle * SUBPIXELS, ledge->y * SUBPIXELS}, WORTH_REFUGE);
        }
    }
}

/* What is too high to climb to, it waits for on the geyser nearest to it. */
static void offer_fruit(Sight *sight, const Item *fruit) {
    Vector place = {fruit->x, fruit->y};
    if (sight->self.y - fruit->y >= GEYSER_ONLY_HEIGHT) {
        int32_t nearest = INT32_MAX;
        for (int i = 0; i < sight->level->geyser_count; i++) {
            int32_t x = sight->level->geysers[i].x * SUBPIXELS;
            if (abs(x - fruit->x) < nearest) {
                nearest = abs(x - fruit->x);
                place = (Vector){x, GROUND_Y};
            }
        }
    }
    offer(sight, place, WORTH_GOAL);
}

/* A boulder must be met before it gets there, so the bot first runs to that side. */
static void guard_from_boulder(Sight *sight, const Guarded *guarded, int index) {
    int32_t side = -sign_int(sight->rocks[index].motion.vx);
    int32_t edge = -ARENA_WIDTH;
    for (int i = 0; i < guarded->count; i++) {
        edge = max_int(edge, guarded->xs[i] * SUBPIXELS * side);
    }
    bool in_place = sight->self.x * side >= edge;
    sight->task.strike_worths[index] = in_place ? WORTH_GUARDING : -WORTH_GUARDING;
    offer(sight, (Vector){(edge + POST_GAP) * side, GROUND_Y}, WORTH_GOAL);
}

static void guard(Sight *sight, const Guarded *guarded) {
    Terrain terrain = sight_terrain(sight);
    int32_t middle = (guarded->xs[0] + guarded->xs[guarded->count - 1]) * SUBPIXELS / 2;
    offer(sight, (Vector){middle + (sight->seat ? POST_GAP : -POST_GAP), GROUND_Y}, WORTH_POST);
    for (int index = 0; index < sight->rock_count; index++) {
        if (rock_is_rolling(&sight->rocks[index])) {
            guard_from_boulder(sight, guarded, index);
            continue;
        }
        int32_t x = rock_landing(&sight->rocks[index], &terrain, sight->tick).at.x;
        for (int i = 0; i < guarded->count; i++) {
            if (abs(x - guarded->xs[i] * SUBPIXELS) < guarded_size(guarded->kind).x * SUBPIXELS) {
                sight->task.strike_worths[index] = WORTH_GUARDING;
            }
        }
    }
}

static void set_task(Sight *sight, const Stage *stage, int32_t reaction_ticks) {
    Task *task = &sight->task;
    sight->pup_is_busy |= !stage->pup_fetches;
    task->alone = !caveman_is_active(&sight->other);
    task->hunts_birds = asks_for(stage, MEASURE_BIRDS);
    if (asks_for(stage, MEASURE_NEAR_MISSES) || asks_for(stage, MEASURE_STREAK)) {
        task->near_miss_worth = WORTH_NEAR_MISS;
    }
    bool strikes = stage->has_nest || stage_has_beast(stage) || asks_for(stage, MEASURE_STRIKES);
    for (int i = 0; i < sight->rock_count; i++) {
        task->strike_worths[i] = strikes ? WORTH_STRIKE : 0;
    }
    if (stage->guarded.count > 0) {
        guard(sight, &stage->guarded);
    }
    for (const Item *item = sight->items; item < sight->items + sight->item_count; item++) {
        if (item->kind == ITEM_FRUIT && stage->goals[0].measure == MEASURE_FRUIT &&
            !stage->pup_fetches && sight->tick - item->tick >= reaction_ticks) {
            offer_fruit(sight, item);
        }
    }
    if (stage_has_beast(stage)) {
        BeastPose beast = beast_pose(&stage->beast, sight->tick - sight->round_tick);
        if (beast.move == MOVE_CHARGE || (beast.move == MOVE_REAR && beast.age >= reaction_ticks)) {
            offer_refuges(sight);
        }
    }
}

static void start(void *brain, Skill skill, uint32_t seed) {
    arena_brain_kind.start(brain, skill, seed);
}

static Input think(void *any_brain, const View *view) {
    ArenaBrain *brain = any_brain;
    const Stage *stage = stage_level(view->level);
    Sight sight;
    sight_take(&sight, view->current, &stage->arena, view->seat);
    set_task(&sight, stage, brain->personality.limits.reaction_ticks);
    return arena_brain_think(brain, &sight);
}

const BrainKind journey_brain_kind = {sizeof(ArenaBrain), start, think};
