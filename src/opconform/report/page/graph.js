// Draws a finding's graph, from the top down. Python has given each box its row.

const BOX = { width: 168, height: 40, gapAcross: 14, gapDown: 26 };

function graphFigure({ boxes, arrows, lines, optimiser }) {
  const rows = Object.values(Object.groupBy(boxes, (box) => box.row));
  const [stepAcross, stepDown] = [BOX.width + BOX.gapAcross, BOX.height + BOX.gapDown];
  // The margin leaves room for arrows that pass by a row.
  const width = Math.max(...rows.map((row) => row.length)) * stepAcross + BOX.width / 2;
  const height = rows.length * stepDown;
  const centres = new Map(
    rows.flatMap((row, down) => row.map((box, n) => [box, [width / 2 + (n - (row.length - 1) / 2) * stepAcross, (down + 0.5) * stepDown]])),
  );
  function arrow([from, to]) {
    const [[x1, y1], [x2, y2]] = [centres.get(boxes[from]), centres.get(boxes[to])];
    const [top, bottom] = [y1 + BOX.height / 2, y2 - BOX.height / 2];
    if (boxes[to].row - boxes[from].row > 1) {
      // It bends out to the left, around the rows between.
      const [start, end] = [x1 - BOX.width / 2, x2 - BOX.width / 2];
      return draw("path", { d: `M${start},${y1} C0,${y1} 0,${y2} ${end},${y2}` });
    }
    const middle = (top + bottom) / 2;
    return draw("path", { d: `M${x1},${top} C${x1},${middle} ${x2},${middle} ${x2},${bottom}` });
  }
  function shape(box) {
    const [x, y] = centres.get(box);
    const outline = { x: x - BOX.width / 2, y: y - BOX.height / 2, width: BOX.width, height: BOX.height };
    return draw(
      "g",
      { class: `box-${box.kind}` },
      draw("rect", { ...outline, rx: box.kind === "node" ? 4 : 20 }),
      draw("text", { x, y: box.detail ? y - 3 : y + 4 }, box.label),
      draw("text", { x, y: y + 12, class: "detail" }, box.detail),
    );
  }
  const attributes = { class: "graph", viewBox: `0 0 ${width} ${height}`, width, role: "img", "aria-label": lines.join("; ") };
  return [
    make("h3", {}, "Graph"),
    make("div", { class: "scroll" }, draw("svg", attributes, arrows.map(arrow), boxes.map(shape))),
    make("pre", { id: "graph-lines" }, lines.join("\n")),
    make("p", {}, optimiser),
  ];
}
