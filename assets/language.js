// Chooses the language and fetches its file while the wasm is on its way. boot.js takes its words
// from here, and so does src/shared/browser/language.rs. See docs/languages.md.
(() => {
  const KEY = "battleship.language";
  /** The game starts in English after this long, and changes if the file comes later. */
  const PATIENCE_MS = 4000;

  /** @type {[string, string][]} each language's tag and own name, which the build adds */
  const offered = JSON.parse(decodeURIComponent(document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "[]"));
  offered.unshift(["en", "English"]);

  /** @param {string} tag */
  const base = (tag) => tag.split("-")[0];

  /** The player's choice, or else the first of the browser's languages that the game speaks. */
  function preferred() {
    const wanted = [...navigator.languages];
    try {
      wanted.unshift(localStorage.getItem(KEY) ?? "");
    } catch {
      // Storage is blocked, so there is no earlier choice.
    }
    const tags = offered.map(([tag]) => tag);
    const nearest = (/** @type {string} */ tag) => tags.find((it) => it === tag) ?? tags.find((it) => base(it) === base(tag));
    return wanted.map(nearest).find(Boolean) ?? "en";
  }

  /**
   * @param {string} tag
   * @param {Record<string, string>} texts
   * @returns {Spoken}
   */
  function spoken(tag, texts) {
    // Dates and numbers follow the player's own region: Mexico's are not Spain's.
    const locale = navigator.languages.find((it) => base(it) === base(tag) && /^\w+(-\w{2,4})*$/.test(it)) ?? tag;
    // These are slow to make, and English needs none of them.
    let /** @type {Intl.PluralRules | undefined} */ plurals;
    const /** @type {Intl.NumberFormat[]} */ numbers = [];
    return {
      tag,
      locale,
      texts,
      plural: (count) => (plurals ??= new Intl.PluralRules(tag)).select(count),
      number: (value, decimals) => (numbers[decimals] ??= new Intl.NumberFormat(locale, { minimumFractionDigits: decimals })).format(value),
      list: (items) => new Intl.ListFormat(tag).format(items),
      upperCase: (text) => text.toLocaleUpperCase(tag),
    };
  }

  /** @param {string} english */
  function say(english) {
    return language.current.texts[`${english}_loader`] ?? english;
  }

  /** Puts the page that is shown before the game into the current language. */
  function translatePage() {
    document.documentElement.lang = language.current.tag;
    document.title = say("Battleship: find the fleet, and sink it");
    for (const element of document.querySelectorAll("[data-say]")) {
      element.textContent = say(element.getAttribute("data-say") ?? "");
    }
    document.querySelector(".loading [role=radiogroup]")?.setAttribute("aria-label", say("Mode"));
  }

  let latest = "en";

  /**
   * A file that cannot be loaded leaves the page in the language that it has.
   * @param {string} tag
   * @returns {Promise<boolean>} whether the page now speaks it
   */
  async function load(tag) {
    latest = tag;
    const texts = tag === "en" ? {} : await fetch(`words-${tag}.json`).then((it) => (it.ok ? it.json() : null)).catch(() => null);
    if (tag !== latest) return false;
    language.failures = texts ? 0 : language.failures + 1;
    if (texts) language.current = spoken(tag, texts);
    translatePage();
    dispatchEvent(new Event("battleship-language"));
    return Boolean(texts);
  }

  /** @param {string} tag */
  async function choose(tag) {
    try {
      if (await load(tag)) localStorage.setItem(KEY, tag);
    } catch {
      // Storage is blocked, so the choice lasts for this visit.
    }
  }

  /** @type {Languages} */
  const language = { offered, current: spoken("en", {}), failures: 0, ready: Promise.resolve(), choose, say };
  window.battleshipLanguage = language;
  if (preferred() !== "en") language.ready = Promise.race([load(preferred()), new Promise((giveUp) => setTimeout(giveUp, PATIENCE_MS))]);
  addEventListener("DOMContentLoaded", translatePage);
  addEventListener("storage", ({ key }) => key === KEY && void load(preferred()));
})();
