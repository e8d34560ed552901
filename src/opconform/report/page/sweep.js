// Error against input. Both axes are logarithmic, and the input's is mirrored around zero.

const PLOT = { width: 440, height: 200, left: 50, right: 16, top: 20, bottom: 36 };
const power = (exponent) => (Math.abs(exponent) < 4 ? String(Number(`1e${exponent}`)) : `1e${exponent}`);
const finitePoints = (sweep) => sweep.curve.filter((point) => point.every(Number.isFinite));
const isNotFinite = (ulps) => ulps >= run.not_finite.ulps;
const pointWords = ([at, ulps]) => `At ${Number(at.toPrecision(8))}: ${isNotFinite(ulps) ? run.not_finite.words : `${number(ulps)} ULPs`}`;

const sweepTitle = ({ op, dtype, output_dtype: to }) => `${op}, ${dtype}${to === dtype ? "" : ` to ${to}`}`;

// Sweeps of one op and dtype share their scales, so that backends can be compared by eye.
function scales(sweeps) {
  const points = sweeps.flatMap(finitePoints);
  const extreme = (pick, values, start) => values.reduce((a, b) => pick(a, b), start);
  const exponents = points.filter(([x]) => x).map(([x]) => Math.log10(Math.abs(x)));
  const least = Math.floor(extreme(Math.min, exponents, 0)) - 1;
  const fold = (x) => (x ? Math.sign(x) * Math.max(0, Math.log10(Math.abs(x)) - least) : 0);
  const folded = points.map(([x]) => fold(x));
  const [low, high] = [extreme(Math.min, folded, 0), extreme(Math.max, folded, 1)];
  const measured = points.map(([, ulps]) => ulps).filter((ulps) => !isNotFinite(ulps));
  const top = Math.max(1, Math.ceil(Math.log10(extreme(Math.max, measured, 1))));
  const across = (x) => Math.min(1, Math.max(0, (fold(x) - low) / (high - low)));
  const stride = Math.ceil((high - low) / 7);
  const xTicks = [[0, "0"]];
  for (let e = Math.ceil((least + stride * 0.7) / stride) * stride; e - least <= Math.max(high, -low); e += stride) {
    if (e - least <= high) xTicks.push([10 ** e, power(e)]);
    if (e - least <= -low) xTicks.push([-(10 ** e), `-${power(e)}`]);
  }
  const yTicks = [[0, "0"]];
  for (let e = top; e >= (top > 6 ? top / 8 : 0); e -= Math.ceil(top / 4)) yTicks.push([10 ** e, power(e)]);
  // Answers that no number of ULPs describes get a line of their own, above the scale.
  const scaleHeight = measured.length < points.length ? 0.82 : 1;
  if (scaleHeight < 1) yTicks.push([run.not_finite.ulps, "NaN, ∞"]);
  const rise = (ulps) => (isNotFinite(ulps) ? 1 : (scaleHeight * Math.log10(1 + ulps)) / Math.log10(1 + 10 ** top));
  return {
    x: (x) => PLOT.left + across(x) * (PLOT.width - PLOT.left - PLOT.right),
    y: (ulps) => PLOT.height - PLOT.bottom - rise(ulps) * (PLOT.height - PLOT.top - PLOT.bottom),
    xTicks,
    yTicks,
  };
}

// Marks the worst point. The pointer or the arrow keys move a second mark, whose values are written below.
function withReadout(plot, points, x, y) {
  if (!points.length) return plot;
  const worst = points.reduce((best, point, place) => (point[1] > points[best][1] ? place : best), 0);
  const mark = (name, [at, ulps]) => draw("circle", { class: name, cx: x(at), cy: y(ulps), r: 4 });
  const cursor = draw("g", {});
  const readout = make("output", { class: "small" });
  let place = worst;
  function moveTo(next) {
    place = Math.min(points.length - 1, Math.max(0, next));
    fill(cursor, mark("cursor", points[place]));
    fill(readout, pointWords(points[place]), place === worst && ", the worst");
  }
  function onpointermove({ clientX }) {
    const { left, width } = plot.getBoundingClientRect();
    const distance = ([at]) => Math.abs(x(at) - ((clientX - left) * PLOT.width) / width);
    moveTo(points.reduce((best, point, n) => (distance(point) < distance(points[best]) ? n : best), 0));
  }
  function onkeydown(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1, PageUp: -20, PageDown: 20, Home: -Infinity, End: Infinity }[event.key];
    if (!step || event.altKey) return;
    event.preventDefault();
    moveTo(place + step);
  }
  moveTo(worst);
  const marks = [...plot.children, mark("worst", points[worst]), cursor];
  return [filled(plot, { tabindex: 0, onpointermove, onkeydown, onpointerleave: () => moveTo(worst) }, marks), readout];
}

function sweepFigure(sweep, { x, y, xTicks, yTicks }) {
  const floor = y(0);
  const text = (px, py, anchor, words) => draw("text", { x: px, y: py, "text-anchor": anchor }, words);
  const band = ({ low, high, verdict }) => {
    const [from, to] = [low, high].map((edge) => x(Number(String(edge).replace("inf", "Infinity"))));
    if (verdict === "pass" || Number.isNaN(from + to)) return null;
    const box = { x: from, y: PLOT.top, width: Math.max(1.5, to - from), height: floor - PLOT.top };
    return draw("rect", { class: verdict, ...box }, draw("title", {}, `${verdict} from ${low} to ${high}`));
  };
  const plot = draw(
    "svg",
    { viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": sweep.line },
    sweep.intervals.map(band),
    yTicks.map(([ulps, label]) => [
      draw("line", { x1: PLOT.left, x2: PLOT.width - PLOT.right, y1: y(ulps), y2: y(ulps) }),
      text(PLOT.left - 6, y(ulps) + 4, "end", label),
    ]),
    xTicks.map(([at, label]) => [
      draw("line", { x1: x(at), x2: x(at), y1: PLOT.top, y2: floor + 3 }),
      text(x(at), floor + 15, "middle", label),
    ]),
    draw("polyline", { points: finitePoints(sweep).map(([at, ulps]) => `${x(at).toFixed(1)},${y(ulps).toFixed(1)}`).join(" ") }),
    text(PLOT.left, 11, "start", "worst error, in ULPs"),
    text(PLOT.width - PLOT.right, PLOT.height - 3, "end", sweep.lines.length ? "input, shaded where some do not pass" : "input"),
  );
  const lines = make("div", { class: "quiet small" }, sweep.line, sweep.lines.length > 0 && bullets(sweep.lines));
  return make("figure", {}, make("b", {}, `${sweepTitle(sweep)}, on ${sweep.backend}`), withReadout(plot, finitePoints(sweep), x, y), lines);
}

function sweepsView(filter) {
  const isKept = ({ op, backend, dtype, verdicts }) => {
    const cell = cells.get(cellKey(op, backend));
    return (!cell || filter.keepsCell(cell)) && (!filter.dtype || dtype === filter.dtype) && Object.keys(verdicts).some(filter.wanted);
  };
  const kept = run.sweeps.filter(isKept);
  const figures = [...Map.groupBy(kept, sweepTitle).values()].map((sweeps) => {
    const shared = scales(sweeps);
    return sweeps.map((sweep) => sweepFigure(sweep, shared));
  });
  const heading = make("h2", {}, "Sweeps ", make("span", { class: "quiet" }, ofAll(kept.length, run.sweeps.length)));
  return [heading, make("div", { class: "plots" }, figures)];
}
