# Three fights, a short rest and a night: `hitcells day examples/day.yaml`.
title: The road to the old mill
title_ru: Дорога к старой мельнице
rules: {preset: combined, monster_cells: book}
creatures:
  bran: {hero: fighter, level: 3, name: Bran, name_ru: Бран}
  mira: {hero: rogue, level: 3, name: Mira, name_ru: Мира}
  miron: {hero: cleric, level: 3, name: Miron, name_ru: Мирон}
  ilse: {hero: wizard, level: 3, name: Ilse, name_ru: Ильза}
day:
  - fight: {creatures: {goblin: {srd: goblin, count: 4}}, surprised: [party]}
  - fight: {creatures: {wolf: {srd: dire_wolf, count: 2}}}
  - rest: short
  - fight:
      title: The mill
      title_ru: Мельница
      creatures: {ogre: {srd: ogre}, orc: {srd: orc, count: 2}}
      distance: 60
  - rest: long
