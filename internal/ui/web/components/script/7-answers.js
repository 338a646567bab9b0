// Answers that go out of date.
//
//   data-answers  is the id of the form that an element was worked out from, and data-asked the query
//                 that it answers. It has data-stale while the form says something else.

/**
 * The fields of each form that has been changed and not yet answered.
 * @type {WeakMap<Element, string>}
 */
const unanswered = new WeakMap();

/** @param {URLSearchParams} query */
function inOrder(query) {
  query.sort();
  return String(query);
}

function markStaleAnswers() {
  const answers = allOf("[data-answers]").map((answer) => ({ answer, form: document.getElementById(answer.dataset.answers ?? "") }));
  for (const { answer, form } of answers) {
    if (form && unanswered.get(form) === inOrder(new URLSearchParams(answer.dataset.asked))) unanswered.delete(form);
    answer.toggleAttribute("data-stale", form !== null && unanswered.has(form));
  }
}
whenShown(markStaleAnswers);

/** @param {EventTarget | null} form */
function awaitAnswer(form) {
  if (!(form instanceof HTMLFormElement)) return;
  unanswered.set(form, inOrder(new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]))));
  markStaleAnswers();
}
document.addEventListener("input", (event) => awaitAnswer(within(event, "form[data-follow]")));
// Its hidden fields may have changed since it was last sent.
document.addEventListener("submit", ({ target }) => target instanceof Element && unanswered.has(target) && awaitAnswer(target));
