// Filtering and sorting, over all the pages of a table.
(() => {
  const { load, make, refresh, remember } = window.arg;
  const box = document.querySelector("[data-table]");
  if (!box) return;

  // Words sort from the worst, not by the alphabet.
  const RANKED = [
    ...["red", "unknown", "verified-stale", "verified-fresh"],
    ...["no", "blocked-by-policy", "yes-after-approval", "yes-after-probe", "yes"],
    ...["critical", "high", "medium", "low", "paid", "metered", "free"],
  ];
  const collator = new Intl.Collator("en", { numeric: true });
  const [form, body, pager] = ["form", "tbody", ".pager"].map((selector) => box.querySelector(selector));
  const fields = [...form.querySelectorAll("[name]")];
  const headings = [...box.querySelectorAll("th")];
  const [total, size] = [+box.dataset.total, +box.dataset.size];
  const ownRows = [...body.rows];
  const more = make("button", { type: "button", className: "button", hidden: true }, "Show more");
  let [column, direction, limit] = [-1, 1, size];
  let whole;

  async function allRows() {
    if (!pager) return ownRows;
    const lines = await load(box.dataset.table);
    // The lines are the generator's own markup, escaped as the page's are.
    whole ??= make("tbody", { innerHTML: lines.join("") });
    whole.all ??= [...whole.rows];
    refresh(whole);
    return whole.all;
  }

  const valueOf = (cell) => cell.querySelector(".badge")?.dataset.v ?? cell.textContent.trim();

  function sortKey(cell) {
    const rank = "is" in cell.dataset ? RANKED.indexOf(valueOf(cell)) : -1;
    return rank < 0 ? (cell.dataset.sort ?? cell.querySelector("time")?.dateTime ?? valueOf(cell)) : String(rank);
  }

  function fits(row, { name, value }) {
    if (name !== "q") return valueOf(row.querySelector(`[data-is="${name}"]`)) === value;
    const text = [...row.cells].map((cell) => cell.textContent).join(" ") + " " + (row.dataset.words ?? "");
    return value.toLowerCase().split(/\s+/).every((word) => text.toLowerCase().includes(word));
  }

  const filters = () => fields.filter((field) => field.value);
  const isPlain = () => !filters().length && column < 0;

  async function show() {
    const all = isPlain() ? ownRows : await allRows();
    const active = filters();
    let rows = isPlain() ? ownRows : all.filter((row) => active.every((field) => fits(row, field)));
    if (column >= 0) {
      const keyed = rows.map((row) => [sortKey(row.cells[column]), row]);
      rows = keyed.sort((a, b) => direction * collator.compare(a[0], b[0])).map(([, row]) => row);
    }
    const shown = rows.slice(0, limit);
    if (shown.length !== body.rows.length || shown.some((row, at) => row !== body.rows[at])) {
      // Rows that leave the page go on ageing with the rest.
      (whole ?? make("tbody")).append(...body.rows);
      body.append(...shown);
    }
    refresh(body);
    const count = (number) => number.toLocaleString("en");
    form.querySelector("output").value = active.length ? `${count(rows.length)} of ${count(total)}` : `${count(total)} in all`;
    more.hidden = rows.length <= limit;
    if (pager) pager.hidden = !isPlain();
  }

  function sortBy(at) {
    [column, direction] = [at, column === at ? -direction : 1];
    headings.forEach((heading) => heading.removeAttribute("aria-sort"));
    headings[at].ariaSort = direction > 0 ? "ascending" : "descending";
    show();
  }

  headings.forEach((heading, at) => {
    heading.replaceChildren(make("button", { type: "button", onclick: () => sortBy(at) }, heading.textContent));
  });
  form.onsubmit = (event) => event.preventDefault();
  form.oninput = () => {
    limit = size;
    remember(Object.fromEntries(fields.map((field) => [field.name, field.value])));
    show();
  };
  more.onclick = () => {
    limit += size;
    show();
  };
  addEventListener("arg:tick", () => {
    ownRows.forEach((row) => refresh(row));
    show();
  });
  for (const field of fields) field.value = new URLSearchParams(location.search).get(field.name) ?? "";
  form.hidden = false;
  box.append(more);
  show();
})();
