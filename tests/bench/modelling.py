"""What the CP-SAT models share."""

from ortools.sat.python import cp_model

from tests.witnesses import rows_of, squares


def symbols_of(data):
    rows = data["grid"]
    return {(row, column): rows[row][column] for row, column in squares(len(rows[0]), len(rows))}


def as_rows(grid, symbols):
    last_row, last_column = max(grid)
    return rows_of(last_column + 1, last_row + 1, symbols)


def add_count(model, count, total):
    if isinstance(count, int):
        model.add(total == count)
    elif count:
        model.add(total >= int(count[2:]) if ">" in count else total <= int(count[2:]))


def up_to_two(model, written):
    found = []

    class Collector(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self):
            if (solution := written(self.value)) not in found:
                found.append(solution)
            if len(found) == 2:
                self.stop_search()

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.enumerate_all_solutions = True
    solver.solve(model, Collector())
    return found
