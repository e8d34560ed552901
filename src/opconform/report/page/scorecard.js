// For each backend, its failing causes and how much of it was judged, as far as the filters reach.

// A count that the filters have cut says so, since a bare 0 would read as a clean backend.
function failingCauses(backend, listed, isCounted = () => true) {
  const all = run.causes.filter((cause) => cause.backend === backend && fails(cause) && isCounted(cause));
  const shown = new Set(listed.filter(fails).map((finding) => finding.cause));
  const count = all.filter((cause) => shown.has(cause.id)).length;
  return { count, words: ofAll(count, all.length) };
}

// The cells that the filters leave of a backend. The verdict chips choose findings, and change no share.
const cellsOn = (backend, filter) => [...cells.values()].filter((cell) => cell.backend === backend && filter.keepsCell(cell));

function shareBar(share, words = percent(share)) {
  const bar = make("span", { class: "share" }, words);
  bar.style.setProperty("--share", `${100 * share}%`);
  return bar;
}

function shares(backend, filter) {
  const own = cellsOn(backend.name, filter);
  const rows = own.flatMap(filter.rowsOf);
  if (!rows.length) return ["·", "·"];
  const withoutVerdict = filter.dtype ? 0 : sum(own.map((cell) => cell.withoutVerdict));
  const [judged, cases] = [judgedShare(rows, withoutVerdict), casesByVerdict(rows)];
  const declined = cases[run.verdicts.indexOf(verdictNamed.get("unsupported"))] / (sum(cases) + withoutVerdict);
  return [shareBar(judged), shareBar(run.unit === "input" ? 1 - judged : declined)];
}

function scorecardView(filter, listed) {
  // Results of format 1 have no impacts.
  const impacts = run.causes.some((cause) => fails(cause) && !cause.impact) ? ["ordinary", "edge", null] : ["ordinary", "edge"];
  // Merged runs may have given the backends other depths or ops.
  const isUneven = run.backends.some((backend) => backend.run);
  const row = (backend) => {
    const causesOf = (impact) => {
      const { count, words } = failingCauses(backend.name, listed, (cause) => cause.impact === impact);
      return make("span", { class: count ? `count ${impact}` : "count quiet" }, words);
    };
    const name = [make("a", { href: linkTo({ on: backend.name }) }, backend.name), make("small", { class: "quiet" }, backend.version)];
    return [name, ...impacts.map(causesOf), ...shares(backend, filter), ...(isUneven ? [backend.run] : [])];
  };
  const headings = ["backend", ...impacts.map((impact) => `${impact ?? "unranked"} causes`), "judged", "declined", ...(isUneven ? ["run"] : [])];
  return [
    make("h2", {}, "Scorecard"),
    plainTable(headings, filter.backends.map(row)),
    quiet("Failing causes. Ordinary ones show on the inputs of everyday models. A backend that declines more has less to get wrong."),
  ];
}
