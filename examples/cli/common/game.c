#include "game.h"

#include "language.h"

#include <pachisi_analysis.h>

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DICE_MAX = 3 };

void need_memory(int status)
{
    if (status < 0)
        need(NULL);
}

const char *failure_text(int status)
{
    return status == PACHISI_ERROR_LIMIT ? "the game is at its limit of events" : "out of memory";
}

/* One spare item makes an empty list no failure of calloc(). */
struct moves new_moves(int count)
{
    return (struct moves){need(calloc(count + 1, sizeof(pachisi_move))), count};
}

struct values new_values(int count)
{
    return (struct values){need(calloc(count + 1, sizeof(int))), count};
}

struct moves list_moves(const pachisi_game *game)
{
    struct moves moves = new_moves(pachisi_game_moves(game, NULL, 0));
    pachisi_game_moves(game, moves.items, moves.count);
    return moves;
}

struct values list_hand(const pachisi_game *game)
{
    struct values hand = new_values(pachisi_game_hand(game, NULL, 0));
    pachisi_game_hand(game, hand.items, hand.count);
    return hand;
}

struct values list_fact(const pachisi_error *error, const char *name)
{
    int count = pachisi_error_fact(error, name, NULL, 0);
    struct values numbers = new_values(count < 0 ? 0 : count);
    pachisi_error_fact(error, name, numbers.items, numbers.count);
    return numbers;
}

char *fact_text(const pachisi_error *error, const char *name)
{
    struct buffer text = {0};
    int length = pachisi_error_fact_text(error, name, NULL, 0);
    if (length > 0)
        pachisi_error_fact_text(error, name, buffer_extend(&text, length), (size_t)length + 1);
    return buffer_take(&text);
}

pachisi_error *describe_rules(const pachisi_game *game)
{
    pachisi_error *description = new_error();
    need_memory(pachisi_game_describe_rules(game, description));
    return description;
}

struct phrase option_value(const pachisi_game *game, int option)
{
    struct phrase value = {""};
    pachisi_game_option(game, pachisi_option_name(option), value.text, sizeof value.text);
    return value;
}

static int ascending(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

struct values list_throws(const pachisi_game *game)
{
    int count =
        pachisi_game_phase(game) == PACHISI_PHASE_THROW ? pachisi_game_throw_count(game) : 0;
    struct values throws = new_values(count);
    for (int row = 0; row < count; row++)
        throws.items[row] = pachisi_game_throw_value(game, row);
    qsort(throws.items, count, sizeof *throws.items, ascending);
    return throws;
}

int piece_on(const pachisi_game *game, int seat, int step)
{
    for (int piece = 0; piece < PIECES; piece++)
        if (pachisi_game_step(game, seat, piece) == step)
            return piece;
    return -1;
}

int seats_of_pieces(int pieces)
{
    int seats = 0;
    for (int bit = 0; bit < SEATS * PIECES; bit++)
        seats |= (pieces >> bit & 1) << bit / PIECES;
    return seats;
}

int count_pieces(const pachisi_game *game, int seat, int step)
{
    int count = 0;
    for (int piece = 0; piece < PIECES; piece++)
        count += pachisi_game_step(game, seat, piece) == step;
    return count;
}

int read_seat(const char *text)
{
    for (int seat = 0; seat < SEATS; seat++)
        if (strcasecmp(text, pachisi_seat_name(seat)) == 0 ||
            strcasecmp(text, seat_letters(1 << seat).text) == 0)
            return seat;
    return PACHISI_SEAT_NONE;
}

int game_to_bytes(const pachisi_game *game, char *out, size_t capacity)
{
    return pachisi_game_to_bytes(game, out, capacity);
}

void buffer_game_text(struct buffer *buffer, const pachisi_game *game, game_writer *write)
{
    size_t length = (size_t)write(game, NULL, 0);
    write(game, buffer_extend(buffer, length), length + 1);
}

char *game_text(const pachisi_game *game, game_writer *write)
{
    struct buffer buffer = {0};
    buffer_game_text(&buffer, game, write);
    return buffer_take(&buffer);
}

void write_game(FILE *out, const pachisi_game *game, game_writer *write)
{
    struct buffer buffer = {0};
    buffer_game_text(&buffer, game, write);
    buffer_flush(&buffer, out);
}

void print_game_text(FILE *out, const pachisi_game *game, game_writer *write)
{
    write_game(out, game, write);
    putc('\n', out);
}

struct phrase seat_letters(int seats)
{
    struct phrase letters = {""};
    for (int seat = 0, count = 0; seat < SEATS; seat++)
        if (has_seat(seats, seat))
            letters.text[count++] = pachisi_seat_name(seat)[0];
    return letters;
}

struct phrase square_name(int seat, int step)
{
    struct phrase name = {""};
    pachisi_board_name(seat, step, name.text, sizeof name.text);
    return name;
}

struct phrase move_text(pachisi_move move)
{
    struct phrase text = {""};
    pachisi_move_to_text(move, text.text, sizeof text.text);
    return text;
}

struct phrase throw_text(const pachisi_game *game, int value)
{
    struct phrase digits = numeral(value), faces = {""};
    for (const char *digit = digits.text; *digit; digit++)
        faces = phrase("%s%s%c", faces.text, *faces.text ? "+" : "", *digit);
    return pachisi_game_dice(game) > 0 ? faces : digits;
}

struct phrase event_text(const pachisi_game *game, int index)
{
    struct phrase text = {""};
    pachisi_game_event_to_text(game, index, text.text, sizeof text.text);
    return text;
}

const char *goal_of(const pachisi_game *game)
{
    for (int seat = 0; seat < SEATS; seat++)
        if (pachisi_game_place(game, seat) > 0)
            return "be next home";
    return "win";
}

const char *place_name(int place)
{
    static const char *const names[SEATS] = {"1st", "2nd", "3rd", "4th"};
    return names[place - 1];
}

struct phrase spent_faces(const pachisi_game *game, pachisi_move move)
{
    int faces[DICE_MAX];
    int count =
        move == PACHISI_PASS ? 0 : pachisi_game_move_spends(game, move, faces, COUNT(faces));
    struct phrase text = {""};
    for (int at = 0; count > 1 && at < count && at < COUNT(faces); at++)
        text = phrase("%s%s%d", text.text, at > 0 ? "+" : "", faces[at]);
    return text;
}

static const char *move_remark(const pachisi_game *game, pachisi_move move)
{
    int flags = pachisi_move_flags(move);
    if (flags & PACHISI_MOVE_CAPTURE)
        return "captures";
    if (flags & PACHISI_MOVE_HOME)
        return "comes home";
    if (flags & PACHISI_MOVE_LAP)
        return "goes round";
    if (flags & PACHISI_MOVE_ENTRY)
        return "enters";
    return pachisi_game_is_castle(game, pachisi_move_to(move)) == 1 ? "to a castle" : "";
}

struct phrase values_phrase(struct values values, const char *last)
{
    struct phrase text = {""};
    for (int at = 0; at < values.count; at++)
        text = phrase("%s%s%d", text.text,
                      at == 0                 ? ""
                      : at + 1 < values.count ? ", "
                                              : last,
                      values.items[at]);
    free(values.items);
    return text;
}

/* " 1 10 25", after `lead`; nothing for an empty hand. */
static struct phrase hand_phrase(const pachisi_game *game, const char *lead)
{
    struct phrase text = {""};
    struct values hand = list_hand(game);
    for (int at = 0; at < hand.count; at++)
        text = phrase("%s %d", at == 0 ? lead : text.text, hand.items[at]);
    free(hand.items);
    return text;
}

static struct phrase pass_remark(const pachisi_game *game, pachisi_move pass)
{
    struct phrase lost = phrase("gives up the %s", values_phrase(list_hand(game), " and ").text);
    int throws =
        pachisi_game_move_effects(game, pass) & PACHISI_EFFECT_AGAIN ? 0 : pachisi_game_owed(game);
    if (throws > 1)
        return phrase("%s and %d more throws", lost.text, throws);
    return phrase("%s%s", lost.text, throws > 0 ? " and another throw" : "");
}

bool move_strands(const pachisi_game *game, pachisi_move move)
{
    pachisi_game *after = need(pachisi_game_new(NULL, NULL));
    pachisi_game_copy_position(after, game);
    need_memory(pachisi_game_play(after, move));
    bool more = pachisi_game_stranded(after) & ~pachisi_game_stranded(game);
    pachisi_game_free(after);
    return more;
}

static struct phrase with_comma(struct phrase first, struct phrase second)
{
    return phrase("%s%s%s", first.text, *first.text && *second.text ? ", " : "", second.text);
}

struct phrase choice_remark(const pachisi_game *game, pachisi_move move)
{
    if (move == PACHISI_PASS)
        return pass_remark(game, move);
    if (move_strands(game, move))
        return phrase("strands the piece");
    int victims = seats_of_pieces(pachisi_game_move_captures(game, move));
    int stack = count_bits(pachisi_game_move_pieces(game, move));
    struct phrase faces = spent_faces(game, move), remark = {""};
    if (stack > 1)
        remark = pachisi_move_flags(move) & PACHISI_MOVE_PAIR ? phrase("the pair")
                                                              : phrase("stack of %d", stack);
    if (*faces.text)
        remark = with_comma(remark, phrase("with %s", faces.text));
    return with_comma(remark, phrase("%s%s%s", move_remark(game, move), victims ? " " : "",
                                     seat_names(victims).text));
}

struct phrase seat_names(int seats)
{
    struct phrase names = {""};
    for (int seat = 0; seat < SEATS; seat++)
        if (has_seat(seats, seat))
            names =
                phrase("%s%s%s", names.text, *names.text ? " and " : "", pachisi_seat_name(seat));
    return names;
}

static struct phrase result_phrase(const pachisi_game *game)
{
    int winners = pachisi_game_winners(game);
    struct phrase result =
        winners ? phrase("%s win%s", seat_names(winners).text, count_bits(winners) == 1 ? "s" : "")
                : phrase("The game is drawn");
    struct phrase places = {""};
    for (int place = 1; place <= SEATS; place++)
        for (int seat = 0; seat < SEATS; seat++)
            if (pachisi_game_place(game, seat) == place)
                places =
                    with_comma(places, phrase("%s %s", place_name(place), pachisi_seat_name(seat)));
    return pachisi_game_plays_for_places(game) ? phrase("%s. Places: %s", result.text, places.text)
                                               : result;
}

struct phrase state_phrase(const pachisi_game *game)
{
    if (pachisi_game_phase(game) == PACHISI_PHASE_OVER)
        return result_phrase(game);

    const char *name = pachisi_seat_name(pachisi_game_seat(game));
    if (pachisi_game_opening(game))
        return phrase("%s to throw for the first turn", name);

    bool throwing = pachisi_game_phase(game) == PACHISI_PHASE_THROW;
    struct phrase state = phrase("%s to %s", name, throwing ? "throw" : "move");
    if (!throwing && pachisi_game_mover(game) != pachisi_game_seat(game))
        state = phrase("%s for %s", state.text, pachisi_seat_name(pachisi_game_mover(game)));
    return phrase("%s%s", state.text, hand_phrase(game, throwing ? ", holding" : " with").text);
}

struct phrase rate_phrase(uint64_t wins, uint64_t games)
{
    double low, high;
    pachisi_analysis_interval(wins, games, &low, &high);
    return phrase("%5.1f%% (%4.1f to %4.1f)", 100.0 * (double)wins / (double)games, 100 * low,
                  100 * high);
}
