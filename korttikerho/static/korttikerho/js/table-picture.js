// Draws a league table as a picture for a chat group.

const { title, subtitle, headings, rows, note } = JSON.parse(document.getElementById("picture-data").textContent);
const canvas = document.getElementById("picture");
const pen = canvas.getContext("2d");
const style = getComputedStyle(document.documentElement);
const colour = (name) => style.getPropertyValue(`--${name}`);
const font = (weight, size) => `${weight} ${size}px ${style.fontFamily}`;
const [MARGIN, GAP, ROW, LINE, NARROWEST] = [40, 36, 58, 36, 900];
const NAME = 1;

function widthOf(text, face) {
  pen.font = face;
  return pen.measureText(text).width;
}

function wrapped(text, face, room) {
  const lines = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length && widthOf(longer, face) <= room) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

function write(text, x, y, face, ink, align = "left") {
  Object.assign(pen, { font: face, fillStyle: ink, textAlign: align, textBaseline: "middle" });
  pen.fillText(text, x, y);
}

function band(y, height, ink) {
  pen.fillStyle = ink;
  pen.fillRect(0, y, canvas.width, height);
}

function draw() {
  const [small, plain, bold, large] = [font(600, 28), font(500, 34), font(800, 34), font(800, 52)];
  const widths = headings.map((heading, column) =>
    Math.max(...heading.split(" ").map((word) => widthOf(word, small)), ...rows.map((row) => widthOf(row[column], bold))),
  );
  const needed = widths.reduce((sum, width) => sum + width + GAP, 2 * MARGIN - GAP);
  const width = Math.ceil(Math.max(NARROWEST, needed));
  widths[NAME] += width - needed;
  const room = width - 2 * MARGIN;
  const titles = wrapped(title, large, room);
  const subtitles = wrapped(subtitle, small, room);
  const headingLines = headings.map((heading, column) => wrapped(heading, small, widths[column]));
  const notes = wrapped(note, small, room);
  const top = MARGIN + titles.length * 60 + (subtitles.length + Math.max(...headingLines.map((lines) => lines.length))) * LINE + 40;
  Object.assign(canvas, { width, height: top + rows.length * ROW + notes.length * LINE + MARGIN + 10 });

  function writeCell(text, column, y, face, ink) {
    const left = widths.slice(0, column).reduce((sum, columnWidth) => sum + columnWidth + GAP, MARGIN);
    if (column === NAME) write(text, left, y, face, ink);
    else write(text, left + widths[column], y, face, ink, "right");
  }

  band(0, canvas.height, colour("card"));
  band(0, top, colour("felt"));
  titles.forEach((line, at) => write(line, MARGIN, MARGIN + 26 + at * 60, large, colour("gold")));
  subtitles.forEach((line, at) => write(line, MARGIN, MARGIN + titles.length * 60 + 18 + at * LINE, small, "#fff"));
  headingLines.forEach((lines, column) =>
    lines.forEach((line, at) => writeCell(line, column, top + 8 - (lines.length - at) * LINE, small, "#fff")),
  );
  rows.forEach((row, at) => {
    const isFirst = row[0] === rows[0][0];
    if (isFirst || at % 2 === 0) band(top + at * ROW, ROW, colour(isFirst ? "gold" : "paper"));
    row.forEach((text, column) =>
      writeCell(text, column, top + (at + 0.5) * ROW + 2, isFirst || column === NAME + 1 ? bold : plain, colour("ink")),
    );
  });
  notes.forEach((line, at) => write(line, MARGIN, top + rows.length * ROW + 40 + at * LINE, small, colour("ink-soft")));
}

await document.fonts.load(font(800, 34), rows.flat().join(""));
draw();
canvas.toBlob((picture) => (document.getElementById("save-picture").href = URL.createObjectURL(picture)));
