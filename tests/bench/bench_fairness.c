/* Prints how true a player's view is on each link, against an idle rival and a hard bot, and how
 * large the snapshots are between normal bots. All in invented time. */

#include "shared/base/numbers.h"
#include "tests/support/fairness.h"

enum {
    MATCHES = 100,
    SIZE_MATCHES = 12,
    ENET_HEADER_BYTES = 10, /* of a datagram that holds one unsequenced packet */
};

static double mean_datagram(LinkConditions link) {
    int64_t packets = 0;
    int64_t bytes = 0;
    for (uint32_t seed = 1; seed <= SIZE_MATCHES; seed++) {
        ServerOptions options = rig_options(seed);
        options.level = rig_arena(seed)->name;
        option_set(&options.values, &rounds_option, NO_SEAT, ROUNDS_DEFAULT);
        Rig *rig = rig_new(options);
        GuestConfig bot = {.link = link, .hands = HANDS_BOT, .skill = SKILL_NORMAL};
        rig_start_match(rig, bot, bot);
        RIG_AWAIT(rig, 600, rig->notices[NOTICE_MATCH_END] > 0);
        packets += rig->packets_sent;
        bytes += rig->bytes_sent;
        rig_free(rig);
    }
    return (double)bytes / (double)packets + ENET_HEADER_BYTES;
}

int main(void) {
    const char *const names[] = {"2 ms", "150 ms", "300 ms"};
    const LinkConditions links[] = {clean_link, poor_link, awful_link};
    for (int i = 0; i < COUNT_OF(links); i++) {
        printf("%s: mean snapshot %.1f bytes\n", names[i], mean_datagram(links[i]));
    }
    const Skill rivals[] = {SKILL_IDLE, SKILL_HARD};
    for (int r = 0; r < COUNT_OF(rivals); r++) {
        for (int i = 0; i < COUNT_OF(links); i++) {
            Fairness fairness = {0};
            for (uint32_t seed = 1; seed <= MATCHES; seed++) {
                fairness_play(&fairness, seed, (GuestConfig){.link = links[i]}, rivals[r]);
            }
            char title[64];
            snprintf(title, sizeof title, "%s, %s rival", names[i], skill_name(rivals[r]));
            fairness_print(&fairness, title);
        }
    }
    return 0;
}
