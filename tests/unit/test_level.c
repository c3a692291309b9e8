/* Finding, reading and refusing levels. */
#include "tests/support/check.h"
#include "tests/support/levels.h"

#include <stdio.h>

#include "server/level_files.h"
#include "shared/base/memory.h"
#include "shared/base/numbers.h"
#include "shared/modes/arena/arena_level.h"
#include "tests/support/scratch.h"

static Level *parse(const char *text) {
    return levels_parse(text, "maps/cave.json");
}

/* Takes over `level`. */
static void expect_name(Level *level, const char *name) {
    assert_non_null(level);
    assert_string_equal(level->name, name);
    level_free(level);
}

static void expect_same(const Level *level, const char *text) {
    Level *other = parse(text);
    assert_string_equal(other->text, level->text);
    assert_true(other->hash == level->hash);
    assert_memory_equal(other->data, level->data, sizeof(ArenaLevel));
    level_free(other);
}

TEST(six_arenas_are_built_in_each_with_its_look_and_twist) {
    Error error;
    LevelList levels = {0};
    assert_true(level_list_add_built_in(&levels, &error));
    for (int i = 0; i < levels.count; i++) {
        assert_int_equal(levels.items[i]->kind == &arena_level_kind, i < BACKDROP_COUNT);
    }
    assert_true(levels.count >= BACKDROP_COUNT);
    for (int i = 0; i < BACKDROP_COUNT; i++) {
        const ArenaLevel *arena = arena_level(levels.items[i]);
        assert_int_equal(arena->backdrop, i);
        assert_int_equal(arena->grip < FULL_GRIP, i == BACKDROP_ICE);
        assert_int_equal(arena->sticky.count > 0, i == BACKDROP_TAR);
        assert_int_equal(arena->wind > 0, i == BACKDROP_PEAK);
        assert_int_equal(arena->ledges[0].drift != 0, i == BACKDROP_RIVER);
        assert_int_equal(arena->geyser_count > 0, i == BACKDROP_SPRINGS);
        assert_int_equal(strlen(levels.items[i]->text), levels.items[i]->text_size);
        expect_same(levels.items[i], levels.items[i]->text);
    }
    level_list_free(&levels);
}

TEST(a_format_1_level_still_reads_in_full) {
    Level *level = levels_open(CAVEMAN_SOURCE_DIR "/tests/fixtures/level-format-1.json");
    const ArenaLevel *arena = arena_level(level);
    assert_int_equal(arena->backdrop, BACKDROP_TAR);
    assert_int_equal(arena->ledge_count, 2);
    assert_memory_equal(&arena->ledges[1], (&(Ledge){220, 168, 64, 0}), sizeof(Ledge));
    assert_int_equal(arena->soft.items[0].width, 32);
    assert_int_equal(arena->sticky.items[0].x, 140);
    assert_int_equal(arena->grip, 80);
    assert_int_equal(arena->rain, 120);
    assert_memory_equal(arena->rock_mix, ((int32_t[]){0, 7, 3, 2, 1, 0}), sizeof arena->rock_mix);
    expect_same(level, level->text);
    expect_name(level, "Old Quarry");
}

TEST(the_manuals_example_loads) {
    Error error;
    size_t size;
    char *page = files_read(CAVEMAN_SOURCE_DIR "/docs/levels.md", 1 << 20, &size, &error);
    assert_non_null(page);
    char *example = strstr(page, "```json") + strlen("```json");
    *strstr(example, "```") = '\0';
    expect_name(parse(example), "Two Towers");
    free(page);
}

TEST(untidy_json_is_the_same_level) {
    Level *level = parse("{\"backdrop\":\"ice\",\"ledges\":[{\"x\":8,\"y\":170,\"w\":40}],"
                         "\"rocks\":{\"lava_bomb\":2}}");
    expect_same(level, "\xef\xbb\xbf{ // mine\r\n \"BackDrop\": \" ICE \",\r\n"
                       "\"Ledges\": [{\"X\": \"8\", \"y\": 170.0, \"W\": 40,},],\r\n"
                       "\"ROCKS\": {\"Lava_Bomb\": \"2\"}, /* done */ }");
    expect_name(level, "cave");
}

TEST(a_mistake_names_the_file_the_place_and_what_was_expected) {
    static const char *const cases[][3] = {
        {"{\n\"name\": \"a\"\n\"grip\": 50}", "3", ""},
        {"[]", "object", ""},
        {"{\"ledgs\": []}", "ledgs", "ledges"},
        {"{\"ledges\": [{\"x\": 0, \"y\": 170, \"wide\": 40}]}", "ledges[0]", "wide"},
        {"{\"ledges\": [{\"x\": 0, \"w\": 40}]}", "ledges[0].y", ""},
        {"{\"ledges\": [{\"x\": 0, \"y\": 30, \"w\": 40}]}", "ledges[0].y", "96"},
        {"{\"ledges\": [{\"x\": 300, \"y\": 170, \"w\": 40}]}", "ledges[0].w", "20"},
        {"{\"ledges\": [null]}", "ledges[0]", ""},
        {"{\"ledges\": [1, 2, 3, 4, 5, 6, 7]}", "ledges", "6"},
        {"{\"soft\": {\"x\": 0, \"w\": 20}}", "soft", "list"},
        {"{\"sticky\": [{\"x\": -1, \"w\": 20}]}", "sticky[0].x", "304"},
        {"{\"backdrop\": \"moon\"}", "backdrop", "volcano"},
        {"{\"kind\": \"maze\"}", "kind", "arena"},
        {"{\"wind\": 101}", "wind", "100"},
        {"{\"ledges\": [{\"x\": 250, \"y\": 170, \"w\": 40, \"drift\": 31}]}", "ledges[0].drift",
         "30"},
        {"{\"geysers\": [{\"delay\": 1}]}", "geysers[0].x", ""},
        {"{\"geysers\": [{\"x\": 80, \"delay\": 6}]}", "geysers[0].delay", "5"},
        {"{\"grip\": 0}", "grip", "100"},
        {"{\"rain\": 1e30}", "rain", "200"},
        {"{\"rocks\": {\"shard\": 1}}", "shard", "pebble"},
        {"{\"rocks\": {\"pebble\": -1}}", "rocks.pebble", "1000"},
        {"{\"rocks\": {\"pebble\": 0}}", "rocks", "above 0"},
        {"{\"format\": 3, \"lakes\": []}", "format 3", "newer"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Error error;
        assert_null(level_parse(cases[i][0], strlen(cases[i][0]), "cave.json", &error));
        assert_text_contains(error.text, "cave.json");
        assert_text_contains(error.text, cases[i][1]);
        assert_text_contains(error.text, cases[i][2]);
    }
}

TEST(a_level_over_1_mb_is_refused) {
    char *text = memory_alloc(LEVEL_FILE_MAX_BYTES + 1, 1);
    memset(text, ' ', LEVEL_FILE_MAX_BYTES + 1);
    text[0] = '{';
    text[1] = '}';
    Error error;
    expect_name(level_parse(text, LEVEL_FILE_MAX_BYTES, ".json", &error), "Unnamed");
    assert_null(level_parse(text, LEVEL_FILE_MAX_BYTES + 1, "big.json", &error));
    assert_text_contains(error.text, "1 MB");
    Scratch scratch = scratch_make();
    assert_null(
        level_open(scratch_write(&scratch, "big.json", text, LEVEL_FILE_MAX_BYTES + 1), &error));
    assert_text_contains(error.text, "big.json");
    scratch_remove(&scratch);
    free(text);
}

static Scratch make_data_folder(void) {
    Scratch scratch = scratch_make();
    Error error;
    setenv("XDG_DATA_HOME", scratch.folder, 1);
    assert_true(files_make_folders(scratch_path(&scratch, "caveman/levels"), &error));
    return scratch;
}

TEST(levels_are_found_built_in_or_in_the_data_folder) {
    Scratch scratch = make_data_folder();
    scratch_write(&scratch, "caveman/levels/Moon.json", "{}", 2);
    Error error;
    expect_name(level_open(" ICE ", &error), "Ice Cave");
    expect_name(level_open("tar pit", &error), "Tar Pit");
    expect_name(level_open("moon", &error), "Moon");
    expect_name(level_open("Moon.json", &error), "Moon");
    assert_null(level_open("mars", &error));
    assert_text_contains(error.text, "mars");
    assert_text_contains(error.text, "volcano, ice, tar");
    scratch_remove(&scratch);
}

TEST(a_bad_level_or_one_too_many_does_not_hide_the_others) {
    Scratch scratch = make_data_folder();
    scratch_write(&scratch, "caveman/levels/bad.json", "{", 1);
    for (int i = 0; i <= LEVEL_LIST_CAPACITY; i++) {
        char name[64];
        snprintf(name, sizeof name, "caveman/levels/good%02d.json", i);
        scratch_write(&scratch, name, "{}", 2);
    }
    Error error;
    LevelList levels = {0};
    assert_false(level_list_add_users(&levels, &error));
    assert_text_contains(error.text, "bad.json");
    assert_int_equal(levels.count, LEVEL_LIST_CAPACITY);
    assert_string_equal(levels.items[0]->name, "good00");
    level_list_free(&levels);
    scratch_remove(&scratch);
}

TEST(a_level_with_wind_drift_and_geysers_reads_in_full) {
    Level *level = levels_open(CAVEMAN_SOURCE_DIR "/tests/fixtures/level-weather.json");
    const ArenaLevel *arena = arena_level(level);
    assert_true(arena->backdrop == BACKDROP_SPRINGS && arena->wind == 45);
    assert_true(arena->ledges[0].drift == 70 && arena->ledges[1].drift == -70);
    assert_int_equal(arena->geyser_count, 2);
    assert_memory_equal(arena->geysers, ((Geyser[]){{160, 0}, {30, 3}}), 2 * sizeof(Geyser));
    expect_same(level, level->text);
    expect_name(level, "Stormy Springs");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(six_arenas_are_built_in_each_with_its_look_and_twist),
        cmocka_unit_test(a_format_1_level_still_reads_in_full),
        cmocka_unit_test(the_manuals_example_loads),
        cmocka_unit_test(untidy_json_is_the_same_level),
        cmocka_unit_test(a_mistake_names_the_file_the_place_and_what_was_expected),
        cmocka_unit_test(a_level_over_1_mb_is_refused),
        cmocka_unit_test(levels_are_found_built_in_or_in_the_data_folder),
        cmocka_unit_test(a_bad_level_or_one_too_many_does_not_hide_the_others),
        cmocka_unit_test(a_level_with_wind_drift_and_geysers_reads_in_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
