/** @type {HTMLButtonElement | null} */
const printButton = document.querySelector("button#print");
if (printButton) {
  printButton.hidden = false;
  printButton.addEventListener("click", () => window.print());
}

fitPaper();
