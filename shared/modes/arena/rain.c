/* What the sky sends. All of it follows from the seed, the round and the round's clock, so nothing
 * that a player does, and no wrong guess about him, changes which rocks come. */
#include "shared/modes/arena/step.h"
#include "shared/rules/random.h"

typedef enum {
    STREAM_KIND,
    STREAM_STRIDE,
    STREAM_FIRST_STRIP,
    STREAM_PLACE,
    STREAM_DELAY,
    STREAM_VOLLEY,
    STREAM_FRUIT,
    STREAM_BIRD,
    STREAM_BIRD_HEIGHT,
    STREAM_STONE,
    STREAM_COUNT
} RandomStream;

/* Rocks a minute. */
enum {
    FIRST_RATE = 95,
    RATE_BEFORE_ERUPTION = 235,
    ERUPTION_RATE = 400,
    LAST_RATE = 600,
    WAVE_RATE = 60,
    RATE_PER_WAVE = 20,
    GENTLE_PERCENT = 55,
    GIANT_PERCENT = 70,
};

enum {
    EDGE = 4,         /* pixels that a rock's centre keeps from the sides */
    STRIP_COUNT = 16, /* a power of two, so that any odd stride visits them all */
    STRIP_WIDTH = 21,
    GENTLE_WARNING_TICKS = 60,
    CALL_WARNING_TICKS = 40,
    CALL_SPEED = 200,
    LAVA_BOMB_DRIFT = 80,
    VOLLEY_PERIOD = 16 * TICKS_PER_SECOND,
    VOLLEY_START = 11 * TICKS_PER_SECOND,
    VOLLEY_ROCKS = 6,
    VOLLEY_GAP_TICKS = 7,
    VOLLEY_GAP = 19, /* pixels: room to stand between two, and brush both */
    FRUIT_PERIOD = 4 * TICKS_PER_SECOND,
    BIRD_PERIOD = 13 * TICKS_PER_SECOND,
    BIRD_START = 5 * TICKS_PER_SECOND,
    GIFT_FIRST_TICK = 120, /* of the bird's flight: it lets go well clear of the walls */
    GIFT_LAST_TICK = 380,
    PEBBLES_PER_STONE = 4,
    LOBBY_STONE_PERIOD = 3 * TICKS_PER_SECOND,
};

static const struct {
    int32_t speed, gravity;
} falls[ROCK_KIND_COUNT] = {
    [ROCK_PEBBLE] = {120, 3},
    [ROCK_BOULDER] = {50, 3},
    [ROCK_SPLITTER] = {80, 3},
    [ROCK_LAVA_BOMB] = {0, 5},
};

static int32_t roll(const ArenaWorld *world, RandomStream stream, int32_t counter, int32_t low,
                    int32_t high) {
    uint32_t own_stream = (uint32_t)world->round * STREAM_COUNT + stream;
    return random_between(random_bits((uint32_t)world->seed / 2, own_stream, (uint32_t)counter),
                          low, high);
}

/* The middle of the pixel that is `offset` from the middle of the arena. */
static int32_t column(const ArenaWorld *world, int32_t offset) {
    return ARENA_WIDTH / 2 + arena_mirror(world) * (offset * SUBPIXELS + SUBPIXELS / 2);
}

/* A place across the arena that keeps `margin` pixels from the sides. */
static int32_t roll_x(const ArenaWorld *world, RandomStream stream, int32_t counter,
                      int32_t margin) {
    int32_t reach = SCREEN_WIDTH / 2 - margin;
    return column(world, roll(world, stream, counter, -reach, reach - 1));
}

/* Each run of STRIP_COUNT rocks visits every strip of the arena once, in an order of its own, so
 * that no spot is spared for long. The outer strips overhang, or the walls would get half. */
int32_t rain_spread_x(const ArenaWorld *world, int32_t number) {
    int32_t run = number / STRIP_COUNT;
    int32_t stride = 2 * roll(world, STREAM_STRIDE, run, 1, STRIP_COUNT / 2 - 2) + 1;
    int32_t first = roll(world, STREAM_FIRST_STRIP, run, 0, STRIP_COUNT - 1);
    int32_t strip = (first + stride * number) % STRIP_COUNT - STRIP_COUNT / 2;
    int32_t offset = strip * STRIP_WIDTH + roll(world, STREAM_PLACE, number, 0, STRIP_WIDTH - 1);
    int32_t reach = SCREEN_WIDTH / 2 - EDGE;
    return column(world, clamp_int(offset, -reach, reach - 1));
}

/* Twice the area under a rate that climbs evenly from `first` to `last` in `length` ticks. */
static int64_t ramp(int64_t ticks, int64_t length, int64_t first, int64_t last) {
    ticks = clamp_int64(ticks, 0, length);
    return 2 * first * ticks + (last - first) * ticks * ticks / length;
}

/* How many rocks have been announced when the round is `ticks` old. */
static int32_t rocks_due(const ArenaStep *step, int32_t ticks) {
    const ArenaWorld *world = step->world;
    int32_t wave_rate = WAVE_RATE + RATE_PER_WAVE * world->round;
    int64_t area = world->survival
                       ? ramp(ticks, WAVE_TICKS, wave_rate, wave_rate + RATE_PER_WAVE)
                       : ramp(ticks, ERUPTION_TICK, FIRST_RATE, RATE_BEFORE_ERUPTION) +
                             ramp(ticks - ERUPTION_TICK, ROUND_MAX_TICKS - ERUPTION_TICK,
                                  ERUPTION_RATE, LAST_RATE);
    int64_t scaled = area * step->level->rain / 100;
    scaled = scaled * (world->gentle ? GENTLE_PERCENT : 100) / 100;
    scaled = scaled * (world->twist == TWIST_GIANT ? GIANT_PERCENT : 100) / 100;
    return (int32_t)(scaled / (INT64_C(2) * 60 * TICKS_PER_SECOND));
}

static RockKind roll_kind(const ArenaStep *step, int32_t number) {
    const int32_t *mix = step->level->rock_mix;
    int32_t total = 0;
    for (int kind = 0; kind < ROCK_KIND_COUNT; kind++) {
        total += mix[kind];
    }
    int32_t pick = roll(step->world, STREAM_KIND, number, 0, total - 1);
    int kind = 0;
    while (pick >= mix[kind]) {
        pick -= mix[kind++];
    }
    /* Survival brings in one kind a wave: boulders, then splitters, then lava bombs. */
    bool too_soon = step->world->survival && kind > ROCK_PEBBLE + step->world->round;
    return too_soon && mix[ROCK_PEBBLE] > 0 ? ROCK_PEBBLE : (RockKind)kind;
}

bool rain_announce(const ArenaStep *step, Rock rock, int source) {
    rock.id = step->tick * ROCK_SOURCE_COUNT + source;
    if (!hazards_add_rock(step->world, rock)) {
        return false;
    }
    step_report(step, EVENT_WARNING, rock.caller - 1, rock.id,
                (Vector){rock.motion.x, rock.motion.y}, rock.kind);
    return true;
}

void rain_send_rock(const ArenaStep *step, RockKind kind, int32_t x, int32_t delay,
                    RockSource source) {
    bool gentle = step->world->gentle;
    int32_t start = step->tick + (gentle ? GENTLE_WARNING_TICKS : WARNING_TICKS) + delay;
    Vector speed = {0, gentle ? falls[kind].speed / 2 : falls[kind].speed};
    Rock rock = {.kind = (int32_t)kind,
                 .motion = motion_start(start, (Vector){x, ARENA_TOP * SUBPIXELS}, speed,
                                        falls[kind].gravity - gentle)};
    /* A lava bomb is lobbed from nearer the middle, and the wind slants the rest. */
    int32_t slant = kind == ROCK_LAVA_BOMB ? sign_int(x - ARENA_WIDTH / 2) * LAVA_BOMB_DRIFT
                                           : terrain_wind(&step->terrain, start);
    if (slant != 0) {
        static const ArenaLevel bare = {0};
        int32_t flight = rock_landing(&rock, &(Terrain){.level = &bare}, start).tick - start;
        /* Its mark must be on the screen. */
        rock.motion.vx = clamp_int(slant, (x - ARENA_WIDTH) / flight, x / flight);
        rock.motion.x -= rock.motion.vx * flight;
    }
    rain_announce(step, rock, (int)source);
}

/* A row of pebbles that drums across part of the arena. */
static void send_volley(const ArenaStep *step, int32_t ticks) {
    int32_t beat = ticks % VOLLEY_PERIOD - VOLLEY_START;
    int32_t index = beat / VOLLEY_GAP_TICKS;
    if (beat < 0 || beat % VOLLEY_GAP_TICKS != 0 || index >= VOLLEY_ROCKS) {
        return;
    }
    int32_t first = roll_x(step->world, STREAM_VOLLEY, ticks / VOLLEY_PERIOD, EDGE);
    int32_t spacing = (VOLLEY_GAP + step->rock_masks[ROCK_PEBBLE].width) * SUBPIXELS;
    int32_t x = first + sign_int(ARENA_WIDTH / 2 - first) * index * spacing;
    if (x > 0 && x < ARENA_WIDTH) {
        rain_send_rock(step, ROCK_PEBBLE, x, 0, SOURCE_VOLLEY);
    }
}

/* Fruit falls in the open, with a pebble close behind it. */
static void send_fruit(const ArenaStep *step, int32_t ticks) {
    int32_t x = roll_x(step->world, STREAM_FRUIT, ticks, 16);
    items_drop(step, ITEM_FRUIT, (Vector){x, ARENA_TOP * SUBPIXELS});
    rain_send_rock(step, ROCK_PEBBLE, x, 0, SOURCE_FRUIT);
}

static void send_bird(const ArenaStep *step, int32_t ticks) {
    ArenaWorld *world = step->world;
    int32_t direction = arena_mirror(world) * (2 * roll(world, STREAM_BIRD, ticks, 0, 1) - 1);
    Vector at = {ARENA_WIDTH / 2 - direction * (ARENA_WIDTH / 2 + BIRD_WIDTH / 2 * SUBPIXELS),
                 roll(world, STREAM_BIRD_HEIGHT, ticks, 56, 84) * SUBPIXELS};
    world->bird =
        (Bird){.flying = true,
               .motion = motion_start(step->tick, at, (Vector){direction * BIRD_SPEED, 0}, 0)};
    if (world->duel && world->phase == PHASE_PLAYING) {
        int32_t last = world->survival ? ITEM_GREAT_CLUB : ITEM_HORN; /* a horn needs a rival */
        world->bird.gift = roll(world, STREAM_BIRD, ticks + 1, ITEM_SHELL, last);
        world->bird.drop_tick =
            step->tick + roll(world, STREAM_BIRD, ticks + 2, GIFT_FIRST_TICK, GIFT_LAST_TICK);
    }
}

void rain_step(const ArenaStep *step) {
    ArenaWorld *world = step->world;
    int32_t ticks = step->tick - world->round_tick;
    if (ticks % BIRD_PERIOD == BIRD_START) {
        send_bird(step, ticks);
    }
    if (world->phase == PHASE_LOBBY) {
        if (ticks % LOBBY_STONE_PERIOD == 0) {
            int32_t x = roll_x(world, STREAM_STONE, ticks, 16);
            items_drop(step, ITEM_STONE, (Vector){x, ARENA_TOP * SUBPIXELS});
        }
        return;
    }
    if (arena_is_breather(world)) {
        return;
    }
    int32_t number = rocks_due(step, ticks);
    if (number > rocks_due(step, ticks - 1)) {
        rain_send_rock(step, roll_kind(step, number), rain_spread_x(world, number),
                       roll(world, STREAM_DELAY, number, 0, 15), SOURCE_RAIN);
    }
    if (!world->gentle) {
        send_volley(step, ticks);
    }
    if (ticks % FRUIT_PERIOD == FRUIT_PERIOD / 2) {
        send_fruit(step, ticks);
    }
}

bool rain_call_boulder(const ArenaStep *step, int seat) {
    Vector above = {step->world->cavemen[1 - seat].x, ARENA_TOP * SUBPIXELS};
    Rock rock = {.kind = ROCK_BOULDER,
                 .motion = motion_start(step->tick + CALL_WARNING_TICKS, above,
                                        (Vector){0, CALL_SPEED}, falls[ROCK_BOULDER].gravity),
                 .caller = 1 + seat};
    return rain_announce(step, rock, SOURCE_CALL + seat);
}

bool rain_leaves_stone(const ArenaWorld *world, const Rock *pebble) {
    return roll(world, STREAM_STONE, pebble->id, 1, PEBBLES_PER_STONE) == 1;
}
