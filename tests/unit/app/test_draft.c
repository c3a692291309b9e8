/* The editor's document, with every mode's tools and tables but without the screens. */
#include "tests/support/check.h"

#include <stdio.h>
#include <string.h>

#include "client/modes/view.h"
#include "client/store/draft_file.h"
#include "server/level_files.h"
#include "shared/base/asset.h"
#include "shared/rules/random.h"
#include "tests/support/home.h"
#include "tests/support/scratch.h"

static const char PICTURE[] = CAVEMAN_SOURCE_DIR "/assets/packaging/icon-64.png";

static Error error;
static uint32_t seed, rolls;

static int roll(int sides) {
    return (int)(random_bits(seed, 0, rolls++) % (uint32_t)sides);
}

static const char *in_home(const char *name) {
    static char path[PATH_SIZE];
    assert_true(files_join(path, getenv("HOME"), name, &error));
    return path;
}

static const Editing *editing_of(const Level *level) {
    for (int i = 0; MODE_VIEWS[i]; i++) {
        if (MODE_VIEWS[i]->mode->level_kind == level->kind) {
            return MODE_VIEWS[i]->editing;
        }
    }
    return NULL;
}

static Draft start(const char *json) {
    Draft draft;
    if (!draft_start(&draft, json_read_bytes(json, strlen(json), "test", &error), "test", &error)) {
        fail_msg("%s", error.text);
    }
    return draft;
}

static Draft open_file(const char *name) {
    Draft draft;
    if (!draft_open(&draft, in_home(name), "{}", &error)) {
        fail_msg("%s", error.text);
    }
    return draft;
}

static void put(Draft *draft, const char *key, json_t *value) {
    json_t *edited = draft_copy(draft, draft->at);
    json_replace_key(edited, key, value);
    assert_true(draft_commit(draft, draft->at, edited, &error));
}

/* As the screen does: the whole stroke again, on the version that it began on, at each point.
 * Returns how many of them the reader refused though the tool had not. */
static int drag(Draft *draft, int tool_index, const Spot *points, int count) {
    const Tool *tool = &editing_of(draft->level)->tools[tool_index];
    Level *before = level_parse(draft->level->text, draft->level->text_size, "", &error);
    static Stroke stroke;
    stroke.count = 0;
    int base = draft->at, surprises = 0;
    for (int i = 0; i < count; i++) {
        stroke_add(&stroke, points[i]);
        json_t *edited = draft_copy(draft, base);
        if (!tool->apply(edited, before, &stroke, tool->variant)) {
            surprises += !draft_commit(draft, base, json_incref(edited), &error);
        }
        json_decref(edited);
    }
    level_free(before);
    assert_in_range(draft->at, base, base + 1);
    return surprises;
}

#define DRAG(draft, tool, ...)                                                                     \
    assert_int_equal(drag(draft, tool, (Spot[]){__VA_ARGS__}, COUNT_OF(((Spot[]){__VA_ARGS__}))), 0)

static void expect_key(const Draft *draft, const char *key, const char *json) {
    char *text = level_json_text(json_incref(document_find(draft_document(draft), key)));
    for (char *quote = text; (quote = strchr(quote, '"'));) {
        *quote = '\'';
    }
    assert_string_equal(text, json);
    free(text);
}

static void scribble(Draft *draft) {
    Spot points[4];
    int count = 1 + roll(COUNT_OF(points));
    for (int i = 0; i < count; i++) {
        points[i] = (Spot){roll(SCREEN_WIDTH), 24 + roll(190)};
    }
    drag(draft, roll(editing_of(draft->level)->tool_count), points, count);
}

static void put_picture(Draft *draft, PictureSlot slot) {
    size_t size = 0;
    char *png = files_read(PICTURE, PNG_FILE_MAX_BYTES, &size, &error);
    json_t *edited = draft_copy(draft, draft->at);
    if (level_picture(draft->level, slot)) {
        level_picture_remove(edited, slot);
    } else {
        assert_true(level_picture_put(edited, slot, png, size, "icon", &error));
    }
    assert_true(draft_commit(draft, draft->at, edited, &error));
    free(png);
}

/* Goes down through the pages, and works one row. */
static void work_a_table(Draft *draft) {
    static const char *const names[] = {"orc", "ORC", "../x", "穴居人", "\"", "7", "Tower 1"};
    static Form form;
    const Editing *editing = editing_of(draft->level);
    form.page = (FormPage){.list = editing->tables[roll(editing->table_count)].list};
    int row;
    for (;;) {
        json_t *scratch = draft_copy(draft, draft->at);
        form_run(&form, draft->level, scratch, NO_ROW, 0);
        json_decref(scratch);
        row = roll(4) ? roll(form.count) : form.count - 1; /* which adds or removes */
        if (form.rows[row].kind != FORM_LINK) {
            break;
        }
        /* The author's own kinds come last, and allow the most. */
        form.page = form.rows[roll(2) || row == form.count - 1 ? row : form.count - 2].link;
        form.page = form.page.list ? form.page : form.rows[row].link;
    }
    if (form.rows[row].kind == FORM_PICTURE) {
        put_picture(draft, form.rows[row].slot);
        return;
    }
    form.typed = names[roll(COUNT_OF(names))];
    json_t *edited = draft_copy(draft, draft->at);
    form_run(&form, draft->level, edited, row, roll(2) ? 1 : -1);
    if (form.changed && !draft_commit(draft, draft->at, json_incref(edited), &error) &&
        !form.refusal) {
        fail_msg("seed %u, \"%s\": %s", seed, form.rows[row].label, error.text);
    }
    json_decref(edited);
}

static void expect_file_is_level(Draft *draft) {
    assert_int_equal(draft_save(draft, &error), SAVE_DONE);
    Level *loaded = level_read_file(draft->path, &error);
    assert_non_null(loaded);
    assert_string_equal(loaded->text, draft->level->text);
    level_free(loaded);
}

static void edit_at_random(const char *json) {
    enum {
        EDITS = 60
    };
    Draft draft = start(json);
    if (!editing_of(draft.level)) {
        draft_close(&draft);
        return;
    }
    char *texts[EDITS + 1] = {draft_text(&draft)}; /* by version */
    uint64_t first_hash = draft.level->hash;
    for (int i = 0; i < EDITS; i++) {
        int dice = roll(10), revision = draft.revision;
        if (dice < 2) {
            draft_step(&draft, roll(3) ? -1 : 1);
        } else {
            (dice < 6 ? scribble : work_a_table)(&draft);
        }
        char *text = draft_text(&draft);
        if (dice < 2 || draft.revision == revision) {
            assert_string_equal(text, texts[draft.at]);
        }
        free(texts[draft.at]);
        texts[draft.at] = text;
        if (i % 30 == 29) {
            expect_file_is_level(&draft);
        }
    }
    assert_true(draft.at > EDITS / 6);
    do {
        char *text = draft_text(&draft);
        assert_string_equal(text, texts[draft.at]);
        free(text);
    } while (draft_step(&draft, -1));
    assert_true(draft.level->hash == first_hash);
    for (int i = 0; i <= EDITS; i++) {
        free(texts[i]);
    }
    draft_close(&draft);
}

/* CAVEMAN_EDIT_SEEDS asks for a longer run. */
TEST(any_run_of_edits_saves_a_level_that_loads_the_same_and_undoes_to_its_start) {
    const char *wanted = getenv("CAVEMAN_EDIT_SEEDS");
    for (long round = wanted ? strtol(wanted, NULL, 10) : 1; round > 0; round--) {
        for (int i = 0; MODE_VIEWS[i]; i++) {
            seed++, rolls = 0;
            edit_at_random(MODE_VIEWS[i]->editing ? MODE_VIEWS[i]->editing->blank : "{}");
        }
        for (int i = 0; i < level_assets.count; i++) {
            seed++, rolls = 0;
            edit_at_random(level_assets.files[i].bytes);
        }
        seed++, rolls = 0;
        edit_at_random(
            "{KIND: 'Village', Village: ['9', 6], PATHS: [[[0, 6], [9, 6]]],"
            " Trees: [[1, 1, 9, 4]], water: [[3, 2, 2, 2]], Standard_Kinds: false,"
            " Towers: [{Name: 'bow', Levels: [{}, {}], Branches: [{name: 'a'}, {name: 'b'}]}],"
            " Enemies: [{Name: '7', Splits_Into: 'Imp'}, {name: 'imp'}, {name: 'IMP'}],"
            " Waves: [{Wave: 5, Spawns: [{EnemyType: 'IMP', Count: '2'}]}]}");
    }
}

enum {
    LEDGE = 0,
    DRIFT = 4,
    MIRROR,
    ARENA_ERASE,
    PATH = 0,
    VILLAGE,
    TREE,
    MAP_ERASE = 5,
};

TEST(ledges_are_drawn_moved_stretched_mirrored_and_erased) {
    Draft draft = start("{}");
    DRAG(&draft, LEDGE, {21, 171}, {50, 160}, {79, 150});
    expect_key(&draft, "ledges", "[{'x':20,'y':172,'w':60}]");
    DRAG(&draft, LEDGE, {50, 172}, {58, 10});
    DRAG(&draft, LEDGE, {87, 96}, {107, 96});
    DRAG(&draft, DRIFT, {50, 96}, {0, 96});
    expect_key(&draft, "ledges", "[{'x':28,'y':96,'w':80,'drift':-28}]");
    DRAG(&draft, LEDGE, {140, 140});
    DRAG(&draft, MIRROR, {10, 100});
    expect_key(&draft, "ledges",
               "[{'x':28,'y':96,'w':80,'drift':-28},{'x':212,'y':96,'w':80,'drift':28},"
               "{'x':116,'y':140,'w':88}]");
    DRAG(&draft, ARENA_ERASE, {50, 96}, {160, 140});
    expect_key(&draft, "ledges", "[{'x':212,'y':96,'w':80,'drift':28}]");
    assert_int_equal(draft.count, 8); /* one for each stroke */
    draft_close(&draft);
}

TEST(a_path_finds_the_edge_and_the_village_and_clears_only_the_trees_in_its_way) {
    Draft draft = start("{kind: 'village', village: [9, 6], paths: [[[0, 6], [9, 6]]],"
                        " trees: [[0, 0, 4, 3], [14, 3, 3, 1]], waves: [{spawns: []}]}");
    DRAG(&draft, PATH, {250, 40}, {250, 170}, {250, 150}, {200, 150});
    expect_key(&draft, "paths", "[[[0,6],[9,6]],[[15,0],[15,9],[10,9],[10,7]]]");
    expect_key(&draft, "trees", "[[0,0,4,3],[14,3],[16,3]]");
    DRAG(&draft, MAP_ERASE, {40, 100});
    DRAG(&draft, MAP_ERASE, {250, 40}); /* the last one stays */
    DRAG(&draft, VILLAGE, {100, 180});
    expect_key(&draft, "village", "[5,10]");
    expect_key(&draft, "paths", "[[[15,0],[15,9],[6,9],[6,10]]]");
    DRAG(&draft, TREE, {230, 100}, {260, 100});
    expect_key(&draft, "trees", "[[0,0,4,3],[14,3],[16,3],[14,6],[16,6]]");
    draft_close(&draft);
}

TEST(what_is_not_edited_is_saved_as_it_was_written) {
    home_write("a.json",
               "{\"Author\": \"me // #1\", \"name\": \"A\", \"Grip\": \"40\", \"rain\": 50}");
    Draft draft = open_file("a.json");
    assert_false(draft_is_changed(&draft));
    put(&draft, "rain", json_integer(75));
    assert_int_equal(draft_save(&draft, &error), SAVE_DONE);
    scratch_expect(in_home("a.json"), "{\n  \"Author\": \"me // #1\",\n  \"name\": \"A\",\n"
                                      "  \"Grip\": \"40\",\n  \"rain\": 75\n}\n");
    draft_close(&draft);
}

TEST(a_file_with_comments_is_left_alone_and_a_copy_is_saved) {
    static const char *const texts[] = {"// mine\n{}", "{} # mine", "{/* mine */}"};
    home_write("a_2.json", "in the way");
    for (int i = 0; i < COUNT_OF(texts); i++) {
        home_write("a.json", texts[i]);
        Draft draft = open_file("a.json");
        put(&draft, "rain", json_integer(75));
        assert_int_equal(draft_save(&draft, &error), SAVE_COPIED);
        put(&draft, "rain", json_integer(80));
        expect_file_is_level(&draft);
        assert_string_equal(draft.level->name, "a");
        scratch_expect(in_home("a.json"), texts[i]);
        draft_close(&draft);
    }
    scratch_expect(in_home("a_2.json"), "in the way");
    assert_true(home_has("a_5.json") && !home_has("a_6.json"));
}

TEST(a_file_that_came_or_changed_meanwhile_is_not_replaced) {
    home_write("old.json", "{}");
    Draft drafts[] = {open_file("old.json"), open_file("new.json")};
    for (int i = 0; i < COUNT_OF(drafts); i++) {
        const char *name = i ? "new.json" : "old.json";
        put(&drafts[i], "rain", json_integer(75));
        home_write(name, "{\"wind\": 5}");
        assert_int_equal(draft_save(&drafts[i], &error), SAVE_COPIED);
        scratch_expect(in_home(name), "{\"wind\": 5}");
        draft_close(&drafts[i]);
    }
}

TEST(a_level_that_cannot_be_saved_in_its_place_goes_into_the_levels_folder) {
    home_write("plain", "");
    Draft draft = open_file("plain/moon.json");
    assert_int_equal(draft_save(&draft, &error), SAVE_COPIED);
    home_expect(".local/share/caveman/levels/moon.json", "\"name\": \"moon\"");
    draft_close(&draft);
}

TEST(a_file_that_names_a_picture_beside_it_is_left_alone_and_the_copy_holds_the_picture) {
    static const char text[] = "{\"format\": 2, \"pictures\": {\"ground\": \"g.png\"}}";
    size_t size = 0;
    char *png = files_read(PICTURE, PNG_FILE_MAX_BYTES, &size, &error);
    assert_true(files_save(in_home("g.png"), png, size, &error));
    free(png);
    home_write("a.json", text);
    Draft draft = open_file("a.json");
    put(&draft, "rain", json_integer(75));
    assert_int_equal(draft_save(&draft, &error), SAVE_COPIED);
    scratch_expect(in_home("a.json"), text);
    home_expect("a_2.json", "data:image/png;base64,");
    draft_close(&draft);
}

TEST(no_name_leaves_the_levels_folder_or_replaces_a_file) {
    static const char *const names[] = {"../../x", "/x",  "..\\x", "X", ".",
                                        "..",      "C:x", "nul",   "穴"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Draft draft = start("{}");
        put(&draft, "name", json_string(names[i]));
        expect_file_is_level(&draft);
        draft_close(&draft);
    }
    char folder[PATH_SIZE];
    assert_true(files_data_path(folder, "levels", &error));
    FileList files = files_list(folder, ".json");
    assert_int_equal(files.count, COUNT_OF(names));
    files_list_free(&files);
}

static int count_spares(void) {
    FileList spares = draft_list_spares();
    int count = spares.count;
    files_list_free(&spares);
    return count;
}

TEST(unsaved_changes_come_back_with_their_file_and_can_be_undone) {
    home_write("a.json", "{\"rain\": 50}");
    Draft draft = open_file("a.json");
    put(&draft, "rain", json_integer(75));
    assert_true(draft_keep_spare(&draft, &error));
    draft_close(&draft);

    draft = open_file("other.json");
    assert_int_equal(draft.count, 1);
    assert_true(draft_keep_spare(&draft, &error));
    draft_close(&draft);

    draft = open_file("a.json");
    assert_text_contains(draft.level->text, "\"rain\":75");
    assert_true(draft_step(&draft, -1));
    assert_false(draft_is_changed(&draft));
    assert_true(draft_step(&draft, 1));
    expect_file_is_level(&draft);
    assert_int_equal(count_spares(), 0);
    draft_close(&draft);
}

TEST(a_level_that_was_never_saved_is_recovered_and_a_damaged_spare_is_refused) {
    Draft draft = start("{}");
    put(&draft, "wind", json_integer(30));
    assert_true(draft_keep_spare(&draft, &error));
    Draft again;
    assert_true(draft_recover(&again, draft.spare, &error));
    assert_string_equal(again.level->text, draft.level->text);
    assert_true(draft_is_changed(&again));
    draft_close(&again);

    char folder[PATH_SIZE], path[PATH_SIZE];
    assert_true(files_data_path(folder, "drafts", &error) &&
                files_join(path, folder, draft.spare, &error));
    static const char *const damaged[] = {"", "[]", "{}", "{\"level\": 3}",
                                          "{\"level\": {\"x\": 1}}"};
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        assert_true(files_save(path, damaged[i], strlen(damaged[i]), &error));
        assert_false(draft_recover(&again, draft.spare, &error));
    }
    draft_close(&draft);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(any_run_of_edits_saves_a_level_that_loads_the_same_and_undoes_to_its_start),
        HOME_TEST(ledges_are_drawn_moved_stretched_mirrored_and_erased),
        HOME_TEST(a_path_finds_the_edge_and_the_village_and_clears_only_the_trees_in_its_way),
        HOME_TEST(what_is_not_edited_is_saved_as_it_was_written),
        HOME_TEST(a_file_with_comments_is_left_alone_and_a_copy_is_saved),
        HOME_TEST(a_file_that_came_or_changed_meanwhile_is_not_replaced),
        HOME_TEST(a_level_that_cannot_be_saved_in_its_place_goes_into_the_levels_folder),
        HOME_TEST(
            a_file_that_names_a_picture_beside_it_is_left_alone_and_the_copy_holds_the_picture),
        HOME_TEST(no_name_leaves_the_levels_folder_or_replaces_a_file),
        HOME_TEST(unsaved_changes_come_back_with_their_file_and_can_be_undone),
        HOME_TEST(a_level_that_was_never_saved_is_recovered_and_a_damaged_spare_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
