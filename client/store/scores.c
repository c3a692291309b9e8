#include "client/store/scores.h"

#include <string.h>

#include "client/store/stored_file.h"
#include "shared/base/numbers.h"
#include "shared/base/spelling.h"
#include "shared/platform/time.h"
#include "shared/rules/level.h"

static const char *const PACE_NAMES[] = {"normal", "gentle"};

/* A table, with the JSON that each score came from, which may hold keys that we do not know. */
typedef struct {
    ScoreTable table;
    json_t *sources[SCORES_KEPT];
} Ranking;

typedef struct {
    char mode[NAME_SIZE];
    char level[LEVEL_NAME_SIZE];
    int pace;
    Ranking ranking;
} SavedBoard;

/* Returns the place that the score took. */
static int rank(Ranking *ranking, const Score *score, json_t *source) {
    ScoreTable *table = &ranking->table;
    int place = 0;
    while (place < table->count && table->items[place].score >= score->score) {
        place++;
    }
    if (place == SCORES_KEPT) {
        return NO_PLACE;
    }
    table->count = min_int(table->count + 1, SCORES_KEPT);
    for (int i = table->count - 1; i > place; i--) {
        table->items[i] = table->items[i - 1];
        ranking->sources[i] = ranking->sources[i - 1];
    }
    table->items[place] = *score;
    ranking->sources[place] = source;
    return place;
}

static bool read_score(JsonPlace place, Score *score, Error *error) {
    JsonPlace points = json_key(place, "score");
    JsonPlace names = json_key(place, "names");
    int name_count = 0;
    bool good = json_check_object(place, NULL, error) && json_require(points, error) &&
                json_get_int(points, INT32_MIN, INT32_MAX, &score->score, error) &&
                json_get_int(json_key(place, "ticks"), 0, INT32_MAX, &score->ticks, error) &&
                json_get_text(json_key(place, "date"), score->date, SCORE_DATE_SIZE,
                              SCORE_DATE_SIZE, error) &&
                json_get_int(json_key(place, "wave"), 0, INT32_MAX, &score->wave, error) &&
                json_get_bool(json_key(place, "won"), &score->won, error) &&
                json_get_text(json_key(place, "replay"), score->replay, SCORE_REPLAY_SIZE,
                              SCORE_REPLAY_SIZE, error) &&
                json_get_count(names, 0, SEAT_COUNT, &name_count, error);
    for (int i = 0; good && i < name_count; i++) {
        good =
            json_get_text(json_item(names, i), score->names[i], NAME_SIZE, NAME_MAX_LETTERS, error);
    }
    return good;
}

static bool read_board(JsonPlace place, SavedBoard *board, Error *error) {
    *board = (SavedBoard){0};
    JsonPlace mode = json_key(place, "mode");
    JsonPlace level = json_key(place, "level");
    JsonPlace scores = json_key(place, "scores");
    int count = 0;
    if (!json_check_object(place, NULL, error) || !json_require(mode, error) ||
        !json_require(level, error) ||
        !json_get_text(mode, board->mode, NAME_SIZE, NAME_SIZE, error) ||
        !json_get_text(level, board->level, LEVEL_NAME_SIZE, LEVEL_NAME_SIZE, error) ||
        !json_get_choice(json_key(place, "pace"), PACE_NAMES, COUNT_OF(PACE_NAMES), &board->pace,
                         error) ||
        !json_get_count(scores, 0, INT32_MAX, &count, error)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        Score score = {0};
        JsonPlace item = json_item(scores, i);
        if (!read_score(item, &score, error)) {
            return false;
        }
        rank(&board->ranking, &score, item.value);
    }
    return true;
}

static bool check_scores(JsonPlace top, Error *error) {
    JsonPlace boards = json_key(top, "boards");
    int count = 0;
    bool good = json_get_count(boards, 0, INT32_MAX, &count, error);
    for (int i = 0; good && i < count; i++) {
        SavedBoard unused;
        good = read_board(json_item(boards, i), &unused, error);
    }
    return good;
}

static void drop_bad_scores(JsonPlace scores) {
    for (int i = (int)json_array_size(scores.value) - 1; i >= 0; i--) {
        Score unused;
        Error ignored;
        if (!read_score(json_item(scores, i), &unused, &ignored)) {
            json_array_remove(scores.value, (size_t)i);
        }
    }
}

static void salvage_scores(JsonPlace top) {
    JsonPlace boards = json_key(top, "boards");
    if (!json_is_array(boards.value)) {
        json_replace_key(top.value, "boards", json_array());
        return;
    }
    for (int i = (int)json_array_size(boards.value) - 1; i >= 0; i--) {
        SavedBoard unused;
        Error ignored;
        drop_bad_scores(json_key(json_item(boards, i), "scores"));
        if (!read_board(json_item(boards, i), &unused, &ignored)) {
            json_array_remove(boards.value, (size_t)i);
        }
    }
}

static const StoredKind SCORES_FILE = {.name = "scores.json",
                                       .locate = files_data_path,
                                       .format = 1,
                                       .check = check_scores,
                                       .salvage = salvage_scores};

/* Returns the board's object, which it adds to the document if need be. */
static json_t *find_board(const StoredFile *file, const ScoreBoard *wanted, Ranking *ranking) {
    JsonPlace boards = json_key(stored_file_top(file), "boards");
    for (int i = 0; i < (int)json_array_size(boards.value); i++) {
        SavedBoard board;
        Error unused;
        if (read_board(json_item(boards, i), &board, &unused) && board.pace == wanted->gentle &&
            (text_matches(wanted->mode, board.mode) ||
             spelling_is_same(wanted->mode, board.mode)) &&
            text_matches(wanted->level, board.level)) {
            *ranking = board.ranking;
            return json_item(boards, i).value;
        }
    }
    if (!boards.value) {
        boards.value = json_array();
        json_replace_key(file->document, "boards", boards.value);
    }
    json_t *added = json_pack("{so so ss}", "mode", stored_text(wanted->mode), "level",
                              stored_text(wanted->level), "pace", PACE_NAMES[wanted->gentle]);
    json_array_append_new(boards.value, added);
    *ranking = (Ranking){0};
    return added;
}

bool scores_load(const ScoreBoard *board, ScoreTable *table, Error *warning) {
    StoredFile file;
    bool opened = stored_file_open(&file, &SCORES_FILE, false, warning);
    Ranking ranking;
    find_board(&file, board, &ranking);
    *table = ranking.table;
    stored_file_close(&file);
    return opened;
}

bool scores_list_replays(json_t *names, Error *warning) {
    StoredFile file;
    bool opened = stored_file_open(&file, &SCORES_FILE, false, warning);
    JsonPlace boards = json_key(stored_file_top(&file), "boards");
    for (int i = 0; i < (int)json_array_size(boards.value); i++) {
        SavedBoard board;
        Error unused;
        read_board(json_item(boards, i), &board, &unused);
        for (int place = 0; place < board.ranking.table.count; place++) {
            json_object_set_new(names, board.ranking.table.items[place].replay, json_true());
        }
    }
    stored_file_close(&file);
    return opened;
}

static Score with_date(Score score) {
    if (!score.date[0]) {
        struct tm today = platform_date_here(platform_calendar_seconds());
        strftime(score.date, sizeof score.date, "%Y-%m-%d", &today);
    }
    return score;
}

static json_t *score_json(const Score *score) {
    json_t *names = json_pack("[o]", stored_text(score->names[0]));
    if (score->names[1][0]) {
        json_array_append_new(names, stored_text(score->names[1]));
    }
    return json_pack("{so si si so si sb so}", "names", names, "score", score->score, "ticks",
                     max_int(score->ticks, 0), "date", stored_text(score->date), "wave",
                     max_int(score->wave, 0), "won", score->won, "replay",
                     stored_text(score->replay));
}

bool scores_add(const ScoreBoard *board, const Score *score, ScoreTable *table, int *place,
                Error *warning) {
    StoredFile file;
    bool good = stored_file_open(&file, &SCORES_FILE, true, warning);
    Ranking ranking;
    json_t *saved_board = find_board(&file, board, &ranking);
    Score dated = with_date(*score);
    json_t *source = score_json(&dated);
    *place = rank(&ranking, &dated, source);
    *table = ranking.table;
    if (file.writable && *place != NO_PLACE) {
        json_t *scores = json_array();
        for (int i = 0; i < table->count; i++) {
            json_array_append(scores, ranking.sources[i]);
        }
        json_replace_key(saved_board, "scores", scores);
        good = stored_file_save(&file, warning) && good;
    }
    json_decref(source);
    stored_file_close(&file);
    return good;
}
