// Fits tables to the screen, and loses none of their figures.

/**
 * A table that is too wide gets smaller letters. If that is not enough, its optional columns go to a second line of each row.
 * @param {Element} parent
 */
export function fit(parent) {
  for (const table of parent.querySelectorAll("table")) {
    const crowded = () => table.offsetWidth > (table.parentElement?.clientWidth ?? 0);
    for (const line of table.querySelectorAll(".second")) line.remove();
    [table.className, table.style.width] = ["", "max-content"];
    if (crowded()) table.className = "tight";
    if (crowded() && table.querySelector(".optional")) fold(table);
    table.style.width = "";
  }
}

/** @param {HTMLTableElement} table */
function fold(table) {
  table.className = "tight folded";
  const heads = [...table.querySelectorAll("th")].map((head) => head.textContent);
  for (const row of [...(table.tBodies[0]?.rows ?? [])]) {
    const cells = [...row.cells].filter((cell) => cell.matches(".optional") && cell.textContent.trim() !== "");
    if (cells.length === 0) continue;
    const line = Object.assign(document.createElement("tr"), { className: "second" });
    const place = Object.assign(line.insertCell(), { colSpan: row.cells.length });
    for (const cell of cells) {
      const part = place.appendChild(document.createElement("span"));
      part.append(Object.assign(document.createElement("span"), { className: "dim", textContent: `${heads[cell.cellIndex] ?? ""} ` }));
      part.append(...cell.cloneNode(true).childNodes);
    }
    row.after(line);
  }
}

/**
 * Gives the button that stands for the row in which an element lies.
 * @param {Element} target
 */
export function rowButton(target) {
  const row = target.closest("tr");
  return (row?.matches(".second") ? row.previousElementSibling : row)?.firstElementChild?.querySelector("button");
}
