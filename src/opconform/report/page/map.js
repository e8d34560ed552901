// The heat map of ops by backend, as the filters leave it.

const FIRST_OPS = 60;
// With more backends than this, a cell has a letter for its verdict.
const MOST_WIDE_COLUMNS = 10;
const SIGNS = { pass: "✓", unsupported: "–" };

// A cell reads as the worst of its judged cases, whatever verdicts are chosen. So the others come last.
function reading(cell, filter) {
  const rows = cell ? filter.rowsOf(cell) : [];
  const cases = casesByVerdict(rows);
  const present = run.verdicts.map((verdict, rank) => ({ ...verdict, cases: cases[rank] })).filter((v) => v.cases);
  present.sort((a, b) => b.judged - a.judged);
  if (!present.length) return null;
  // Nearly every cell has some passes, so that chip asks for the cells that have nothing worse.
  const isWanted = present.some(({ name }, place) => filter.wanted(name) && (name !== "pass" || place === 0));
  const tally = present.map((verdict) => `${number(verdict.cases)} ${verdict.name}`).join(", ");
  const judged = judgedShare(rows, filter.dtype ? 0 : cell.withoutVerdict);
  return { cell, verdict: present[0], total: sum(cases), judged, matches: isWanted && filter.keepsCell(cell), tally };
}

function mapCell(read, filter, isNarrow) {
  if (!read) return make("td");
  const { cell, verdict, total, judged, matches, tally } = read;
  const partial = verdict.name === "pass" && judged < 0.5;
  const label = `${cell.op} on ${cell.backend}: ${tally}${judged < 1 ? `; judged ${percent(judged)}` : ""}`;
  const open = () => {
    const alike = cell.findings.filter((finding) => finding.verdict === verdict.name);
    const finding = cell.findings.find(filter.keeps) ?? alike[0];
    go(linkTo(finding ? { finding: finding.id } : { op: cell.op, backend: cell.backend }));
  };
  const name = partial ? run.partial.name : verdict.name;
  const classes = [name, verdict.fails && "fails", !matches && "aside"].filter(Boolean).join(" ");
  const amount = partial ? percent(judged) : number(verdict.cases);
  const short = partial ? amount.replace("under ", "<") : `${verdict.letter} ${amount}`;
  const attributes = { class: classes, tabindex: -1, title: label, "aria-label": label, onclick: open };
  const element = make("td", attributes, SIGNS[name] ?? (isNarrow ? short : `${name} ${amount}`), cell.composed && " +");
  const share = partial ? judged : verdict.cases / total;
  if (!SIGNS[name]) element.style.setProperty("--share", `${Math.max(3, 100 * share)}%`);
  return element;
}

function showMap(filter, listed, most = FIRST_OPS) {
  const weight = (read) => (read?.matches ? (read.verdict.fails ? 1000 : !SIGNS[read.verdict.name]) : 0);
  const rows = run.ops
    .map((op) => ({ op, reads: filter.backends.map(({ name }) => reading(cells.get(cellKey(op.op, name)), filter)) }))
    .filter((row) => row.reads.some((each) => each?.matches))
    .map((row) => ({ ...row, weight: sum(row.reads.map(weight)) }));
  const order = (a, b) => (filter.byFamily ? a.op.family.localeCompare(b.op.family) : b.weight - a.weight);
  rows.sort((a, b) => order(a, b) || a.op.op.localeCompare(b.op.op));

  const isNarrow = filter.backends.length > MOST_WIDE_COLUMNS;
  const heading = ({ name, version }) => {
    const failing = make("small", {}, `${failingCauses(name, listed).words} failing`);
    return make("th", { scope: "col", title: version }, make("span", {}, name, failing));
  };
  const body = rows.slice(0, most).map(({ op, reads }, n) => [
    filter.byFamily && op.family !== rows[n - 1]?.op.family && make("tr", {}, make("th", { class: "family" }, op.family)),
    make("tr", {}, make("th", { scope: "row", title: op.summary }, op.op), reads.map((each) => mapCell(each, filter, isNarrow))),
  ]);
  const head = make("tr", {}, make("th", { scope: "col" }, "op"), filter.backends.map(heading));
  fill(byId("map"), make("thead", {}, head), make("tbody", {}, body));
  byId("map").classList.toggle("narrow", isNarrow);
  byId("map").querySelector("td[tabindex]")?.setAttribute("tabindex", 0);
  byId("shown").textContent = ofAll(rows.length, run.ops.length);
  byId("map-more").hidden = rows.length <= most;
  byId("map-more").onclick = () => showMap(filter, listed, Infinity);
}

// The map is one tab stop. Arrow keys move within it, past the cells that have no cases.
function moveInMap(event) {
  const here = event.target.closest("td[tabindex]");
  if (here && (event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    return here.click();
  }
  const [down, across] = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key] ?? [];
  if (!here || down === undefined || event.altKey) return;
  event.preventDefault();
  const { rows } = byId("map");
  let [row, column] = [here.parentElement.rowIndex + down, here.cellIndex + across];
  for (; rows[row] && column > 0 && column <= run.backends.length; row += down, column += across) {
    if (rows[row].cells[column]?.matches("td[tabindex]")) return rows[row].cells[column].focus();
  }
}

function keepTabStop({ target }) {
  byId("map").querySelector('td[tabindex="0"]')?.setAttribute("tabindex", -1);
  target.setAttribute("tabindex", 0);
}
