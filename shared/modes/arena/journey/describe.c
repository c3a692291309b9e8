/* A stage's keys of a WORLD object, on top of the arena's. */
#include "shared/rules/describe.h"

#include "shared/modes/arena/journey/step.h"

static json_t *describe_beast(const JourneyWorld *world, const Beast *beast) {
    BeastPose pose = beast_pose(beast, arena_round_ticks(&world->arena));
    json_t *entry = json_pack("{ss ss si si si si}", "kind", beast_name(beast->kind), "move",
                              beast_move_name(pose.move), "move_ticks", pose.age, "facing",
                              pose.facing, "w", CHARGE_WIDTH, "h", CHARGE_HEIGHT);
    set_vector(entry, "x", "y", pose.feet);
    return entry;
}

void journey_describe(const void *any_world, const Level *level, json_t *object) {
    const JourneyWorld *world = any_world;
    const Stage *stage = stage_level(level);
    arena_describe(world, level, object);
    json_object_del(object, "wave");
    json_object_del(object, "breather");
    set_int(object, "ticks_left", journey_ticks_left(world, stage));

    json_t *goals = add_list(object, "goals");
    for (const StageGoal *goal = stage->goals; goal < stage->goals + STARS_MAX; goal++) {
        json_array_append_new(goals, json_pack("{ss si si}", "kind", measure_name(goal->measure),
                                               "amount", goal->amount, "so_far",
                                               journey_measure(world, goal->measure)));
    }
    json_t *guarded = add_list(object, "guarded");
    Vector size = guarded_size(stage->guarded.kind);
    for (int i = 0; i < stage->guarded.count; i++) {
        json_array_append_new(
            guarded, json_pack("{ss si si si si si}", "kind", guarded_name(stage->guarded.kind),
                               "x", stage->guarded.xs[i], "y", ARENA_GROUND, "w", size.x, "h",
                               size.y, "lives", journey_lives_left(world, stage)));
    }
    json_object_set_new(object, "nest",
                        stage->has_nest
                            ? json_pack("{si si}", "x", stage->nest.x, "y", stage->nest.y)
                            : json_null());
    json_object_set_new(object, "beast",
                        stage_has_beast(stage) ? describe_beast(world, &stage->beast)
                                               : json_null());
}
