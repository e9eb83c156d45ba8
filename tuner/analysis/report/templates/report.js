const collator = new Intl.Collator("en", { numeric: true });

for (const heading of document.querySelectorAll("thead th")) {
  heading.addEventListener("click", () => {
    const body = heading.closest("table").tBodies[0];
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    const text = (row) => row.cells[heading.cellIndex].textContent.trim();
    const number = (row) => parseFloat(text(row).replaceAll(",", "")) || 0;
    const order = heading.classList.contains("number")
      ? (a, b) => number(a) - number(b)
      : (a, b) => collator.compare(text(a), text(b));
    for (const other of heading.parentNode.cells) other.ariaSort = null;
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    for (const row of [...body.rows].sort((a, b) => sign * order(a, b))) body.append(row);
  });
}

for (const box of document.querySelectorAll("input[type=search]")) {
  box.addEventListener("input", () => {
    const words = box.value.toLowerCase().split(/\s+/);
    for (const row of box.nextElementSibling.querySelector("tbody").rows) {
      row.hidden = !words.every((word) => row.textContent.toLowerCase().includes(word));
    }
  });
}
