/* The top bar: a name and a purse at each side; between them lives, the wave and what comes. */
#include <string.h>

#include "client/modes/village/strip.h"
#include "shared/base/format.h"
#include "shared/base/language.h"

enum {
    MARGIN = 3,
    NAME_WIDTH = 102,
    PURSE_END = 52, /* from the edge */
    MIDDLE = SCREEN_WIDTH / 2,
    HEART_WIDTH = 10,
    HURRY_SECONDS = 3,
    TIME_WARNING_TICKS = 10 * 60 * TICKS_PER_SECOND,
};

static void draw_side(const VillageDrawing *drawing, int seat) {
    const Villager *player = &drawing->now->players[seat];
    TextStyle style = {.color = player->present ? palette_seat_color(seat) : COLOR_SLATE,
                       .align = seat == 0 ? ALIGN_LEFT : ALIGN_RIGHT,
                       .max_width = NAME_WIDTH};
    sign_name(drawing->canvas, drawing->state, side_x(seat, MARGIN, 0) + seat, HUD_TOP_ROW, style,
              drawing->view->names[seat]);
    if (player->present) {
        bool lacking = villager_refusal(player, drawing->now->tick) == REFUSAL_MONEY;
        style.color = lacking ? COLOR_RED : COLOR_WHITE;
        art_draw(drawing->canvas, drawing->art, "stat", side_x(seat, MARGIN - 1, 9), HUD_LOWER_ROW,
                 (PictureStyle){.frame = STAT_MONEY});
        text_print(drawing->canvas, drawing->art->font, side_x(seat, MARGIN + 10, 0) + seat,
                   HUD_LOWER_ROW, style, "%d", player->money);
    }
}

static void draw_lives_and_wave(const VillageDrawing *drawing) {
    const VillageWorld *world = drawing->now;
    Font *font = drawing->art->font;
    char lives[FIGURE_SIZE];
    char wave[64];
    figure_write(lives, world->lives);
    int number =
        clamp_int(world->wave + world->waiting, 1, village_last_wave(world, drawing->level));
    if (number > drawing->level->wave_count) {
        text_format(wave, sizeof wave, tr("Wave %d"), number);
    } else {
        text_format(wave, sizeof wave, tr("Wave %d/%d"), number, drawing->level->wave_count);
    }
    if (village_is_hurried(world)) {
        text_format(wave + strlen(wave), sizeof wave - strlen(wave), " x2");
    }
    int width = HEART_WIDTH + text_width(font, lives) + 2 * STRIP_GAP + text_width(font, wave);
    int x = MIDDLE - width / 2;
    bool low = world->lives * 4 <= drawing->level->lives;
    canvas_fill(drawing->canvas, (Rect){x - 3, 0, width + 5, TEXT_LINE_HEIGHT - 1}, COLOR_DUSK);
    art_draw(drawing->canvas, drawing->art, "heart", x,
             HUD_TOP_ROW + 1 - (low && village_drawing_beat(drawing, 4) % 2),
             (PictureStyle){.frame = world->lives == 0});
    text_draw(drawing->canvas, font, x + HEART_WIDTH, HUD_TOP_ROW,
              (TextStyle){.color = low ? COLOR_CORAL : COLOR_WHITE}, lives);
    text_draw(drawing->canvas, font, x + width, HUD_TOP_ROW,
              (TextStyle){COLOR_SILVER, .align = ALIGN_RIGHT}, wave);
}

static void draw_what_comes(const VillageDrawing *drawing) {
    const VillageLevel *level = drawing->level;
    const Wave *next = village_next_wave(drawing->now, level);
    int seconds = (village_wait_ticks(drawing->now) + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    char words[128];
    if (seconds > 0) {
        // Translators: pictures of the enemies who come then follow.
        text_format(words, sizeof words, tr("In %d s:"), seconds);
    } else {
        char left[FIGURE_SIZE];
        figure_write(left, village_enemy_count(drawing->now) +
                               village_enemies_to_come(drawing->now, level));
        // Translators: %s is a number of enemies, such as 12 or 40k.
        text_format(words, sizeof words, next ? tr("%s left. Next:") : tr("%s left"), left);
    }
    int32_t counts[ENEMY_KIND_CAPACITY] = {0};
    int width = text_width(drawing->art->font, words);
    for (int kind = 0; next && kind < level->enemy_kind_count; kind++) {
        counts[kind] = village_wave_count(next, kind);
        width += counts[kind] > 0 ? STRIP_GAP + strip_stat_width(counts[kind]) : 0;
    }
    Strip strip = {drawing, max_int(MIDDLE - width / 2, PURSE_END), SCREEN_WIDTH - PURSE_END,
                   HUD_LOWER_ROW};
    if (width > strip.right - strip.left) {
        strip_words(&strip, ALIGN_RIGHT, COLOR_GREY, "…");
    }
    Color waiting = seconds > HURRY_SECONDS ? COLOR_YELLOW : COLOR_ORANGE;
    strip_words(&strip, ALIGN_LEFT, seconds > 0 ? waiting : COLOR_GREY, words);
    for (int kind = 0; kind < level->enemy_kind_count; kind++) {
        const EnemyKind *enemy = &level->enemy_kinds[kind];
        PictureStyle icon = {.frame = STAT_ENEMY + (int)enemy->look, .dye = dye_of(enemy->tint)};
        if (counts[kind] > 0 && !strip_stat(&strip, ALIGN_LEFT, icon, COLOR_WHITE, counts[kind])) {
            break;
        }
    }
}

/* False if there is none. */
static bool draw_news(const VillageDrawing *drawing) {
    const VillageWorld *world = drawing->now;
    const Popup *news = &drawing->state->effects.news;
    int32_t ticks_left = VILLAGE_LAST_TICK - world->tick;
    TextStyle style = {COLOR_WHITE, COLOR_GOLD, .align = ALIGN_CENTER};
    char words[128];
    if (world->phase == PHASE_COUNTDOWN) {
        // Translators: %d counts down.
        text_format(words, sizeof words, tr("Defend the village! %d"), village_countdown(world));
    } else if (news->left > 0) {
        text_format(words, sizeof words, "%s", news->text);
        style.lower = news->color;
    } else if (ticks_left < TIME_WARNING_TICKS) {
        text_format(words, sizeof words, tr("Hold out for %d s more!"),
                    ticks_left / TICKS_PER_SECOND);
    } else {
        return false;
    }
    text_draw(drawing->canvas, drawing->art->font, MIDDLE, HUD_LOWER_ROW, style, words);
    return true;
}

void village_draw_hud(const SceneState *state, Canvas *canvas, const View *view) {
    VillageDrawing drawing = village_drawing_of(state, canvas, view);
    if (drawing.now->phase == PHASE_LOBBY) {
        return;
    }
    sign_top_bar(canvas);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (drawing.now->players[seat].played || drawing.now->players[seat].present) {
            draw_side(&drawing, seat);
        }
        panel_draw(&drawing, seat);
    }
    draw_lives_and_wave(&drawing);
    if (drawing.now->phase < PHASE_ROUND_OVER && !draw_news(&drawing)) {
        draw_what_comes(&drawing);
    }
}
