// The map of the tiers. Choosing a row shows what would break without it, as `arg impact` does.
(() => {
  const { chip, load, make, remember } = window.arg;
  const explorer = document.querySelector(".explorer");
  if (!explorer) return;

  const MOST = 60;
  const [map, form, outcome] = [".map", ".chooser", ".outcome"].map((selector) => explorer.querySelector(selector));
  const input = form.elements.without;
  const atRest = [...outcome.childNodes];
  const idOf = (link) => link.getAttribute("href").split("/").pop().replace(/\.html$/, "");
  const guests = [];
  let graph;

  async function loadGraph() {
    const entries = await load("index");
    if (graph) return graph;
    graph = { rows: new Map(entries.filter((row) => row.id).map((row) => [row.id, row])), users: new Map() };
    for (const row of graph.rows.values()) {
      for (const need of new Set(row.requires?.flat())) {
        if (!graph.users.has(need)) graph.users.set(need, []);
        graph.users.get(need).push(row.id);
      }
    }
    return graph;
  }

  // A Set's iterator also visits what is added on the way.
  function spread(id, next) {
    const found = new Set([id]);
    for (const each of found) for (const other of next(each)) found.add(other);
    found.delete(id);
    return found;
  }

  // The rows that lose their last route with `id`. A row with the flag `unfit` is no route.
  function falling({ rows, users }, id, unfit) {
    const fallen = new Set([id]);
    const isGone = (member) => fallen.has(member) || !rows.has(member) || rows.get(member)[unfit];
    for (const lost of fallen) {
      for (const user of users.get(lost) ?? []) {
        const falls = (group) => group.includes(lost) && group.every(isGone);
        if (!fallen.has(user) && rows.get(user).requires.some(falls)) fallen.add(user);
      }
    }
    return fallen;
  }

  function impact({ rows, users }, id) {
    const [fallen, down] = ["retired", "red"].map((unfit) => falling({ rows, users }, id, unfit));
    const above = [...spread(id, (used) => users.get(used) ?? [])];
    return {
      breaks: above.filter((user) => fallen.has(user)),
      exposed: above.filter((user) => !fallen.has(user) && down.has(user)),
      weakens: above.filter((user) => !fallen.has(user) && !down.has(user)),
      needs: [...spread(id, (user) => rows.get(user)?.requires?.flat() ?? [])].filter((need) => rows.has(need)),
    };
  }

  function list(role, heading, ids) {
    if (!ids.length) return [];
    const rows = ids.map((id) => graph.rows.get(id)).sort((a, b) => b.id.startsWith("cap.") - a.id.startsWith("cap."));
    const chips = make("p", { className: "chips" }, ...rows.slice(0, MOST).map(chip));
    if (rows.length > MOST) {
      const onclick = () => chips.replaceChildren(...rows.map(chip));
      chips.append(make("button", { type: "button", className: "rest", onclick }, `Show all ${rows.length}`));
    }
    return [make("div", { className: role }, make("h3", {}, `${heading} · ${ids.length.toLocaleString("en")}`), chips)];
  }

  // A large registry's map leaves rows out. Those that a choice touches join it for as long as that lasts.
  function completeMap(roleOf) {
    guests.splice(0).forEach((guest) => guest.remove());
    const drawn = new Set([...map.querySelectorAll(".chip")].map(idOf));
    for (const band of map.querySelectorAll(".band")) {
      const lacking = [...roleOf.keys()].filter((id) => id.startsWith(band.dataset.prefix) && !drawn.has(id));
      const added = lacking.slice(0, MOST).map((id) => chip(graph.rows.get(id)));
      if (lacking.length > MOST) added.push(make("span", { className: "guest quiet" }, `and ${lacking.length - MOST} more`));
      band.querySelector(".chips").append(...added);
      guests.push(...added);
    }
  }

  async function choose(id) {
    const row = id && (await loadGraph()).rows.get(id);
    const roles = row ? { chosen: [id], ...impact(graph, id) } : {};
    const roleOf = new Map(Object.entries(roles).flatMap(([role, ids]) => ids.map((each) => [each, role])));
    explorer.classList.toggle("choosing", Boolean(row));
    completeMap(roleOf);
    for (const link of map.querySelectorAll(".chip")) link.dataset.role = roleOf.get(idOf(link)) ?? "";
    remember({ without: row ? id : "" });
    if (!row) return outcome.replaceChildren(...atRest);
    input.value = id;
    const clear = make("button", { type: "button", className: "button", onclick: reset }, "Clear");
    outcome.replaceChildren(
      make("p", { className: "item split" }, make("b", {}, "Without ", make("a", { href: row.url, dir: "auto" }, row.name)), clear),
      ...(roles.breaks.length || roles.exposed.length ? [] : [make("p", { className: "quiet" }, "Nothing would break.")]),
      ...list("breaks", "Would break", roles.breaks),
      ...list("exposed", "Would have only a red route", roles.exposed),
      ...list("weakens", "Would have another route", roles.weakens),
      ...list("needs", "It requires", roles.needs),
    );
  }

  function reset() {
    input.value = "";
    choose("");
  }

  async function suggest() {
    const typed = input.value.trim().toLowerCase();
    const rows = [...(await loadGraph()).rows.values()];
    const close = rows.filter((row) => row.id.includes(typed) || row.name.toLowerCase().includes(typed));
    input.list.replaceChildren(...close.slice(0, 20).map((row) => make("option", { value: row.id }, row.name)));
    return close;
  }

  // A second click on the chosen row, or one with a modifier, follows the link.
  explorer.addEventListener("click", (event) => {
    const link = event.target.closest("a.chip");
    const isPlain = link && !event.ctrlKey && !event.metaKey && !event.shiftKey;
    if (!isPlain || link.dataset.role === "chosen" || link.closest(".choosing .outcome") || idOf(link).startsWith("rule.")) return;
    event.preventDefault();
    choose(idOf(link)).then(() => map.querySelector('[data-role="chosen"]')?.focus());
  });
  explorer.addEventListener("keydown", (event) => event.key === "Escape" && reset());
  input.oninput = async () => {
    await suggest();
    choose(input.value.trim());
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    const close = await suggest();
    choose(graph.rows.has(input.value.trim()) ? input.value.trim() : close[0]?.id);
  };
  map.addEventListener("mouseover", ({ target }) => {
    if (target.matches("bdi")) target.title = target.textContent;
  });
  form.hidden = false;
  const wanted = new URLSearchParams(location.search).get("without");
  if (wanted) choose(wanted);
})();
