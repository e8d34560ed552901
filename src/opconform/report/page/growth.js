// How a model's error grows along its graph, beside what rounding can do. The error's axis is logarithmic.

function growthFigure({ backend, growth }) {
  const values = growth.flatMap((point) => [point.error, point.allowed]).filter((value) => value > 0);
  if (!values.length) return null;
  const [low, high] = [Math.floor(Math.log10(Math.min(...values))), Math.floor(Math.log10(Math.max(...values))) + 1];
  const last = growth.at(-1).position;
  const floor = PLOT.height - PLOT.bottom;
  const x = (position) => PLOT.left + (position / last) * (PLOT.width - PLOT.left - PLOT.right);
  const y = (value) => floor - (Math.max(Math.log10(value) - low, 0) / (high - low)) * (floor - PLOT.top);
  const text = (px, py, anchor, words) => draw("text", { x: px, y: py, "text-anchor": anchor }, words);
  const line = (key) => growth.map((point) => `${x(point.position).toFixed(1)},${y(point[key]).toFixed(1)}`).join(" ");
  const ticks = [];
  for (let e = high; e >= low; e -= Math.ceil((high - low) / 5)) ticks.push(e);
  const dot = ({ node, position, error }) =>
    draw("circle", { cx: x(position), cy: y(error), r: 2.5 }, draw("title", {}, `${node}: ${error}`));
  const plot = draw(
    "svg",
    { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": `Error along the graph on ${backend}` },
    ticks.map((e) => [
      draw("line", { x1: PLOT.left, x2: PLOT.width - PLOT.right, y1: y(10 ** e), y2: y(10 ** e) }),
      text(PLOT.left - 6, y(10 ** e) + 4, "end", power(e)),
    ]),
    [0, Math.round(last / 2), last].map((position) => text(x(position), floor + 15, "middle", number(position))),
    draw("polyline", { class: "allowed", points: line("allowed") }),
    draw("polyline", { points: line("error") }),
    growth.map(dot),
    text(PLOT.left, 11, "start", "relative error; dashed: what rounding in the model's dtypes can do"),
    text(PLOT.width - PLOT.right, PLOT.height - 3, "end", "nodes run"),
  );
  return make("figure", {}, make("b", {}, `Error along the graph, on ${backend}`), plot);
}
