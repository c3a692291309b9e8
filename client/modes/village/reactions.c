/* The dust, coins, words and shake that answer what happens. */
#include "client/modes/village/drawing.h"
#include "shared/base/language.h"

enum {
    OVERHEAD = 12,
    RICH_BOUNTY = 30,
};

static void scatter(Effects *effects, Spot at, ParticleKind kind, Color color, int count) {
    bool falls = kind == PARTICLE_CHIP || kind == PARTICLE_COIN;
    float speed = count > 1 ? 55 : 0;
    effects_burst(effects, at.x, at.y,
                  (Burst){kind, color, count, falls ? 35 : speed, falls ? 85 : 0, 2});
}

static void react_to_player(Effects *effects, const Event *event, Spot at) {
    Color own = palette_seat_color(event->seat);
    switch (event->kind) {
    case EVENT_BUILD:
        scatter(effects, (Spot){at.x, at.y + 5}, PARTICLE_DUST, COLOR_SAND, 8);
        effects_popup(effects, at.x, at.y - OVERHEAD, COLOR_CORAL, "-%d", event->value);
        break;
    case EVENT_UPGRADE:
        scatter(effects, (Spot){at.x, at.y - 4}, PARTICLE_SPARK, own, 7);
        effects_popup(effects, at.x, at.y - OVERHEAD, own, tr("Level %d"), event->value);
        break;
    case EVENT_SELL:
        scatter(effects, at, PARTICLE_DUST, COLOR_SAND, 5);
        scatter(effects, at, PARTICLE_COIN, COLOR_NONE, 4);
        effects_popup(effects, at.x, at.y - OVERHEAD, own, "+%d", event->value);
        break;
    case EVENT_AIM:
        effects_popup(effects, at.x, at.y - OVERHEAD, own, "%s",
                      trc("aim", village_aim_name((Aim)clamp_int(event->value, 0, AIM_COUNT - 1))));
        break;
    case EVENT_VOTE:
        effects_popup(effects, at.x, at.y - OVERHEAD, own,
                      event->value ? tr("Ready!") : tr("Wait!"));
        break;
    case EVENT_HURRY:
        effects_popup(effects, at.x, at.y - OVERHEAD, own,
                      event->value ? tr("Faster!") : tr("Slower!"));
        break;
    case EVENT_COIN_FETCHED:
        effects_popup(effects, at.x, at.y - OVERHEAD, own, "+%d", event->value);
        break;
    case EVENT_ENEMY_KILLED:
        scatter(effects, at, PARTICLE_DUST, COLOR_WHITE, 4);
        scatter(effects, at, PARTICLE_COIN, COLOR_NONE, event->value >= RICH_BOUNTY ? 5 : 1);
        effects_popup(effects, at.x, at.y - OVERHEAD / 2, own, "+%d", event->value);
        break;
    default:
        break;
    }
}

void village_take_event(SceneState *state, const View *view, const Event *event) {
    Effects *effects = &state->effects;
    Spot at = {clamp_int(event->x, -FAR_OFF, FAR_OFF), clamp_int(event->y, -FAR_OFF, FAR_OFF)};
    switch (event->kind) {
    case EVENT_SLING_IMPACT:
        scatter(effects, (Spot){at.x, at.y - 4}, PARTICLE_SPARK, COLOR_WHITE, 1);
        break;
    case EVENT_CATAPULT_IMPACT:
        scatter(effects, at, PARTICLE_DUST, COLOR_SAND, 5);
        scatter(effects, at, PARTICLE_CHIP, COLOR_SILVER, 5);
        break;
    case EVENT_TAR_IMPACT:
        scatter(effects, at, PARTICLE_CHIP, COLOR_INK, 6);
        break;
    case EVENT_FIRE_IMPACT:
        scatter(effects, at, PARTICLE_EMBER, COLOR_NONE, 6);
        break;
    case EVENT_HEALED:
        effects_burst(effects, at.x, at.y - 6,
                      (Burst){PARTICLE_SPARK, COLOR_LIME, 6, 25, 20,
                              (float)clamp_int(event->value, 0, SCREEN_WIDTH)});
        break;
    case EVENT_SPLIT:
        scatter(effects, at, PARTICLE_CHIP, COLOR_ROSE, 8);
        break;
    case EVENT_WAVE_START:
        effects_news(effects, COLOR_GOLD,
                     event->value == village_level(view->level)->wave_count ? tr("Last wave!")
                                                                            : tr("Wave %d"),
                     event->value);
        break;
    case EVENT_WAVE_CLEAR:
        effects_news(effects, COLOR_LIME,
                     event->value == village_level(view->level)->wave_count ? tr("The map is won!")
                                                                            : tr("Wave cleared!"));
        break;
    case EVENT_HIT:
        scatter(effects, at, PARTICLE_IMPACT, COLOR_NONE, 1);
        scatter(effects, at, PARTICLE_CHIP, COLOR_GOLD, 8);
        effects_shake(effects, 3);
        effects_flash(effects, COLOR_RED);
        break;
    default:
        react_to_player(effects, event, at);
        break;
    }
}

void village_pulse(SceneState *state, const View *view) {
    const VillageWorld *confirmed = view->confirmed;
    home_smoulder(&state->effects, view);
    if (village_is_cheering(confirmed)) {
        Spot at = ground_spot(village_centre(village_level(view->level)));
        effects_burst(&state->effects, at.x, at.y - OVERHEAD,
                      (Burst){PARTICLE_CONFETTI, palette_seat_color(state->effects.dice % 2), 5,
                              110, 110, 30});
    }
}
