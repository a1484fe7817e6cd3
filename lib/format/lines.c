#include "lines.h"

#include "decoration.h"
#include "event_text.h"
#include "spelling.h"

/* How far a bracket's end is sought, so that a line of brackets takes linear time. */
enum { BRACKET_COLUMNS = 256 };

enum { CURLY_APOSTROPHE = 0x2019 };

/* No step or throw is so large, not even three dice run together. */
enum { NO_THROW = 1000 };

struct scanner pachisi__take_line(struct scanner *scanner)
{
    struct scanner start = *scanner;
    start.error = NULL;
    pachisi__scan_line(scanner);
    return pachisi__scan_between(&start, scanner);
}

bool pachisi__starts_tag(struct scanner scanner)
{
    if (scanner.c != '[')
        return false;
    for (int left = BRACKET_COLUMNS;
         left > 0 && !at_line_end(&scanner) && scanner.c != '"' && scanner.c != ']'; left--)
        pachisi__scan_next(&scanner);
    return scanner.c != ']';
}

/* Steps over a word, a number or one sign. Returns false at a comment or the line's end. */
static bool skip_token(struct scanner *scanner)
{
    bool word = is_alphabetic(scanner->c);
    if (is_digit(scanner->c))
        pachisi__scan_digits(scanner);
    else
        pachisi__scan_next(scanner);
    while (word &&
           (is_alphabetic(scanner->c) || scanner->c == '\'' || scanner->c == CURLY_APOSTROPHE))
        pachisi__scan_next(scanner);
    return !at_line_end(scanner) && scanner->c != '#' && scanner->c != '{';
}

/* Steps over a seat's steps, which have all commas or all spaces between them, and returns how
 * many there are. A seat that is absent has them all. */
static int scan_steps(struct scanner *scanner, bool *lists_zero)
{
    if (pachisi__scan_accept(scanner, '-'))
        return PIECES;
    int count = 0;
    struct endpoint step;
    for (bool commas = false;
         count < SEATS * PIECES && pachisi__scan_endpoint(scanner, STEP_HOME, &step) > 0;) {
        bool comma = pachisi__scan_sign_across(scanner, ',');
        *lists_zero |= comma && step.step == STEP_WAITING && !step.named;
        commas = count++ == 0 ? comma : commas;
        pachisi__scan_spaces(scanner);
        if (comma != commas)
            break;
    }
    return count;
}

/* A date has one number on either side of a slash, and no throw is 0. */
static bool starts_position(struct scanner scanner, bool begins_line)
{
    bool lists_zero = false;
    scanner.error = NULL;
    int south = scan_steps(&scanner, &lists_zero);
    if (begins_line && lists_zero)
        return true;
    return south > 1 && pachisi__scan_sign_across(&scanner, '/') &&
           (south > 2 || scan_steps(&scanner, &lists_zero) > 1);
}

bool pachisi__find_position(struct scanner *scanner)
{
    struct scanner at = *scanner;
    for (int before = ' ';
         !is_one_of(before, " :=(\"`*_") || !starts_position(at, at.at == scanner->at);) {
        before = at.c;
        if (at_line_end(&at) || !skip_token(&at))
            return false;
    }
    *scanner = at;
    return true;
}

/* A seat's letter and then an event's start, which no sentence has. */
static bool starts_turn(struct scanner line)
{
    if (seat_of_letter(line.c) == PACHISI_SEAT_NONE)
        return false;
    do
        pachisi__scan_next(&line);
    while (is_one_of(line.c, " :,;|*_`"));
    return is_digit(line.c) || pachisi__scan_word_of(&line, "pass resign");
}

static enum line_kind kind_of_item(const struct item *item)
{
    if (item->type != ITEM_ACT)
        return item->type == ITEM_RESULT ? LINE_RESULT : LINE_PROSE;
    if (item->kind != ACT_CLAIM && item->seat != PACHISI_SEAT_NONE)
        return LINE_SEATED;
    return item->kind == ACT_MOVE ? LINE_MOVES : LINE_BARE;
}

enum line_kind pachisi__line_kind(struct scanner line)
{
    struct scanner ahead = line;
    if (pachisi__starts_tag(line))
        return LINE_TAG;
    pachisi__scan_next(&ahead);
    if (line.c == '-' && pachisi__scan_accept(&ahead, '-') && next_sign(&ahead) == CHAR_END)
        return LINE_SIGNATURE;
    ahead = line;
    if (pachisi__find_position(&ahead))
        return LINE_POSITION;

    enum line_kind kind = LINE_PROSE;
    struct item item;
    int found;
    do {
        pachisi__scan_decoration(&line);
        if (starts_turn(line))
            return LINE_TURN;
        found = pachisi__scan_item(&line, &item);
        if (found > 0 && (item.kind == ACT_THROW || item.kind == ACT_MOVE) &&
            item.from.step >= NO_THROW)
            return LINE_PROSE;
        if (found > 0 && kind_of_item(&item) > kind)
            kind = kind_of_item(&item);
    } while (found > 0);
    return found < 0 ? LINE_PROSE : kind;
}

bool pachisi__may_be_turns(struct scanner line, int numbers_allowed)
{
    while (line.c != CHAR_END && numbers_allowed >= 0 && !starts_turn(line))
        if (is_digit(line.c))
            numbers_allowed -= pachisi__scan_digits(&line) < NO_THROW;
        else if (pachisi__scan_word_of(&line, "pass"))
            numbers_allowed -= pachisi__only_decoration(line);
        else
            skip_token(&line);
    return line.c != CHAR_END || numbers_allowed < 0;
}
