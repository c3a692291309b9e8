/* Dust, chips, words that pop up, shake and flashes. None of it touches the world.
 * Positions are in pixels and times in seconds. When a pool is full, the oldest gives way. */
#pragma once

#include "client/draw/art.h"

enum {
    PARTICLE_CAPACITY = 192,
    POPUP_CAPACITY = 6,
    POPUP_TEXT_SIZE = 128,
};

typedef enum {
    PARTICLE_DUST,     /* a puff that slows and thins out */
    PARTICLE_CHIP,     /* flies and falls */
    PARTICLE_EMBER,    /* rises and cools, whatever its colour */
    PARTICLE_CONFETTI, /* flutters down */
    PARTICLE_SPARK,    /* a twinkle */
    PARTICLE_IMPACT,   /* the star of a blow */
    PARTICLE_COIN,     /* hops and spins */
} ParticleKind;

typedef struct {
    ParticleKind kind;
    Color color;
    float x, y, vx, vy;
    float age, life; /* gone once `age` reaches `life` */
} Particle;

typedef struct {
    char text[POPUP_TEXT_SIZE];
    Color color;
    int x, y;
    float left; /* time to live */
} Popup;

/* Starts zeroed. */
typedef struct {
    Particle particles[PARTICLE_CAPACITY];
    Popup popups[POPUP_CAPACITY];
    Popup news; /* for a painter to show in its HUD */
    int next_particle, next_popup;
    int dice;    /* counts the random numbers drawn */
    float shake; /* in pixels, dying away */
    float flash; /* time to live */
    Color flash_color;
} Effects;

typedef struct {
    ParticleKind kind;
    Color color;
    int count;
    float speed; /* the most, in any direction, in pixels a second */
    float lift;  /* upward speed added to that */
    float width; /* of the stretch that they start from */
} Burst;

void effects_burst(Effects *effects, int x, int y, Burst burst);

/* Words that rise from (x, y). They take the place of any that they would overlap, and a sentence
 * stays for long enough to read it. */
void effects_popup(Effects *effects, int x, int y, Color color, const char *format, ...)
    __attribute__((format(printf, 5, 6)));

/* Sets `news` for a moment. */
void effects_news(Effects *effects, Color color, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

void effects_shake(Effects *effects, float pixels);
void effects_flash(Effects *effects, Color color);

void effects_advance(Effects *effects, float seconds);

/* Dust is large enough to hide things, so it is a layer apart from the other particles. */
void effects_draw_dust(const Effects *effects, Canvas *canvas, const Art *art);
void effects_draw_particles(const Effects *effects, Canvas *canvas, const Art *art);
void effects_draw_popups(const Effects *effects, Canvas *canvas, const Art *art, Rect bounds);
void effects_draw_shake(const Effects *effects, Canvas *canvas);

/* Lights the edges of `bounds` only, so that it hides nothing and is easy on the eyes. */
void effects_draw_flash(const Effects *effects, Canvas *canvas, Rect bounds);
