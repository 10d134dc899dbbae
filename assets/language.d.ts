// What language.js offers to the other scripts and to the wasm.

interface Spoken {
  tag: string;
  /** The tag with the player's own region. */
  locale: string;
  texts: Record<string, string>;
  plural(count: number): string;
  number(value: number, decimals: number): string;
  list(items: string[]): string;
  upperCase(text: string): string;
}

interface Languages {
  /** Each language's tag, and its own name. */
  offered: [string, string][];
  current: Spoken;
  /** How many files have failed to load since one last did. */
  failures: number;
  /** Ends when the game need wait no longer for its words. */
  ready: Promise<unknown>;
  choose(tag: string): Promise<void>;
  say(english: string): string;
}

interface Window {
  battleshipLanguage: Languages;
}
