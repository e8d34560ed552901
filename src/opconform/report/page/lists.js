// The lists of causes and of findings, as the filters leave them.

const FIRST_CAUSES = 20;
const FIRST_FINDINGS = 50;

function showList(name, things, all, item, most) {
  fill(byId(name), things.slice(0, most).map(item));
  byId(`${name}-found`).textContent = ofAll(things.length, all.length);
  byId(`${name}-more`).hidden = things.length <= most;
  byId(`${name}-more`).onclick = () => {
    showList(name, things, all, item, most * 4);
    byId(name).children[most].querySelector("a, summary").focus();
  };
}

// A cause with one finding opens it. Any other unfolds to a link for each.
function showCauses(listed) {
  const members = Map.groupBy(listed, (finding) => finding.cause);
  const item = (cause) => {
    const own = members.get(cause.id);
    const title = make("span", {}, make("b", {}, cause.backend), `: ${cause.title}`, tag(cause.impact));
    const extent = own.length < cause.findings.length ? `${number(own.length)} of ${cause.extent}` : cause.extent;
    const row = [badge(cause.verdict), title, make("span", { class: "quiet small" }, extent || own[0].op)];
    if (cause.findings.length === 1) return make("li", {}, make("a", { href: linkTo({ finding: own[0].id }) }, row));
    const links = own.map((finding) => [findingLink(finding.id, `${finding.op}: ${finding.rule}`), " "]);
    return make("li", {}, make("details", {}, make("summary", {}, row), make("p", {}, links)));
  };
  showList("causes", run.causes.filter((cause) => members.has(cause.id)), run.causes, item, FIRST_CAUSES);
}

function showFindings(listed) {
  const item = (f) => {
    const title = make("span", {}, make("b", {}, f.op), ` on ${f.backend}: ${f.rule}`, tags(f));
    const scope = make("span", { class: "quiet small" }, [f.scope, ...f.conditions].join("; "));
    return make("li", {}, make("a", { href: linkTo({ finding: f.id }) }, badge(f.verdict), title, scope));
  };
  showList("findings", listed, run.findings, item, FIRST_FINDINGS);
}
