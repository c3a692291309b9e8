/* What stands in a stage. It is drawn behind the ledges and the cavemen, so it hides no danger. */
#include "client/draw/wave.h"
#include "client/modes/arena/journey/parts.h"
#include "client/modes/arena/theme.h"
#include "shared/base/language.h"

/* Of each beast's sprite. */
enum {
    FRAME_REST = 0,
    FRAME_RUN = 2,
    FRAME_REAR = 4,
    FRAME_ATTACK,
    FRAME_HURT,
    FRAME_BEATEN,
};

enum {
    WINCE_TICKS = 22,
    FLASH_TICKS = 5,
    ATTACK_TICKS = 40,
    NEST_FRAMES = 4,
    BROKEN_FRAMES = 3,
};

static const char *const BEAST_SPRITES[BEAST_KIND_COUNT] = {"beast_pterosaur", "beast_mammoth",
                                                            "beast_tyrant"};

static bool is_recent(const ArenaWorld *world, int32_t tick, int ticks) {
    return tick > 0 && world->tick >= tick && world->tick - tick < ticks &&
           world->phase != PHASE_MATCH_OVER;
}

static int beast_frame(const JourneyWorld *world, BeastPose pose, float seconds) {
    bool flies = pose.feet.y < ARENA_GROUND * SUBPIXELS;
    int breath = FRAME_REST + (int)(seconds * (flies ? 5.0F : 2.0F)) % 2;
    if (is_recent(&world->arena, world->on_target_tick, WINCE_TICKS) &&
        (pose.move < MOVE_REAR || world->arena.won)) {
        return FRAME_HURT; /* never in place of a warning */
    }
    if (world->arena.phase != PHASE_PLAYING) {
        return world->arena.won ? FRAME_BEATEN : breath;
    }
    switch (pose.move) {
    case MOVE_WALK:
        return flies ? breath : FRAME_RUN + pose.age / 12 % 2;
    case MOVE_THROW:
    case MOVE_STOMP:
        if (pose.age < WARNING_TICKS) {
            return pose.move == MOVE_STOMP ? FRAME_RUN + pose.age / 9 % 2 : FRAME_REST + 1;
        }
        return pose.age < WARNING_TICKS + ATTACK_TICKS ? FRAME_ATTACK : breath;
    case MOVE_REAR:
        return FRAME_REAR;
    case MOVE_CHARGE:
        return FRAME_RUN + pose.age / 5 % 2;
    default:
        return breath;
    }
}

static void draw_beast(const ArenaDrawing *drawing, const JourneyWorld *world, const Beast *beast) {
    const ArenaWorld *now = drawing->now;
    BeastPose pose = beast_pose(beast, arena_round_ticks(now));
    Spot at = arena_drawing_mix(drawing, beast_pose(beast, arena_round_ticks(drawing->before)).feet,
                                pose.feet);
    if (now->won) {
        int falling = clamp_int(now->tick - now->phase_tick - WINCE_TICKS, 0, TICKS_PER_SECOND);
        at.y = min_int(at.y + falling * falling / 8, ARENA_GROUND);
    }
    bool rears = pose.move == MOVE_REAR && now->phase == PHASE_PLAYING;
    if (rears) {
        arena_drawing_chevrons(drawing, pose.facing, COLOR_RED);
        at.x += now->tick / 3 % 2;
    }
    canvas_oval(drawing->canvas, (Rect){at.x - 26, ARENA_GROUND, 52, 5}, COLOR_INK,
                DITHER_FULL / 2);
    bool flashes = drawing->state->flashes && is_recent(now, world->on_target_tick, FLASH_TICKS);
    bool dangerous = rears || (pose.move == MOVE_CHARGE && now->phase == PHASE_PLAYING);
    int frame = beast_frame(world, pose, drawing->state->seconds);
    arena_drawing_ringed(
        drawing, arena_drawing_picture(drawing, BEAST_SPRITES[beast->kind]), (Spot){at.x, at.y + 1},
        (PictureStyle){
            .frame = frame, .flip = pose.facing < 0, .tint = flashes ? COLOR_WHITE : COLOR_NONE},
        dangerous ? COLOR_RED : COLOR_NONE);
    for (int i = 0; i < 3 && frame == FRAME_BEATEN; i++) {
        float angle = drawing->state->seconds * 5 + (float)i * 2.094F;
        art_stand(drawing->canvas, drawing->art, "star",
                  at.x + pose.facing * 22 + (int)(16 * wave_cos(angle)),
                  at.y - 50 + (int)(4 * wave_sin(angle)), (PictureStyle){0});
    }
}

static void draw_guarded(const ArenaDrawing *drawing, const JourneyWorld *world,
                         const Guarded *guarded) {
    int damage = min_int(world->cracks, guarded->lives) * (BROKEN_FRAMES - 1);
    for (int i = 0; i < guarded->count; i++) {
        bool shakes = is_recent(drawing->now, world->crack_ticks[i], WINCE_TICKS);
        art_stand(drawing->canvas, drawing->art,
                  guarded->kind == GUARDED_EGG ? "guarded_egg" : "guarded_hut",
                  guarded->xs[i] + (shakes ? drawing->now->tick / 2 % 3 - 1 : 0), ARENA_GROUND + 1,
                  (PictureStyle){.frame = world->crack_ticks[i]
                                              ? (damage + guarded->lives - 1) / guarded->lives
                                              : 0});
    }
}

void things_draw(const ArenaDrawing *drawing) {
    const JourneyWorld *world = drawing->view->current;
    const Stage *stage = stage_level(drawing->view->level);
    if (stage_has_beast(stage)) {
        draw_beast(drawing, world, &stage->beast);
    }
    if (stage->has_nest) {
        art_stand(drawing->canvas, drawing->art, "target_nest", stage->nest.x, stage->nest.y + 1,
                  (PictureStyle){.frame = min_int(world->on_target, NEST_FRAMES - 1)});
    }
    draw_guarded(drawing, world, &stage->guarded);
}

void things_take_event(SceneState *state, const View *view, const Event *event) {
    Effects *effects = &state->effects;
    int x = clamp_int(event->x, -FAR_OFF, FAR_OFF);
    int y = clamp_int(event->y, -FAR_OFF, FAR_OFF);
    if (event->kind == EVENT_ROAR) {
        effects_shake(effects, 3);
    } else if (event->kind == EVENT_ON_TARGET || event->kind == EVENT_CRACK) {
        bool good = event->kind == EVENT_ON_TARGET;
        bool hurts = !good || stage_has_beast(stage_level(view->level));
        effects_burst(effects, x, y, (Burst){PARTICLE_IMPACT, COLOR_WHITE, 1, 0, 0, 0});
        effects_burst(effects, x, y,
                      (Burst){hurts ? PARTICLE_CHIP : PARTICLE_CONFETTI,
                              good ? COLOR_YELLOW : COLOR_SAND, 12, 70, 40, 8});
        effects_popup(
            effects, x, y - (hurts ? 40 : 14), good ? COLOR_LIME : COLOR_CORAL, "%s",
            // Translators: the egg or a hut is hit; the beast is hit; a rock lands in the nest.
            !good   ? tr("Crack!")
            : hurts ? tr("Bonk!")
                    : tr("In!"));
        effects_shake(effects, hurts ? 3 : 0);
    } else {
        reactions_take_event(state, view, event);
    }
}

void things_pulse(SceneState *state, const View *view) {
    const ArenaWorld *world = view->current;
    const Stage *stage = stage_level(view->level);
    reactions_pulse(state, view);
    if (!stage_has_beast(stage) || world->phase != PHASE_PLAYING) {
        return;
    }
    BeastPose pose = beast_pose(&stage->beast, arena_round_ticks(world));
    Spot feet = spot_of(pose.feet);
    bool stamps = pose.move == MOVE_STOMP && pose.age < WARNING_TICKS;
    if ((pose.move == MOVE_CHARGE || stamps) && feet.y > ARENA_GROUND - CHARGE_HEIGHT) {
        effects_burst(
            &state->effects, feet.x - pose.facing * 16, ARENA_GROUND,
            (Burst){PARTICLE_DUST, theme_of(&stage->arena)->dust, 5, 50, 10, CHARGE_WIDTH});
        effects_shake(&state->effects, 1.5F);
    }
}
