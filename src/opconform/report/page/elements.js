// Everything on the page is built by `make`, which adds strings as text nodes and never as markup.

const byId = (id) => document.getElementById(id);
const number = new Intl.NumberFormat("en").format;
const counted = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.replaceChildren(...children.flat(3).filter((child) => child || child === 0));
  return element;
}

const make = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const draw = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const fill = (element, ...children) => filled(element, {}, children);
const badge = (verdict) => make("span", { class: `badge ${verdict}` }, verdict);
const tag = (label) => label && make("span", { class: label === "ordinary" ? "tag ordinary" : "tag" }, label);
const quiet = (...text) => make("p", { class: "quiet small" }, text);
const button = (label, onclick, attributes) => make("button", { type: "button", onclick, ...attributes }, label);
const bullets = (lines) => make("ul", {}, lines.map((line) => make("li", {}, line)));

function plainTable(headings, rows) {
  const head = make("tr", {}, headings.map((heading) => make("th", { scope: "col" }, heading)));
  const body = rows.map((row) => make("tr", {}, row.map((cell) => make("td", {}, cell))));
  const table = make("table", { class: "plain" }, make("thead", {}, head), make("tbody", {}, body));
  return make("div", { class: "frame tall" }, table);
}

async function unpack(packed) {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length).map((_, position) => binary.charCodeAt(position));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const run = await unpack(byId("data").textContent);
const ops = new Map(run.ops.map((op) => [op.op, op]));
const backends = new Map(run.backends.map((backend) => [backend.name, backend]));
const causes = new Map(run.causes.map((cause) => [cause.id, cause]));
const standing = new Map(run.changes.map(([kind, id]) => [id, kind]));
const verdictNamed = new Map(run.verdicts.map((verdict) => [verdict.name, verdict]));

// A cell is one op on one backend. Each of its rows is a dtype, then its cases by verdict, worst first.
const cells = new Map();
const cellKey = (op, backend) => JSON.stringify([op, backend]);
for (const [backend, op, rows, withoutVerdict] of run.counts) {
  const composed = ops.get(op)?.composed.includes(backends.get(backend)?.standard);
  const words = [op, backend, ops.get(op)?.onnx_op, ops.get(op)?.family].join(" ").toLowerCase();
  cells.set(cellKey(op, backend), { op, backend, rows, withoutVerdict, composed, words, findings: [] });
}
run.findings.forEach((finding, position) => {
  const [script, report] = run.texts[position];
  finding.script = script;
  if (report) causes.get(finding.cause).report = report;
});
run.findings.sort((a, b) => a.rank - b.rank);
for (const finding of run.findings) {
  const { id, rule, scope, conditions, impact, message, messages, nodes } = finding;
  const cause = [finding.cause, causes.get(finding.cause)?.title];
  finding.cell = cells.get(cellKey(finding.op, finding.backend));
  finding.cell?.findings.push(finding);
  finding.words = [finding.cell?.words, id, rule, scope, conditions, impact, cause, message, messages, nodes]
    .join(" ")
    .toLowerCase();
}
const findings = new Map(run.findings.map((finding) => [finding.id, finding]));

const casesByVerdict = (rows) => run.verdicts.map((_, v) => sum(rows.map((row) => row[v + 1])));

const fails = (thing) => verdictNamed.get(thing.verdict).fails;
const ofAll = (shown, all) => (shown === all ? number(all) : `${number(shown)} of ${number(all)}`);

// From 0 to 1. A sweep runs every input of a dtype or none, so there it is a share of the dtypes.
function judgedShare(rows, withoutVerdict) {
  const judged = rows.map((row) => sum(row.slice(1).filter((_, rank) => run.verdicts[rank].judged)));
  if (run.unit === "input") return judged.filter(Boolean).length / rows.length;
  return sum(judged) / (sum(casesByVerdict(rows)) + withoutVerdict);
}

// Rounded down. The small term keeps 0.29 from becoming 28%.
const percent = (share) => (share > 0 && share < 0.01 ? "under 1%" : `${Math.floor(100 * share + 1e-9)}%`);

function countsTable(heading, labelled) {
  const seen = run.verdicts.map((_, v) => v).filter((v) => labelled.some(([, cases]) => cases[v]));
  const rows = labelled.map(([labels, cases]) => [...labels, ...seen.map((v) => (cases[v] ? number(cases[v]) : "·"))]);
  return plainTable([...heading, ...seen.map((v) => badge(run.verdicts[v].name))], rows);
}
