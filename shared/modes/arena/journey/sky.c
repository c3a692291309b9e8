/* What a stage sends. When it comes follows from the clock alone. Only a cue that is aimed looks at
 * a player, and its rock is announced for longer than a network's delay, as a called boulder is. */
#include "shared/modes/arena/journey/step.h"
#include "shared/rules/random.h"

enum {
    OFFSTAGE = 8 * SUBPIXELS,
    LOB_FROM_Y = 130 * SUBPIXELS,
    LOB_TICKS = 75,
    LOB_GRAVITY = 6,
    BIRD_Y = 84 * SUBPIXELS,
    NUMBERS_A_CUE = 1 << 16, /* more than one can send in a stage */
};

/* One thing that a cue sends. */
typedef struct {
    const StageCue *cue;
    int32_t number; /* of its row: no other row of any cue has it */
    int32_t place;  /* in that row */
} Sending;

static int32_t roll(const StageStep *step, Sending sending, int32_t choices) {
    uint32_t bits = random_bits((uint32_t)step->world->arena.seed, 0, (uint32_t)sending.number);
    return random_between(bits, 0, choices - 1);
}

/* Two players are aimed at by turns. */
static Vector aim(const StageStep *step, Sending sending) {
    const ArenaWorld *world = &step->world->arena;
    const Guarded *guarded = &step->stage->guarded;
    Vector at = {sending.cue->x * SUBPIXELS, GROUND_Y};
    if (sending.cue->aim == AIM_ANYWHERE) {
        at.x = rain_spread_x(world, sending.number);
    } else if (sending.cue->aim == AIM_GUARDED) {
        at.x = guarded->xs[roll(step, sending, guarded->count)] * SUBPIXELS;
    } else if (sending.cue->aim == AIM_PLAYER) {
        int seat = (sending.number + sending.place) % SEAT_COUNT;
        at = caveman_position(
            &world->cavemen[caveman_is_active(&world->cavemen[seat]) ? seat : 1 - seat]);
        at.y = terrain_below(&step->arena.terrain, at, FOOT_REACH, world->tick).y;
    }
    at.x += sending.place * sending.cue->step * SUBPIXELS;
    return at;
}

/* Which way it goes, if it comes from a side or from the beast. */
static int32_t heading(const StageStep *step, Sending sending) {
    switch (sending.cue->from) {
    case FROM_LEFT:
        return 1;
    case FROM_RIGHT:
        return -1;
    case FROM_BEAST:
        return beast_pose(&step->stage->beast, step->ticks).facing;
    default:
        return 2 * roll(step, sending, 2) - 1;
    }
}

/* Rocks of one tick need ids that differ, and are none of a shard's. */
static RockSource free_source(const ArenaWorld *world) {
    int source = SOURCE_VOLLEY;
    for (const Rock *rock = world->rocks; rock < world->rocks + ROCK_CAPACITY; rock++) {
        source += rock->kind != ROCK_NONE && rock->id / ROCK_SOURCE_COUNT == world->tick;
    }
    return (RockSource)min_int(source, ROCK_SOURCE_COUNT - 1);
}

/* From anywhere but the sky a boulder is rolled, and the other rocks are lobbed. */
static void send_rock(const StageStep *step, Sending sending, RockKind kind, Vector to) {
    const StageCue *cue = sending.cue;
    RockSource source = free_source(&step->world->arena);
    if (cue->from == FROM_SKY) {
        rain_send_rock(&step->arena, kind, to.x, 0, source);
        return;
    }
    int32_t direction = heading(step, sending);
    Vector from = {direction > 0 ? -OFFSTAGE : ARENA_WIDTH + OFFSTAGE, LOB_FROM_Y};
    if (cue->from == FROM_BEAST) {
        from = beast_pose(&step->stage->beast, step->ticks + WARNING_TICKS).mouth;
    }
    int32_t start = step->arena.tick + WARNING_TICKS;
    int32_t gravity =
        clamp_int(LOB_GRAVITY * cue->speed * cue->speed / (100 * 100), 1, MOTION_MAX_GRAVITY);
    Rock rock = {.kind = (int32_t)kind};
    rock.motion = kind == ROCK_BOULDER
                      ? motion_start(start, (Vector){from.x, GROUND_Y},
                                     (Vector){direction * ROLL_SPEED * cue->speed / 100, 0}, 0)
                      : motion_lob(from, to, start, LOB_TICKS * 100 / cue->speed, gravity);
    rain_announce(&step->arena, rock, (int)source);
}

static void send_bird(const StageStep *step, Sending sending) {
    Bird *bird = &step->world->arena.bird;
    int32_t direction = heading(step, sending);
    Vector at = {ARENA_WIDTH / 2 - direction * (ARENA_WIDTH + BIRD_WIDTH * SUBPIXELS) / 2, BIRD_Y};
    Vector speed = {direction * BIRD_SPEED * sending.cue->speed / 100, 0};
    if (!bird->flying) {
        *bird = (Bird){.flying = true, .motion = motion_start(step->arena.tick, at, speed, 0)};
    }
}

/* A stampede tramples one seat, so a wild herd is one for each. */
static void send_herd(const StageStep *step, Sending sending) {
    Stampede *stampedes = step->world->arena.stampedes;
    if (!stampedes[0].direction) {
        stampedes[0] = stampedes[1] =
            (Stampede){heading(step, sending), step->arena.tick + STAMPEDE_WARNING_TICKS};
    }
}

static void send(const StageStep *step, Sending sending) {
    int what = (int)sending.cue->send;
    Vector to = aim(step, sending);
    if (what == SEND_HERD) {
        send_herd(step, sending);
    } else if (what == SEND_BIRD) {
        send_bird(step, sending);
    } else if (to.x < 0 || to.x > ARENA_WIDTH) {
        return;
    } else if (what >= SEND_STONE) {
        items_drop(&step->arena, (ItemKind)(ITEM_STONE + what - SEND_STONE),
                   (Vector){to.x, ARENA_TOP * SUBPIXELS});
    } else {
        send_rock(step, sending, (RockKind)(ROCK_PEBBLE + what), to);
    }
}

static void follow(const StageStep *step, const StageCue *cue, int cue_number) {
    int32_t since = step->ticks - 1 - cue->at; /* a stage's first tick is 1 */
    if (since < 0) {
        return;
    }
    int32_t row = cue->every ? since / cue->every : 0;
    int32_t beat = since - row * cue->every;
    bool in_time = !cue->until || cue->at + row * cue->every < cue->until;
    if (beat % cue->pause == 0 && beat / cue->pause < cue->count && in_time &&
        (!cue->angry || journey_is_angry(step->world, step->stage))) {
        send(step, (Sending){cue, cue_number * NUMBERS_A_CUE + row, beat / cue->pause});
    }
}

/* The next fruit comes once the last is eaten, and the same one again if that has rotted. */
static void lay_trail(const StageStep *step) {
    const ArenaWorld *world = &step->world->arena;
    bool about = world->pup_carrying == ITEM_FRUIT;
    for (const Item *item = world->items; item < world->items + ITEM_CAPACITY; item++) {
        about |= item->kind == ITEM_FRUIT;
    }
    if (!about) {
        Vector at =
            step->stage
                ->trail[journey_measure(step->world, MEASURE_FRUIT) % step->stage->trail_count];
        items_drop(&step->arena, ITEM_FRUIT,
                   (Vector){at.x * SUBPIXELS, (at.y - ITEM_SIZE) * SUBPIXELS});
    }
}

void sky_step(const StageStep *step) {
    const Stage *stage = step->stage;
    for (int i = 0; i < stage->cue_count; i++) {
        follow(step, &stage->cues[i], i);
    }
    for (int i = 0; i < stage->beast.move_count; i++) {
        if (stage->beast.moves[i].has_cue) {
            follow(step, &stage->beast.moves[i].cue, STAGE_CUES_MAX + i);
        }
    }
    if (stage->trail_count > 0) {
        lay_trail(step);
    }
}
