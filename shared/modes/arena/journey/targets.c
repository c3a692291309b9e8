/* What stands in a stage: the nest or the beast that struck rocks fly to, and what is guarded. */
#include <stdlib.h>

#include "shared/modes/arena/journey/step.h"

enum {
    HOMING_GRAVITY = 8,
    NEST_DEPTH = 4,
    TARGET_POINTS = 100,
};

/* A beast keeps to the clock, so a rock can be sent to where it will be. */
static void aim_struck_rock(const StageStep *step, Rock *rock) {
    const Stage *stage = step->stage;
    Vector to = stage_has_beast(stage)
                    ? beast_pose(&stage->beast, step->ticks + HANG_TICKS + HOMING_TICKS).chest
                    : (Vector){stage->nest.x * SUBPIXELS, (stage->nest.y - NEST_DEPTH) * SUBPIXELS};
    rock->motion = motion_lob((Vector){rock->motion.x, rock->motion.y}, to,
                              step->arena.tick + HANG_TICKS, HOMING_TICKS, HOMING_GRAVITY);
}

static void arrive(const StageStep *step, Rock *rock) {
    JourneyWorld *world = step->world;
    count_up(&world->on_target);
    world->on_target_tick = step->arena.tick;
    player_reward(&step->arena, rock->striker - 1, TARGET_POINTS, 0);
    step_report(&step->arena, EVENT_ON_TARGET, rock->striker - 1, rock->id,
                motion_position(&rock->motion, step->arena.tick), world->on_target);
    rock->kind = ROCK_NONE;
}

static void crack_guarded(const StageStep *step, Rock *rock) {
    const Guarded *guarded = &step->stage->guarded;
    Vector size = guarded_size(guarded->kind);
    Vector at = motion_position(&rock->motion, step->arena.tick);
    int32_t reach = (size.x + step->arena.rock_masks[rock->kind].width) * SUBPIXELS / 2;
    for (int i = 0; i < guarded->count && rock->kind != ROCK_NONE; i++) {
        if (abs(at.x - guarded->xs[i] * SUBPIXELS) < reach &&
            at.y > GROUND_Y - size.y * SUBPIXELS / 2) {
            count_up(&step->world->cracks);
            step->world->crack_ticks[i] = step->arena.tick;
            step_report(&step->arena, EVENT_CRACK, NO_SEAT, rock->id, at,
                        journey_lives_left(step->world, step->stage));
            rock->kind = ROCK_NONE;
        }
    }
}

static void move_beast(const StageStep *step) {
    BeastPose beast = beast_pose(&step->stage->beast, step->ticks);
    if (beast.move == MOVE_REAR && beast.age == 0) {
        step_report(&step->arena, EVENT_ROAR, NO_SEAT, 0, beast.mouth, 0);
    }
    for (int seat = 0; seat < SEAT_COUNT && beast.move == MOVE_CHARGE; seat++) {
        const Caveman *caveman = &step->world->arena.cavemen[seat];
        if (hazards_can_hit(&step->arena, seat) && !caveman_is_hidden(caveman, step->arena.tick) &&
            abs(caveman->x - beast.feet.x) < CHARGE_WIDTH * SUBPIXELS / 2 &&
            caveman->y - LEG_ROOM > beast.feet.y - CHARGE_HEIGHT * SUBPIXELS &&
            caveman->y - BODY_HEIGHT < beast.feet.y) {
            hazards_hit(&step->arena, seat, caveman->x - beast.facing, NO_SEAT);
        }
    }
}

void targets_step(const StageStep *step) {
    ArenaWorld *world = &step->world->arena;
    for (Rock *rock = world->rocks; rock < world->rocks + ROCK_CAPACITY; rock++) {
        if (rock->kind == ROCK_NONE || rock_is_warning(rock, world->tick)) {
            continue;
        }
        if (!rock->striker) {
            crack_guarded(step, rock);
        } else if (rock->struck_tick == world->tick) {
            aim_struck_rock(step, rock);
        } else if (world->tick >= rock->motion.tick + HOMING_TICKS) {
            arrive(step, rock);
        }
    }
    if (stage_has_beast(step->stage)) {
        move_beast(step);
    }
}
