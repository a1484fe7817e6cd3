/* Records with random titles and decoration give the same games with all their prose, or a refusal,
 * and never other games. */

#include "api.h"

#include <stdlib.h>
#include <string.h>

enum { BATCHES = 8, RECORDS = 400, LINES_MAX = 64, GAMES_MAX = 3 };

/* Each list has what must be read, then NULL, then what may be refused, then NULL. */
static const char *const titles[] = {"",
                                     "",
                                     "Our game\n",
                                     "```\n",
                                     "Sunday, 1 May 2026\n\n",
                                     "# Game 2\n",
                                     "खेल\n",
                                     "Game 2\nS v E\n",
                                     "[draft] No. 2\n",
                                     "North 2, South 1 so far\n",
                                     "1.\n",
                                     "12/11/26\n",
                                     "Options: tea\n",
                                     NULL,
                                     "12-11-26\n",
                                     "2\n",
                                     "North 2, South 1\n",
                                     "Seed: 4\n",
                                     NULL};
static const char *const margins[] = {
    "",       "",    "> ", ">> ", "- ",     "* ",     "• ",
    "\u061C", "\t",  NULL, "| ",  "Asha: ", "19:01 ", "1/2/26, 19:01 - Asha: ",
    "(",      "// ", "-",  NULL};
/* `#` stands for the number of the line. */
static const char *const numbers[] = {
    "", "", "#. ", "#) ", "(#) ", "#.", "#: ", NULL, "# ", "# - ", "Turn #: ", "[#] ", NULL};
static const char *const gaps[] = {" ",        " ",   ", ", ";",   "\u00A0", "! ",  " {a 3-4} ",
                                   " # E 3\n", "\n",  NULL, ". ",  " - ",    " | ", " / ",
                                   " then ",   " ? ", ": ", " * ", " > ",    ") ",  NULL};
static const char *const signs[] = {"-", "-", " → ", "->", " to ",  "–",  " ➡️ ", NULL, " ",
                                    ",", "~", ":",   "..", " bis ", "\n", "/",        NULL};
static const char *const crosses[] = {"x",  "×", "✖️", " ❌ ",     "-",
                                      NULL, "*", ":",      " takes ", NULL};
static const char *const pluses[] = {"+", " + ", NULL, " ", ",", "-", "", NULL};
static const char *const wraps[] = {"", "", "**", "`", "_", NULL, "~~", "\"", "|", NULL};
static const char *const line_ends[] = {"\n", "\n", "\r\n", " \n\n", ";\n",
                                        " ",  NULL, ".\n",  "<br>",  NULL};
static const char *const endings[] = {
    "",   "",    "*",          "\n```",   "\n---\n",         "\n\n-- \nAsha",
    NULL, "1-0", "\n12-11-26", "Thanks!", "\nGreen resigns", NULL};

struct decorator {
    uint64_t random;
    int rudeness; /* how many choices in a hundred may be refused */
    bool rude;    /* whether one was made */
    bool many;    /* the file has several games, so each keeps its first tag first */
    struct file file;
    const char *title, *ending; /* of the last record */
};

static bool turns_rude(struct decorator *decorator)
{
    bool rude = random_below(&decorator->random, 100) < decorator->rudeness;
    decorator->rude |= rude;
    return rude;
}

static int length_of(const char *const *list)
{
    int length = 0;
    while (list[length])
        length++;
    return length;
}

static const char *choose(struct decorator *decorator, const char *const *list)
{
    if (turns_rude(decorator))
        list += length_of(list) + 1;
    return list[random_below(&decorator->random, length_of(list))];
}

/* One record is decorated alike throughout, as by one person. */
struct style {
    const char *margin, *number, *gap, *sign, *cross, *plus, *wrap, *line_end;
    bool seatless, devanagari;
};

static void add_digit(struct file *file, const struct style *style, int digit)
{
    if (style->devanagari)
        add_bytes(file, (char[]){(char)0xE0, (char)0xA5, (char)(0xA6 + digit)}, 3);
    else
        add_bytes(file, (char[]){(char)('0' + digit)}, 1);
}

static void add_turn(struct file *file, const struct style *style, const char *line, int number)
{
    for (const char *at = style->number; *at; at++) {
        if (*at != '#') {
            add_bytes(file, at, 1);
            continue;
        }
        if (number >= 10)
            add_digit(file, style, number / 10);
        add_digit(file, style, number % 10);
    }
    bool seated = !style->seatless || strstr(line, "resign");
    add_bytes(file, line, seated ? 2 : 0);
    for (const char *at = line + 2; *at; at++) {
        const char *other = *at == ' '   ? style->gap
                            : *at == '-' ? style->sign
                            : *at == 'x' ? style->cross
                            : *at == '+' ? style->plus
                                         : NULL;
        if (other)
            add_text(file, other);
        else if (*at >= '0' && *at <= '9')
            add_digit(file, style, *at - '0');
        else
            add_bytes(file, at, 1);
    }
}

/* As a heading: `Rules: ...`. */
static void add_bare_tag(struct file *file, const char *line)
{
    size_t name = strcspn(line, " ");
    add_bytes(file, line + 1, name - 1);
    add_text(file, ": ");
    add_bytes(file, line + name + 2, strlen(line) - name - 4);
}

static void decorate(struct decorator *decorator, char *record)
{
    char *lines[LINES_MAX];
    int count = 0;
    int tags = 0;
    for (char *line = strtok(record, "\n"); line; line = strtok(NULL, "\n")) {
        /* People leave out the version and the result. */
        if (((strncmp(line, "[Pachisi", 8) == 0 && !decorator->many) ||
             strncmp(line, "[Result", 7) == 0) &&
            random_below(&decorator->random, 2))
            continue;
        tags += line[0] == '[';
        lines[count++] = line;
    }
    struct style style = {0};
    const char **parts[] = {&style.margin, &style.number, &style.gap,  &style.sign,
                            &style.cross,  &style.plus,   &style.wrap, &style.line_end};
    const char *const *lists[] = {margins, numbers, gaps, signs, crosses, pluses, wraps, line_ends};
    for (int part = 0; part < COUNT_OF(parts); part++)
        *parts[part] = choose(decorator, lists[part]);
    style.seatless = turns_rude(decorator);
    style.devanagari = random_below(&decorator->random, 4) == 0;
    /* The first tags may come last, or else the very first be a heading. */
    int moved = tags > 0 && !decorator->many && turns_rude(decorator)
                    ? 1 + random_below(&decorator->random, tags)
                    : 0;
    bool bare = tags > 0 && !moved && !decorator->many && turns_rude(decorator);

    struct file *file = &decorator->file;
    decorator->title = tags > 0 ? choose(decorator, titles) : "";
    add_text(file, decorator->title);
    for (int at = 0; at < count; at++) {
        int index = (at + moved) % count;
        add_text(file, at == 0 || strchr(style.line_end, '\n') ? style.margin : "");
        add_text(file, style.wrap);
        if (index >= tags)
            add_turn(file, &style, lines[index], index - tags + 1);
        else if (bare && index == 0)
            add_bare_tag(file, lines[index]);
        else
            add_text(file, lines[index]);
        add_text(file, style.wrap);
        add_text(file, style.line_end);
    }
    decorator->ending = count > 0 ? choose(decorator, endings) : "";
    add_text(file, decorator->ending);
}

static pachisi_game *random_game(uint64_t *random)
{
    pachisi_game *game = new_game(random_below(random, 3) ? random_rules(random).chars : NULL);
    if (random_below(random, 2))
        pachisi_game_skip_opening(game, PACHISI_SEAT_SOUTH);
    if (random_below(random, 4) == 0) {
        play_randomly(game, random, 200);
        pachisi_game_copy_position(game, game);
    }
    if (random_below(random, 4) == 0)
        pachisi_game_set_seed(game, random_bits(random));
    play_randomly(game, random, 1 + random_below(random, 1 << random_below(random, 6)));
    if (random_below(random, 8) == 0)
        pachisi_game_resign(game, PACHISI_SEAT_NORTH);
    if (pachisi_game_event_count(game) > 0)
        return game;
    /* Beside a record without turns, a title with numbers is refused. */
    pachisi_game_free(game);
    return random_game(random);
}

/* But for its comments. Frees the game that was read. */
static void expect_same_game(pachisi_game *read, const pachisi_game *game, const char *text)
{
    for (int index = PACHISI_COMMENT_START; index < pachisi_game_event_count(read); index++)
        pachisi_game_set_comment(read, index, NULL, NULL);
    size_t lengths[2];
    unsigned char *bytes[2] = {bytes_of(read, &lengths[0]), bytes_of(game, &lengths[1])};
    if (lengths[0] != lengths[1] || memcmp(bytes[0], bytes[1], lengths[0]) != 0)
        ck_abort_msg("another game is read from\n%s", text);
    free(bytes[0]);
    free(bytes[1]);
    pachisi_game_free(read);
}

/* Returns whether the text is read. The reader of many games must find that one game at most. */
static bool check_decorated(const pachisi_game *game, struct file file, pachisi_error *error)
{
    pachisi_game *read = pachisi_game_read(file.data, file.size, NULL, 0, error);
    bool is_read = read != NULL;
    if (is_read)
        expect_same_game(read, game, file.data);
    pachisi_reader *reader = pachisi_reader_new(NULL, 0, NULL);
    pachisi_reader_feed(reader, file.data, file.size);
    pachisi_reader_feed(reader, NULL, 0);
    int games = 0;
    for (int status; (status = pachisi_reader_next(reader, &read, NULL)) != 0; games += status > 0)
        if (status > 0)
            expect_same_game(read, game, file.data);
    pachisi_reader_free(reader);
    if (games < is_read || games > 1)
        ck_abort_msg("%d games are found in\n%s", games, file.data);
    return is_read;
}

START_TEST(decoration_never_makes_another_game)
{
    struct decorator decorator = {.random = (uint64_t)_i, .rudeness = 4 * _i % 32};
    pachisi_error *error = pachisi_error_new();
    int refused = 0;
    for (int round = 0; round < RECORDS; round++) {
        pachisi_game *game = random_game(&decorator.random);
        char *record = record_of(game);
        decorator.rude = false;
        decorator.file = (struct file){0};
        decorate(&decorator, record);
        bool is_read = check_decorated(game, decorator.file, error);
        if (!is_read && !decorator.rude)
            ck_abort_msg("%s, on line %d of\n%s", pachisi_error_message(error),
                         pachisi_error_line(error), decorator.file.data);
        refused += !is_read;
        free(decorator.file.data);
        free(record);
        pachisi_game_free(game);
    }
    ck_assert_int_eq(refused > 0, decorator.rudeness > 0);
    pachisi_error_free(error);
}
END_TEST

/* Each line of it that has a word or a number must be in the records. */
static void expect_prose(const char *records, const char *prose, const char *text)
{
    for (size_t length; *prose; prose += length + (prose[length] == '\n')) {
        length = strcspn(prose, "\n");
        char line[64] = "# ";
        strncpy(line + (*prose == '#' ? 0 : 2), prose, length);
        if (length > strspn(prose, "`-* ") && !strstr(records, line))
            ck_abort_msg("`%s` is lost from\n%s", line, text);
    }
}

/* Returns whether all the games of a file are read. */
static bool check_many(struct decorator *decorator, int count)
{
    pachisi_game *games[GAMES_MAX];
    const char *prose[GAMES_MAX][2];
    for (int at = 0; at < count; at++) {
        games[at] = random_game(&decorator->random);
        char *record = record_of(games[at]);
        decorate(decorator, record);
        free(record);
        prose[at][0] = decorator->title;
        prose[at][1] = decorator->ending;
        add_text(&decorator->file, "\n\n\n");
    }
    const struct file *file = &decorator->file;
    char *records = games_in(file->data, file->size, 1 + random_below(&decorator->random, 200));
    bool is_read = records[0] != '!' && !strstr(records, "\n!");
    char *record = records;
    for (int at = 0; at < count; at++) {
        if (is_read) {
            ck_assert_msg(*record, "a game is lost from\n%s", file->data);
            char *next = strstr(record + 1, VERSION);
            size_t length = next ? (size_t)(next - record) : strlen(record);
            expect_same_game(game_of_record(record, length), games[at], file->data);
            expect_prose(records, prose[at][0], file->data);
            expect_prose(records, prose[at][1], file->data);
            record += length;
        }
        pachisi_game_free(games[at]);
    }
    if (is_read ? *record : !decorator->rude)
        ck_abort_msg("%s\nis read from\n%s", records, file->data);
    free(records);
    return is_read;
}

START_TEST(a_file_gives_its_games_and_all_its_prose_or_a_refusal)
{
    struct decorator decorator = {.random = (uint64_t)_i, .rudeness = _i % 8, .many = true};
    int refused = 0;
    for (int round = 0; round < RECORDS; round++) {
        decorator.rude = false;
        decorator.file = (struct file){0};
        refused += !check_many(&decorator, 1 + round % GAMES_MAX);
        free(decorator.file.data);
    }
    ck_assert_int_eq(refused > 0, decorator.rudeness > 0);
}
END_TEST

Suite *decorated_suite(void)
{
    Suite *suite;
    TCase *tests = suite_with_case("decorated", &suite);
    tcase_add_loop_test(tests, decoration_never_makes_another_game, 0, BATCHES);
    tcase_add_loop_test(tests, a_file_gives_its_games_and_all_its_prose_or_a_refusal, 0, BATCHES);
    return suite;
}
