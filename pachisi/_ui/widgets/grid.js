// The grid sends each edit as it is made, with what the cell held before, so Python can merge it
// with other people's. It shows Python's rows again once all its own edits have been taken.

const FIRST_ROWS = 4;
const LONGEST_TEXT = 100;
const PATIENCE = 3000;

function make(name, properties = {}, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

const random = () => Math.random().toString(36).slice(2, 10);
const number = (text) => (/^\s*\d*\s*$/.test(text) ? Number(text) : NaN);
const sum = (texts) => texts.reduce((total, text) => total + number(text), 0);
const written = (total) => (Number.isNaN(total) ? "?" : String(total));
const inputs = (row) => [...row.querySelectorAll("input")];
const texts = (row) => inputs(row).map((input) => input.value);
const rankOf = (row) => parseInt(row.dataset.key, 10);

function render({ model, el }) {
  const { words, outcomes, faces, limit, mostRows } = model.get("setting");
  const author = random();
  const body = make("tbody");
  const totals = make("tr");
  const alert = make("div", { role: "alert" });
  const saving = make("div", { className: "pachisi-saving", role: "status" });
  let sent = 0;
  let file, slow;

  function addUp() {
    const rows = [...body.rows].map((row) => texts(row).slice(1));
    rows.forEach((row, n) => (body.rows[n].querySelector(".pachisi-sum").textContent = written(sum(row))));
    const columns = [...outcomes.map((_, k) => rows.map((row) => row[k])), rows.flat()];
    const cells = columns.map((column, k) => labelled(make("td", {}, written(sum(column))), k));
    totals.replaceChildren(make("th", {}, words.total), ...cells, make("td"));
    for (const input of body.querySelectorAll("td input")) {
      input.ariaInvalid = Number.isNaN(number(input.value));
    }
  }

  // A narrow grid has no heading, so each cell names its score.
  function labelled(cell, k) {
    const face = faces[k] && faces[k] !== String(outcomes[k]) ? ` (${faces[k]} ${words.faces.toLowerCase()})` : "";
    cell.dataset.label = k < outcomes.length ? outcomes[k] + face : words.total;
    return cell;
  }

  function show(input, text) {
    if (input.value !== text) input.value = text;
    input.dataset.was = text;
  }

  function send(isTyping = false) {
    const edits = [...body.rows].flatMap((row) =>
      inputs(row).flatMap((input, column) => {
        const { was } = input.dataset;
        input.dataset.was = input.value;
        return was === input.value ? [] : [[row.dataset.key, column, was, input.value]];
      }),
    );
    addUp();
    if (!edits.length) return;
    alert.textContent = "";
    saving.textContent = words.saving;
    slow ??= setTimeout(() => (saving.textContent = words.unsaved), PATIENCE);
    model.send({ edits, isTyping, file, author, number: ++sent });
  }

  function addRow(key) {
    const group = words.group.replace("{n}", parseInt(key, 10));
    const box = (properties) => make("input", { maxLength: LONGEST_TEXT, ...properties });
    const cells = outcomes.map((outcome, k) => {
      const ariaLabel = `${group}, ${outcome}`;
      const input = box({ inputMode: "numeric", ariaLabel });
      const onclick = () => {
        if (!Number.isNaN(number(input.value))) input.value = number(input.value) + 1;
        send();
      };
      const tap = make("button", { onclick, tabIndex: -1, ariaLabel: `+1, ${ariaLabel}` }, "+");
      tap.dataset.repeats = ""; // two quick taps are two throws
      return labelled(make("td", {}, input, tap), k);
    });
    const onclick = () => {
      for (const input of inputs(row)) input.value = "";
      send();
    };
    const title = `${words.clear}, ${group}`;
    const row = make(
      "tr",
      {},
      make("th", {}, box({ placeholder: group, ariaLabel: group })),
      ...cells,
      labelled(make("td", { className: "pachisi-sum" }), outcomes.length),
      make("td", {}, make("button", { onclick, title, ariaLabel: title, className: "pachisi-clear" }, "×")),
    );
    row.dataset.key = key;
    for (const input of inputs(row)) show(input, "");
    body.insertBefore(row, [...body.rows].find((other) => other.dataset.key > key) ?? null);
    return row;
  }

  const addBlank = (rank) => addRow(`${String(rank).padStart(3, "0")}-${random()}`);
  const addLast = () => addBlank(rankOf(body.lastChild) + 1);

  function draw() {
    const state = model.get("state");
    if ((state.taken[author] ?? 0) < sent) return;
    clearTimeout(slow);
    slow = null;
    saving.textContent = state.saving;
    const isSameClass = file === state.file;
    if (!isSameClass) body.replaceChildren();
    file = state.file;

    const shown = new Map([...body.rows].map((row) => [row.dataset.key, row]));
    const added = Object.keys(state.rows).filter((key) => !shown.has(key)).map(addRow);
    for (const row of [...body.rows]) {
      const kept = state.rows[row.dataset.key];
      inputs(row).forEach((input, column) => show(input, kept?.[column] ?? ""));
      const isTaken = added.some((other) => rankOf(other) === rankOf(row));
      if (!kept && isTaken && !row.contains(document.activeElement)) row.remove();
    }
    const ranks = new Set([...body.rows].map(rankOf));
    for (let rank = 1; rank <= FIRST_ROWS; rank++) if (!ranks.has(rank)) addBlank(rank);
    addUp();
    if (isSameClass && added.length) scrollTo(added.at(-1));
  }

  function scrollTo(row) {
    const overhang = row.getBoundingClientRect().bottom - totals.getBoundingClientRect().top;
    if (overhang > 0) scroller.scrollTop += overhang;
  }

  // As in a spreadsheet, a block fills the cells right of and below the one that takes the paste.
  function fillFrom(input, block) {
    let row = input.closest("tr");
    const column = inputs(row).indexOf(input);
    const isTooWide = block.some((line) => line.slice(outcomes.length + 1 - column).some(Boolean));
    if (isTooWide || row.sectionRowIndex + block.length > mostRows) {
      alert.textContent = words.doesNotFit;
      return;
    }
    block.forEach((line, n) => {
      if (n) row = row.nextSibling ?? addLast();
      inputs(row).slice(column, column + line.length).forEach((cell, k) => (cell.value = line[k]));
    });
    send();
    scrollTo(row);
  }

  body.addEventListener("input", () => send(true));
  body.addEventListener("keydown", (event) => {
    if (!event.target.matches("input")) return;
    const cell = event.target.closest("td, th");
    if (event.key === "+" && cell.querySelector("button")) cell.querySelector("button").click();
    else if (event.key === "Enter" && !event.shiftKey) {
      cell.parentElement.nextSibling?.cells[cell.cellIndex].querySelector("input").select();
    } else return;
    event.preventDefault();
  });
  body.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text").replace(/\r?\n$/, "");
    if (!/[\t\n]/.test(text) || !event.target.matches("input")) return;
    event.preventDefault();
    const cells = (line) => line.split("\t").map((cell) => cell.trim().slice(0, LONGEST_TEXT));
    fillFrom(event.target, text.split(/\r?\n/).map(cells));
  });

  // A message past the server's own limit would cut the connection, so the size is checked here.
  async function offer(upload) {
    alert.textContent = upload.size > limit ? words.tooLarge : "";
    if (upload.size <= limit) model.send({}, undefined, [await upload.arrayBuffer()]);
  }

  const chooser = make("input", { type: "file", hidden: true, accept: ".csv,.tsv,.txt,.xlsx,.ods" });
  chooser.onchange = async () => {
    if (chooser.files.length) await offer(chooser.files[0]);
    chooser.value = "";
  };
  const pasted = make("textarea", { placeholder: words.paste, ariaLabel: words.paste, rows: 2 });
  const press = (label, onclick) => make("button", { onclick, className: "jupyter-button" }, label);
  const heading = (title, cells, last) =>
    make("tr", {}, ...[title, ...cells, last, ""].map((text) => make("th", { scope: "col" }, String(text))));
  const head = make("thead", {}, heading(words.score, outcomes, words.total));
  if (faces.length) head.append(heading(words.faces, faces, ""));
  const table = make("table", {}, head, body, make("tfoot", {}, totals));
  const scroller = make("div", { className: "pachisi-scroll" }, table);

  function addGroup() {
    const row = addLast();
    addUp();
    inputs(row)[0].focus();
    scrollTo(row);
  }

  el.classList.add("pachisi-grid");
  el.append(
    scroller,
    saving,
    make(
      "div",
      { className: "pachisi-ways" },
      press(words.add, addGroup),
      pasted,
      press(words.read, () => offer(new Blob([pasted.value]))),
      press(words.upload, () => chooser.click()),
      chooser,
    ),
    alert,
  );
  const clearPaste = () => (pasted.value = "");
  model.on("change:state", draw);
  model.on("change:imports", clearPaste);
  draw();
  return () => {
    model.off("change:state", draw);
    model.off("change:imports", clearPaste);
    clearTimeout(slow);
  };
}

export default { render };
