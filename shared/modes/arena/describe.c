/* The arena's keys of a WORLD object. */
#include "shared/rules/describe.h"
#include "shared/modes/arena/step.h"

static const char *const pose_names[POSE_COUNT] = {
    "idle",    "run",   "jump",  "fall",   "throw_forward", "throw_up", "dig",
    "hidden",  "hurt",  "dazed", "call",   "taunt",         "out",      "cheer",
    "wind_up", "swing", "miss",  "strike", "totter",        "shoved"};

static const char *const item_names[ITEM_KIND_COUNT] = {NULL,    "stone",   "fruit",      "meat",
                                                        "shell", "feather", "great_club", "horn"};

/* `number` is 1 + a seat, or 0 for null. */
static void set_seat(json_t *object, const char *key, int32_t number) {
    json_object_set_new(object, key, number ? json_integer(number - 1) : json_null());
}

static void set_ticks_left(json_t *object, const char *key, const ArenaWorld *world,
                           int32_t until) {
    set_int(object, key, max_int(until - world->tick, 0));
}

static void set_box(json_t *object, Vector at, Vector speed, int32_t width, int32_t height) {
    set_vector(object, "x", "y", at);
    set_vector(object, "vx", "vy", speed);
    set_int(object, "w", width);
    set_int(object, "h", height);
}

static void set_flight(json_t *object, const Motion *motion, int32_t tick, int32_t width,
                       int32_t height) {
    set_box(object, motion_position(motion, tick), motion_speed(motion, tick), width, height);
    json_object_set_new(object, "ay", report_pixels(motion->gravity));
}

static void describe_player(const ArenaWorld *world, int seat, json_t *entry) {
    const Caveman *caveman = &world->cavemen[seat];
    set_box(entry, caveman_position(caveman), (Vector){caveman->vx, caveman->vy},
            BODY_WIDTH / SUBPIXELS, BODY_HEIGHT / SUBPIXELS);
    set_int(entry, "hearts", caveman->hearts);
    set_int(entry, "score", caveman->score);
    set_int(entry, "wins", caveman->wins);
    set_int(entry, "max_hearts", caveman->max_hearts);
    set_int(entry, "facing", caveman->facing);
    set_name(entry, "pose", pose_names[arena_posture(world, seat).pose]);
    set_bool(entry, "grounded", caveman->footing == FOOTING_STANDING);
    set_int(entry, "stones", caveman->stones);
    set_int(entry, "meter", caveman->meter);
    set_int(entry, "streak", world->tick < caveman->streak_until ? caveman->streak : 0);
    set_ticks_left(entry, "safe_ticks", world, caveman->safe_until);
    set_ticks_left(entry, "daze_immune_ticks", world, caveman->daze_immune_until);
    set_ticks_left(entry, "dig_wait_ticks", world, caveman->dig_ready_tick);
    set_ticks_left(entry, "revive_ticks", world,
                   caveman->revive_tick ? caveman->revive_tick + REVIVE_TICKS : 0);
    set_int(entry, "look", arena_look(world, seat));
    set_int(entry, "pose_ticks", arena_posture(world, seat).ticks);
    set_int(entry, "totter", caveman->shove_direction);
    set_ticks_left(entry, "totter_ticks", world,
                   caveman->shove_direction ? caveman->shove_tick : 0);
    set_bool(entry, "shell", caveman->shell);
    set_ticks_left(entry, "feather_ticks", world, caveman->feather_until);
    set_ticks_left(entry, "great_club_ticks", world, caveman->great_club_until);
}

static void describe_rocks(const ArenaWorld *world, const ArenaLevel *level, json_t *object) {
    json_t *rocks = add_list(object, "rocks");
    json_t *warnings = add_list(object, "warnings");
    for (int i = 0; i < ROCK_CAPACITY; i++) {
        const Rock *rock = &world->rocks[i];
        if (rock->kind == ROCK_NONE) {
            continue;
        }
        bool warning = rock_is_warning(rock, world->tick);
        json_t *entry = add_entry(warning ? warnings : rocks);
        set_int(entry, "id", rock->id);
        set_name(entry, "kind", rock_kind_name((RockKind)rock->kind));
        if (warning) {
            json_object_set_new(entry, "x", report_pixels(rock->motion.x));
            set_ticks_left(entry, "ticks", world, rock->motion.tick);
        } else {
            const Mask *mask = &rock_masks(level, world->twist)[rock->kind];
            set_flight(entry, &rock->motion, world->tick, mask->width, mask->height);
            set_int(entry, "rally", rock->rally);
            set_ticks_left(entry, "hang_ticks", world, rock->motion.tick);
            set_ticks_left(entry, "harmless_ticks", world,
                           rock->striker ? rock->struck_tick + HARMLESS_TICKS : 0);
        }
        set_vector(entry, "land_x", "land_y", arena_rock_landing(world, level, rock).at);
        set_seat(entry, "caller", rock->caller);
        set_seat(entry, "owner", 1 + rock_owner(rock));
    }
}

static void describe_terrain(const ArenaWorld *world, const ArenaLevel *level, json_t *object) {
    json_t *whole = add_list(object, "ledges");
    json_t *broken = add_list(object, "broken_ledges");
    for (int i = 0; i < level->ledge_count; i++) {
        const Ledge *ledge = &level->ledges[i];
        int32_t left = ledge_x_at(ledge, world->tick);
        bool is_broken = arena_ledge_is_broken(world, i);
        json_t *entry = add_entry(is_broken ? broken : whole);
        /* Its bottom centre, like every other thing's. */
        set_vector(entry, "x", "y",
                   (Vector){(2 * left + ledge->width) * (SUBPIXELS / 2),
                            (ledge->y + LEDGE_HEIGHT) * SUBPIXELS});
        set_int(entry, "w", ledge->width);
        set_int(entry, "h", LEDGE_HEIGHT);
        int32_t way = world->tick % DRIFT_PERIOD < DRIFT_PERIOD / 2 ? 1 : -1;
        json_object_set_new(entry, "vx",
                            report_pixels(way * ledge->drift * SUBPIXELS / (DRIFT_PERIOD / 2)));
        if (is_broken) {
            set_ticks_left(entry, "ticks", world, world->ledge_mend_ticks[i]);
        }
    }
    const PatchList *lists[] = {&level->soft, &level->sticky};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        json_t *list = add_list(object, i == 0 ? "soft" : "sticky");
        for (int j = 0; j < lists[i]->count; j++) {
            const Patch *patch = &lists[i]->items[j];
            json_t *entry = add_entry(list);
            set_vector(entry, "x", "y",
                       (Vector){(2 * patch->x + patch->width) * (SUBPIXELS / 2), GROUND_Y});
            set_int(entry, "w", patch->width);
        }
    }
    set_int(object, "grip", level->grip);
}

static void describe_things(const ArenaWorld *world, const ArenaMasks *masks, json_t *object) {
    json_t *fires = add_list(object, "fires");
    for (const Fire *fire = world->fires; fire < world->fires + FIRE_CAPACITY; fire++) {
        if (fire_is_burning(fire, world->tick)) {
            json_t *entry = add_entry(fires);
            set_box(entry, (Vector){fire->x, fire->y}, (Vector){0, 0}, masks->fire.width,
                    masks->fire.height);
            set_ticks_left(entry, "ticks", world, fire->until);
        }
    }
    json_t *stones = add_list(object, "stones");
    for (const Stone *stone = world->stones; stone < world->stones + STONE_CAPACITY; stone++) {
        if (stone->thrower) {
            json_t *entry = add_entry(stones);
            set_flight(entry, &stone->motion, world->tick, masks->stone.width, masks->stone.height);
            set_seat(entry, "thrower", stone->thrower);
        }
    }
    json_t *birds = add_list(object, "birds");
    if (world->bird.flying) {
        json_t *entry = add_entry(birds);
        set_flight(entry, &world->bird.motion, world->tick, BIRD_WIDTH, BIRD_HEIGHT);
        set_name(entry, "gift", item_names[world->bird.gift]);
    }
    json_t *items = add_list(object, "items");
    for (const Item *item = world->items; item < world->items + ITEM_CAPACITY; item++) {
        if (item->kind != ITEM_NONE) {
            json_t *entry = add_entry(items);
            Vector at = item_position(item, world->tick);
            Vector speed = {0, at.y - item_position(item, world->tick - 1).y};
            set_name(entry, "kind", item_names[item->kind]);
            set_box(entry, at, speed, ITEM_SIZE, ITEM_SIZE);
            set_ticks_left(entry, "ticks", world, item->tick + ITEM_TICKS);
        }
    }
}

static void describe_stampedes(const ArenaWorld *world, json_t *object) {
    json_t *list = add_list(object, "stampedes");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Stampede *stampede = &world->stampedes[seat];
        if (stampede->direction) {
            json_t *entry = add_entry(list);
            set_box(entry, stampede_position(stampede, world->tick),
                    (Vector){stampede->direction * STAMPEDE_SPEED, 0}, STAMPEDE_LENGTH,
                    STAMPEDE_HEIGHT);
            set_ticks_left(entry, "ticks", world, stampede->tick);
            set_int(entry, "owner", seat);
        }
    }
}

static void describe_weather(const ArenaWorld *world, const ArenaLevel *level, json_t *object) {
    json_object_set_new(object, "wind", report_pixels(arena_wind(world, level)));
    json_t *geysers = add_list(object, "geysers");
    for (int i = 0; i < level->geyser_count; i++) {
        json_t *entry = add_entry(geysers);
        set_box(entry, (Vector){level->geysers[i].x * SUBPIXELS, GROUND_Y}, (Vector){0, 0},
                GEYSER_WIDTH, GEYSER_HEIGHT);
        set_int(entry, "ticks", max_int(-geyser_age(&level->geysers[i], world->tick), 0));
    }
    json_t *lava = json_null();
    if (arena_has_lava(world, level)) {
        lava = json_pack("{so si}", "y", report_pixels(GROUND_Y - arena_lava_height(world, level)),
                         "ticks", max_int(-lava_age(arena_round_ticks(world)), 0));
    }
    json_object_set_new(object, "lava", lava);
}

static json_t *describe_pup(const ArenaWorld *world) {
    const Pup *pup = &world->pup;
    json_t *entry = json_object();
    set_box(entry, (Vector){pup->x, pup->y}, (Vector){pup->vx, pup->vy}, PUP_WIDTH, PUP_HEIGHT);
    set_name(entry, "state", pup_state_name((PupState)pup->state));
    set_name(entry, "carrying", item_names[world->pup_carrying]);
    set_seat(entry, "fetching_for", world->pup_fetching_for);
    return entry;
}

void arena_describe(const void *any_world, const Level *any_level, json_t *object) {
    const ArenaWorld *world = any_world;
    const ArenaLevel *level = arena_level(any_level);
    set_int(object, "round", world->round);
    json_t *players = add_list(object, "players");
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (world->cavemen[seat].present) {
            describe_player(world, seat, add_entry(players));
        } else {
            json_array_append_new(players, json_null());
        }
    }
    describe_rocks(world, level, object);
    describe_terrain(world, level, object);
    describe_things(world, &level->masks, object);
    describe_stampedes(world, object);
    describe_weather(world, level, object);
    set_name(object, "rules", rules_option.value_names[world->duel ? RULES_DUEL : RULES_CLASSIC]);
    set_name(object, "twist", twist_option.value_names[world->twist]);
    json_object_set_new(object, "pup", arena_has_pup(world) ? describe_pup(world) : json_null());
    set_name(object, "level", any_level->name);
    set_int(object, "countdown", arena_countdown(world));
    set_int(object, "ticks_left", arena_ticks_left(world));
    if (world->survival) {
        set_int(object, "wave", world->round);
        set_bool(object, "breather", arena_is_breather(world));
    } else {
        set_int(object, "rounds_to_win", world->rounds_to_win);
        set_bool(object, "erupting", arena_is_erupting(world));
    }
}

void arena_describe_event(const Event *event, json_t *object) {
    if (event->kind == EVENT_HIT) {
        set_seat(object, "by", clamp_int(event->id, 0, SEAT_COUNT));
    } else if (event->kind == EVENT_STRIKE) {
        set_int(object, "id", event->id);
        set_int(object, "rally", event->value);
    } else if (event->kind == EVENT_GIFT) {
        set_name(object, "gift", item_names[clamp_int(event->value, 0, ITEM_KIND_COUNT - 1)]);
    }
}
