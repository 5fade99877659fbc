// Search over ids, names and descriptions. The index is loaded at the first use.
(() => {
  const { base, load, make, valueNow } = window.arg;
  const MOST = 12;
  const input = make("input", { type: "search", placeholder: "Search", ariaLabel: "Search", autocomplete: "off" });
  const results = make("div", { className: "results", hidden: true });
  const status = make("p", { role: "status" });
  const form = make("form", { className: "search", role: "search" }, input, make("kbd", { ariaHidden: "true" }, "/"), results);
  const fold = (text = "") => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  let index;

  async function entries() {
    const rows = await load("index");
    return (index ??= rows.map((row) => ({ row, id: fold(row.id), name: " " + fold(row.name), text: fold(row.text) })));
  }

  // Every word has to be somewhere. Where it is decides the order.
  function score({ id, name, text }, query, words) {
    let total = id === query || name === " " + query ? 100 : 0;
    for (const word of words) {
      const points = name.includes(" " + word) ? 8 : id.includes(word) ? 5 : name.includes(word) ? 3 : +text.includes(word);
      if (!points) return 0;
      total += points;
    }
    return total + id.startsWith("cap.") / 2;
  }

  function result(row) {
    const title = make("span", { className: "title" }, make("bdi", {}, row.name), make("code", {}, row.id ?? row.url));
    const link = make("a", { href: new URL(row.url.split("/").map(encodeURIComponent).join("/"), base) }, title);
    if (row.v) {
      const value = valueNow(row.v, row.then);
      link.append(make("span", { className: "badge" }, value));
      link.lastChild.dataset.v = value;
    }
    return link;
  }

  async function search() {
    const all = await entries();
    const query = fold(input.value.trim());
    const words = query.split(/\s+/);
    const found = all.map((entry) => [score(entry, query, words), entry.row]).filter(([points]) => points);
    found.sort((a, b) => b[0] - a[0]);
    status.textContent = found.length ? `${found.length.toLocaleString("en")} found` : "Nothing matches";
    results.replaceChildren(status, ...found.slice(0, MOST).map(([, row]) => result(row)));
    results.hidden = !query;
  }

  input.oninput = input.onfocus = search;
  form.onsubmit = async (event) => {
    event.preventDefault();
    await search();
    if (!results.hidden) results.querySelector("a")?.click();
  };
  form.onkeydown = (event) => {
    const stops = [input, ...results.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
    } else if (event.key === "Escape") {
      input.value = "";
      input.focus();
      results.hidden = true;
    }
  };
  for (const type of ["focusin", "click"]) {
    document.addEventListener(type, (event) => (results.hidden ||= !form.contains(event.target)));
  }
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.ctrlKey && !event.metaKey && !event.target.matches("input, select, textarea")) {
      event.preventDefault();
      input.focus();
    }
  });
  document.querySelector(".top")?.append(form);
})();
