// The parts of the page that the filters leave alone.

const section = (name, ...content) =>
  make("section", { id: name.toLowerCase(), "data-nav": name }, make("h2", {}, name), content);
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

function backendsView() {
  const rows = run.backends.map(({ name, version, standard, judged }) => {
    const own = [...cells.values()].filter((cell) => cell.backend === name);
    return [[make("b", {}, name), version, standard, judged], casesByVerdict(own.flatMap((cell) => cell.rows))];
  });
  const taken = run.backends.filter((backend) => backend.liberties);
  return section(
    "Backends",
    countsTable([`${run.unit}s on`, "version", "held to", "judged"], rows),
    taken.map((backend) => quiet(`${backend.name} is allowed: ${backend.liberties}.`)),
  );
}

function modelView() {
  const failing = Map.groupBy(run.findings.flatMap((f) => f.nodes.map((node) => [node, f])), ([node]) => node);
  const link = ([, f]) => make("div", {}, badge(f.verdict), " ", findingLink(f.id, `${f.backend}: ${f.rule}`));
  const result = (node) => failing.get(node.name)?.map(link) ?? (node.op ? "no finding" : make("b", {}, "not tested"));
  const unjudged = (node) => Object.entries(node.unjudged).map(([backend, why]) => `Not judged on ${backend}: ${why}`);
  const note = (node) => [node.note, ...(node.op ? unjudged(node) : [])].join(" ");
  const computing = run.model.nodes.filter((node) => node.computes);
  const rows = computing.map((node) => [make("code", {}, node.name), node.onnx_op, result(node), note(node)]);
  const plots = make("div", { class: "plots" }, run.model.runs.map(growthFigure));
  return section("Model", bullets(run.model.lines), plots, plainTable(["node", "op", "result", "note"], rows));
}

function showSections() {
  if (run.gate) fill(byId("gate"), gateView());
  if (run.sweeps.length) byId("findings-section").before(section("Sweeps", sweepPlots()));
  if (run.model) byId("findings-section").before(modelView());
  if (!run.causes.length) byId("causes-section").remove();
  const meanings = [...run.verdicts, run.partial].map((v) => [badge(v.name), v.meaning, v.fails ? "failing" : ""]);
  const after = [
    backendsView(),
    run.notes.length && section("Notes", bullets(run.notes)),
    section(
      "Key",
      plainTable(["verdict", "meaning", ""], meanings),
      Object.entries(run.impacts).map(([impact, meaning]) => quiet(make("b", {}, impact), `: ${meaning}.`)),
    ),
  ];
  document.querySelector("main").append(...after.filter(Boolean));
  const jump = (part) =>
    button(part.dataset.nav, () => {
      part.tabIndex = -1;
      part.scrollIntoView();
      part.focus({ preventScroll: true, focusVisible: false });
    });
  fill(byId("nav"), [...document.querySelectorAll("[data-nav]")].map(jump));
}
