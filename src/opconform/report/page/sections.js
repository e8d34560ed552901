// The gate, the model, and the sections that are for looking up.

const findingLink = (id, label) => (findings.has(id) ? make("a", { href: linkTo({ finding: id }) }, label) : label);

function gateView() {
  const line = ([kind, id, where, words]) =>
    [make("b", {}, kind), " ", findingLink(id, where), make("span", { class: "quiet small" }, ` ${words}`)];
  const lines = run.changes.filter(([kind]) => kind !== "known").map(line);
  return [
    make("p", { class: `banner ${run.gate.passed ? "pass" : "wrong"}` }, run.gate.summary),
    lines.length > 0 && make("details", { open: lines.length <= 8 }, make("summary", {}, "What changed"), bullets(lines)),
  ];
}

function countsView(filter) {
  const rows = filter.backends.map(({ name, version, standard }) => [
    [make("b", {}, name), version, standard],
    casesByVerdict(cellsOn(name, filter).flatMap(filter.rowsOf)),
  ]);
  return [
    make("h2", {}, "Counts"),
    countsTable([`${run.unit}s on`, "version", "held to"], rows),
    filter.backends.map(({ name, liberties }) => liberties && quiet(`${name} is allowed: ${liberties}.`)),
  ];
}

function modelView(filter) {
  const failing = Map.groupBy(run.findings.flatMap((f) => f.nodes.map((node) => [node, f])), ([node]) => node);
  const link = (f) => make("div", {}, badge(f.verdict), " ", findingLink(f.id, `${f.backend}: ${f.rule}`));
  function result(node) {
    const own = failing.get(node.name)?.map(([, finding]) => finding);
    if (!own) return node.op ? "no finding" : make("b", {}, "not tested");
    const shown = own.filter(filter.keeps);
    return [shown.map(link), shown.length < own.length && quiet(`${counted(own.length - shown.length, "finding")} filtered out`)];
  }
  const unjudged = (node) =>
    Object.entries(node.unjudged).filter(([backend]) => filter.isBackend(backend)).map(([backend, why]) => `Not judged on ${backend}: ${why}`);
  const note = (node) => [node.note, ...(node.op ? unjudged(node) : [])].join(" ");
  const computing = run.model.nodes.filter((node) => node.computes);
  const rows = computing.map((node) => [make("code", {}, node.name), node.onnx_op, result(node), note(node)]);
  const plots = make("div", { class: "plots" }, run.model.runs.filter(({ backend }) => filter.isBackend(backend)).map(growthFigure));
  return [make("h2", {}, "Model"), bullets(run.model.lines), plots, plainTable(["node", "op", "result", "note"], rows)];
}

function notesView(filter) {
  // No filter can name a backend that never ran, and its note must not go unseen.
  const lines = run.notes.flatMap(([name, own]) => (!backends.has(name) || filter.isBackend(name) ? own : []));
  return [make("h2", {}, "Notes"), lines.length ? bullets(lines) : quiet("None on these backends.")];
}

function keyView() {
  const meaning = (v) => [badge(v.name), SIGNS[v.name] ?? v.letter ?? "%", v.meaning, v.fails ? "failing" : ""];
  return [
    make("h2", {}, "Key"),
    plainTable(["verdict", "sign", "meaning", ""], [...run.verdicts, run.partial].map(meaning)),
    Object.entries(run.impacts).map(([impact, words]) => quiet(make("b", {}, impact), `: ${words}.`)),
  ];
}

function buildSections() {
  const hasContent = {
    model: run.model,
    sweeps: run.sweeps.length,
    "causes-section": run.causes.length,
    notes: run.notes.some(([, lines]) => lines.length),
  };
  for (const [id, content] of Object.entries(hasContent)) if (!content) byId(id).remove();
  fill(byId("key"), keyView());
  const jump = (part) =>
    button(part.dataset.nav, () => {
      part.tabIndex = -1;
      part.scrollIntoView();
      part.focus({ preventScroll: true, focusVisible: false });
    });
  fill(byId("nav"), [...document.querySelectorAll("[data-nav]")].map(jump));
}

function showSections(filter, listed) {
  // The gate's decision is about the whole run. It is drawn again only so that its links keep the filters.
  if (run.gate) fill(byId("gate"), gateView());
  const views = { model: modelView, sweeps: sweepsView, scorecard: scorecardView, backends: countsView, notes: notesView };
  for (const [id, view] of Object.entries(views)) if (byId(id)) fill(byId(id), view(filter, listed));
}
