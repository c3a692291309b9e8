#include "shared/modes/arena/journey/beast.h"

#include "shared/modes/arena/world.h"

enum {
    HIGHEST_Y = 80,
    FIRST_X = 280,
};

static const char *const kind_names[BEAST_KIND_COUNT] = {"pterosaur", "mammoth", "tyrant"};
static const char *const move_names[MOVE_KIND_COUNT] = {"rest",  "walk", "throw",
                                                        "stomp", "rear", "charge"};

/* In pixels in front of its feet, and above them. */
static const struct {
    Vector mouth, chest;
} shapes[BEAST_KIND_COUNT] = {
    [BEAST_PTEROSAUR] = {{0, 0}, {0, 16}},
    [BEAST_MAMMOTH] = {{54, 46}, {12, 34}},
    [BEAST_TYRANT] = {{36, 44}, {14, 40}},
};

const char *beast_name(BeastKind kind) {
    return kind_names[kind];
}

const char *beast_move_name(MoveKind kind) {
    return move_names[kind];
}

static const BeastMove *move_before(const Beast *beast, const BeastMove *move) {
    return move == beast->moves ? &beast->moves[beast->move_count - 1] : move - 1;
}

static Vector part_at(const BeastPose *pose, Vector part) {
    return (Vector){pose->feet.x + pose->facing * part.x * SUBPIXELS,
                    pose->feet.y - part.y * SUBPIXELS};
}

BeastPose beast_pose(const Beast *beast, int32_t stage_ticks) {
    const BeastMove *move = beast->moves;
    int32_t age = max_int(stage_ticks, 0) % beast->ticks;
    for (; age >= move->ticks; move++) {
        age -= move->ticks;
    }
    const BeastMove *last = move_before(beast, move);
    BeastPose pose = {.move = move->kind, .age = age};
    pose.feet.x = last->x * SUBPIXELS + (move->x - last->x) * SUBPIXELS * age / move->ticks;
    pose.feet.y = last->y * SUBPIXELS + (move->y - last->y) * SUBPIXELS * age / move->ticks;
    pose.facing = move->x != last->x           ? sign_int(move->x - last->x)
                  : move->x < SCREEN_WIDTH / 2 ? 1
                                               : -1;
    pose.mouth = part_at(&pose, shapes[beast->kind].mouth);
    pose.chest = part_at(&pose, shapes[beast->kind].chest);
    return pose;
}

/* `move` comes in as the one before, since a beast stays where it is unless it is told. */
static bool read_move(JsonPlace place, BeastMove *move, Error *error) {
    static const char *const keys[] = {"move", "seconds", "x", "y", "cue", NULL};
    int kind = MOVE_REST;
    move->ticks = TICKS_PER_SECOND;
    move->has_cue = json_key(place, "cue").value;
    bool good =
        json_require(place, error) && json_check_object(place, keys, error) &&
        json_get_choice(json_key(place, "move"), move_names, MOVE_KIND_COUNT, &kind, error) &&
        stage_read_ticks(json_key(place, "seconds"), 0.1, &move->ticks, error) &&
        json_get_int(json_key(place, "x"), 0, SCREEN_WIDTH, &move->x, error) &&
        json_get_int(json_key(place, "y"), HIGHEST_Y, ARENA_GROUND, &move->y, error) &&
        (!move->has_cue || cue_read(json_key(place, "cue"), false, &move->cue, error));
    move->kind = (MoveKind)kind;
    return good;
}

static bool is_announced(const Beast *beast, const BeastMove *move) {
    const BeastMove *last = move_before(beast, move);
    return move != beast->moves &&
           (last->kind == MOVE_CHARGE || (last->kind == MOVE_REAR && last->ticks >= WARNING_TICKS));
}

bool beast_read(JsonPlace place, Beast *beast, Error *error) {
    static const char *const keys[] = {"kind", "moves", NULL};
    JsonPlace list = json_key(place, "moves");
    int kind = BEAST_PTEROSAUR;
    if (!json_check_object(place, keys, error) || (place.value && !json_require(list, error)) ||
        !json_get_choice(json_key(place, "kind"), kind_names, BEAST_KIND_COUNT, &kind, error) ||
        !json_get_count(list, 1, BEAST_MOVES_MAX, &beast->move_count, error)) {
        return false;
    }
    beast->kind = (BeastKind)kind;
    for (int i = 0; i < beast->move_count; i++) {
        BeastMove *move = &beast->moves[i];
        *move = i ? move[-1] : (BeastMove){.x = FIRST_X, .y = ARENA_GROUND};
        if (!read_move(json_item(list, i), move, error)) {
            return false;
        }
        if (move->kind == MOVE_CHARGE && !is_announced(beast, move)) {
            return json_fail(json_item(list, i), error,
                             "a charge needs a warning: put a \"rear\" of 0.6 s or more before it");
        }
        move->cue.at = beast->ticks;
        beast->ticks += move->ticks;
    }
    for (int i = 0; i < beast->move_count; i++) {
        beast->moves[i].cue.every = beast->ticks;
    }
    return true;
}

json_t *beast_json(const Beast *beast) {
    json_t *moves = json_array();
    for (const BeastMove *move = beast->moves; move < beast->moves + beast->move_count; move++) {
        json_array_append_new(moves, json_pack("{ss so si si so*}", "move", move_names[move->kind],
                                               "seconds", stage_seconds_json(move->ticks), "x",
                                               move->x, "y", move->y, "cue",
                                               move->has_cue ? cue_json(&move->cue, false) : NULL));
    }
    return json_pack("{ss so}", "kind", kind_names[beast->kind], "moves", moves);
}
