/** What a creature is called where there is little room. A copy always keeps its number. */

const WORD = /\p{L}+/gu;
const LAST_VOWELS = /(..)[aeiouyаеёиоуыэюяйьъ]+$/i;
const FEWEST_LETTERS = 2;

/** "Bandit 12" is of the kind "Bandit". */
function parted(name: string): [kind: string, number: string] {
  const [, kind = name, number = ""] = /^(.*?\D)\s*(\d{1,3})$/.exec(name) ?? [];
  return [kind.trim(), number];
}

/** "Br" for Bran and "B2" for Bandit 2, by name. Beside Bran, Brom is "Bo"; beside bandits, Black Bear 2 is "Bl2". */
export function monograms(names: string[]): Map<string, string> {
  const given = new Map<string, string>();
  return new Map(
    names.map((name) => {
      const [kind, number] = parted(name);
      const key = number ? `${kind} #` : kind;
      const [first = "", ...rest] = kind.replace(/\s/g, "");
      const pairs = rest.map((letter) => first + letter);
      const initials = (kind.match(WORD) ?? []).map(([letter = ""]) => letter.toUpperCase());
      const choices = number ? [...initials, ...pairs] : pairs;
      const taken = [...given.values()];
      const letters = given.get(key) ?? choices.find((each) => !taken.includes(each)) ?? choices[0] ?? first;
      given.set(key, letters);
      return [name, letters + number];
    }),
  );
}

/** The whole name, and then with its longest words cut ever shorter: "Giant Centip. 2", "Giant Cent. 2". */
function shortenings(name: string): string[] {
  const longest = Math.max(0, ...(name.match(WORD) ?? []).map((word) => word.length));
  const all = [name];
  for (let most = longest - 2; most >= FEWEST_LETTERS; most--) {
    const cut = (word: string) => `${word.slice(0, most).replace(LAST_VOWELS, "$1")}.`;
    all.push(name.replace(WORD, (word) => (word.length > most + 1 ? cut(word) : word)));
  }
  return [...new Set(all)];
}

/** By name, the longest first. None could stand for another of these names. */
export function wordings(names: string[]): Map<string, string[]> {
  const all = [...new Set(names)].map((name) => [name, shortenings(name)] as const);
  const claims = new Map<string, number>();
  for (const each of all.flatMap(([, own]) => own)) claims.set(each, (claims.get(each) ?? 0) + 1);
  return new Map(all.map(([name, own]) => [name, own.filter((each) => each === name || claims.get(each) === 1)]));
}

/** Every way to break it over two lines, after a space or a hyphen. The number stays with the word before it. */
export function halves(text: string): [string, string][] {
  const breaks = [...text.matchAll(/[ -](?!\d+$)(?=.)/g)].map(({ index }) => index + 1);
  return breaks.map((at) => [text.slice(0, at).trim(), text.slice(at)]);
}
