title: "feature.bloodied: legendary actions between rounds and the round's own action cost one cell in all"
rules: cells
creatures: {ada: {ac: 30}, dragon: {srd: adult_red_dragon, hp: 72}}
steps:
  - fight: {}
  - &tail {act: {actor: dragon, action: {use: tail_attack, target: ada}, push: true}, rolls: {dragon.attack: [2, 2]}}
  - *tail
  - round: {dragon: {use: bite, target: ada, push: true}}
    rolls: {dragon.attack: [2, 2]}
    expect: {dragon: {hp: 60}}
  - {<<: *tail, expect: {dragon: {hp: 48}}}
---
title: "feature.bloodied: with turns, a legendary action after one's own turn is of that round"
rules: {preset: cells, initiative: turns}
creatures: {dragon: {srd: adult_red_dragon, hp: 72}, ada: {ac: 30}}
steps:
  - next: {}
  - {declare: {dragon: {use: bite, target: ada, push: true}}, rolls: {dragon.attack: [2, 2]}}
  - {next: {}, expect: {dragon: {hp: 60}}}
  - &tail {act: {actor: dragon, action: {use: tail_attack, target: ada}, push: true}, rolls: {dragon.attack: [2, 2]}}
  - next: {}
  - {next: {}, expect: {dragon: {hp: 60}}}
  - *tail
  - {next: {}, expect: {dragon: {hp: 48}}}
---
title: "feature.regeneration: a troll that is dying with HP left rolls its death save while it cannot regenerate"
rules: cells
creatures: {troll: {srd: troll, hp: 62}}
steps:
  - {damage: {target: troll, amount: 5, type: fire}, rolls: {troll.cell_save: [20], troll.death_one: [2]}}
  - {round: {}, rolls: {troll.death_save: [10]}, expect: {troll: {status: dying, successes: 1}}}
  - {round: {}, expect: {troll: {status: up, hp: 67}}}
---
title: "round.declare: the turn that has begun is not the next one, so a cockatrice's victim has a round left"
rules: cells
creatures: {ada: {}, cockatrice: {srd: cockatrice}}
steps:
  - round: {cockatrice: {use: bite, target: ada}}
    rolls: {cockatrice.attack: [15], cockatrice.damage: [1], ada.save: [2]}
    expect: {ada: {has: [restrained]}}
  - {round: {}, rolls: {ada.save: [2]}, expect: {ada: {has: [petrified], lacks: [restrained]}}}
---
title: "turn.economy: no Shield in the turn of one's own Healing Word, but in the next one's"
rules: srd
creatures: {mage: {spells: [healing_word, shield]}, orc: {srd: orc, count: 2}}
steps:
  - round: {mage: {use: healing_word, move: {provokes: [orc1]}}, orc2: {use: greataxe, target: mage}}
    rolls: {mage.heal: [1], orc1.attack: [7], orc1.damage: [1], orc2.attack: [7]}
    expect: {mage: {hp: 6}}
---
title: "turn.economy, srd.ready: a bonus action cannot be readied"
rules: {preset: srd, economy: enforce}
creatures: {priest: {spells: [healing_word]}}
steps:
  - {round: {priest: {use: healing_word, ready: true}}, expect: {refused: true}}
---
title: "space.engaged: one who has moved, or has been down, is engaged no more"
rules: srd
creatures: {ada: {ac: 20}, wolf: {srd: wolf, count: 2}}
steps:
  - round: {wolf1: {use: bite, target: ada, move: {}}, wolf2: {use: bite, target: ada}}
    rolls: {wolf1.attack: [2], wolf2.attack: [2]}
  - {round: {wolf1: {use: bite, target: ada}}, rolls: {wolf1.attack: [2, 2]}}
  - damage: {target: ada, amount: 10}
  - heal: {target: ada, amount: 5}
  - condition: {target: ada, remove: prone}
  - {round: {wolf1: {use: bite, target: ada}}, rolls: {wolf1.attack: [2]}, expect: {ada: {hp: 5}}}
