import { useState } from "preact/hooks";
import { ApiError, request } from "../../api/client";
import { useTable } from "../../api/table";
import type { Api, Sheet } from "../../api/types";
import { dictionary, nameOf } from "../../core/language";
import { toast } from "../../core/toasts";
import { draftsUnder, setDraft, useDraft } from "../drafts";
import { keepInLibrary } from "../library";
import { type Chosen, type Creatures, idFrom, withKey } from "../sheets";

const t = dictionary({
  many: [
    ["{n} creature", "{n} creatures"],
    ["{n} существо", "{n} существа", "{n} существ"],
  ],
  die: ["{name}: choose the hit die first.", "{name}: сначала выберите кость хитов."],
});

export type ValueMark = Api["ImportedCreature"]["marks"][string] | "given";

/** An imported creature as the GM looks it over. While its hit die is unknown, its sheet has none. */
export interface Candidate {
  id: string;
  sheet: Sheet;
  format: Api["ImportPreview"]["format"];
  marks: Record<string, ValueMark>;
  warnings: string[];
  unread: string[];
  left: Api["LeftToTheGm"][];
  wanted: boolean;
  /** Whether it replaces the sheet of its namesake at the table, if it has one. */
  updates: boolean;
}

/** The heroes at the table, whom a newer file may update. */
export interface Heroes {
  seated: { id: string; name: string }[];
  update: (id: string, sheet: Sheet) => Promise<boolean>;
}

const NOTHING = { text: "", candidates: [] as Candidate[] };

function inBrief(candidates: Candidate[]): string {
  const names = candidates.map(({ sheet }) => nameOf(sheet));
  return names.length > 3 ? t("many", { n: names.length }) : names.join(", ");
}

async function preview(source: File | string): Promise<{ found: Candidate[]; faults: string[] }> {
  const about = (text: string) => (typeof source === "string" ? text : `${source.name}: ${text}`);
  try {
    const read = await request<Api["ImportPreview"]>("POST", "/api/library/preview", new Blob([source]));
    const found = read.creatures.map(({ creature, needs_hit_die, ...told }) => {
      const sheet: Sheet = needs_hit_die ? withKey(creature, "hit_die", null) : creature;
      return { ...told, sheet, format: read.format, wanted: true, updates: true };
    });
    return { found, faults: read.warnings.map(about) };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { found: [], faults: [about(error.message)] };
  }
}

export function useImport(heroes?: Heroes) {
  const key = `${useTable().id}/import`;
  const [{ text, candidates }, setRead] = useDraft(key, NOTHING);
  const setText = (typed: string) => setRead((old) => ({ ...old, text: typed }));
  const setCandidates = (how: (all: Candidate[]) => Candidate[]) =>
    setRead((old) => ({ ...old, candidates: how(old.candidates) }));
  const [faults, setFaults] = useState<string[]>([]);
  const [active, setActive] = useState(0);
  const [reading, setReading] = useState(false);
  const wanted = candidates.filter((each) => each.wanted);

  function namesake({ sheet }: Candidate) {
    const names = [sheet.name, sheet.name_ru].map((name) => name?.trim().toLowerCase());
    return sheet.dies_at_zero ? undefined : heroes?.seated.find(({ name }) => names.includes(name.toLowerCase()));
  }
  const updated = (candidate: Candidate) => (candidate.updates ? namesake(candidate) : undefined);

  /** Adds to what has been read already. One bad file costs no other. */
  async function read(sources: (File | string)[]) {
    setReading(true);
    if (typeof sources[0] === "string") setText(sources[0]);
    const previews = await Promise.all(sources.map(preview));
    const found = previews.flatMap((each) => each.found);
    setCandidates((earlier) => [...earlier, ...found]);
    setFaults(previews.flatMap((each) => each.faults));
    if (found.length > 0) setActive(candidates.length);
    setReading(false);
  }

  /** Keeps the wanted ones in the library, and names them. */
  async function keep(): Promise<string | undefined> {
    const unasked = wanted.find(({ sheet }) => !sheet.hit_die);
    if (unasked) {
      setActive(candidates.indexOf(unasked));
      toast(t("die", { name: nameOf(unasked.sheet) }));
      return;
    }
    if (!(await keepInLibrary(wanted.map(({ sheet }) => sheet)))) return;
    return inBrief(wanted);
  }

  /** Also updates the heroes who are at the table, and gives the rest. */
  async function take(): Promise<Chosen | undefined> {
    const name = await keep();
    if (name === undefined) return;
    const creatures: Creatures = {};
    for (const candidate of wanted) {
      const hero = updated(candidate);
      if (!hero) creatures[idFrom(candidate.id, Object.keys(creatures))] = candidate.sheet;
      else if (!(await heroes?.update(hero.id, candidate.sheet))) return;
    }
    return { name, creatures };
  }

  function reset(to: typeof NOTHING) {
    for (const [edited] of draftsUnder(`${key}/`)) setDraft(edited);
    setRead(to);
    setFaults([]);
    setActive(0);
  }

  return {
    ...{ key, text, setText, candidates, faults, active, setActive, reading, read, keep, take, namesake },
    onlyUpdates: wanted.length > 0 && wanted.every(updated),
    sheet: candidates[active]?.sheet,
    ready: wanted.length > 0,
    change: (index: number, changed: Partial<Candidate>) =>
      setCandidates((all) => all.map((each, at) => (at === index ? { ...each, ...changed } : each))),
    wantAll: (all: boolean) => setCandidates((old) => old.map((each) => ({ ...each, wanted: all }))),
    title: inBrief(candidates) || text.trim().slice(0, 30),
    clear: () => reset(NOTHING),
    /** The text stays, to be put right and read again. */
    startOver: () => reset({ text, candidates: [] }),
  };
}
