import { dictionary } from "../core/language";

export const t = dictionary({
  title: ["A sheet for the table", "Лист для игры"],
  gone: ["It has been deleted.", "Это уже удалено."],
  party: ["The party", "Отряд"],
  surprised: ["Surprised: {who}", "Врасплох: {who}"],
  theParty: ["the party", "отряд"],
  foes: ["the foes", "враги"],
  round: ["Round", "Раунд"],
  slots: ["slots {n}", "ячейки {n}-го круга"],
  dice: ["hit dice", "кости хитов"],
  kit: ["kit", "комплект"],
  save: ["save", "спас"],
  legend: [
    "A box is a hit cell, and its number is the HP with which it is full. The thick line is Death One, past which a creature is Bloodied; the double line is Death Two.",
    "Клетка — это ячейка хитов; число в ней — хиты, при которых она полна. Жирная черта — Смерть раз, за ней существо окровавлено; двойная — Смерть два.",
  ],
});
