/* The dust, words and shake that answer what happens. */
#include <stdlib.h>

#include "client/modes/arena/drawing.h"
#include "shared/base/language.h"

enum {
    OVERHEAD = 26, /* above the feet */
    LOUDEST_RALLY = 6,
    HARD_LANDING = 2 * SUBPIXELS,
};

static void dust(Effects *effects, Spot at, Color color, int count, float speed) {
    effects_burst(effects, at.x, at.y - 2, (Burst){PARTICLE_DUST, color, count, speed, 6, 6});
}

static void chips(Effects *effects, Spot at, Color color, int count) {
    effects_burst(effects, at.x, at.y - 3, (Burst){PARTICLE_CHIP, color, count, 65, 70, 4});
}

static void sparks(Effects *effects, Spot at, Color color, int count) {
    float speed = count > 1 ? 80 : 0;
    effects_burst(effects, at.x, at.y, (Burst){PARTICLE_SPARK, color, count, speed, 0, 0});
}

static void impact(Effects *effects, Spot at) {
    effects_burst(effects, at.x, at.y, (Burst){.kind = PARTICLE_IMPACT, .count = 1});
}

static void break_rock(Effects *effects, Spot at, int32_t kind, const Theme *theme) {
    switch (kind) {
    case ROCK_BOULDER:
        dust(effects, at, theme->dust, 9, 110);
        chips(effects, at, COLOR_GREY, 6);
        chips(effects, at, theme->turf, 4);
        effects_shake(effects, 2);
        break;
    case ROCK_LAVA_BOMB:
        effects_burst(effects, at.x, at.y - 4, (Burst){PARTICLE_EMBER, COLOR_NONE, 12, 80, 40, 6});
        break;
    case ROCK_SPLITTER:
    case ROCK_SHARD:
        dust(effects, at, theme->dust, 2, 40);
        chips(effects, at, COLOR_TAN, 4);
        break;
    default:
        dust(effects, at, theme->dust, 3, 50);
        chips(effects, at, COLOR_SILVER, 4);
        break;
    }
}

static void change_ledge(Effects *effects, const View *view, const Event *event) {
    const ArenaLevel *level = arena_level(view->level);
    if (event->value < 0 || event->value >= level->ledge_count) {
        return;
    }
    const Theme *theme = theme_of(level);
    Ledge ledge = arena_ledge(view->current, level, event->value);
    int x = ledge.x + ledge.width / 2;
    int count = min_int(ledge.width / 5, 20);
    float width = (float)ledge.width;
    effects_burst(effects, x, ledge.y + 4,
                  (Burst){PARTICLE_DUST, theme->dust, count, 25, 0, width});
    if (event->kind == EVENT_LEDGE_BREAK) {
        effects_burst(effects, x, ledge.y + 4,
                      (Burst){PARTICLE_CHIP, theme->chip, count, 40, 10, width});
        effects_burst(effects, x, ledge.y,
                      (Burst){PARTICLE_CHIP, theme->turf, count, 40, 30, width});
        effects_shake(effects, 2.5F);
    }
}

/* What the club and the gifts do to a caveman. */
static void react_to_duel(Effects *effects, const Theme *theme, const Event *event, Spot feet) {
    Spot chest = {feet.x, feet.y - CHEST_HEIGHT};
    int above = feet.y - OVERHEAD;
    switch (event->kind) {
    case EVENT_MISS:
        dust(effects, feet, theme->dust, 3, 45);
        break;
    case EVENT_TOTTER:
        impact(effects, (Spot){feet.x, above});
        effects_shake(effects, 1.5F);
        break;
    case EVENT_SHOVE:
        dust(effects, feet, theme->dust, 5, 80);
        effects_popup(effects, feet.x, above - 4, palette_seat_color(event->seat), tr("Whoa!"));
        break;
    case EVENT_GIFT:
        sparks(effects, chest, COLOR_LIME, 8);
        effects_popup(effects, feet.x, above - 4, COLOR_LIME, "%s", gift_title(event->value));
        break;
    case EVENT_SHELL_BREAK:
        impact(effects, chest);
        chips(effects, chest, COLOR_LIME, 12);
        effects_popup(effects, feet.x, above - 4, COLOR_LIME, tr("Clonk!"));
        effects_shake(effects, 2);
        break;
    case EVENT_FLUTTER:
        effects_burst(effects, feet.x, feet.y,
                      (Burst){PARTICLE_CONFETTI, COLOR_WHITE, 6, 50, 0, 8});
        break;
    default:
        break;
    }
}

/* Events whose place is where a caveman's feet are. */
static void react_to_caveman(Effects *effects, const Theme *theme, const Event *event, Spot feet) {
    Spot chest = {feet.x, feet.y - CHEST_HEIGHT};
    Color color = palette_seat_color(event->seat);
    int above = feet.y - OVERHEAD;
    switch (event->kind) {
    case EVENT_JUMP:
        dust(effects, feet, theme->dust, 2, 30);
        break;
    case EVENT_LAND:
        dust(effects, feet, theme->dust, event->value > HARD_LANDING ? 4 : 2, 60);
        break;
    case EVENT_HEAD_BOUNCE:
        sparks(effects, feet, COLOR_NONE, 3);
        effects_popup(effects, feet.x, above, color, tr("Boing!"));
        break;
    case EVENT_HIT:
        impact(effects, chest);
        chips(effects, chest, color, 6);
        effects_shake(effects, 4);
        effects_flash(effects, COLOR_RED);
        break;
    case EVENT_OUT:
        sparks(effects, chest, COLOR_NONE, 8);
        break;
    case EVENT_REVIVE:
        sparks(effects, chest, COLOR_LIME, 8);
        effects_popup(effects, feet.x, above, COLOR_LIME, tr("Saved!"));
        break;
    case EVENT_NEAR_MISS:
        sparks(effects, chest, COLOR_NONE, 2);
        // Translators: a rock only just missed.
        effects_popup(effects, feet.x, above, color,
                      event->value > 1 ? tr("Close! x%d") : tr("Close!"), event->value);
        break;
    case EVENT_PICK_UP_STONE:
        sparks(effects, (Spot){feet.x, feet.y - 4}, COLOR_NONE, 1);
        break;
    case EVENT_DAZE:
        impact(effects, chest);
        effects_popup(effects, feet.x, above - 4, COLOR_YELLOW, tr("Bonk!"));
        break;
    case EVENT_EAT_FRUIT:
        chips(effects, chest, COLOR_RED, 5);
        effects_popup(effects, feet.x, above, color, "+%d", event->value);
        break;
    case EVENT_EAT_MEAT:
        sparks(effects, chest, COLOR_RED, 6);
        effects_popup(effects, feet.x, above, COLOR_CORAL, tr("Yum!"));
        break;
    case EVENT_DIG:
    case EVENT_SURFACE:
        dust(effects, feet, theme->dust, 3, 50);
        chips(effects, feet, theme->chip, 8);
        break;
    case EVENT_METER_FULL:
        sparks(effects, chest, color, 8);
        effects_popup(effects, feet.x, above, color, tr("Boulder ready!"));
        break;
    case EVENT_CALL:
        effects_popup(effects, feet.x, above - 4, color, tr("BOULDER!"));
        break;
    case EVENT_WHISTLE:
        effects_popup(effects, feet.x, above - 4, color, tr("Fetch!"));
        break;
    default:
        react_to_duel(effects, theme, event, feet);
        break;
    }
}

/* Each return is louder than the last. The crack itself is drawn from the world, in struck.c. */
static void strike(Effects *effects, const View *view, const Event *event, Spot at) {
    int rally = clamp_int(event->value, 1, RALLY_MAX);
    int force = min_int(rally, LOUDEST_RALLY);
    Color color = palette_seat_color(event->seat);
    effects_burst(effects, at.x, at.y - 4,
                  (Burst){PARTICLE_CHIP, color, 4 + 2 * force, 110 + 15 * (float)force, 40, 2});
    effects_shake(effects, 1.5F + 0.5F * (float)force);
    if (((const ArenaWorld *)view->current)->survival) {
        impact(effects, (Spot){at.x, at.y - 4});
    } else if (rally > 1) {
        // Translators: a rock has been struck back and forth so many times.
        effects_popup(effects, at.x, at.y - OVERHEAD, color, tr("Rally x%d"), rally);
    }
    if (rally >= LOUDEST_RALLY) {
        effects_flash(effects, color);
    }
}

static void taunt(Effects *effects, const View *view, const Event *event, Spot feet) {
    // Translators: the four characters' taunts.
    static const char *const words[LOOK_COUNT] = {
        TRANSLATABLE("Ooga booga!"), TRANSLATABLE("Nyah nyah!"), TRANSLATABLE("Hur hur hur!"),
        TRANSLATABLE("Rawr!")};
    int seat = clamp_int(event->seat, 0, SEAT_COUNT - 1);
    effects_popup(effects, feet.x, feet.y - OVERHEAD, palette_seat_color(seat), "%s",
                  tr(words[arena_look(view->current, seat)]));
}

void reactions_take_event(SceneState *state, const View *view, const Event *event) {
    Effects *effects = &state->effects;
    const ArenaLevel *level = arena_level(view->level);
    Spot at = {clamp_int(event->x, -FAR_OFF, FAR_OFF), clamp_int(event->y, -FAR_OFF, FAR_OFF)};
    switch (event->kind) {
    case EVENT_ERUPTION:
        effects_shake(effects, 6);
        effects_flash(effects, COLOR_ORANGE);
        break;
    case EVENT_ROCK_LAND:
    case EVENT_ROCK_SPLIT:
    case EVENT_ROCK_SHATTER:
        break_rock(effects, at, event->value, theme_of(level));
        break;
    case EVENT_LEDGE_BREAK:
    case EVENT_LEDGE_MEND:
        change_ledge(effects, view, event);
        break;
    case EVENT_BIRD_HIT:
        impact(effects, (Spot){at.x, at.y - BIRD_HEIGHT / 2});
        effects_burst(effects, at.x, at.y - 6,
                      (Burst){PARTICLE_CONFETTI, COLOR_AQUA, 10, 70, 10, 8});
        break;
    case EVENT_STRIKE:
        strike(effects, view, event, at);
        break;
    case EVENT_LAUNCH:
        sparks(effects, (Spot){at.x, at.y - 4}, palette_seat_color(event->seat), 4);
        break;
    case EVENT_STAMPEDE:
        effects_shake(effects, 3);
        break;
    case EVENT_GEYSER:
        chips(effects, at, COLOR_ICE, 10);
        break;
    case EVENT_TAUNT:
        taunt(effects, view, event, at);
        break;
    case EVENT_BARK:
        effects_popup(effects, at.x, at.y - PUP_HEIGHT - 2, COLOR_SILVER, tr("Woof!"));
        break;
    default:
        react_to_caveman(effects, theme_of(level), event, at);
        break;
    }
}

static void pulse_caveman(Effects *effects, const View *view, int seat) {
    const ArenaWorld *world = view->current;
    const ArenaLevel *level = arena_level(view->level);
    const Caveman *caveman = &world->cavemen[seat];
    Spot feet = spot_of((Vector){caveman->x, caveman->y});
    if (figures_is_cheering(view, seat)) {
        Color color = effects->dice % 3 ? palette_seat_color(seat) : COLOR_WHITE;
        effects_burst(effects, feet.x, feet.y - OVERHEAD,
                      (Burst){PARTICLE_CONFETTI, color, 3, 70, 110, 10});
    }
    if (world->phase == PHASE_MATCH_OVER || !caveman_is_active(caveman)) {
        return;
    }
    if (caveman->footing == FOOTING_STANDING && abs(caveman->vx) > SUBPIXELS / 2) {
        bool in_tar = feet.y == ARENA_GROUND && terrain_has_patch(&level->sticky, feet.x);
        Burst kick = {PARTICLE_CHIP, in_tar ? COLOR_INK : theme_of(level)->dust, 1, 15, 45, 4};
        effects_burst(effects, feet.x - sign_int(caveman->vx) * 5, feet.y - 2, kick);
    }
    if (arena_posture(world, seat).pose == POSE_SHOVED) {
        dust(effects, (Spot){feet.x, feet.y - 4}, COLOR_SILVER, 2, 15);
    }
    if (caveman->meter >= METER_FULL) {
        effects_burst(effects, feet.x, feet.y - CHEST_HEIGHT,
                      (Burst){PARTICLE_EMBER, COLOR_NONE, 1, 10, 30, 18});
    }
}

void reactions_pulse(SceneState *state, const View *view) {
    Effects *effects = &state->effects;
    const ArenaWorld *world = view->current;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (world->cavemen[seat].present) {
            pulse_caveman(effects, view, seat);
        }
    }
    if (world->phase == PHASE_MATCH_OVER) {
        return;
    }
    for (const Rock *rock = world->rocks; rock < world->rocks + ROCK_CAPACITY; rock++) {
        if (rock_is_rolling(rock) && world->tick >= rock->motion.tick) {
            Spot at = spot_of(motion_position(&rock->motion, world->tick));
            at.x -= sign_int(rock->motion.vx) * 8;
            dust(effects, at, theme_of(arena_level(view->level))->dust, 1, 10);
        }
    }
    for (const Stampede *herd = world->stampedes; herd < world->stampedes + SEAT_COUNT; herd++) {
        if (herd->direction && world->tick >= herd->tick) {
            Spot at = spot_of(stampede_position(herd, world->tick));
            at.x = clamp_int(at.x - herd->direction * STAMPEDE_LENGTH / 3, -FAR_OFF, FAR_OFF);
            dust(effects, at, theme_of(arena_level(view->level))->dust, 5, 50);
        }
    }
    for (const Fire *fire = world->fires; fire < world->fires + FIRE_CAPACITY; fire++) {
        if (fire_is_burning(fire, world->tick)) {
            Spot at = spot_of((Vector){fire->x, fire->y});
            effects_burst(effects, at.x, at.y - 8,
                          (Burst){PARTICLE_EMBER, COLOR_NONE, 1, 15, 35, 12});
        }
    }
}
