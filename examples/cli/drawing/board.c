#include "board.h"

/* In cells: the cross's arms are ARM long, and lie between ARM and PAST_CENTRE. */
enum { GRID = 19, ARM = 8, PAST_CENTRE = 11, CELL_WIDTH = 4 };

/* A square is known by any seat and step that lead to it. */
struct square {
    int seat, step;
};

struct crowd {
    int pieces[SEATS];
    int seats, total;
};

struct cell {
    int x, y;
};

static struct cell cell_of(int viewer, struct square square)
{
    struct cell cell = {0};
    pachisi_board_cell(viewer, square.seat, square.step, &cell.x, &cell.y);
    return cell;
}

static bool same_square(struct square a, struct square b)
{
    struct cell first = cell_of(PACHISI_SEAT_SOUTH, a), second = cell_of(PACHISI_SEAT_SOUTH, b);
    return first.x == second.x && first.y == second.y;
}

static bool is_on_a_square(int step)
{
    return step > PACHISI_STEP_WAITING && step < PACHISI_STEP_HOME;
}

static struct crowd crowd_on(const pachisi_game *game, struct square square)
{
    struct crowd crowd = {0};
    for (int seat = 0; seat < SEATS; seat++)
        for (int piece = 0; piece < PIECES; piece++) {
            int step = pachisi_game_step(game, seat, piece);
            if (is_on_a_square(step) && same_square(square, (struct square){seat, step})) {
                crowd.pieces[seat]++;
                crowd.seats |= 1 << seat;
                crowd.total++;
            }
        }
    return crowd;
}

static bool is_shared(struct crowd crowd)
{
    return crowd.seats & (crowd.seats - 1);
}

static int cell_height(const struct board *board)
{
    return 1 + board->with_names + board->with_steps;
}

/* The outline takes the first column and the first row. */
static int column_of(int x)
{
    return 1 + x * CELL_WIDTH;
}

static int row_of(const struct board *board, int y)
{
    return 1 + y * cell_height(board);
}

static struct pen square_pen(struct board *board, struct square square)
{
    struct cell cell = cell_of(board->viewer, square);
    return canvas_pen(&board->canvas, column_of(cell.x), row_of(board, cell.y), CELL_WIDTH,
                      cell_height(board));
}

struct pen corner_pen(struct board *board, enum corner corner)
{
    bool right = corner == TOP_RIGHT || corner == BOTTOM_RIGHT;
    bool bottom = corner == BOTTOM_LEFT || corner == BOTTOM_RIGHT;
    return canvas_pen(&board->canvas, right ? column_of(PAST_CENTRE) + 3 : 0,
                      bottom ? row_of(board, PAST_CENTRE) + 1 : 0, CORNER_WIDTH + 1,
                      ARM * cell_height(board));
}

static void put(struct board *board, int column, int row, char letter)
{
    struct pen pen = canvas_pen(&board->canvas, column, row, 1, 1);
    pen_write(&pen, INK_FAINT, "%c", letter);
}

static void draw_outline(struct board *board)
{
    const int columns[] = {0, column_of(ARM) - 1, column_of(PAST_CENTRE), column_of(GRID)};
    const int rows[] = {0, row_of(board, ARM) - 1, row_of(board, PAST_CENTRE), row_of(board, GRID)};
    static const struct {
        int x, y;
    } turns[] = {{1, 0}, {2, 0}, {2, 1}, {3, 1}, {3, 2}, {2, 2},
                 {2, 3}, {1, 3}, {1, 2}, {0, 2}, {0, 1}, {1, 1}};
    for (int at = 0; at < COUNT(turns); at++) {
        int next = (at + 1) % COUNT(turns);
        int column = columns[turns[at].x], last_column = columns[turns[next].x];
        int row = rows[turns[at].y], last_row = rows[turns[next].y];
        for (char letter = '+'; column != last_column || row != last_row;) {
            put(board, column, row, letter);
            letter = row == last_row ? '-' : '|';
            column += (column < last_column) - (column > last_column);
            row += (row < last_row) - (row > last_row);
        }
    }
}

/* Two characters. */
static void draw_crowd(struct pen *pen, struct crowd crowd)
{
    if (is_shared(crowd) && crowd.total > 2) {
        pen_write(pen, INK_MARK, crowd.total < 10 ? "*%d" : "%d", crowd.total);
        return;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        if (!crowd.pieces[seat])
            continue;
        pen_write(pen, INK_SEAT + seat, "%s", seat_letters(1 << seat).text);
        if (!is_shared(crowd))
            pen_write(pen, INK_SEAT + seat, crowd.total > 1 ? "%d" : " ", crowd.total);
    }
}

/* A square of the middle column is two steps of the route, one out and one home. */
static int steps_under(struct square square, int seat, int out[2])
{
    struct cell cell = cell_of(seat, square);
    return pachisi_board_steps(seat, seat, cell.x, cell.y, out, 2);
}

static struct phrase steps_of(struct square square, int seat)
{
    int steps[2], count = steps_under(square, seat, steps);
    return count == 2   ? phrase("%d/%d", steps[0], steps[1])
           : count == 1 ? phrase(" %d", steps[0])
                        : (struct phrase){""};
}

/* Of the two steps of a square in the middle column: the way home, once no piece has to go out. */
static int next_step_on(const struct board *board, struct square square)
{
    int steps[2], hindmost = PACHISI_STEP_HOME;
    int count = steps_under(square, board->steps_seat, steps);
    for (int piece = 0; piece < PIECES; piece++) {
        int step = pachisi_game_step(board->game, board->steps_seat, piece);
        hindmost = step < hindmost ? step : hindmost;
    }
    return count == 0 ? PACHISI_STEP_NONE : steps[count > 1 && hindmost >= steps[0]];
}

static void draw_square(struct board *board, struct square square)
{
    struct pen pen = square_pen(board, square);
    struct crowd crowd = crowd_on(board->game, square);
    bool castle = pachisi_game_is_castle(board->game, square.step);
    pen_write(&pen, castle ? INK_CASTLE : INK_PLAIN, castle ? "[" : " ");
    if (crowd.total > 0)
        draw_crowd(&pen, crowd);
    else if (board->with_route && next_step_on(board, square) != PACHISI_STEP_NONE)
        pen_write(&pen, castle ? INK_CASTLE : INK_FAINT, "%-2d", next_step_on(board, square));
    else
        pen_write(&pen, castle ? INK_CASTLE : INK_PLAIN, castle ? "><" : ". ");
    pen_write(&pen, castle ? INK_CASTLE : INK_PLAIN, castle ? "]" : " ");
    if (board->with_names)
        pen_write(&pen, INK_FAINT, "\n%4s", square_name(square.seat, square.step).text);
    if (board->with_steps)
        pen_write(&pen, INK_FAINT, "\n%s", steps_of(square, board->steps_seat).text);
}

/* Beside each outer column, the way that the route runs along it. */
static void draw_arrows(struct board *board)
{
    for (int step = 1; step + 1 < PACHISI_STEP_HOME; step++) {
        struct cell cell = cell_of(board->viewer, (struct square){board->viewer, step});
        struct cell next = cell_of(board->viewer, (struct square){board->viewer, step + 1});
        bool upright = cell.x == next.x;
        int across = upright ? cell.x : cell.y, along = upright ? cell.y : cell.x;
        if (across == GRID / 2 || (along != ARM / 2 && along != GRID - 1 - ARM / 2))
            continue;
        int column = across == ARM ? column_of(ARM) - 1 : column_of(PAST_CENTRE);
        int row = across == ARM ? row_of(board, ARM) - 1 : row_of(board, PAST_CENTRE);
        struct pen pen = upright ? canvas_pen(&board->canvas, column, row_of(board, along), 1, 1)
                                 : canvas_pen(&board->canvas, column_of(along) + 1, row, 1, 1);
        pen_write(&pen, INK_BOLD, "%c",
                  upright ? (next.y < cell.y ? '^' : 'v') : (next.x < cell.x ? '<' : '>'));
    }
}

static void draw_centre(struct board *board)
{
    static const struct {
        const char *label;
        int step;
    } rows[] = {
        {"", PACHISI_STEP_NONE}, {"wait", PACHISI_STEP_WAITING}, {"home", PACHISI_STEP_HOME}};
    for (int row = 0; row < COUNT(rows); row++) {
        struct pen pen =
            canvas_pen(&board->canvas, column_of(ARM), row_of(board, ARM + row), LINE_WIDTH, 1);
        pen_write(&pen, INK_BOLD, "%4s", rows[row].label);
        for (int seat = 0; seat < SEATS; seat++) {
            if (!has_seat(pachisi_game_seats(board->game), seat))
                continue;
            pen.x = column_of(ARM + 1) + 2 * seat + 1;
            if (row == 0)
                pen_write(&pen, INK_SEAT + seat, "%s", seat_letters(1 << seat).text);
            else
                pen_write(&pen, INK_PLAIN, "%d", count_pieces(board->game, seat, rows[row].step));
        }
    }
}

void draw_board(struct board *board)
{
    draw_outline(board);
    if (board->with_route)
        draw_arrows(board);
    draw_centre(board);
    for (int seat = 0; seat < SEATS; seat++)
        for (int step = 1; step < PACHISI_STEP_HOME; step++)
            draw_square(board, (struct square){seat, step});
}

void mark_square(struct board *board, int seat, int step, int number)
{
    struct square square = {seat, step};
    if (!is_on_a_square(step) || crowd_on(board->game, square).total > 0)
        return;
    struct pen pen = square_pen(board, square);
    pen_write(&pen, INK_MARK, "(%d)", number);
}

static void draw_seat(struct pen *pen, const pachisi_game *game, int seat, const char *player)
{
    pen_write(pen, INK_BOLD, pachisi_game_seat(game) == seat ? "> " : "  ");
    pen_write(pen, INK_SEAT + seat, "%s", pachisi_seat_name(seat));
    if (player)
        pen_write(pen, INK_PLAIN, " (%s)", player);
    if (!has_seat(pachisi_game_seats(game), seat))
        pen_write(pen, INK_FAINT, " has resigned");
    else if (pachisi_game_plays_for_places(game) && pachisi_game_place(game, seat) > 0)
        pen_write(pen, INK_BOLD, " is %s", place_name(pachisi_game_place(game, seat)));
    else if (has_seat(seats_of_pieces(pachisi_game_stranded(game)), seat))
        pen_write(pen, INK_BOLD, " stranded");
    else if (has_seat(pachisi_game_free_entry(game), seat) &&
             count_pieces(game, seat, PACHISI_STEP_WAITING) > 0)
        pen_write(pen, INK_FAINT, " free entry");
    pen_write(pen, INK_PLAIN, "\n ");
    for (int step = 1; step < PACHISI_STEP_HOME; step++)
        for (int left = count_pieces(game, seat, step); left > 0; left--)
            pen_write(pen, INK_PLAIN, " %d=%s", step, square_name(seat, step).text);
    pen_write(pen, INK_PLAIN, "\n");
}

void draw_seats(struct board *board, enum corner corner, const struct phrase *players)
{
    struct pen pen = corner_pen(board, corner);
    for (int seat = 0; seat < SEATS; seat++)
        if (pachisi_game_side(board->game, seat) >= 0)
            draw_seat(&pen, board->game, seat, players ? players[seat].text : NULL);
}

void draw_key(struct board *board, enum corner corner)
{
    struct pen pen = corner_pen(board, corner);
    bool has_castles = false;
    for (int step = 1; step < PACHISI_STEP_HOME; step++)
        has_castles |= pachisi_game_is_castle(board->game, step);
    if (has_castles)
        pen_write(&pen, INK_FAINT, "[%s]  a castle\n", board->with_route ? "  " : "><");
    pen_write(&pen, INK_FAINT,
              " S    a piece of South's\n"
              " S2   two of them\n"
              " SN   South's and North's\n"
              " *3   three, of several seats\n");
    if (board->with_steps || board->with_route)
        pen_write(&pen, INK_FAINT, " 12   %s's step 12\n", pachisi_seat_name(board->steps_seat));
}

void draw_shared_squares(struct board *board, enum corner corner)
{
    struct pen pen = corner_pen(board, corner);
    bool listed[GRID][GRID] = {{false}};
    for (int seat = 0; seat < SEATS; seat++)
        for (int step = 1; step < PACHISI_STEP_HOME; step++) {
            struct crowd crowd = crowd_on(board->game, (struct square){seat, step});
            bool *is_listed = &listed[pachisi_board_y(seat, step)][pachisi_board_x(seat, step)];
            if (*is_listed || !is_shared(crowd))
                continue;
            *is_listed = true;
            pen_write(&pen, INK_PLAIN, "%s holds", square_name(seat, step).text);
            for (int other = 0; other < SEATS; other++)
                if (crowd.pieces[other])
                    pen_write(&pen, INK_PLAIN, " %s%d", seat_letters(1 << other).text,
                              crowd.pieces[other]);
            pen_write(&pen, INK_PLAIN, "\n");
        }
}
