/* Seeded properties of the bit stream and of worlds on the wire. */

#include <string.h>

#include "shared/base/numbers.h"
#include "shared/modes/village/world.h"
#include "shared/wire/delta.h"
#include "shared/wire/snapshot.h"
#include "tests/support/check.h"
#include "tests/support/duel.h"
#include "tests/support/levels.h"
#include "tests/support/rig.h"

static size_t encode(const WorldShape *shape, const void *baseline, const void *world,
                     uint8_t *bytes) {
    Stream stream = stream_writer(bytes, PACKET_MAX_BYTES);
    delta_write(&stream, shape, baseline, world);
    return stream_finish(&stream);
}

static bool decode(const WorldShape *shape, const void *baseline, void *world, Packet packet) {
    Stream stream = stream_reader(packet.bytes, packet.size);
    delta_read(&stream, shape, baseline, world);
    return stream_finish(&stream) > 0;
}

static void follow_match(const WorldShape *shape, const Mode *mode, uint32_t seed) {
    static Duel duel;
    static uint8_t bytes[PACKET_MAX_BYTES];
    Duellist bot = {.skill = SKILL_NORMAL};
    duel_start(&duel, mode, rig_arena(seed), bot, bot, seed);
    ArenaWorld baseline = duel.world;
    for (int trip = 0; trip < 100; trip++) {
        const ArenaWorld *against = trip % 10 ? &baseline : NULL;
        ArenaWorld copy;
        memset(&copy, 0x55, sizeof copy);
        assert_true(decode(shape, against, &copy,
                           (Packet){bytes, encode(shape, against, &duel.world, bytes)}));
        baseline = duel.world;
        for (uint32_t ticks = rig_random(&seed, HISTORY_TICKS); ticks > 0; ticks--) {
            duel_step(&duel);
            EventList events;
            mode->step(&copy, duel.level, duel.inputs, &events);
            assert_memory_equal(&copy, &duel.world, sizeof copy);
        }
    }
}

TEST(a_decoded_world_steps_exactly_like_the_original) {
    WorldShape *shapes = world_shapes_new();
    for (uint32_t seed = 1; seed <= 6; seed++) {
        follow_match(&shapes[mode_index(&versus_mode)], &versus_mode, seed);
        follow_match(&shapes[mode_index(&survival_mode)], &survival_mode, seed);
    }
    world_shapes_free(shapes);
}

TEST(a_decoded_village_steps_exactly_like_the_original) {
    static uint8_t bytes[PACKET_MAX_BYTES];
    static VillageWorld world;
    static VillageWorld baseline;
    static VillageWorld copy;
    WorldShape *shapes = world_shapes_new();
    const WorldShape *shape = &shapes[mode_index(&village_mode)];
    Level *level = levels_open("meadow");
    MatchSetup setup = duel_setup(1);
    village_mode.start(&world, level, &setup);
    Brain *brain = brain_new(SKILL_HARD, 1);
    View view = {&village_mode, level, &world, &world, .confirmed = &world};
    for (uint32_t trip = 0, seed = 1; trip < 200; trip++) {
        const VillageWorld *against = trip % 10 ? &baseline : NULL;
        assert_true(
            decode(shape, against, &copy, (Packet){bytes, encode(shape, against, &world, bytes)}));
        baseline = world;
        for (uint32_t ticks = rig_random(&seed, HISTORY_TICKS); ticks > 0; ticks--) {
            Input inputs[SEAT_COUNT] = {brain_think(brain, &view),
                                        (Input)rig_random(&seed, INPUT_B)};
            EventList events;
            village_mode.step(&world, level, inputs, &events);
            village_mode.step(&copy, level, inputs, &events);
        }
        assert_memory_equal(&copy, &world, sizeof copy);
    }
    assert_true(world.players[0].statistics.kills > 0);
    brain_free(brain);
    level_free(level);
    world_shapes_free(shapes);
}

static void fill_with_extremes(const WorldShape *shape, int32_t *words, uint32_t *seed) {
    for (int i = 0; i < shape->word_count; i++) {
        const int32_t choices[] = {shape->ranges[i].min, shape->ranges[i].max, 0};
        words[i] = choices[rig_random(seed, 3)];
    }
}

TEST(any_world_in_range_survives_and_no_damage_decodes_out_of_range) {
    WorldShape *shapes = world_shapes_new();
    static uint8_t bytes[PACKET_MAX_BYTES];
    for (uint32_t round = 1, seed = 1; round <= 300; round++) {
        int32_t before[FIELD_WORDS(sizeof(ArenaWorld))];
        int32_t after[COUNT_OF(before)];
        int32_t copy[COUNT_OF(before)];
        fill_with_extremes(shapes, before, &seed);
        fill_with_extremes(shapes, after, &seed);
        size_t size = encode(shapes, before, after, bytes);
        assert_true(decode(shapes, before, copy, (Packet){bytes, size}));
        assert_memory_equal(copy, after, sizeof copy);

        assert_false(
            decode(shapes, before, copy, (Packet){bytes, rig_random(&seed, (uint32_t)size)}));
        assert_false(decode(shapes, before, copy, (Packet){bytes, size + 1}));
        bytes[rig_random(&seed, (uint32_t)size)] ^= (uint8_t)(1 << round % 8);
        if (decode(shapes, before, copy, (Packet){bytes, size})) {
            assert_int_equal(fields_find_out_of_range(&arena_fields, copy), -1);
        }
    }
    world_shapes_free(shapes);
}

TEST(numbers_come_back_as_they_went) {
    const uint32_t numbers[] = {0, 1, 7, 8, 255, 65536, INT32_MAX, UINT32_MAX};
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        for (int order = 0; order < 8; order++) {
            uint8_t bytes[32];
            uint32_t number = numbers[i];
            int32_t far = (int32_t)((int64_t)INT32_MIN + number);
            Stream writer = stream_writer(bytes, sizeof bytes);
            stream_small(&writer, &number, order);
            stream_offset(&writer, &far, INT32_MAX, order, UINT32_MAX);
            Stream reader = stream_reader(bytes, stream_finish(&writer));
            uint32_t read_number = 1;
            int32_t read_far = 1;
            stream_small(&reader, &read_number, order);
            stream_offset(&reader, &read_far, INT32_MAX, order, UINT32_MAX);
            assert_true(stream_finish(&reader) > 0);
            assert_true(read_number == number && read_far == far);
        }
    }
}

TEST(a_tick_is_found_again_from_its_low_bits) {
    for (uint32_t round = 0, seed = 1; round < 1000; round++) {
        int32_t tick = (int32_t)rig_random(&seed, TICK_MAX);
        int32_t near_tick = tick - 8000 + (int32_t)rig_random(&seed, 16000);
        uint8_t bytes[4];
        Stream writer = stream_writer(bytes, sizeof bytes);
        stream_tick(&writer, &tick, 0);
        Stream reader = stream_reader(bytes, stream_finish(&writer));
        int32_t found = 0;
        stream_tick(&reader, &found, near_tick);
        assert_int_equal(found, tick);
    }
}

/* Other versions depend on these very bytes. */
TEST(a_refusal_of_the_version_keeps_its_form) {
    const uint8_t expected[] = {4, 'C', 'A', 'V', 'E',  8,    7,    6,    5,
                                4, 3,   2,   1,   0x23, 0xc7, 0xe5, 0x06, 0};
    uint8_t bytes[64];
    Stream writer = message_begin(MESSAGE_REFUSAL, bytes, sizeof bytes);
    stream_refusal(&writer, &(RefusalMessage){.build = {UINT64_C(0x0102030405060708), "9.7"},
                                              .reason = REFUSAL_VERSION});
    assert_int_equal(stream_finish(&writer), sizeof expected);
    assert_memory_equal(bytes, expected, sizeof expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_decoded_world_steps_exactly_like_the_original),
        cmocka_unit_test(a_decoded_village_steps_exactly_like_the_original),
        cmocka_unit_test(any_world_in_range_survives_and_no_damage_decodes_out_of_range),
        cmocka_unit_test(numbers_come_back_as_they_went),
        cmocka_unit_test(a_tick_is_found_again_from_its_low_bits),
        cmocka_unit_test(a_refusal_of_the_version_keeps_its_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
