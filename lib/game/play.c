/* Acts: check, then record, then change the position.
 *
 * A game spends its time in roll, moves and play. Each does the commonest case inline, and hands
 * every other to a function that can do them all. */

#include "game.h"
#include "rules/opening.h"
#include "shells.h"

#include <string.h>

/* Returns a status. Call it only for an act that is legal, since it forgets the undone events. */
ALWAYS_INLINE int make_room(pachisi_game *game)
{
    if (RARELY(!history_is_open(&game->history)))
        return pachisi__history_open(&game->history, &game->position.state);
    return PACHISI_OK;
}

/* The history must have room. */
ALWAYS_INLINE void remember(pachisi_game *game, event what)
{
    *game->history.next++ = what;
    game->listed = 0;
}

int pachisi__game_record(pachisi_game *game, event what)
{
    int status = make_room(game);
    if (status < 0)
        return status;
    remember(game, what);
    game->history.throws += event_kind(what) == PACHISI_EVENT_THROW;
    pachisi__turn_event(&game->rules, &game->position, what);
    return PACHISI_OK;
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

int pachisi_game_resign(pachisi_game *game, int seat)
{
    if (!game || !is_seat(seat))
        return PACHISI_ERROR_ARGUMENT;
    if (game->position.phase == PACHISI_PHASE_OVER || !has_seat(game->position.state.in_play, seat))
        return PACHISI_ERROR_ILLEGAL;
    return pachisi__game_record(game, event_of_resigning(seat));
}

/* Throwing. The functions that lead to a throw return its value. */

ALWAYS_INLINE int keep_list(pachisi_game *game, size_t value, bool blocks)
{
    pachisi_move *end = list_value(&game->rules, &game->position, value, blocks, game->moves);
    game->listed = (uint8_t)list_pass(&game->rules, game->moves, end);
    return (int)value;
}

/* The history must have room. */
ALWAYS_INLINE size_t remember_throw(pachisi_game *game, size_t mouths)
{
    size_t value = game->rules.options.throws.values[mouths];
    game->history.throws++;
    *game->history.next++ = event_of_throw(value);
    return value;
}

NEVER_INLINE int keep_any_list(pachisi_game *game, size_t value)
{
    return game->rules.blocks ? keep_list(game, value, true) : keep_list(game, value, false);
}

ALWAYS_INLINE int make_throw(pachisi_game *game, size_t mouths)
{
    struct position *position = &game->position;
    size_t value = remember_throw(game, mouths);
    pachisi__turn_throw(&game->rules, position, mouths);
    if (position->phase == PACHISI_PHASE_MOVE && position->state.held == 1)
        return keep_any_list(game, value);
    return (int)value;
}

int pachisi_game_throw(pachisi_game *game, int value)
{
    if (!game)
        return PACHISI_ERROR_ARGUMENT;
    int mouths = pachisi__mouths_of(&game->rules.options.throws, value);
    if (game->position.phase != PACHISI_PHASE_THROW || mouths < 0)
        return PACHISI_ERROR_ILLEGAL;
    int status = make_room(game);
    if (status == PACHISI_OK)
        make_throw(game, (size_t)mouths);
    return status;
}

ALWAYS_INLINE unsigned next_mouths(const pachisi_game *game)
{
    return count_mouths(shells_of(&game->rules.options, draw(game->key, game->history.throws)));
}

int pachisi__game_next_throw(const pachisi_game *game)
{
    return game->rules.options.throws.values[next_mouths(game)];
}

NEVER_INLINE int roll_any(pachisi_game *game)
{
    return game->seeded ? make_throw(game, next_mouths(game)) : PACHISI_ERROR_ARGUMENT;
}

NEVER_INLINE int roll_quickly(pachisi_game *game)
{
    size_t mouths = count_mouths(draw(game->key, game->history.throws) & game->quick_shells);
    size_t value = remember_throw(game, mouths);
    throw_simply(&game->rules, &game->position, mouths);
    return keep_list(game, value, false);
}

ALWAYS_INLINE int roll_with_room(pachisi_game *game)
{
    return game->quick_shells && !game->position.state.opening ? roll_quickly(game)
                                                               : roll_any(game);
}

NEVER_INLINE int roll_after_making_room(pachisi_game *game)
{
    int status = game->seeded ? make_room(game) : PACHISI_ERROR_ARGUMENT;
    return status < 0 ? status : roll_with_room(game);
}

int pachisi_game_roll(pachisi_game *game)
{
    if (RARELY(!game))
        return PACHISI_ERROR_ARGUMENT;
    if (RARELY(game->position.phase != PACHISI_PHASE_THROW))
        return game->seeded ? PACHISI_ERROR_ILLEGAL : PACHISI_ERROR_ARGUMENT;
    return history_is_open(&game->history) ? roll_with_room(game) : roll_after_making_room(game);
}

/* Moving. */

NEVER_INLINE int moves_as_far_as_fit(const pachisi_game *game, pachisi_move *out, size_t capacity)
{
    pachisi_move room[MOVES_MAX];
    const pachisi_move *moves = game->listed ? game->moves : room;
    int count =
        game->listed ? game->listed : pachisi__list_moves(&game->rules, &game->position, room);
    for (size_t at = 0; at < (size_t)count && at < capacity; at++)
        out[at] = moves[at];
    return count;
}

NEVER_INLINE int moves_any(const pachisi_game *game, pachisi_move *out, size_t capacity)
{
    if (!game || !is_buffer(out, capacity))
        return PACHISI_ERROR_ARGUMENT;
    if (game->position.phase != PACHISI_PHASE_MOVE)
        return 0;
    if (capacity > (size_t)MOVES_OF_A_VALUE * game->position.state.held)
        return pachisi__list_moves(&game->rules, &game->position, out);
    return moves_as_far_as_fit(game, out, capacity);
}

int pachisi_game_moves(const pachisi_game *game, pachisi_move *out, size_t capacity)
{
    if (RARELY(!game) || RARELY(!out) || RARELY(game->listed - (size_t)1 >= capacity))
        return moves_any(game, out, capacity);

    /* Most lists are short, and then two copies that may overlap beat a loop. */
    size_t count = game->listed;
    const pachisi_move *moves = game->moves;
    if (count == 1) {
        out[0] = moves[0];
    } else if (count <= 4) {
        memcpy(out, moves, 2 * sizeof *out);
        memcpy(out + count - 2, moves + count - 2, 2 * sizeof *out);
    } else if (count <= 8) {
        memcpy(out, moves, 4 * sizeof *out);
        memcpy(out + count - 4, moves + count - 4, 4 * sizeof *out);
    } else {
        return moves_any(game, out, capacity);
    }
    return (int)count;
}

NEVER_INLINE int play_legal(pachisi_game *game, pachisi_move move)
{
    int status = make_room(game);
    if (status < 0)
        return status;
    remember(game, (event)move);
    pachisi__turn_play(&game->rules, &game->position, move);
    return PACHISI_OK;
}

NEVER_INLINE int play_any(pachisi_game *game, pachisi_move move)
{
    if (!game)
        return PACHISI_ERROR_ARGUMENT;
    if (!pachisi__is_legal(&game->rules, &game->position, move))
        return PACHISI_ERROR_ILLEGAL;
    return play_legal(game, move);
}

ALWAYS_INLINE int play_listed(pachisi_game *game, pachisi_move move)
{
    for (size_t at = 0; game->moves[at] != move;)
        if (RARELY(++at == game->listed))
            return PACHISI_ERROR_ILLEGAL;
    if (RARELY(!is_quiet(move)))
        return play_legal(game, move);
    remember(game, (event)move);
    play_quietly(&game->position, move);
    return PACHISI_OK;
}

int pachisi_game_play(pachisi_game *game, pachisi_move move)
{
    if (RARELY(!game || !game->listed || !history_is_open(&game->history)))
        return play_any(game, move);
    if (move != MOVE_PASS)
        return play_listed(game, move);

    if (RARELY(game->moves[game->listed - (size_t)1] != MOVE_PASS))
        return PACHISI_ERROR_ILLEGAL;
    forfeit_by_passing(&game->rules, &game->position.state, game->listed == 1);
    remember(game, MOVE_PASS);
    spend_only_value(&game->position);
    return PACHISI_OK;
}
