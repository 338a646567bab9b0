// The device's language. A server keeps that in a cookie, and here the browser's storage has it.

const LANGUAGE_KEY = "dicebout-lang";

/** The shell's words in each language, from page.templ. The first is for anyone whose own is missing. */
const allShellWords = /** @type {HTMLTemplateElement[]} */ ([...document.querySelectorAll("template[data-language]")]);

/** @param {(string | null)[]} wanted Codes or tags, the best first. */
function shellWordsFor(wanted) {
  const codes = wanted.map((tag) => tag?.split(/[-_]/)[0].toLowerCase());
  return codes.map((code) => allShellWords.find((words) => words.dataset.language === code)).find(Boolean);
}

let unstoredLanguage = "";

/** @param {string} code */
function saveLanguage(code) {
  try {
    localStorage.setItem(LANGUAGE_KEY, code);
  } catch {
    unstoredLanguage = code; // with storage blocked or full, the choice lasts for this visit
  }
}

/** It is read afresh each time, because another window may have changed it. */
function savedLanguage() {
  try {
    return unstoredLanguage || localStorage.getItem(LANGUAGE_KEY);
  } catch {
    return null;
  }
}

const deviceLanguage = () => (shellWordsFor([savedLanguage(), ...navigator.languages]) ?? allShellWords[0]).lang;

/** The shell's words in the language of the page on show. */
const shellWords = () => shellWordsFor([document.documentElement.lang]) ?? allShellWords[0];

function wordTheShell() {
  const { lang, dataset } = shellWords();
  document.getElementById("licences-title")?.replaceChildren(dataset.licences ?? "");
  for (const warning of document.querySelectorAll(".unable [lang]")) warning.toggleAttribute("hidden", warning.getAttribute("lang") !== lang);
}
document.addEventListener("dicebout:shown", wordTheShell);

/** The file's own address may name a language, as in dicebout.html?lang=fr. It leaves the address once it is saved. */
function takeLanguageFromAddress() {
  const address = new URL(location.href);
  const code = shellWordsFor([address.searchParams.get("lang")])?.dataset.language;
  if (!code) return;
  saveLanguage(code);
  address.searchParams.delete("lang");
  history.replaceState(null, "", address);
}

/** The file holds the home page. A link to any other must not seem to lead there. */
function showFirstPage() {
  const asked = new URLSearchParams(addressInHash().split("?")[1]).get("lang");
  const words = shellWordsFor([asked, deviceLanguage()]) ?? allShellWords[0];
  const [app, scriptWords, starting] = document.importNode(words.content, true).children;
  if (words !== allShellWords[0]) {
    document.documentElement.lang = words.lang;
    document.title = words.dataset.title ?? "";
    document.getElementById("app")?.replaceWith(app);
    document.getElementById("script-words")?.replaceWith(scriptWords);
  }
  if (addressInHash() !== "/") {
    document.getElementById("main")?.replaceWith(starting);
    document.getElementById("languages")?.remove();
  }
  wordTheShell();
}

takeLanguageFromAddress();
showFirstPage();
