#include "shared/modes/arena/journey/cue.h"

#include "shared/modes/arena/world.h"
#include "shared/rules/describe.h"

enum {
    ROW_MAX = 24,
    USUAL_SPEED = 100,
    MIN_SPEED = 50,
    MAX_SPEED = 200,
    TIMED_KEYS = 3,
};

static const char *const send_names[SEND_COUNT] = {"pebble",  "boulder",    "splitter", "lava_bomb",
                                                   "stone",   "fruit",      "meat",     "shell",
                                                   "feather", "great_club", "bird",     "herd"};
static const char *const origin_names[FROM_COUNT] = {"sky", "left", "right", "either", "beast"};
static const char *const aim_names[AIM_FIXED] = {"anywhere", "player", "guarded"};

bool stage_read_ticks(JsonPlace place, double least_seconds, int32_t *ticks, Error *error) {
    double seconds = (double)*ticks / TICKS_PER_SECOND;
    bool good = json_get_number(place, least_seconds, (double)STAGE_MAX_TICKS / TICKS_PER_SECOND,
                                &seconds, error);
    *ticks = ((int32_t)(seconds * 2 * TICKS_PER_SECOND) + 1) / 2;
    return good;
}

json_t *stage_seconds_json(int32_t ticks) {
    return ticks % TICKS_PER_SECOND ? json_real((double)ticks / TICKS_PER_SECOND)
                                    : json_integer(ticks / TICKS_PER_SECOND);
}

static bool read_aim(JsonPlace place, StageCue *cue, Error *error) {
    JsonPlace x = json_key(place, "x");
    JsonPlace named = json_key(place, "aim");
    if (x.value && named.value) {
        return json_fail(place, error, "expected \"x\" or \"aim\", but not both");
    }
    int aim = x.value ? AIM_FIXED : AIM_ANYWHERE;
    bool good = json_get_choice(named, aim_names, AIM_FIXED, &aim, error) &&
                json_get_int(x, 0, SCREEN_WIDTH, &cue->x, error);
    cue->aim = (CueAim)aim;
    return good;
}

static bool read_times(JsonPlace place, StageCue *cue, Error *error) {
    if (!stage_read_ticks(json_key(place, "at"), 0, &cue->at, error) ||
        !stage_read_ticks(json_key(place, "every"), 0.1, &cue->every, error) ||
        !stage_read_ticks(json_key(place, "until"), 0.1, &cue->until, error) ||
        !stage_read_ticks(json_key(place, "pause"), 0, &cue->pause, error)) {
        return false;
    }
    cue->pause = max_int(cue->pause, 1);
    if (cue->until && cue->until <= cue->at) {
        return json_fail(json_key(place, "until"), error, "expected a time after \"at\"");
    }
    return !cue->every || (cue->count - 1) * cue->pause < cue->every ||
           json_fail(place, error, "its row is not over when the next begins; raise \"every\"");
}

bool cue_read(JsonPlace place, bool timed, StageCue *cue, Error *error) {
    static const char *const keys[] = {"at",    "every", "until", "send",  "from",  "aim", "x",
                                       "count", "pause", "step",  "speed", "angry", NULL};
    *cue = (StageCue){.count = 1, .speed = USUAL_SPEED};
    int send = 0;
    int from = FROM_SKY;
    bool good =
        json_require(place, error) &&
        json_check_object(place, keys + (timed ? 0 : TIMED_KEYS), error) &&
        json_require(json_key(place, "send"), error) &&
        json_get_choice(json_key(place, "send"), send_names, SEND_COUNT, &send, error) &&
        json_get_choice(json_key(place, "from"), origin_names, FROM_COUNT, &from, error) &&
        read_aim(place, cue, error) &&
        json_get_int(json_key(place, "count"), 1, ROW_MAX, &cue->count, error) &&
        json_get_int(json_key(place, "step"), -SCREEN_WIDTH, SCREEN_WIDTH, &cue->step, error) &&
        json_get_int(json_key(place, "speed"), MIN_SPEED, MAX_SPEED, &cue->speed, error) &&
        json_get_bool(json_key(place, "angry"), &cue->angry, error) &&
        read_times(place, cue, error);
    cue->send = (Send)send;
    cue->from = (CueOrigin)from;
    return good;
}

json_t *cue_json(const StageCue *cue, bool timed) {
    json_t *object =
        json_pack("{ss ss}", "send", send_names[cue->send], "from", origin_names[cue->from]);
    if (cue->aim == AIM_FIXED) {
        set_int(object, "x", cue->x);
    } else {
        set_name(object, "aim", aim_names[cue->aim]);
    }
    const struct {
        const char *key;
        int32_t ticks;
    } times[] = {{"at", cue->at}, {"every", cue->every}, {"until", cue->until}};
    for (int i = 0; i < COUNT_OF(times) && timed; i++) {
        if (times[i].ticks) {
            json_object_set_new(object, times[i].key, stage_seconds_json(times[i].ticks));
        }
    }
    if (cue->count > 1) {
        set_int(object, "count", cue->count);
        set_int(object, "step", cue->step);
        json_object_set_new(object, "pause", stage_seconds_json(cue->pause));
    }
    if (cue->speed != USUAL_SPEED) {
        set_int(object, "speed", cue->speed);
    }
    if (cue->angry) {
        set_bool(object, "angry", true);
    }
    return object;
}
