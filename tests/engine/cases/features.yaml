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
---
title: "turn.economy: a monk's bare hand is one blow as the bonus action, however it is named"
rules: {preset: srd, economy: enforce}
creatures: {shen: {class: monk, level: 5}, foe: {side: foes, ac: 30}}
steps:
  - {round: {shen: {do: unarmed, target: foe, bonus: {do: unarmed, target: foe}}}, rolls: {shen.attack: [2, 2, 2]}}
  - round: {shen: {use: unarmed_strike, target: foe, bonus: {use: unarmed_strike, target: foe}}}
    rolls: {shen.attack: [2, 2, 2]}
---
title: "turn.off-hand: a blow that is only readied gives the off hand none"
rules: {preset: srd, economy: enforce}
creatures: {ada: {weapons: [shortsword, dagger]}, foe: {side: foes}}
steps:
  - round: {ada: {use: shortsword, target: foe, ready: true, bonus: {use: dagger, target: foe}}}
    expect: {refused: true}
---
title: "feature.forms: falling asleep ends a Wild Shape and a Rage at once"
rules: srd
creatures: {iva: {class: druid, level: 2}, grom: {class: barbarian}}
steps:
  - round: {iva: {use: wild_shape, form: wolf}, grom: {use: rage}}
  - {condition: {target: iva, add: unconscious}, expect: {iva: {form: null, has: [unconscious]}}}
  - condition: {target: grom, add: unconscious}
  - {damage: {target: grom, amount: 4, type: slashing}, expect: {grom: {hp: 8}}}
---
title: "turn.unfit: a ghoul's claws spare a high elf, but not a half-elf"
rules: srd
creatures: {ghoul: {srd: ghoul}, elf: {race: high_elf}, half: {race: Half-Elf}}
steps:
  - {act: {actor: ghoul, action: {use: claws, target: elf}}, rolls: {ghoul.attack: [15], ghoul.damage: [1, 1]}}
  - act: {actor: ghoul, action: {use: claws, target: half}}
    rolls: {ghoul.attack: [15], ghoul.damage: [1, 1], half.save: [2]}
    expect: {half: {has: [paralyzed]}}
---
title: "turn.once: True Strike waits for its caster's turn"
rules: srd
creatures: {ada: {weapons: [club], spells: [true_strike]}, foe: {side: foes, ac: 30}}
steps:
  - {round: {ada: {use: true_strike, target: foe}, foe: {move: {provokes: [ada]}}}, rolls: {ada.attack: [2]}}
  - {round: {ada: {use: club, target: foe}}, rolls: {ada.attack: [2, 2]}}
---
title: "srd.actions: one spell from two casters gives one die, asks one save and heals once"
rules: srd
creatures:
  priest: {count: 2, level: 13, spells: [guidance, sanctuary, regenerate]}
  ada: {max_hp: 99, hp: 1}
  orc: {srd: orc}
steps:
  - round: {priest1: {use: guidance, target: ada}, priest2: {use: guidance, target: ada}}
  - {check: {actor: ada, ability: str}, rolls: {ada.check: [5], ada.bonus_die: [1]}, expect: {check: {total: 6}}}
  - round: {priest1: {use: sanctuary, target: ada}, priest2: {use: sanctuary, target: ada}, orc: {use: greataxe, target: ada}}
    rolls: {orc.save: [19], orc.attack: [2]}
  - round: {priest1: {use: regenerate, target: ada}, priest2: {use: regenerate, target: ada}}
    rolls: {priest1.heal: [1, 1, 1, 1], priest2.heal: [1, 1, 1, 1]}
    expect: {ada: {hp: 40}}
---
title: "srd.grapple, srd.ready: a shove and a readied spell end Invisibility"
rules: srd
creatures: {mage: {count: 2, level: 3, spells: [invisibility]}, ada: {spells: [fire_bolt]}, foe: {side: foes}}
steps:
  - round: {mage1: {use: invisibility}, mage2: {use: invisibility, target: ada}}
  - round: {mage1: {do: shove, target: foe}, ada: {use: fire_bolt, target: foe, ready: true}}
    rolls: {mage1.check: [2], foe.check: [10]}
    expect: {mage1: {lacks: [invisible]}, ada: {lacks: [invisible]}}
---
title: "srd.conditions: one who is laughing cannot stand up"
rules: srd
creatures: {bard: {spells: [hideous_laughter]}, foe: {side: foes}}
steps:
  - round: {bard: {use: hideous_laughter, target: foe}, foe: {move: {stand: true}}}
    rolls: {foe.save: [2, 19]}
    expect: {foe: {has: [prone], lacks: [incapacitated]}}
  - {round: {foe: {move: {stand: true}}}, expect: {foe: {lacks: [prone]}}}
---
title: "space.engaged: the blow that engages a friend is already within reach of Protection"
rules: srd
creatures:
  bran: {class: fighter, shield: true, weapons: [club], features: [protection]}
  ada: {}
  orc: {srd: orc}
steps:
  - round: {bran: {use: club, target: orc}, orc: {use: greataxe, target: ada}}
    rolls: {bran.attack: [2], orc.attack: [19, 2]}
    expect: {ada: {hp: 10}}
---
title: "turn.extras: Quickened Spell on the main action is paid for, and lapses without the points"
rules: srd
creatures:
  zora: {class: sorcerer, level: 3, spells: [fire_bolt], features: [quickened_spell]}
  foe: {side: foes, max_hp: 50}
steps:
  - next: {}
  - {declare: {zora: {use: fire_bolt, target: foe, extras: [quickened_spell]}}, rolls: {zora.attack: [15], zora.damage: [4]}}
  - {declare: {zora: {use: fire_bolt, target: foe}}, rolls: {zora.attack: [15], zora.damage: [4]}, expect: {foe: {hp: 42}}}
  - round: {}
  - {round: {zora: {use: fire_bolt, target: foe, extras: [quickened_spell]}}, expect: {foe: {hp: 42}}}
  - {round: {zora: {do: dodge, bonus: {use: fire_bolt, target: foe}, extras: [quickened_spell]}}, expect: {foe: {hp: 42}}}
---
title: "reading.classes: Sculpt Spells spares one more for each level of the slot"
rules: srd
creatures:
  mage: {class: wizard, subclass: evocation, level: 3, spells: [burning_hands]}
  ally: {count: 4}
steps:
  - round: {mage: {use: burning_hands, slot: 2, targets: [ally1, ally2, ally3, ally4]}}
    rolls: {ally4.save: [2], mage.damage: [1, 1, 1, 1]}
    expect: {ally3: {hp: 10}, ally4: {hp: 6}}
---
title: "turn.after-roll: Empowered Spell is asked after the dice, while there are low ones and points"
rules: srd
creatures:
  zora: {class: sorcerer, level: 3, abilities: {cha: 14}, spells: [burning_hands], features: [empowered_spell]}
  foe: {side: foes, max_hp: 50}
steps:
  - round: {zora: {use: burning_hands, target: foe}}
    rolls: {foe.save: [2], zora.damage: [3, 1, 2, 6, 5]}
    choices: {zora.empowered_spell: [yes]}
    expect: {foe: {hp: 36}}
  - {round: {zora: {use: burning_hands, target: foe}}, rolls: {foe.save: [2], zora.damage: [1, 1, 1]}, expect: {foe: {hp: 33}}}
---
title: "feature.revival: only True Resurrection raises the disintegrated"
rules: srd
creatures:
  mage: {side: foes, level: 11, spells: [disintegrate]}
  priest: {level: 17, spells: [revivify, resurrection, true_resurrection]}
  ada: {}
steps:
  - round: {mage: {use: disintegrate, target: ada}, priest: {use: revivify, target: ada}}
    rolls: {ada.save: [2], mage.damage: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    expect: {ada: {status: dead}}
  - {round: {priest: {use: resurrection, target: ada}}, expect: {ada: {status: dead}}}
  - {round: {priest: {use: true_resurrection, target: ada}}, expect: {ada: {status: up, hp: 10}}}
---
title: "turn.unfit: nobody saves against a form that is above its challenge"
rules: srd
creatures: {mage: {level: 7, spells: [polymorph]}, orc: {srd: orc}}
steps:
  - {round: {mage: {use: polymorph, target: orc, form: mammoth}}, expect: {orc: {form: null}}}
---
title: "feature.forms: an imp as a rat keeps its statistics"
rules: srd
creatures: {imp: {srd: imp}, spy: {srd: doppelganger}}
steps:
  - round: {imp: {use: shapechanger, form: rat}, spy: {use: shapechanger, form: goblin}}
    expect: {imp: {form: rat, hp: 10, speed: 20}, spy: {form: goblin, hp: 52}}
  - {damage: {target: imp, amount: 5, type: fire}, expect: {imp: {hp: 10}}}
  - {round: {imp: {use: shapechanger}}, expect: {imp: {form: null}}}
  - {round: {imp: {use: shapechanger, form: wolf}}, expect: {refused: true}}
---
title: "feature.summons: the summoned act in the round that calls them"
rules: srd
creatures: {iva: {class: druid, level: 5, spells: [conjure_animals]}, foe: {side: foes, max_hp: 50}}
steps:
  - {fight: {}, rolls: {iva.initiative: [15], foe.initiative: [5]}}
  - round: {iva: {use: conjure_animals, form: elk, count: 2}, elk2: {use: ram, target: foe}}
    rolls: {elk2.attack: [15], elk2.damage: [1]}
    expect: {foe: {hp: 46}}
  - {round: {elk3: {use: ram, target: foe}}, expect: {refused: true}}
---
title: "round.dodge: Patient Defense is a Dodge, and covers the next round's blows"
rules: cells
creatures: {shen: {class: monk, level: 2}, orc: {srd: orc}}
steps:
  - condition: {target: shen, add: exposed}
  - {round: {shen: {use: patient_defense}}, expect: {shen: {has: [dodging]}}}
  - {round: {orc: {use: greataxe, target: shen}}, rolls: {orc.attack: [19, 1]}, expect: {shen: {hp: 96, lacks: [dodging]}}}
---
title: "turn.economy: Action Surge may come before the turn's own action"
rules: {preset: srd, economy: enforce}
creatures: {bran: {class: fighter, level: 2, weapons: [club]}}
steps:
  - next: {}
  - declare: {bran: {use: action_surge}}
  - declare: {bran: {do: dash}}
  - {declare: {bran: {do: dodge}}, expect: {bran: {has: [dodging]}}}
  - {declare: {bran: {do: dash}}, expect: {refused: true}}
---
title: "feature.hp-count: Aid is no part of the life cells"
rules: cells
creatures: {mage: {level: 3, spells: [aid, sleep]}, ada: {max_hp: 10}}
steps:
  - round: {mage: {use: aid, target: ada}}
  - {round: {mage: {use: sleep, target: ada, slot: 1}}, rolls: {mage.pool: [2, 2, 2, 2, 2]}, expect: {ada: {has: [unconscious]}}}
---
title: "turn.economy: Haste's action may be declared after the turn's own, once"
rules: {preset: srd, economy: enforce}
creatures: {mage: {level: 5, spells: [haste]}, ada: {weapons: [mace]}, foe: {side: foes, max_hp: 50}}
steps:
  - {next: {}}
  - {declare: {mage: {use: haste, target: ada}}}
  - {next: {}}
  - {declare: {ada: {use: mace, target: foe}}, rolls: {ada.attack: [15], ada.damage: [1]}}
  - {declare: {ada: {use: mace, target: foe}}, rolls: {ada.attack: [15], ada.damage: [1]}, expect: {foe: {hp: 48}}}
  - {declare: {ada: {use: mace, target: foe}}, expect: {refused: true}}
---
title: "turn.extras: Action Surge pays for the action that does not otherwise fit"
rules: {preset: srd, economy: enforce}
creatures: {bran: {class: fighter, level: 17, spells: [poison_spray]}, foe: {side: foes, max_hp: 50}}
steps:
  - {round: {bran: {use: poison_spray, target: foe, extras: [action_surge], bonus: {do: dodge}}}, rolls: {foe.save: [20]}, expect: {bran: {has: [dodging]}}}
  - {next: {}}
  - {declare: {bran: {do: dash}}}
  - {declare: {bran: {use: poison_spray, target: foe, extras: [action_surge]}}, rolls: {foe.save: [20]}}
  - {declare: {bran: {do: dash, extras: [action_surge]}}, expect: {refused: true}}
---
title: "turn.riders: naming a trait states the sunlight or the ally that it turns on, for that action"
rules: srd
creatures: {kobold: {srd: kobold}, ada: {ac: 20}}
steps:
  - {round: {kobold: {use: dagger, target: ada, extras: [sunlight_sensitivity]}}, rolls: {kobold.attack: [19,2]}}
  - {round: {kobold: {use: dagger, target: ada}}, rolls: {kobold.attack: [2]}}
  - {round: {kobold: {use: dagger, target: ada, extras: [pack_tactics]}}, rolls: {kobold.attack: [2,19], kobold.damage: [1]}, expect: {ada: {hp: 7}}}
---
title: "feature.drops: the hit's cell save counts as passed too, and an earlier hit's does not"
rules: cells
creatures: {zombie: {srd: zombie, hp: 58, count: 2}}
steps:
  - {damage: {target: zombie1, amount: 10}, rolls: {zombie1.cell_save: [1], zombie1.death_one: [1], zombie1.save: [20]}, expect: {zombie1: {status: up, lacks: [exposed]}}}
  - {damage: {target: zombie2, amount: 2}, rolls: {zombie2.cell_save: [1]}}
  - {damage: {target: zombie2, amount: 8}, rolls: {zombie2.death_one: [1], zombie2.save: [20]}, expect: {zombie2: {status: up, has: [exposed]}}}
---
title: "srd.hiding: an invisible stalker is unseen before its first turn"
rules: srd
creatures: {ada: {weapons: [mace]}, stalker: {srd: invisible_stalker}}
steps:
  - {round: {ada: {use: mace, target: stalker}}, rolls: {ada.attack: [19,1]}, expect: {stalker: {hp: 104}, ada: {lacks: [invisible]}}}
---
title: "feature.summons, feature.forms: later turns of the round can strike the summoned, and use a new form"
rules: srd
creatures: {iva: {class: druid, level: 7, spells: [conjure_animals]}, mage: {level: 7, spells: [polymorph]}, ada: {level: 7}, orc: {srd: orc}}
steps:
  - {round: {iva: {use: conjure_animals, form: wolf, count: 1}, mage: {use: polymorph, target: ada, form: brown_bear}, ada: {use: bite, target: orc}, orc: {use: greataxe, target: wolf}}, rolls: {ada.attack: [15], ada.damage: [1], orc.attack: [15], orc.damage: [1]}, expect: {orc: {hp: 10}, wolf: {hp: 7}}}
---
title: "feature.forms: the last Wild Shape can be left, which gives no use back"
rules: srd
creatures: {iva: {class: druid, level: 2}}
steps:
  - {round: {iva: {use: wild_shape, form: wolf}}}
  - {round: {iva: {use: wild_shape, form: boar}}}
  - {round: {iva: {use: wild_shape}}, expect: {iva: {form: null}}}
  - {round: {iva: {use: wild_shape, form: wolf}}, expect: {iva: {form: null}}}
