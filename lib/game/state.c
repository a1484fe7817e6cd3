/* What a front end can ask of a game's position. */

#include "game.h"

static bool is_seated(const pachisi_game *game, int seat)
{
    return game && is_seat(seat) && has_seat(game->rules.seats, seat);
}

int pachisi_game_phase(const pachisi_game *game)
{
    return game ? game->position.phase : PACHISI_ERROR_ARGUMENT;
}

int pachisi_game_seat(const pachisi_game *game)
{
    if (!game)
        return PACHISI_ERROR_ARGUMENT;
    if (game->position.phase == PACHISI_PHASE_OVER)
        return PACHISI_ERROR_ILLEGAL;
    return game->position.state.seat;
}

int pachisi_game_mover(const pachisi_game *game)
{
    int seat = pachisi_game_seat(game);
    return seat < 0 ? seat : game->position.mover;
}

int pachisi_game_step(const pachisi_game *game, int seat, int piece)
{
    if (!game || !is_seat(seat) || !has_seat(game->position.state.in_play, seat) || piece < 0 ||
        piece >= PIECES)
        return PACHISI_ERROR_ARGUMENT;
    return pachisi__step_of(&game->position.state, seat, piece);
}

int pachisi_game_seats(const pachisi_game *game)
{
    return game ? game->position.state.in_play : PACHISI_ERROR_ARGUMENT;
}

int pachisi_game_winners(const pachisi_game *game)
{
    return game ? game->position.winners : PACHISI_ERROR_ARGUMENT;
}

int pachisi_game_place(const pachisi_game *game, int seat)
{
    return is_seated(game, seat) ? pachisi__standing(&game->rules, &game->position, seat)
                                 : PACHISI_ERROR_ARGUMENT;
}

int pachisi_game_plays_for_places(const pachisi_game *game)
{
    return game ? pachisi__plays_for_places(&game->rules) : PACHISI_ERROR_ARGUMENT;
}

int pachisi_game_side(const pachisi_game *game, int seat)
{
    return is_seated(game, seat) ? pachisi__side_of(&game->rules, seat) : PACHISI_ERROR_ARGUMENT;
}

int pachisi_game_player(const pachisi_game *game, int seat)
{
    return is_seated(game, seat) ? pachisi__player_of(&game->rules, seat) : PACHISI_ERROR_ARGUMENT;
}

int pachisi_game_hand(const pachisi_game *game, int *out, size_t capacity)
{
    if (!game || !is_buffer(out, capacity))
        return PACHISI_ERROR_ARGUMENT;
    const struct state *state = &game->position.state;
    for (size_t slot = 0; slot < state->held && slot < capacity; slot++)
        out[slot] = state->hand[slot];
    return state->held;
}

int pachisi_game_owed(const pachisi_game *game)
{
    return game ? game->position.state.owed : PACHISI_ERROR_ARGUMENT;
}

int pachisi_game_streak(const pachisi_game *game)
{
    return game ? game->position.state.streak : PACHISI_ERROR_ARGUMENT;
}

int pachisi_game_free_entry(const pachisi_game *game)
{
    if (!game)
        return PACHISI_ERROR_ARGUMENT;
    if (game->position.phase == PACHISI_PHASE_OVER)
        return 0;
    int seats = 0;
    for (int seat = 0; seat < SEATS; seat++)
        seats |= has_free_entry(&game->rules, &game->position.state, seat) << seat;
    return seats & game->position.state.in_play;
}

int pachisi_game_captured(const pachisi_game *game)
{
    return game ? game->position.state.captured : PACHISI_ERROR_ARGUMENT;
}

int pachisi_game_stranded(const pachisi_game *game)
{
    if (!game)
        return PACHISI_ERROR_ARGUMENT;
    unsigned pieces = 0;
    for (int seat = 0; seat < SEATS; seat++)
        pieces |= pachisi__stranded(&game->rules, &game->position.state, seat);
    return (int)pieces;
}

int pachisi_game_is_castle(const pachisi_game *game, int step)
{
    return game && is_step(step) ? has_castle(&game->rules, step) : PACHISI_ERROR_ARGUMENT;
}

int pachisi_game_opening(const pachisi_game *game)
{
    return game ? game->position.state.opening : PACHISI_ERROR_ARGUMENT;
}

int pachisi_game_opening_throw(const pachisi_game *game, int seat)
{
    if (!game || !is_seat(seat))
        return PACHISI_ERROR_ARGUMENT;
    return game->position.state.opening_throws[seat];
}

int pachisi_game_key(const pachisi_game *game, uint64_t *out)
{
    if (!game || !out)
        return PACHISI_ERROR_ARGUMENT;
    *out = pachisi__position_key(&game->rules, &game->position.state);
    return PACHISI_OK;
}
