// Ties the controls to the address, and draws the page from it.

let drawnFor;
let listed = [];
// Whether the step before this one in the history is the same view with the panel closed.
let isOpenedHere = false;

function show() {
  const wasOpen = byId("detail").open;
  const isSameView = drawnFor === linkTo({});
  if (!isSameView) {
    const filter = filters();
    drawnFor = linkTo({});
    listed = run.findings.filter(filter.keeps);
    showFilters(filter);
    showSections(filter, listed);
    if (run.causes.length) showCauses(listed);
    showMap(filter, listed);
    showFindings(listed);
  }
  showDetail(listed);
  isOpenedHere = isSameView && (isOpenedHere || !wasOpen) && byId("detail").open;
}

function onClose() {
  if (byId("detail").open || !(state().has("finding") || state().has("op"))) return;
  if (isOpenedHere) history.back();
  else go(linkTo({}), { replace: true });
}

const openFirst = () => listed.length && go(linkTo({ finding: listed[0].id }));

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  if (byId("detail").open) byId({ j: "next", k: "previous" }[event.key])?.click();
  else if (event.key === "j") openFirst();
  else if (event.key === "/") {
    event.preventDefault();
    byId("q").focus();
  }
}

function switchScheme() {
  const root = document.documentElement;
  const dark = root.className ? root.className === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.className = dark ? "light" : "dark";
}

byId("skip").hidden = !run.findings.length;
byId("skip").addEventListener("click", openFirst);
byId("scheme").addEventListener("click", switchScheme);
byId("map").addEventListener("keydown", moveInMap);
byId("map").addEventListener("focusin", keepTabStop);
byId("detail").addEventListener("close", onClose);
byId("detail").addEventListener("click", ({ target, offsetX }) => target === byId("detail") && offsetX < 0 && target.close());
addEventListener("keydown", onKey);
addEventListener("hashchange", show);
buildFilters();
buildSections();
show();
