#include "prose.h"

#include "decoration.h"
#include "game/game.h"
#include "lines.h"
#include "rule_hints.h"
#include "tag_text.h"

void pachisi__note_headings(struct prose *prose, struct scanner text)
{
    struct scanner end = text;
    pachisi__scan_decoration(&end);
    if (end.comments == text.comments)
        return;
    for (text = pachisi__scan_between(&text, &end); text.c != CHAR_END && !prose->hint.data;
         pachisi__scan_next(&text)) {
        struct scanner start = text;
        if (pachisi__hint_of_line(pachisi__take_line(&text), prose->rules) == HINT_RULES)
            prose->hint = start;
    }
}

static int check_line(struct prose *prose, const struct scanner *at, struct scanner line)
{
    const int status = PACHISI_ERROR_SYNTAX;
    enum line_kind kind = pachisi__line_kind(line);
    enum hint hint = pachisi__hint_of_line(line, prose->rules);
    if (kind == LINE_TAG || hint == HINT_TAG)
        return pachisi__fail_at(at, status, SAID(SAY_TAG_IN_TITLE));
    if (kind == LINE_POSITION)
        return pachisi__fail_at(at, status, SAID(SAY_POSITION_IN_RECORD));
    if (hint == HINT_RULES || hint == HINT_FIELD)
        return pachisi__fail_at(at, status,
                                SAID(hint == HINT_RULES ? SAY_RULES_IN_TITLE : SAY_FIELD_IN_TITLE));
    if (kind >= (prose->start && prose->lacks_seats ? LINE_MOVES : LINE_SEATED) ||
        (prose->amid && pachisi__may_be_turns(line, 1)))
        return prose->start
                   ? pachisi__fail_at(at, status,
                                      SAID(SAY_TURN_IN_TITLE, FACT_NUMBER("start", prose->start)))
                   : pachisi__fail_at(at, status, SAID(SAY_TURN_IN_PROSE));
    if (prose->lacks_turns && pachisi__may_be_turns(line, prose->has_position))
        return pachisi__fail_at(at, status, SAID(SAY_ONLY_TITLE));
    if (hint == HINT_MENTION && !prose->hint.data)
        prose->hint = *at;
    return PACHISI_OK;
}

int pachisi__take_prose(struct prose *prose, struct scanner text)
{
    int status = PACHISI_OK;
    while (status == PACHISI_OK && text.c != CHAR_END) {
        const struct scanner from = text;
        pachisi__scan_decoration(&text);
        struct scanner margin = pachisi__comments_collect(&prose->comments, &from, &text);
        if (prose->comments.status < 0)
            break;
        if (prose->start && !prose->amid)
            pachisi__note_headings(prose, from);
        if (prose->start && prose->has_tags && pachisi__starts_tag(text)) {
            struct written_tag tag;
            status = pachisi__scan_tag(&text, &tag);
            prose->amid = true;
        } else if (text.c == '\0') {
            status = pachisi__fail_expecting(&text, EXPECT_GAME);
        } else if (text.c != CHAR_END) {
            const struct scanner start = text;
            struct scanner line = pachisi__take_line(&text);
            pachisi__comments_add(&prose->comments, pachisi__scan_between(&margin, &text));
            if (prose->comments.status == PACHISI_OK)
                status = check_line(prose, &start, line);
        }
    }
    prose->start = 0;
    prose->amid = false;
    return status;
}

int pachisi__finish_prose(struct prose *prose, const struct parts *parts, pachisi_game **game,
                          int status)
{
    pachisi_error *error = parts->body.error;
    if (status == PACHISI_OK)
        status = pachisi__take_prose(prose, parts->signature);
    if (status == PACHISI_OK && parts->second_game.line)
        status = pachisi__fail_at(&parts->second_game, PACHISI_ERROR_SYNTAX, SAID(SAY_SECOND_GAME));
    struct history *history = *game ? &(*game)->history : NULL;
    int kept =
        history && status != PACHISI_ERROR_MEMORY
            ? pachisi__comments_close(&prose->comments, history, history_count(history), error)
            : status;
    pachisi__comments_hand_over(&prose->comments, kept < 0 ? NULL : history);
    if (kept < 0) {
        pachisi_game_free(*game);
        *game = NULL;
        return kept;
    }
    /* These follow a fault too, since a rule that was not applied may be its cause. */
    if (prose->hint.data)
        pachisi__warn_of_rules(&prose->hint, NULL, prose->rules);
    pachisi__warn_of_comments(&prose->comments);
    return status;
}
