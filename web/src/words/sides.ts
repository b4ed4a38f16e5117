import { dictionary, legible } from "../core/language";

const t = dictionary({
  party: ["Party", "Отряд"],
  foes: ["Foes", "Противники"],
});

export const PARTY = "party";
export const FOES = "foes";

export function sideName(side: string): string {
  return side === PARTY || side === FOES ? t(side) : legible(side);
}
