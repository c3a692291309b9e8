/* The night twist: all is dark but for a pool of torchlight about each caveman. */
#include "client/draw/noise.h"
#include "client/modes/arena/drawing.h"

enum {
    TWILIGHT = 10, /* pixels of half light, either side of TORCH_RADIUS */
    FRINGE = 4,    /* by which every other row reaches further, to soften the edge */
};

/* The columns of a row that are lit. */
typedef struct {
    int from, to;
} Span;

static Spot torch_of(const ArenaDrawing *drawing, int seat) {
    Spot feet = arena_drawing_caveman(drawing, seat);
    return (Spot){feet.x, feet.y - CHEST_HEIGHT};
}

bool night_hides(const ArenaDrawing *drawing, Spot at) {
    bool hidden = drawing->now->twist == TWIST_NIGHT;
    for (int seat = 0; seat < SEAT_COUNT && hidden; seat++) {
        Spot torch = torch_of(drawing, seat);
        int across = clamp_int(at.x - torch.x, -SCREEN_WIDTH, SCREEN_WIDTH);
        int down = clamp_int(at.y - torch.y, -SCREEN_WIDTH, SCREEN_WIDTH);
        hidden = !drawing->now->cavemen[seat].present ||
                 across * across + down * down > TORCH_RADIUS * TORCH_RADIUS;
    }
    return hidden;
}

static Span lit_span(Spot torch, int radius, int y) {
    int rest = radius * radius - (y - torch.y) * (y - torch.y);
    int half = rest > 0 ? (int)sqrtf((float)rest) : 0;
    return (Span){clamp_int(torch.x - half, 0, SCREEN_WIDTH),
                  clamp_int(torch.x + half, 0, SCREEN_WIDTH)};
}

static void dim_beyond(Canvas *canvas, Spot left, Spot right, int radius) {
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        Span a = lit_span(left, radius + y % 2 * FRINGE, y);
        Span b = lit_span(right, radius + y % 2 * FRINGE, y);
        int first = min_int(a.from, b.from);
        int last = max_int(a.to, b.to);
        canvas_dim(canvas, (Rect){0, y, first, 1});
        canvas_dim(canvas, (Rect){a.to, y, b.from - a.to, 1});
        canvas_dim(canvas, (Rect){last, y, SCREEN_WIDTH - last, 1});
    }
}

void night_draw(const ArenaDrawing *drawing) {
    const ArenaWorld *world = drawing->now;
    if (world->twist != TWIST_NIGHT || drawing->finished) {
        return;
    }
    Spot a = torch_of(drawing, world->cavemen[0].present ? 0 : 1);
    Spot b = torch_of(drawing, world->cavemen[1].present ? 1 : 0);
    int flicker = drawing->state->flashes ? noise_below(world->tick / 6, 0, 2) : 0;
    for (int side = -1; side <= 1; side += 2) {
        dim_beyond(drawing->canvas, a.x < b.x ? a : b, a.x < b.x ? b : a,
                   TORCH_RADIUS + side * TWILIGHT + flicker);
    }
}
