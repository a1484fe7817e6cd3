/* A rule set in words: its nearest preset, and what differs. */

#include "game/game.h"
#include "notation/catalogue.h"
#include "rules_text.h"
#include "words/english/narration.h"

static int count_differences(const struct options *a, const struct options *b)
{
    int count = 0;
    for (enum option option = 0; option < OPTIONS; option++)
        count += !pachisi__option_agrees(a, b, option);
    return count;
}

int pachisi_game_describe_rules(const pachisi_game *game, pachisi_error *error)
{
    if (!game)
        return pachisi__fail_of_no_game(error);
    const struct options *own = &game->rules.options;
    const char *name = NULL;
    struct options nearest = {0};
    for (int preset = 0; preset < pachisi_preset_count(); preset++) {
        struct options options = pachisi__preset_options(preset);
        if (!name || count_differences(own, &options) < count_differences(own, &nearest)) {
            name = pachisi_preset_name(preset);
            nearest = options;
        }
    }
    char changes[RULES_TEXT_MAX] = "";
    pachisi__put_changes(&(struct writer){changes, sizeof changes - 1, 0}, own, &nearest);
    return pachisi__error_set(error, PACHISI_OK,
                              SAID(*changes ? SAY_CHANGED_RULES : SAY_PRESET_RULES,
                                   FACT_TITLES("preset", name), FACT_TITLES("changes", changes)));
}
