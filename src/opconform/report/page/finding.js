// The panel that shows one finding, or one cell that has none.

const ROW = 16;
const size = (tensor) => tensor.shape.reduce((a, b) => a * b, 1);
const positions = (tensor) => tensor.at ?? tensor.values.map((_, position) => position);

function indexOf(position, shape) {
  const steps = [];
  for (const length of shape.toReversed()) {
    steps.unshift(position % length);
    position = Math.floor(position / length);
  }
  return steps;
}

function valueCell(value, marked) {
  return marked ? make("td", { class: "marked", title: "differs" }, make("mark", {}, value)) : make("td", {}, value);
}

// A row of the grid is a run of neighbours along the last axis, labelled by its first index.
function tensorFigure(tensor, marked = new Set()) {
  const rows = [];
  const width = tensor.shape.at(-1) ?? 1;
  positions(tensor).forEach((position, n, all) => {
    const breaks = !n || position % width === 0 || position !== all[n - 1] + 1 || rows.at(-1).cells.length === ROW;
    if (breaks) rows.push({ first: position, cells: [] });
    rows.at(-1).cells.push(valueCell(tensor.values[n], marked.has(position)));
  });
  const labelled = tensor.at || tensor.shape.length > 2 || width > ROW;
  const label = (row) => labelled && make("th", { scope: "row" }, `[${indexOf(row.first, tensor.shape)}]`);
  const grid = make("table", { class: "values" }, rows.map((row) => make("tr", {}, label(row), row.cells)));
  return make(
    "figure",
    {},
    make("figcaption", { class: "mono" }, tensor.title),
    rows.length ? make("div", { class: "scroll" }, grid) : quiet("No elements."),
    tensor.at && quiet(`${number(tensor.at.length)} of ${number(size(tensor))} elements are shown.`),
  );
}

function outputs(finding, heading, tone, tensors, instead) {
  const figures = tensors.map((tensor, n) => tensorFigure(tensor, new Set(n === finding.output ? finding.marked : [])));
  return make("div", { class: tone }, make("h3", {}, heading), figures.length ? figures : instead);
}

// Every backend's answer, element by element under the expected one.
function comparison(finding) {
  const expected = finding.expected[finding.output];
  const marked = new Set(finding.marked);
  let columns = expected ? positions(expected) : [];
  if (columns.length > ROW) {
    const start = Math.max(0, columns.findIndex((position) => marked.has(position)) - 2);
    columns = columns.slice(Math.min(start, columns.length - ROW)).slice(0, ROW);
  }
  const words = (text) => make("td", { class: "words", colspan: columns.length + 1 }, text);

  function row(name, verdict, tensor, message) {
    const aligned = tensor && expected && String(tensor.shape) === String(expected.shape);
    const values = new Map(aligned ? positions(tensor).map((position, n) => [position, tensor.values[n]]) : []);
    const ours = !verdict || name === finding.backend;
    const cellsOf = aligned && columns.length
      ? columns.map((position) => valueCell(values.get(position) ?? "…", ours && marked.has(position)))
      : words(tensor?.title ?? message);
    const labels = [make("th", { scope: "row" }, name), make("td", { class: "words" }, verdict && badge(verdict))];
    return make("tr", { class: verdict || "pass" }, labels, cellsOf);
  }

  const heading = (position) => make("th", { scope: "col" }, `[${indexOf(position, expected.shape)}]`);
  const table = make(
    "table",
    { class: "values compared" },
    columns.length > 1 && make("tr", {}, make("th", { colspan: 2 }), columns.map(heading)),
    row("expected", "", expected, "a refusal"),
    row(finding.backend, finding.verdict, finding.actual[finding.output], "no answer"),
    finding.others.map(([name, verdict, [tensor], message]) => row(name, verdict, tensor, message)),
  );
  return [make("h3", {}, "Every backend on this input"), make("div", { class: "frame" }, table)];
}

function copyButton(label, text) {
  return button(label, async ({ target }) => {
    const copied = await navigator.clipboard?.writeText(text()).then(() => true, () => false);
    target.textContent = copied ? "Copied" : "Select it and copy by hand";
    setTimeout(() => (target.textContent = label), 2000);
  });
}

function downloadButton(path, text) {
  return button("Download", () => {
    const href = URL.createObjectURL(new Blob([text]));
    make("a", { href, download: path.split("/").at(-1) }).click();
    URL.revokeObjectURL(href);
  });
}

function fileView(heading, id, path, text) {
  if (!text) return [make("h3", {}, heading), make("p", {}, "It is too long for this page. See ", make("code", {}, path), ".")];
  const bar = make("div", { class: "bar", id: `${id}-bar` }, make("code", { class: "grow" }, path), copyButton("Copy", () => text), downloadButton(path, text));
  return [make("h3", {}, heading), bar, make("pre", { tabindex: 0, id }, text)];
}

// The panel is one step of the history, however many findings it has shown.
const turnTo = (finding) => go(linkTo({ finding: finding.id }), { replace: true });

function tags(finding) {
  const labels = [finding.impact, standing.get(finding.id), finding.flaky && "flaky", finding.cell?.composed && "composed"];
  return labels.map(tag);
}

function siblings(finding) {
  const link = (other) => {
    const onclick = (event) => {
      event.preventDefault();
      turnTo(other);
    };
    const attributes = { href: linkTo({ finding: other.id }), onclick, "aria-current": String(other === finding) };
    return make("a", attributes, badge(other.verdict), " ", other.rule);
  };
  return finding.cell?.findings.length > 1 && make("div", { class: "bar siblings" }, finding.cell.findings.map(link));
}

function causeLine(cause) {
  const all = cause?.extent && make("a", { href: linkTo({ cause: cause.id }) }, cause.extent);
  return cause && make("p", { id: "cause" }, make("b", {}, "Cause: "), `${cause.title}. `, all);
}

function findingView(finding) {
  const rule = ops.get(finding.op)?.rules[finding.rule];
  const cause = causes.get(finding.cause);
  const message = (text) => make("pre", { class: "message" }, text);
  return [
    make("h2", { id: "detail-title" }, `${finding.op} on ${finding.backend} `, badge(finding.verdict), tags(finding)),
    quiet(ops.get(finding.op)?.summary),
    siblings(finding),
    make(
      "blockquote",
      { class: finding.verdict },
      make("p", {}, make("b", {}, finding.rule), rule && `: ${rule.says}`),
      rule && quiet(`Promised by ${rule.promised_by?.join(", ") || "no standard"}. `, rule.basis),
    ),
    causeLine(cause),
    make("p", { class: "scope" }, `${finding.scope}.`),
    finding.blame && make("p", {}, `To blame: ${finding.blame}.`),
    finding.conditions.length > 0 && bullets(finding.conditions),
    finding.cut_short && quiet(run.cut_short),
    finding.flaky && make("p", {}, "Flaky: the example did not give the same answer each time."),
    finding.nodes.length > 0 && quiet(`Nodes: ${finding.nodes.join(", ")}`),
    finding.shows && quiet(finding.shows),
    finding.graph && graphFigure(finding.graph),
    make("h3", {}, "Input"),
    make("div", { class: "tensors" }, finding.inputs.map((tensor) => tensorFigure(tensor))),
    finding.settings.length > 0 && make("p", { class: "mono" }, finding.settings.join(", ")),
    finding.context.length > 0 && [make("h3", {}, "What else it needs"), bullets(finding.context)],
    make(
      "div",
      { class: "tensors" },
      outputs(finding, "Expected", "pass", finding.expected, make("p", {}, "A refusal.")),
      outputs(finding, "Actual", finding.verdict, finding.actual, message(finding.message || "No answer.")),
    ),
    finding.differing > 0 && quiet(`${counted(finding.differing, "differing element")}, shown boxed.`),
    finding.messages.length > 0 && [make("h3", {}, "Other cases say"), finding.messages.map(message)],
    finding.others.length > 0 && comparison(finding),
    finding.reproducer && fileView("Reproducer", "script", finding.reproducer, finding.script),
    cause && fails(cause) && fileView("Bug report for this cause", "report", cause.file, cause.report),
    make("p", { class: "quiet small" }, "From the saved run: ", make("code", {}, `opconform replay ${finding.id}`)),
    finding.cell && cellFacts(finding.cell),
  ];
}

function cellFacts(cell) {
  const reasons = run.declined.filter(([backend, op]) => backend === cell.backend && op === cell.op);
  const liberties = backends.get(cell.backend)?.liberties;
  return [
    make("h3", {}, `All ${run.unit}s of ${cell.op} on ${cell.backend}`),
    countsTable(["dtype"], cell.rows.map((row) => [[row[0]], row.slice(1)])),
    cell.composed && quiet("The backend has no such op, so the binding composes it from others."),
    liberties && quiet(`${cell.backend} is allowed: ${liberties}.`),
    reasons.map(([, , cases, message]) => quiet(`Unsupported, ${counted(cases, "case")}: ${message}`)),
  ];
}

function cellView(cell) {
  const title = make("h2", { id: "detail-title" }, `${cell.op} on ${cell.backend}`);
  return [title, quiet(ops.get(cell.op)?.summary), cellFacts(cell)];
}

// `listed` is the findings that the filters leave, which Previous and Next walk through.
function showDetail(listed) {
  const [dialog, now] = [byId("detail"), state()];
  const finding = findings.get(now.get("finding"));
  const cell = cells.get(cellKey(now.get("op"), now.get("backend")));
  if (!now.has("finding") && !cell) return dialog.close();
  const place = listed.indexOf(finding);
  const step = (label, id, other) =>
    button(label, () => turnTo(other), { id, disabled: place < 0 || !other });
  const bar = make(
    "div",
    { class: "bar" },
    step("Previous", "previous", listed[place - 1]),
    step("Next", "next", listed[place + 1]),
    make("span", { class: "grow quiet small" }, place >= 0 && `${number(place + 1)}/${number(listed.length)}`),
    copyButton("Copy link", () => location.href),
    button("Close", () => dialog.close()),
  );
  const missing = make("h2", { id: "detail-title" }, `This run has no finding ${now.get("finding")}`);
  const focused = dialog.contains(document.activeElement) && document.activeElement.id;
  fill(dialog, bar, make("div", {}, finding ? findingView(finding) : cell ? cellView(cell) : missing));
  if (!dialog.open) dialog.showModal();
  dialog.tabIndex = -1;
  (focused && byId(focused)?.disabled === false ? byId(focused) : dialog).focus();
  dialog.scrollTop = 0;
}
