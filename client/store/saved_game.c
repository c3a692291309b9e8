#include "client/store/saved_game.h"

#include "client/store/stored_file.h"
#include "shared/base/memory.h"

static bool read_setup(JsonPlace top, const Mode *mode, SavedSetup *setup, Error *error) {
    int32_t people = 1;
    int32_t skill = SKILL_IDLE;
    bool good = json_get_int(json_key(top, "people"), 1, SEAT_COUNT, &people, error) &&
                json_get_int(json_key(top, "bot"), 0, SKILL_COUNT - 1, &skill, error);
    *setup = (SavedSetup){.people = people,
                          .has_bot = people == 1 && json_key(top, "bot").value,
                          .skill = (Skill)skill};
    for (const ModeOption *const *option = mode->options; good && *option; option++) {
        int32_t value = (*option)->usual;
        if (!(*option)->per_seat) {
            good = json_get_int(json_key(json_key(top, "options"), (*option)->name), (*option)->min,
                                (*option)->max, &value, error);
            option_set(&setup->values, *option, NO_SEAT, value);
        }
    }
    return good;
}

/* The state is good if a world can be brought to it. */
static bool try_state(JsonPlace state, SavedGame *game, Error *error) {
    const Mode *mode = game->mode;
    void *world = memory_alloc(1, fields_size(mode->fields));
    mode->start(world, game->level,
                &(MatchSetup){.options = game->setup.values, .present = {true, true}});
    bool good = mode->save->read(state, world, game->level, error);
    mode->save->name_point(world, game->point, sizeof game->point);
    game->state = json_incref(state.value);
    free(world);
    return good;
}

static bool read_game(JsonPlace top, SavedGame *game, Error *error) {
    JsonPlace level = json_key(top, "level");
    JsonPlace state = json_key(top, "state");
    char name[LEVEL_NAME_SIZE] = "";
    *game = (SavedGame){0};
    if (!level.value && !state.value) {
        return true;
    }
    if (!json_get_text(json_key(top, "mode"), name, sizeof name, LEVEL_NAME_SIZE, error) ||
        !json_require(level, error) || !json_require(state, error)) {
        return false;
    }
    game->mode = mode_find(name);
    game->level = level_from_json(json_incref(level.value), top.origin, error);
    if (!game->level) {
        return false;
    }
    if (!game->mode || !game->mode->save || game->mode->level_kind != game->level->kind) {
        return json_fail(json_key(top, "mode"), error, "expected the mode that plays its level");
    }
    return read_setup(top, game->mode, &game->setup, error) && try_state(state, game, error);
}

static bool check(JsonPlace top, Error *error) {
    SavedGame game;
    bool good = read_game(top, &game, error);
    saved_game_free(&game);
    return good;
}

static const StoredKind kind = {
    .name = "saved-game.json", .locate = files_data_path, .format = 1, .check = check};

bool saved_game_load(SavedGame *game, Error *warning) {
    StoredFile file;
    bool quiet = stored_file_open(&file, &kind, false, warning);
    read_game(stored_file_top(&file), game, warning); /* it has passed the check, or is empty */
    stored_file_close(&file);
    return quiet;
}

void saved_game_free(SavedGame *game) {
    level_free(game->level);
    json_decref(game->state);
    *game = (SavedGame){0};
}

static void write_game(json_t *document, const View *view, const SavedSetup *setup) {
    json_t *options = json_object();
    for (const ModeOption *const *option = view->mode->options; *option; option++) {
        if (!(*option)->per_seat) {
            json_object_set_new(options, (*option)->name,
                                json_integer(option_get(&setup->values, *option, NO_SEAT)));
        }
    }
    json_object_update_new(
        document, json_pack("{si ss si so so so so}", "format", kind.format, "mode",
                            view->mode->name, "people", setup->people, "bot",
                            setup->has_bot ? json_integer(setup->skill) : json_null(), "options",
                            options, "state", view->mode->save->write(view->confirmed, view->level),
                            "level", json_loads(view->level->text, 0, NULL)));
}

bool saved_game_store(const View *view, const SavedSetup *setup, Error *warning) {
    StoredFile file;
    bool quiet = stored_file_open(&file, &kind, true, warning);
    if (file.writable) {
        json_object_clear(file.document);
        if (view) {
            write_game(file.document, view, setup);
        }
        quiet = stored_file_save(&file, warning) && quiet;
    }
    stored_file_close(&file);
    return quiet;
}
