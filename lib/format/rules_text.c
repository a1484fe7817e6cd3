#include "rules_text.h"

#include "game/game.h"
#include "notation/catalogue.h"
#include "option_text.h"
#include "spelling.h"
#include "text/ascii.h"
#include "words/english/rule_sets.h"
#include "words/flaws.h"

#include <string.h>

static int fail_of_name(const struct scanner *at, const char *name, bool has_value)
{
    if (name[0] == '\0')
        return pachisi__fail_expecting(at, EXPECT_RULES);
    struct guess guess = {.word = name};
    for (int option = 0; option < OPTIONS; option++)
        pachisi__guess(&guess, pachisi_option_name(option));
    for (int preset = 0; !has_value && preset < pachisi_preset_count(); preset++)
        pachisi__guess(&guess, pachisi_preset_name(preset));
    int status = pachisi__fail_at(
        at, PACHISI_ERROR_SYNTAX,
        SAID(has_value ? SAY_UNKNOWN_OPTION : SAY_UNKNOWN_RULES, FACT_TEXT("word", name)));
    pachisi__error_suggest(at->error, guess.best);
    return status;
}

/* A rule set as far as it has been read. */
struct reading {
    struct options options;
    int items;
    unsigned given; /* a bit for each option */
    struct scanner places[OPTIONS];
};

static int blame_option(const struct scanner *at, enum option option, int status)
{
    if (status < 0 && at->error)
        at->error->option = option;
    return status;
}

static int scan_items(struct scanner *scanner, struct reading *reading);

static int take_preset(const struct scanner *at, int preset, struct reading *reading)
{
    if (reading->items > 0)
        return pachisi__fail_at(
            at, PACHISI_ERROR_SYNTAX,
            SAID(SAY_LATE_PRESET, FACT_TEXT("word", pachisi_preset_name(preset))));
    reading->options = pachisi__options_standard();
    if (preset == 0)
        return PACHISI_OK;
    struct scanner scanner;
    struct reading inner = {.options = reading->options};
    pachisi__scan_string(&scanner, pachisi_preset_rules(preset), NULL);
    int status = scan_items(&scanner, &inner);
    reading->options = inner.options;
    return status;
}

static int scan_item(struct scanner *scanner, struct reading *reading)
{
    struct scanner start = *scanner;
    struct word name = pachisi__scan_name(scanner);
    bool has_value = pachisi__scan_sign(scanner, '=');
    int preset = pachisi__preset_named(name.chars);
    if (preset >= 0 && !has_value)
        return take_preset(&start, preset, reading);
    enum option option = pachisi__option_named(name.chars);
    if (option == OPTION_NONE)
        return fail_of_name(&start, name.chars, has_value);

    struct options before = reading->options;
    int number = (int)option;
    struct fact options = FACT_OPTIONS("options", &number, 1);
    int status = has_value
                     ? pachisi__scan_value(scanner, option, &reading->options)
                     : pachisi__fail_at(
                           scanner, PACHISI_ERROR_SYNTAX,
                           SAID(SAY_OPTION_WITHOUT_VALUE, options, FACT_TEXT("word", name.chars),
                                FACT_TEXT("example", pachisi_option_value_name(number, 0))));
    if (status == PACHISI_OK && ((reading->given >> option) & 1) &&
        !pachisi__option_agrees(&before, &reading->options, option))
        status =
            pachisi__fail_at(&start, PACHISI_ERROR_IMPOSSIBLE, SAID(SAY_OPTION_TWICE, options));
    reading->given |= 1U << option;
    reading->places[option] = start;
    return blame_option(&start, option, status);
}

static int scan_items(struct scanner *scanner, struct reading *reading)
{
    for (;; reading->items++) {
        int status = scan_item(scanner, reading);
        if (status < 0 || !pachisi__scan_sign(scanner, ','))
            return status;
        pachisi__scan_blanks(scanner);
    }
}

/* No base or preset contradicts itself, so the text gave one of the options that clash. */
static int fail_of_clash(const struct reading *reading, struct clash clash)
{
    int at = 0;
    while (at < clash.count - 1 && !((reading->given >> clash.options[at]) & 1))
        at++;
    const struct scanner *place = &reading->places[clash.options[at]];
    int status =
        pachisi__fail_at(place, PACHISI_ERROR_IMPOSSIBLE,
                         SAID(clash.saying, FACT_OPTIONS("options", clash.options, clash.count)));
    return blame_option(place, clash.options[at], status);
}

static int scan_changes(struct scanner *scanner, struct options base, struct rules *out)
{
    struct reading reading = {.options = base};
    int status = scan_items(scanner, &reading);
    if (status < 0)
        return status;
    enum contradiction contradiction = pachisi__rules_make(out, &reading.options);
    return contradiction ? fail_of_clash(&reading, pachisi__clash_of(contradiction)) : PACHISI_OK;
}

int pachisi__scan_rules(struct scanner *scanner, struct rules *out)
{
    return scan_changes(scanner, pachisi__options_standard(), out);
}

int pachisi__read_rules(struct scanner scanner, struct options base, struct rules *out)
{
    pachisi__scan_blanks(&scanner);
    if (scanner.c == CHAR_END) {
        pachisi__rules_make(out, &base);
        return PACHISI_OK;
    }
    int status = scan_changes(&scanner, base, out);
    return status < 0 ? status : pachisi__expect_end(&scanner, EXPECT_COMMA);
}

int pachisi__rules_from(const char *text, struct rules *out, pachisi_error *error)
{
    struct scanner scanner;
    int status = pachisi__scan_string(&scanner, text ? text : "", error);
    return status < 0 ? status : pachisi__read_rules(scanner, pachisi__options_standard(), out);
}

struct options pachisi__preset_options(int preset)
{
    struct rules rules = {0};
    pachisi__rules_from(pachisi_preset_name(preset), &rules, NULL);
    return rules.options;
}

int pachisi__rules_agree(const struct scanner *at, const struct rules *given,
                         const struct rules *named)
{
    if (!given || memcmp(&given->options, &named->options, sizeof named->options) == 0)
        return PACHISI_OK;
    char texts[2][RULES_TEXT_MAX] = {""};
    pachisi__put_rules(&(struct writer){texts[0], RULES_TEXT_MAX - 1, 0}, named);
    pachisi__put_rules(&(struct writer){texts[1], RULES_TEXT_MAX - 1, 0}, given);
    return pachisi__fail_at(
        at, PACHISI_ERROR_IMPOSSIBLE,
        SAID(SAY_TWO_RULE_SETS, FACT_TEXT("named", texts[0]), FACT_TEXT("given", texts[1])));
}

bool pachisi__rules_are_standard(const struct rules *rules)
{
    struct options standard = pachisi__options_standard();
    return memcmp(&rules->options, &standard, sizeof standard) == 0;
}

void pachisi__put_changes(struct writer *writer, const struct options *options,
                          const struct options *base)
{
    int count = 0;
    for (enum option option = 0; option < OPTIONS; option++) {
        if (pachisi__option_agrees(options, base, option))
            continue;
        pachisi__print(writer, "%s%s=", count++ > 0 ? "," : "", pachisi_option_name((int)option));
        pachisi__put_value(writer, options, option);
    }
}

void pachisi__put_rules(struct writer *writer, const struct rules *rules)
{
    struct options standard = pachisi__options_standard();
    if (pachisi__rules_are_standard(rules))
        pachisi__put(writer, "standard");
    pachisi__put_changes(writer, &rules->options, &standard);
}

static void write_rules(struct writer *writer, const void *game)
{
    pachisi__put_rules(writer, &((const pachisi_game *)game)->rules);
}

int pachisi_game_to_rules(const pachisi_game *game, char *out, size_t capacity)
{
    return pachisi__emit_text(write_rules, game, out, capacity);
}
