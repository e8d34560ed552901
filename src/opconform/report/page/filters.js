// The address holds the whole state, so that any view can be linked to, and Back undoes a step.

const state = () => new URLSearchParams(location.hash.slice(1));

// The present filters with some changes, each a value or a list of them.
function linkTo(changes) {
  const next = state();
  for (const [name, values] of Object.entries({ finding: "", op: "", backend: "", ...changes })) {
    next.delete(name);
    for (const value of [values].flat().filter(Boolean)) next.append(name, value);
  }
  next.sort();
  return `#${next}`;
}

function go(hash, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", hash);
  show();
}

function filters() {
  const now = state();
  const words = (now.get("q") ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  // A backend's whole name means that backend, and not each one whose name or messages hold it.
  const named = run.backends.map(({ name }) => name).filter((name) => words.includes(name.toLowerCase()));
  const terms = words.filter((word) => !named.some((name) => name.toLowerCase() === word));
  const [dtype, cause, impact] = ["dtype", "cause", "impact"].map((name) => now.get(name));
  const verdicts = new Set(now.get("verdict")?.split(","));
  const among = (chosen) => (value) => !chosen.length || chosen.includes(value);
  const [isTicked, isNamed, isFamily] = [now.getAll("on"), named, now.getAll("family")].map(among);
  const isBackend = (name) => isTicked(name) && isNamed(name);
  const inScope = ({ op, backend }) => isBackend(backend) && isFamily(ops.get(op)?.family);
  const says = (thing) => terms.every((term) => thing.words.includes(term));
  const wanted = among([...verdicts]);
  const keeps = (f) =>
    inScope(f) && says(f) && wanted(f.verdict) && (!dtype || f.dtypes.includes(dtype)) &&
    (!cause || f.cause === cause) && (!impact || f.impact === impact);
  const rowsOf = (cell) => cell.rows.filter((row) => !dtype || row[0] === dtype);
  // Only findings have causes and impacts, so with either a cell needs a finding.
  const keepsCell = (cell) => (inScope(cell) && !cause && !impact && says(cell)) || cell.findings.some(keeps);
  const shownBackends = run.backends.filter(({ name }) => isBackend(name));
  return { dtype, verdicts, wanted, keeps, keepsCell, rowsOf, isBackend, backends: shownBackends, byFamily: now.get("order") === "family" };
}

const MENUS = {
  on: { noun: "backends", choices: run.backends.map(({ name }) => name) },
  family: { noun: "families", choices: [...new Set(run.ops.map((op) => op.family))].sort() },
};

function buildMenu(name) {
  const onchange = () => go(linkTo({ [name]: [...byId(name).querySelectorAll(":checked")].map((box) => box.value) }));
  const choice = (value) => make("label", {}, make("input", { type: "checkbox", value, onchange }), value);
  fill(byId(name), make("summary"), make("div", { role: "group", "aria-label": MENUS[name].noun }, MENUS[name].choices.map(choice)));
}

function verdictChip({ name, meaning }) {
  const toggle = () => {
    const { verdicts } = filters();
    if (!verdicts.delete(name)) verdicts.add(name);
    go(linkTo({ verdict: [...verdicts].join(",") }));
  };
  return button(name, toggle, { class: name, value: name, title: meaning, "aria-pressed": "false" });
}

const MILLISECONDS_TO_SETTLE = 120;
let typing;

// A search is one step of the history, however many keys it takes, and is drawn once the keys pause.
function onSearchInput() {
  clearTimeout(typing);
  typing = setTimeout(() => {
    typing = null;
    const q = byId("q").value;
    go(linkTo({ q }), { replace: Boolean(q && state().get("q")) });
  }, MILLISECONDS_TO_SETTLE);
}

function buildFilters() {
  Object.keys(MENUS).forEach(buildMenu);
  byId("dtype").append(...run.dtypes.map((name) => make("option", { value: name }, name)));
  const everyCase = casesByVerdict([...cells.values()].flatMap((cell) => cell.rows));
  const toggleImpact = () => go(linkTo({ impact: state().has("impact") ? "" : "ordinary" }));
  fill(
    byId("verdicts"),
    run.verdicts.filter((_, rank) => everyCase[rank]).map(verdictChip),
    run.findings.some((f) => f.impact) && button("ordinary input", toggleImpact, { id: "impact", title: run.impacts.ordinary }),
    button("", () => go(linkTo({ cause: "" })), { id: "one-cause" }),
    button("Clear filters", () => go("#"), { id: "clear" }),
  );
  byId("q").addEventListener("input", onSearchInput);
  for (const name of ["dtype", "order"]) byId(name).addEventListener("input", ({ target }) => go(linkTo({ [name]: target.value })));
  const closeMenus = (isKept) => Object.keys(MENUS).map(byId).forEach((menu) => isKept(menu) || (menu.open = false));
  for (const kind of ["click", "focusin"]) addEventListener(kind, ({ target }) => closeMenus((menu) => menu.contains(target)));
  addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus(() => false));
}

function showFilters(filter) {
  const now = state();
  for (const name of ["dtype", "order", ...(typing ? [] : ["q"])]) byId(name).value = now.get(name) ?? "";
  for (const [name, { noun }] of Object.entries(MENUS)) {
    const chosen = now.getAll(name);
    for (const box of byId(name).querySelectorAll("input")) box.checked = chosen.includes(box.value);
    fill(byId(name).firstChild, chosen.length === 1 ? chosen[0] : `${chosen.length || "All"} ${noun}`);
  }
  for (const chip of byId("verdicts").querySelectorAll("[value]")) chip.setAttribute("aria-pressed", filter.verdicts.has(chip.value));
  byId("impact")?.setAttribute("aria-pressed", now.has("impact"));
  byId("one-cause").hidden = !now.has("cause");
  fill(byId("one-cause"), `Cause: ${now.get("cause")} ×`);
  byId("clear").hidden = linkTo({}) === "#";
}
