/* Tells the people at this machine why a button did nothing, and when one has become of use. */
#include "client/modes/arena/drawing.h"
#include "shared/base/language.h"

static bool is_played_here(const SceneState *state, int seat) {
    return seat >= 0 && seat < SEAT_COUNT && state->buttons[seat].a[0];
}

/* High enough to clear the sign that says "You". */
static Spot overhead(const Caveman *caveman) {
    Spot feet = spot_of((Vector){caveman->x, caveman->y});
    return (Spot){feet.x, feet.y - HEAD_HEIGHT - TEXT_LINE_HEIGHT};
}

/* NULL unless one of the buttons just `pressed` cannot work. */
static const char *why_not(const View *view, const Caveman *caveman, Input pressed) {
    const ArenaWorld *world = view->current;
    if (caveman->action != ACTION_NONE || !caveman_is_active(caveman)) {
        return NULL;
    }
    if ((pressed & INPUT_B) && !arena_has_pup(world) && caveman->meter < METER_FULL) {
        // Translators: the gauge that fills up, and then calls a boulder down on the rival.
        return tr("Your meter needs fruit or near misses.");
    }
    if ((pressed & INPUT_A) && caveman->stones == 0) {
        return tr("Pick up a stone first.");
    }
    bool stands =
        caveman->y == ARENA_GROUND * SUBPIXELS && !(caveman->buttons & (INPUT_LEFT | INPUT_RIGHT));
    if ((pressed & INPUT_DOWN) && stands &&
        !terrain_has_patch(&arena_level(view->level)->soft, caveman->x / SUBPIXELS)) {
        return tr("This ground is too hard to dig.");
    }
    return NULL;
}

void coach_watch(SceneState *state, const View *view) {
    const ArenaWorld *world = view->current;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Caveman *caveman = &world->cavemen[seat];
        Input pressed = (Input)caveman->buttons & (Input)~state->held[seat];
        state->held[seat] = (Input)caveman->buttons;
        bool live = world->phase == PHASE_PLAYING || world->phase == PHASE_LOBBY;
        const char *reason = why_not(view, caveman, pressed);
        if (reason && live && !view->slow_motion && is_played_here(state, seat)) {
            Spot at = overhead(caveman);
            effects_popup(&state->effects, at.x, at.y, palette_seat_color(seat), "%s", reason);
        }
    }
}

void coach_take_event(SceneState *state, const View *view, const Event *event) {
    if (!is_played_here(state, event->seat) || view->slow_motion) {
        return;
    }
    const Caveman *caveman = &((const ArenaWorld *)view->current)->cavemen[event->seat];
    const ButtonLabels *keys = &state->buttons[event->seat];
    Color color = palette_seat_color(event->seat);
    Spot at = overhead(caveman);
    if (event->kind == EVENT_METER_FULL) {
        // Translators: %s is a key.
        effects_popup(&state->effects, at.x, at.y, color, tr("[%s] calls a boulder!"), keys->b);
    } else if (event->kind == EVENT_PICK_UP_STONE && caveman->stones == 1) {
        // Translators: %s is a key.
        effects_popup(&state->effects, at.x, at.y, color, tr("[%s] throws the stone."), keys->a);
    }
}
