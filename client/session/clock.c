#include "client/session/clock.h"

#include <math.h>

#include "shared/base/numbers.h"

enum {
    AVERAGE_SAMPLES = 32,
    /* Loss is rare enough that measuring it takes longer. */
    LOSS_SAMPLES = 400,
    /* The clock runs at most 4% fast or slow, which nobody notices... */
    STEER_LIMIT_US = TICK_US / 25,
    /* ...but jumps when it is this far out, as after a stall. */
    JUMP_US = 5 * TICK_US,
    DRIFT_LIMIT_US = TICK_US / 100,
    OUTLIERS_BELIEVED = 4,
    FIRST_MARGIN_TICKS = 2,
};

static const double clean_margin_ticks = 0.5;
static const double margin_per_jitter = 2.5;
static const double tolerable_lateness = 0.0005;
static const double worst_loss = 0.4;

void clock_start(Clock *clock, int32_t tick, int64_t round_trip, int64_t now) {
    int64_t deadline = now - round_trip - (int64_t)tick * TICK_US;
    *clock = (Clock){.running = true,
                     .origin = deadline - FIRST_MARGIN_TICKS * TICK_US,
                     .deadline = (double)deadline,
                     .round_trip = (double)round_trip,
                     .quality = clock->quality,
                     .newest_sent = tick};
}

double clock_loss(const Clock *clock) {
    if (clock->quality.packets_sent < 1) {
        return 0;
    }
    return fmax(0, 1 - clock->quality.packets_arrived / clock->quality.packets_sent);
}

/* Every packet repeats the inputs before it, so each tick of margin gives an input one more chance
 * to get through. It is late only if all its chances are lost. */
static double wanted_margin(const Clock *clock) {
    /* The fewer packets it was measured on, the worse the loss may really be. */
    double measured = clock_loss(clock);
    double loss = fmin(measured + sqrt(measured / (clock->quality.packets_sent + 1)), worst_loss);
    double spare_chances = loss > tolerable_lateness ? log(tolerable_lateness) / log(loss) - 1 : 0;
    return (clean_margin_ticks + spare_chances) * TICK_US +
           margin_per_jitter * clock->quality.jitter;
}

void clock_sent(Clock *clock, int32_t tick, int64_t now) {
    for (int32_t skipped = max_int(clock->newest_sent + 1, tick - CLOCK_MEMORY_TICKS);
         skipped < tick; skipped++) {
        clock->sent_at[skipped % CLOCK_MEMORY_TICKS] = 0;
    }
    clock->sent_at[tick % CLOCK_MEMORY_TICKS] = now;
    clock->newest_sent = tick;
    if (clock->samples > 0) {
        clock->deadline += clock->quality.drift;
        int64_t error = (int64_t)(clock->deadline - wanted_margin(clock)) - clock->origin;
        bool jump = error > JUMP_US || error < -JUMP_US;
        clock->origin += jump ? error : clamp_int64(error / 4, -STEER_LIMIT_US, STEER_LIMIT_US);
    }
}

static void count_packets(Clock *clock, const Receipt *receipt) {
    int sent = receipt->input_tick - clock->last.input_tick;
    int arrived =
        (receipt->packet_count - clock->last.packet_count + PACKET_COUNT_WRAP) % PACKET_COUNT_WRAP;
    /* A longer gap is a stall, which says nothing of ordinary loss. */
    if (clock->last.fresh && sent > 0 && sent < PACKET_COUNT_WRAP - 4) {
        double kept = 1 - (double)sent / LOSS_SAMPLES;
        clock->quality.packets_sent = clock->quality.packets_sent * kept + sent;
        clock->quality.packets_arrived = clock->quality.packets_arrived * kept + arrived;
    }
    clock->last = *receipt;
}

/* Surprises that lean one way are drift; what is left of them is jitter. */
static void learn_quality(LinkQuality *quality, double surprise) {
    quality->jitter += (fabs(surprise) - quality->jitter) / AVERAGE_SAMPLES;
    quality->drift += surprise / (4 * AVERAGE_SAMPLES * AVERAGE_SAMPLES);
    quality->drift = fmax(-DRIFT_LIMIT_US, fmin(quality->drift, DRIFT_LIMIT_US));
}

void clock_hear(Clock *clock, const Receipt *receipt, int32_t tick, int64_t now) {
    int32_t input_tick = receipt->input_tick;
    if (!receipt->fresh || input_tick < 0 || input_tick > clock->newest_sent ||
        input_tick <= clock->newest_sent - CLOCK_MEMORY_TICKS) {
        return;
    }
    int64_t sent_at = clock->sent_at[input_tick % CLOCK_MEMORY_TICKS];
    if (sent_at == 0) {
        return;
    }
    count_packets(clock, receipt);

    double waited = (receipt->waited + 0.5) / WAIT_PARTS;
    double margin = input_tick - tick + waited;
    double deadline = (double)sent_at + (margin - input_tick) * TICK_US;
    double surprise = deadline - clock->deadline;
    if (clock->samples > 0 &&
        fabs(surprise) > JUMP_US + margin_per_jitter * clock->quality.jitter) {
        /* One stray packet means nothing. Several mean that the route or the server has changed. */
        if (++clock->outliers < OUTLIERS_BELIEVED) {
            return;
        }
        clock->samples = 0;
    }
    clock->outliers = 0;
    clock->samples = min_int(clock->samples + 1, AVERAGE_SAMPLES);
    double weight = 1.0 / clock->samples;
    double round_trip = fmax(0, (double)(now - sent_at) - waited * TICK_US);
    clock->deadline += weight * surprise;
    clock->round_trip += weight * (round_trip - clock->round_trip);
    clock->margin_ticks += weight * (margin - clock->margin_ticks);
    if (clock->samples == AVERAGE_SAMPLES) {
        learn_quality(&clock->quality, surprise);
    }
}

int32_t clock_due_tick(const Clock *clock, int64_t now) {
    return (int32_t)clamp_int64((now - clock->origin) / TICK_US, 0, TICK_MAX);
}

float clock_blend(const Clock *clock, int32_t tick, int64_t now) {
    return (float)clamp_int64(now - clock_time_of(clock, tick), 0, TICK_US) / TICK_US;
}
