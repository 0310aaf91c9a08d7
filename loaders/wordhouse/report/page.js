// Everything from the study is set with textContent, so it stays text.
const report = JSON.parse(document.getElementById("report-data").textContent);
const selects = [...document.querySelectorAll("select")];
const selection = {};
// Level 1 is errors only: Vega would warn about a band that a result does not have.
const OPTIONS = { actions: false, renderer: "svg", logLevel: 1 };
let drawn = [];

function element(tag, parent, text) {
  const node = parent.appendChild(document.createElement(tag));
  if (text !== undefined) node.textContent = text;
  return node;
}

// Each selector offers what the ones before it leave, and keeps its value where it can.
function updateSelectors() {
  let choices = report.choices;
  for (const select of selects) {
    const name = select.name;
    const labels = new Map(choices.map((c) => [c[name], c[name + "_label"] ?? c[name]]));
    const values = [...labels.keys()];
    if (name === "year") values.sort((a, b) => b - a);
    if (!labels.has(selection[name])) selection[name] = choices[0][name];
    select.replaceChildren(...values.map((value) => new Option(labels.get(value) ?? "")));
    select.selectedIndex = values.indexOf(selection[name]);
    select.parentElement.hidden = selection[name] === null;
    select.onchange = () => {
      selection[name] = values[select.selectedIndex];
      render();
    };
    choices = choices.filter((c) => c[name] === selection[name]);
  }
}

function cellText(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value !== "number" || Number.isInteger(value)) return value ?? "–";
  return Math.abs(value) < 1e-4 ? value.toExponential(2) : Number(value.toPrecision(3));
}

function drawTable(block, parent) {
  const frame = element("div", parent);
  frame.className = "table";
  frame.tabIndex = 0;
  const table = element("table", frame);
  const filled = [...block.columns.keys()].filter((i) => block.rows.some((row) => row[i] !== null));
  const head = element("tr", table);
  for (const index of filled) element("th", head, block.columns[index]);
  for (const row of block.rows) {
    const line = element("tr", table);
    for (const index of filled) {
      const cell = element("td", line, cellText(row[index]));
      if (typeof row[index] === "number") cell.className = "number";
    }
  }
}

async function drawFigure(block, parent) {
  const figure = element("figure", parent);
  const chart = element("div", figure);
  chart.className = "chart";
  const caption = element("figcaption", figure, block.text + " ");
  const rows = block.rows.map((row) => Object.fromEntries(block.columns.map((c, i) => [c, row[i]])));
  const spec = { ...report.specs[block.spec], description: block.title, datasets: { rows } };
  const result = await vegaEmbed(chart, spec, OPTIONS);
  element("button", caption, "Save as SVG").onclick = async () => {
    const link = document.createElement("a");
    link.href = await result.view.toImageURL("svg");
    link.download = block.title + ".svg";
    link.click();
  };
  return result;
}

function render() {
  updateSelectors();
  for (const pending of drawn) pending.then((result) => result.finalize());
  drawn = [];
  const shown = report.blocks.filter((block) =>
    Object.entries(block.scope).every(([name, value]) => selection[name] === value));
  for (const section of document.querySelectorAll("section")) {
    const blocks = shown.filter((block) => block.section === section.id);
    const body = section.lastElementChild;
    section.hidden = blocks.length === 0;
    body.replaceChildren();
    for (const block of blocks) {
      if (block.is_folded) {
        const fold = element("details", body);
        element("summary", fold, block.title);
        fold.addEventListener("toggle", () => drawn.push(drawFigure(block, fold)), { once: true });
        continue;
      }
      if (block.title) element("h3", body, block.title);
      if (block.spec !== null) drawn.push(drawFigure(block, body));
      else if (block.rows.length) drawTable(block, body);
      else element("p", body, block.text);
    }
  }
  document.body.ariaBusy = "true";
  const batch = drawn;
  Promise.all(batch).then(() => {
    if (batch === drawn) document.body.ariaBusy = "false";
  });
}

render();
