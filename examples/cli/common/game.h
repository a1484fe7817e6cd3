/* What the library says of a game, as lists and words. */

#ifndef CLI_GAME_H
#define CLI_GAME_H

#include "text.h"

#include <pachisi.h>

enum { SEATS = 4, PIECES = 4, ALL_SEATS = (1 << SEATS) - 1 };

/* Ends the program if a call failed that could only fail for want of memory. */
void need_memory(int status);

/* Why an act that the rules allow has failed. */
const char *failure_text(int status);

/* A list's items are to be freed. */
struct moves {
    pachisi_move *items;
    int count;
};

struct values {
    int *items;
    int count;
};

struct moves new_moves(int count);
struct values new_values(int count);

struct moves list_moves(const pachisi_game *game);
struct values list_hand(const pachisi_game *game);

/* The numbers of a fact; none if the error lacks it. */
struct values list_fact(const pachisi_error *error, const char *name);

/* A fact that is text, to be freed; empty if the error lacks it. */
char *fact_text(const pachisi_error *error, const char *name);

/* An error, to be freed, whose message gives the game's rules in words. */
pachisi_error *describe_rules(const pachisi_game *game);

struct phrase option_value(const pachisi_game *game, int option);

/* The throws that may come now, ascending; none unless a throw is due. */
struct values list_throws(const pachisi_game *game);

/* The lowest index of a seat's pieces on a step; -1 if it has none there. */
int piece_on(const pachisi_game *game, int seat, int step);
int count_pieces(const pachisi_game *game, int seat, int step);

/* Reads a seat's letter or name; PACHISI_SEAT_NONE if it is neither. */
int read_seat(const char *text);

typedef int game_writer(const pachisi_game *game, char *out, size_t capacity);

/* pachisi_game_to_bytes(), as a game_writer. */
int game_to_bytes(const pachisi_game *game, char *out, size_t capacity);

char *game_text(const pachisi_game *game, game_writer *write);
void buffer_game_text(struct buffer *buffer, const pachisi_game *game, game_writer *write);

/* These write it as it is, and with a newline after it. */
void write_game(FILE *out, const pachisi_game *game, game_writer *write);
void print_game_text(FILE *out, const pachisi_game *game, game_writer *write);

static inline bool has_seat(int seats, int seat)
{
    return seats >> seat & 1;
}

static inline int count_bits(int set)
{
    int count = 0;
    for (; set > 0; set &= set - 1)
        count++;
    return count;
}

/* The set of seats that have one of a set of pieces. */
int seats_of_pieces(int pieces);

struct phrase seat_letters(int seats);
struct phrase square_name(int seat, int step);
struct phrase move_text(pachisi_move move);
struct phrase throw_text(const pachisi_game *game, int value);
struct phrase event_text(const pachisi_game *game, int index);

/* "6, 10 or 25", if `last` is " or ". Frees the list. */
struct phrase values_phrase(struct values values, const char *last);

/* "South and North". */
struct phrase seat_names(int seats);

/* What a chance is of: "win", or once a seat has its place, "be next home". */
const char *goal_of(const pachisi_game *game);

/* "1st" and so on. */
const char *place_name(int place);

/* The faces that a move spends together, as "2+5"; empty for a single value, or the pass. */
struct phrase spent_faces(const pachisi_game *game, pachisi_move move);

bool move_strands(const pachisi_game *game, pachisi_move move);

/* What is worth saying of a move that is legal now, such as "captures East"; may be empty. */
struct phrase choice_remark(const pachisi_game *game, pachisi_move move);

/* "South to move with 25", "South and North win" and the like. */
struct phrase state_phrase(const pachisi_game *game);

/* A share of games won, with its 95% interval. */
struct phrase rate_phrase(uint64_t wins, uint64_t games);

#endif
