// Adds up a deal that the engine has not seen, with the weights that the engine gave. It judges nothing.

/** `columns` are the names of each side's fields. Gives each side its `score` or `place`, and whether it has the mark. */
export function figuresOf(fields, columns, weights) {
  const numbers = columns.map((names) => names.reduce((sum, name) => sum + (Number(fields[name]) || 0), 0));
  const all = numbers.reduce((sum, number) => sum + number, 0);
  return numbers.map((number, side) => {
    if (!weights) return { place: number || (fields.winner === String(side) ? 1 : null) };
    const isMarked = fields[weights.mark] === String(side);
    const own = number ? weights.own * number : weights.for_nothing + weights.others * all;
    return { score: own + (isMarked ? weights[number ? "marked" : "marked_with_nothing"] : 0), isMarked };
  });
}
