/* Acts: check, then record, then change the position.
 *
 * A game spends its time in roll, moves and play. Each does the commonest case inline, without a
 * call, and hands every other to a function that can do them all. */

#include "game.h"
#include "rules/opening.h"
#include "shells.h"

#include <string.h>

static int remember(pachisi_game *game, event what)
{
    if (!history_is_open(&game->history)) {
        int status = pachisi__history_open(&game->history, &game->position.state);
        if (status < 0)
            return status;
    }
    *game->history.next++ = what;
    game->history.throws += event_kind(what) == PACHISI_EVENT_THROW;
    return PACHISI_OK;
}

int pachisi__game_record(pachisi_game *game, event what)
{
    int status = remember(game, what);
    if (status == PACHISI_OK)
        pachisi__turn_event(&game->rules, &game->position, what);
    return status;
}

int pachisi_game_skip_opening(pachisi_game *game, int seat)
{
    if (!game || !is_seat(seat))
        return PACHISI_ERROR_ARGUMENT;
    const struct state *state = &game->position.state;
    if (!state->opening || history_count(&game->history) > 0 || !has_seat(state->in_play, seat))
        return PACHISI_ERROR_ILLEGAL;
    history_clear(&game->history);
    pachisi__opening_end(&game->position, seat);
    game->skipped_opening = true;
    return PACHISI_OK;
}

/* Returns the throw's value. */
static int throw_mouths(pachisi_game *game, int mouths)
{
    if (game->position.phase != PACHISI_PHASE_THROW || mouths < 0)
        return PACHISI_ERROR_ILLEGAL;
    int value = game->rules.options.throws.values[mouths];
    int status = remember(game, event_of_throw(value));
    if (status < 0)
        return status;
    pachisi__turn_throw(&game->rules, &game->position, mouths);
    return value;
}

int pachisi_game_throw(pachisi_game *game, int value)
{
    if (!game)
        return PACHISI_ERROR_ARGUMENT;
    int status = throw_mouths(game, pachisi__mouths_of(&game->rules.options.throws, value));
    return status < 0 ? status : PACHISI_OK;
}

static int next_mouths(const pachisi_game *game)
{
    return (int)count_mouths(
        shells_of(&game->rules.options, draw(game->key, game->history.throws)));
}

int pachisi__game_next_throw(const pachisi_game *game)
{
    return game->rules.options.throws.values[next_mouths(game)];
}

NEVER_INLINE int roll_any(pachisi_game *game)
{
    return game && game->seeded ? throw_mouths(game, next_mouths(game)) : PACHISI_ERROR_ARGUMENT;
}

int pachisi_game_roll(pachisi_game *game)
{
    if (RARELY(!game || !game->quick_shells || game->position.phase != PACHISI_PHASE_THROW ||
               game->position.state.opening || !history_is_open(&game->history)))
        return roll_any(game);

    size_t mouths = count_mouths(draw(game->key, game->history.throws++) & game->quick_shells);
    unsigned value = game->rules.options.throws.values[mouths];
    *game->history.next++ = event_of_throw(value);
    throw_simply(&game->rules, &game->position, mouths);
    return (int)value;
}

NEVER_INLINE int moves_any(const pachisi_game *game, pachisi_move *out, size_t capacity)
{
    if (!game || !is_buffer(out, capacity))
        return PACHISI_ERROR_ARGUMENT;
    if (game->position.phase != PACHISI_PHASE_MOVE)
        return 0;
    if (capacity > (size_t)MOVES_OF_A_VALUE * game->position.state.held)
        return pachisi__list_moves(&game->rules, &game->position, out);

    pachisi_move moves[MOVES_MAX];
    int count = pachisi__list_moves(&game->rules, &game->position, moves);
    for (size_t at = 0; at < (size_t)count && at < capacity; at++)
        out[at] = moves[at];
    return count;
}

/* Whether a move is due with one value, and only its landing square can stop a piece. */
ALWAYS_INLINE bool is_simple_move_due(const pachisi_game *game)
{
    return game->position.phase == PACHISI_PHASE_MOVE && game->position.state.held == 1 &&
           !game->rules.blocks;
}

int pachisi_game_moves(const pachisi_game *game, pachisi_move *out, size_t capacity)
{
    if (RARELY(!game || !out || capacity <= MOVES_OF_A_VALUE || !is_simple_move_due(game)))
        return moves_any(game, out, capacity);

    const struct position *position = &game->position;
    pachisi_move *end = list_value(&game->rules, position, position->state.hand[0], false, out);
    return list_pass(&game->rules, out, end);
}

NEVER_INLINE int play_any(pachisi_game *game, pachisi_move move)
{
    if (!game)
        return PACHISI_ERROR_ARGUMENT;
    if (!pachisi__is_legal(&game->rules, &game->position, move))
        return PACHISI_ERROR_ILLEGAL;
    int status = remember(game, (event)move);
    if (status == PACHISI_OK)
        pachisi__turn_play(&game->rules, &game->position, move);
    return status;
}

int pachisi_game_play(pachisi_game *game, pachisi_move move)
{
    if (RARELY(!game || !is_simple_move_due(game) || !history_is_open(&game->history)))
        return play_any(game, move);

    struct position *position = &game->position;
    if (move == MOVE_PASS) {
        if (position->state.owed > 0 || game->rules.options.pass == PASS_NO)
            return play_any(game, move);
        *game->history.next++ = MOVE_PASS;
        drop_only_value(position);
        go_on_empty_handed(position);
        return PACHISI_OK;
    }

    if (!is_quiet(position, move))
        return play_any(game, move);
    size_t rank = rank_if_legal(&game->rules, position, move, false);
    if (RARELY(rank == PIECES))
        return PACHISI_ERROR_ILLEGAL;
    *game->history.next++ = (event)move;
    play_quietly(position, rank, move);
    return PACHISI_OK;
}

int pachisi_game_resign(pachisi_game *game, int seat)
{
    if (!game || !is_seat(seat))
        return PACHISI_ERROR_ARGUMENT;
    if (game->position.phase == PACHISI_PHASE_OVER || !has_seat(game->position.state.in_play, seat))
        return PACHISI_ERROR_ILLEGAL;
    return pachisi__game_record(game, event_of_resigning(seat));
}
