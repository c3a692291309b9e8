#include "client/draw/effects.h"

#include <stdarg.h>
#include <stdlib.h>

#include "client/draw/noise.h"
#include "client/draw/wave.h"
#include "shared/base/format.h"
#include "shared/base/numbers.h"
#include "shared/base/text.h"

static const float POPUP_SECONDS = 0.9F;
static const float NEWS_SECONDS = 1.4F;
static const float FLASH_SECONDS = 0.18F;
static const float SHAKE_DECAY = 16; /* pixels a second */

enum {
    POPUP_RISE = 10,
    DUST_FRAMES = 5,
    SPARK_FRAMES = 4,
    IMPACT_FRAMES = 3,
};

static const struct {
    float life, gravity, drag;
} PHYSICS[] = {
    [PARTICLE_DUST] = {0.45F, -12, 5}, [PARTICLE_CHIP] = {0.55F, 420, 0},
    [PARTICLE_EMBER] = {0.8F, -30, 3}, [PARTICLE_CONFETTI] = {2.2F, 70, 2},
    [PARTICLE_SPARK] = {0.35F, 0, 5},  [PARTICLE_IMPACT] = {0.2F, 0, 0},
    [PARTICLE_COIN] = {0.5F, 330, 0},
};

static float roll(Effects *effects) {
    effects->dice = (effects->dice + 1) % INT16_MAX;
    return noise_unit(effects->dice, 0);
}

void effects_burst(Effects *effects, int x, int y, Burst burst) {
    for (int i = 0; i < burst.count; i++) {
        float angle = ((float)i + roll(effects)) * 6.283F / (float)burst.count;
        float speed = burst.speed * (0.45F + 0.55F * roll(effects));
        float offset = burst.width * (roll(effects) - 0.5F);
        float flatten = burst.kind == PARTICLE_DUST ? 0.25F : 1; /* dust hugs the ground */
        effects->particles[effects->next_particle] = (Particle){
            .kind = burst.kind,
            .color = burst.color,
            .x = (float)x + offset,
            .y = (float)y,
            .vx = wave_sin(angle) * speed,
            .vy = wave_cos(angle) * speed * flatten - burst.lift,
            .life = PHYSICS[burst.kind].life * (0.7F + 0.5F * roll(effects)),
        };
        effects->next_particle = (effects->next_particle + 1) % PARTICLE_CAPACITY;
    }
}

enum {
    GLANCED_LETTERS = 15,
    LETTERS_A_SECOND = 20,
};

static int popup_width(const Popup *popup) {
    return (int)text_columns(popup->text) * TEXT_LETTER_WIDTH + 2;
}

void effects_popup(Effects *effects, int x, int y, Color color, const char *format, ...) {
    Popup popup = {.color = color, .y = y, .left = POPUP_SECONDS};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(popup.text, sizeof popup.text, format, arguments);
    va_end(arguments);
    popup.left += fmaxf((float)text_columns(popup.text) - GLANCED_LETTERS, 0) / LETTERS_A_SECOND;
    popup.x = clamp_int(x, popup_width(&popup) / 2, SCREEN_WIDTH - popup_width(&popup) / 2);

    for (Popup *old = effects->popups; old < effects->popups + POPUP_CAPACITY; old++) {
        if (2 * abs(old->x - popup.x) < popup_width(old) + popup_width(&popup) &&
            abs(old->y - y) < TEXT_LINE_HEIGHT + POPUP_RISE) {
            old->left = 0;
        }
    }
    effects->popups[effects->next_popup] = popup;
    effects->next_popup = (effects->next_popup + 1) % POPUP_CAPACITY;
}

void effects_news(Effects *effects, Color color, const char *format, ...) {
    effects->news = (Popup){.color = color, .left = NEWS_SECONDS};
    va_list arguments;
    va_start(arguments, format);
    text_vformat(effects->news.text, sizeof effects->news.text, format, arguments);
    va_end(arguments);
}

void effects_shake(Effects *effects, float pixels) {
    effects->shake = fmaxf(effects->shake, pixels);
}

void effects_flash(Effects *effects, Color color) {
    effects->flash = FLASH_SECONDS;
    effects->flash_color = color;
}

static void advance_particle(Particle *particle, float seconds) {
    float kept = 1 / (1 + PHYSICS[particle->kind].drag * seconds);
    particle->vx *= kept;
    particle->vy = particle->vy * kept + PHYSICS[particle->kind].gravity * seconds;
    particle->x += particle->vx * seconds;
    particle->y += particle->vy * seconds;
    particle->age += seconds;
}

void effects_advance(Effects *effects, float seconds) {
    for (int i = 0; i < PARTICLE_CAPACITY; i++) {
        if (effects->particles[i].age < effects->particles[i].life) {
            advance_particle(&effects->particles[i], seconds);
        }
    }
    for (int i = 0; i < POPUP_CAPACITY; i++) {
        effects->popups[i].left = fmaxf(effects->popups[i].left - seconds, 0);
    }
    effects->news.left = fmaxf(effects->news.left - seconds, 0);
    effects->shake = fmaxf(effects->shake - SHAKE_DECAY * seconds, 0);
    effects->flash = fmaxf(effects->flash - seconds, 0);
}

/* Which of `count` equal parts of its life a particle is in. */
static int state(const Particle *particle, int count) {
    return min_int((int)(particle->age / particle->life * (float)count), count - 1);
}

void effects_draw_dust(const Effects *effects, Canvas *canvas, const Art *art) {
    const Picture *dust = sprites_find(&art->sprites, "dust");
    for (int i = 0; i < PARTICLE_CAPACITY; i++) {
        const Particle *puff = &effects->particles[i];
        if (puff->age < puff->life && puff->kind == PARTICLE_DUST) {
            picture_centre(canvas, dust, (Spot){(int)puff->x, (int)puff->y},
                           (PictureStyle){.frame = state(puff, DUST_FRAMES), .tint = puff->color});
        }
    }
}

void effects_draw_particles(const Effects *effects, Canvas *canvas, const Art *art) {
    static const Color cooling[] = {COLOR_WHITE, COLOR_YELLOW, COLOR_GOLD, COLOR_ORANGE, COLOR_RED};
    const Picture *spark = sprites_find(&art->sprites, "spark");
    const Picture *coin = sprites_find(&art->sprites, "shell_coin");
    const Picture *impact = sprites_find(&art->sprites, "impact");
    for (int i = 0; i < PARTICLE_CAPACITY; i++) {
        const Particle *particle = &effects->particles[i];
        if (particle->age >= particle->life) {
            continue;
        }
        int x = (int)particle->x;
        int y = (int)particle->y;
        int size = state(particle, 3) < 1 + i % 2 ? 2 : 1;
        int turn = (state(particle, 16) + i) % 2;
        PictureStyle style = {.tint = particle->color};
        switch (particle->kind) {
        case PARTICLE_DUST:
            break;
        case PARTICLE_CHIP:
            canvas_fill(canvas, (Rect){x, y, size, size}, particle->color);
            break;
        case PARTICLE_EMBER:
            canvas_fill(canvas, (Rect){x, y, 1, size}, cooling[state(particle, COUNT_OF(cooling))]);
            break;
        case PARTICLE_CONFETTI:
            canvas_fill(canvas, (Rect){x, y, 1 + turn, 2 - turn}, particle->color);
            break;
        case PARTICLE_SPARK:
            style.frame = state(particle, SPARK_FRAMES);
            picture_centre(canvas, spark, (Spot){x, y}, style);
            break;
        case PARTICLE_COIN:
            picture_centre(canvas, coin, (Spot){x, y}, (PictureStyle){.frame = state(particle, 8)});
            break;
        case PARTICLE_IMPACT:
            style.frame = state(particle, IMPACT_FRAMES);
            picture_centre(canvas, impact, (Spot){x, y}, style);
            break;
        }
    }
}

void effects_draw_popups(const Effects *effects, Canvas *canvas, const Art *art, Rect bounds) {
    for (const Popup *popup = effects->popups; popup < effects->popups + POPUP_CAPACITY; popup++) {
        if (popup->left > 0) {
            float left = fminf(popup->left / POPUP_SECONDS, 1);
            int y = popup->y - TEXT_HEIGHT - (int)(POPUP_RISE * (1 - left * left * left));
            TextStyle style = {COLOR_WHITE, popup->color, COLOR_INK, .align = ALIGN_CENTER};
            y = clamp_int(y, bounds.y + 1, bounds.y + bounds.height - TEXT_LINE_HEIGHT);
            if (text_columns(popup->text) >
                GLANCED_LETTERS) { /* a sentence is lost among the ledges */
                int width = popup_width(popup) + 2;
                canvas_fill(canvas, (Rect){popup->x - width / 2, y - 1, width, TEXT_LINE_HEIGHT},
                            COLOR_INK);
            }
            text_draw(canvas, art->font, popup->x, y, style, popup->text);
        }
    }
}

void effects_draw_shake(const Effects *effects, Canvas *canvas) {
    /* The amount falls steadily, so it can be its own clock. */
    float amount = effects->shake;
    canvas_shift(canvas, (int)lroundf(amount * 0.6F * wave_sin(amount * 5)),
                 (int)lroundf(amount * wave_cos(amount * 4)));
}

void effects_draw_flash(const Effects *effects, Canvas *canvas, Rect bounds) {
    enum {
        BAND = DITHER_SIDE
    };
    Color color = effects->flash_color;
    int amount = (int)(effects->flash / FLASH_SECONDS * DITHER_FULL);
    for (Rect r = bounds; amount > 0; amount = amount * 2 / 3 - 1) {
        canvas_dither(canvas, (Rect){r.x, r.y, r.width, BAND}, color, amount);
        canvas_dither(canvas, (Rect){r.x, r.y + r.height - BAND, r.width, BAND}, color, amount);
        canvas_dither(canvas, (Rect){r.x, r.y, BAND, r.height}, color, amount);
        canvas_dither(canvas, (Rect){r.x + r.width - BAND, r.y, BAND, r.height}, color, amount);
        r = rect_inset(r, BAND);
    }
}
