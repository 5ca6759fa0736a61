"""The layouts, in the order they are undone."""

from games.imports.reading.layouts import (
    absent_players,
    column_per_date,
    column_per_deal,
    column_per_place,
    column_per_player,
    column_per_seat,
    column_per_table,
    dash_for_zero,
    dates_without_a_year,
    mark_for_zero,
    name_in_parts,
    names_in_one_cell,
    other_games,
    pair_on_a_row,
    pantti_column,
    running_totals,
    titles,
    total_beside_points,
    unnamed_numbers,
    winner_column,
    written_once,
)

# Several results on a row. Each finds its columns (`guessed`), and says what a heading `TELLS` of its cells (`label`).
ACROSS = (column_per_date, column_per_deal, column_per_seat, column_per_place, column_per_player, column_per_table)

# Each changes the book's entries (`undo`): first while there is one for each row, then with one for each result.
OF_ROWS = (titles, written_once, other_games)
OF_RESULTS = (
    dates_without_a_year,
    column_per_seat,
    names_in_one_cell,
    pair_on_a_row,
    name_in_parts,
    unnamed_numbers,
    dash_for_zero,
    mark_for_zero,
    absent_players,
    running_totals,
    winner_column,
    pantti_column,
    total_beside_points,
)
