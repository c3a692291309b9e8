#include "shared/modes/arena/journey/stage.h"

#include "shared/rules/describe.h"
#include "shared/rules/level_kind.h"

enum {
    USUAL_TICKS = 60 * TICKS_PER_SECOND,
    USUAL_START_X = 60,
    USUAL_LIVES = 3,
    MAX_LIVES = 9,
    MARGIN = 8,
};

static const char *const guarded_names[GUARDED_KIND_COUNT] = {"egg", "hut"};

/* The keys of an arena that a stage's cues replace. */
static const char *const rain_keys[] = {"rain", "rocks"};

const char *guarded_name(GuardedKind kind) {
    return guarded_names[kind];
}

static bool read_x(JsonPlace place, int32_t *x, Error *error) {
    return json_require(place, error) &&
           json_get_int(place, MARGIN, SCREEN_WIDTH - MARGIN, x, error);
}

static bool read_spot(JsonPlace place, Vector *spot, Error *error) {
    static const char *const keys[] = {"x", "y", NULL};
    spot->y = ARENA_GROUND;
    return json_require(place, error) && json_check_object(place, keys, error) &&
           read_x(json_key(place, "x"), &spot->x, error) &&
           json_get_int(json_key(place, "y"), LEDGE_MIN_Y, ARENA_GROUND, &spot->y, error);
}

static bool read_arena(JsonPlace place, ArenaLevel *arena, Error *error) {
    for (int i = 0; i < COUNT_OF(rain_keys); i++) {
        if (json_key(place, rain_keys[i]).value) {
            return json_fail(json_key(place, rain_keys[i]), error,
                             "in a stage only its \"cues\" send rocks; leave this out");
        }
    }
    if (json_key(place, "pictures").value) {
        return json_fail(json_key(place, "pictures"), error,
                         "put this beside \"arena\", not in it");
    }
    return arena_level_kind.read(place, arena, error);
}

static bool read_guarded(JsonPlace place, Guarded *guarded, Error *error) {
    static const char *const keys[] = {"kind", "at", "lives", NULL};
    JsonPlace list = json_key(place, "at");
    int kind = GUARDED_EGG;
    guarded->lives = USUAL_LIVES;
    bool good =
        json_check_object(place, keys, error) && (!place.value || json_require(list, error)) &&
        json_get_choice(json_key(place, "kind"), guarded_names, GUARDED_KIND_COUNT, &kind, error) &&
        json_get_int(json_key(place, "lives"), 1, MAX_LIVES, &guarded->lives, error) &&
        json_get_count(list, 1, GUARDED_MAX, &guarded->count, error);
    guarded->kind = (GuardedKind)kind;
    for (int i = 0; good && i < guarded->count; i++) {
        good = read_x(json_item(list, i), &guarded->xs[i], error);
    }
    return good;
}

static bool read_things(JsonPlace top, Stage *stage, Error *error) {
    JsonPlace trail = json_key(top, "fruit");
    JsonPlace nest = json_key(top, "nest");
    JsonPlace cues = json_key(top, "cues");
    stage->has_nest = nest.value;
    bool good = json_get_count(trail, 0, TRAIL_MAX, &stage->trail_count, error) &&
                (!nest.value || read_spot(nest, &stage->nest, error)) &&
                read_guarded(json_key(top, "guard"), &stage->guarded, error) &&
                beast_read(json_key(top, "beast"), &stage->beast, error) &&
                json_get_count(cues, 0, STAGE_CUES_MAX, &stage->cue_count, error);
    for (int i = 0; good && i < stage->trail_count; i++) {
        good = read_spot(json_item(trail, i), &stage->trail[i], error);
    }
    for (int i = 0; good && i < stage->cue_count; i++) {
        good = cue_read(json_item(cues, i), true, &stage->cues[i], error);
    }
    return good && (!nest.value || !stage_has_beast(stage) ||
                    json_fail(nest, error, "struck rocks fly to a nest or a beast; leave one out"));
}

static bool check_cue(JsonPlace place, const Stage *stage, const StageCue *cue, Error *error) {
    if (cue->from == FROM_BEAST && !stage_has_beast(stage)) {
        return json_fail(json_key(place, "from"), error, "this stage has no \"beast\"");
    }
    return cue->aim != AIM_GUARDED || stage->guarded.count > 0 ||
           json_fail(json_key(place, "aim"), error, "this stage has no \"guard\"");
}

static bool check_cues(JsonPlace top, const Stage *stage, Error *error) {
    bool good = true;
    for (int i = 0; good && i < stage->cue_count; i++) {
        good = check_cue(json_item(json_key(top, "cues"), i), stage, &stage->cues[i], error);
    }
    JsonPlace moves = json_key(json_key(top, "beast"), "moves");
    for (int i = 0; good && i < stage->beast.move_count; i++) {
        const BeastMove *move = &stage->beast.moves[i];
        good = !move->has_cue ||
               check_cue(json_key(json_item(moves, i), "cue"), stage, &move->cue, error);
    }
    return good;
}

static bool sends(const Stage *stage, Send send) {
    bool found = false;
    for (int i = 0; i < stage->cue_count; i++) {
        found |= stage->cues[i].send == send;
    }
    for (int i = 0; i < stage->beast.move_count; i++) {
        found |= stage->beast.moves[i].has_cue && stage->beast.moves[i].cue.send == send;
    }
    return found;
}

/* Without the thing that it counts, a measure would never move. */
static bool check_measure(JsonPlace place, const Stage *stage, Measure measure, Error *error) {
    switch (measure) {
    case MEASURE_FRUIT:
        return stage->trail_count || sends(stage, SEND_FRUIT) ||
               json_fail(place, error, "this goal needs \"fruit\", or a cue that sends it");
    case MEASURE_NEST:
        return stage->has_nest || json_fail(place, error, "this goal needs a \"nest\"");
    case MEASURE_BEAST:
        return stage_has_beast(stage) || json_fail(place, error, "this goal needs a \"beast\"");
    case MEASURE_BIRDS:
        return sends(stage, SEND_BIRD) ||
               json_fail(place, error, "this goal needs a cue that sends a bird");
    case MEASURE_CRACKS:
        return stage->guarded.count || json_fail(place, error, "this goal needs a \"guard\"");
    default:
        return true;
    }
}

static bool read_goals(JsonPlace top, Stage *stage, Error *error) {
    JsonPlace list = json_key(top, "goals");
    int count = 0;
    if (!json_require(list, error) || !json_get_count(list, STARS_MAX, STARS_MAX, &count, error)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        JsonPlace place = json_item(list, i);
        StageGoal *goal = &stage->goals[i];
        if (!stage_goal_read(place, goal, error) ||
            !check_measure(place, stage, goal->measure, error)) {
            return false;
        }
    }
    if (measure_is_limit(stage->goals[0].measure)) {
        return json_fail(json_item(list, 0), error,
                         "the first goal clears the stage, so it must be something to reach, such "
                         "as {\"last\": 30}");
    }
    JsonPlace limit = json_key(top, "seconds");
    if (stage->goals[0].measure == MEASURE_LAST) {
        stage->ticks = stage->goals[0].amount * TICKS_PER_SECOND;
        return !limit.value ||
               json_fail(limit, error, "the goal says how long it lasts; leave this out");
    }
    stage->ticks = USUAL_TICKS;
    return stage_read_ticks(limit, 1, &stage->ticks, error);
}

static bool read_stage(JsonPlace top, void *data, Error *error) {
    static const char *const keys[] = {
        LEVEL_COMMON_KEYS, "arena",    "line",   "goals", "seconds", "twist", "start",
        "hearts",          "practice", "gentle", "fetch", "fruit",   "nest",  "guard",
        "beast",           "cues",     NULL};
    Stage *stage = data;
    stage->start_x = USUAL_START_X;
    stage->hearts = HEARTS_DEFAULT;
    int twist = TWIST_NONE;
    bool good = json_check_object(top, keys, error) &&
                read_arena(json_key(top, "arena"), &stage->arena, error) &&
                json_get_text(json_key(top, "line"), stage->line, sizeof stage->line,
                              STAGE_LINE_LETTERS, error) &&
                json_get_choice(json_key(top, "twist"), twist_option.value_names, TWIST_COUNT,
                                &twist, error) &&
                json_get_int(json_key(top, "start"), MARGIN, SCREEN_WIDTH - MARGIN, &stage->start_x,
                             error) &&
                json_get_int(json_key(top, "hearts"), 1, HEARTS_MAX, &stage->hearts, error) &&
                json_get_bool(json_key(top, "practice"), &stage->practice, error) &&
                json_get_bool(json_key(top, "gentle"), &stage->gentle, error) &&
                json_get_bool(json_key(top, "fetch"), &stage->pup_fetches, error) &&
                read_things(top, stage, error) && check_cues(top, stage, error) &&
                read_goals(top, stage, error);
    stage->twist = (Twist)twist;
    return good;
}

static json_t *spot_json(Vector spot) {
    return json_pack("{si si}", "x", spot.x, "y", spot.y);
}

static void write_things(const Stage *stage, json_t *object) {
    json_t *trail = add_list(object, "fruit");
    for (int i = 0; i < stage->trail_count; i++) {
        json_array_append_new(trail, spot_json(stage->trail[i]));
    }
    if (stage->has_nest) {
        json_object_set_new(object, "nest", spot_json(stage->nest));
    }
    const Guarded *guarded = &stage->guarded;
    if (guarded->count) {
        json_t *guard =
            json_pack("{ss si}", "kind", guarded_names[guarded->kind], "lives", guarded->lives);
        json_t *places = add_list(guard, "at");
        for (int i = 0; i < guarded->count; i++) {
            json_array_append_new(places, json_integer(guarded->xs[i]));
        }
        json_object_set_new(object, "guard", guard);
    }
    if (stage_has_beast(stage)) {
        json_object_set_new(object, "beast", beast_json(&stage->beast));
    }
    json_t *cues = add_list(object, "cues");
    for (int i = 0; i < stage->cue_count; i++) {
        json_array_append_new(cues, cue_json(&stage->cues[i], true));
    }
}

static void write_stage(const void *data, json_t *object) {
    const Stage *stage = data;
    json_t *arena = json_object();
    arena_level_kind.write(&stage->arena, arena);
    for (int i = 0; i < COUNT_OF(rain_keys); i++) {
        json_object_del(arena, rain_keys[i]);
    }
    json_object_set_new(object, "arena", arena);
    set_name(object, "line", stage->line);
    json_t *goals = add_list(object, "goals");
    for (int i = 0; i < STARS_MAX; i++) {
        json_array_append_new(goals, stage_goal_json(stage->goals[i]));
    }
    if (stage->goals[0].measure != MEASURE_LAST) {
        json_object_set_new(object, "seconds", stage_seconds_json(stage->ticks));
    }
    set_name(object, "twist", twist_option.value_names[stage->twist]);
    set_int(object, "start", stage->start_x);
    set_int(object, "hearts", stage->hearts);
    set_bool(object, "practice", stage->practice);
    set_bool(object, "gentle", stage->gentle);
    set_bool(object, "fetch", stage->pup_fetches);
    write_things(stage, object);
}

const LevelKind stage_level_kind = {
    .name = "stage", .data_size = sizeof(Stage), .read = read_stage, .write = write_stage};
