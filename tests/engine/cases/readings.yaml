title: "reading.classes: Feral Instinct lets a surprised barbarian rage and act"
rules: srd
creatures:
  a: {class: barbarian, level: 7, weapons: [club]}
  foe: {side: foes, max_hp: 100}
steps:
  - fight: {surprised: [a]}
    rolls: {a.initiative: [1, 2], foe.initiative: [3]}
  - round: {a: {use: club, target: foe, bonus: {use: rage}}}
    rolls: {a.attack: [15, 1], a.damage: [1]}
    expect: {foe: {hp: 97}}
---
title: Mindless Rage ends a fear
rules: srd
creatures:
  a: {class: barbarian, level: 6, subclass: berserker}
steps:
  - condition: {target: a, add: frightened}
  - round: {a: {use: rage}}
    expect: {a: {lacks: [frightened]}}
---
title: Blessed Healer heals a cleric who is first among the targets
rules: srd
creatures:
  c: {class: cleric, level: 6, subclass: life, hp: 5, spells: [mass_healing_word]}
  a: {max_hp: 50, hp: 1}
steps:
  - round: {c: {use: mass_healing_word, targets: [c, a]}}
    rolls: {c.heal: [1]}
    expect: {a: {hp: 7}, c: {hp: 16}}
---
title: Preserve Life gives the declared amount
rules: srd
creatures:
  c: {class: cleric, level: 4, subclass: life}
  a: {max_hp: 30, hp: 1}
steps:
  - round: {c: {use: preserve_life, target: a, amount: 5}}
    expect: {a: {hp: 6}}
---
title: "feature.hp-count: Preserve Life fills half the life cells"
rules: cells
creatures:
  c: {class: cleric, level: 8, subclass: life}
  a: {hp: 40}
steps:
  - round: {c: {use: preserve_life, target: a}}
    expect: {a: {hp: 72}}
---
title: A dwarf resists poison in a Wild Shape
rules: srd
creatures:
  d: {class: druid, level: 2, race: hill_dwarf}
steps:
  - round: {d: {use: wild_shape, form: wolf}}
  - damage: {target: d, amount: 8, type: poison}
    expect: {d: {hp: 7}}
---
title: Dueling adds nothing beside a second weapon
rules: srd
creatures:
  f: {class: fighter, features: [dueling], weapons: [shortsword, dagger]}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {f: {use: shortsword, target: foe, bonus: {use: dagger, target: foe}}}
    rolls: {f.attack: [15, 15], f.damage: [1, 1]}
    expect: {foe: {hp: 98}}
---
title: Action Surge among the extras shoots the same bow again
rules: srd
creatures:
  f: {class: fighter, level: 5, weapons: [longsword, longbow]}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {f: {use: longbow, target: foe, distance: 60, extras: [action_surge]}}
    rolls: {f.attack: [15, 15, 15, 15], f.damage: [1, 1, 1, 1]}
    expect: {foe: {hp: 96}}
---
title: Action Surge among the extras casts the spell again
rules: srd
creatures:
  f: {class: {fighter: 2, wizard: 1}, weapons: [club], spells: [fire_bolt]}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {f: {use: fire_bolt, target: foe, extras: [action_surge]}}
    rolls: {f.attack: [15, 15], f.damage: [10, 10]}
    expect: {foe: {hp: 80}}
---
title: "turn.after-roll: Indomitable is taken on a cell save"
rules: cells
creatures:
  f: {class: fighter, level: 9}
steps:
  - damage: {target: f, amount: 10}
    rolls: {f.cell_save: [1, 19]}
    expect: {f: {lacks: [exposed]}}
---
title: Survivor stops at half while time passes
rules: srd
creatures:
  f: {class: fighter, level: 18, subclass: champion, max_hp: 100, hp: 40}
steps:
  - round: {}
    expect: {f: {hp: 45}}
  - wait: 10m
    expect: {f: {hp: 55}}
---
title: A halfling has disadvantage with a heavy weapon
rules: srd
creatures:
  f: {class: fighter, race: halfling, weapons: [greataxe]}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {f: {use: greataxe, target: foe}}
    rolls: {f.attack: [19, 2]}
    expect: {foe: {hp: 100}}
---
title: Flurry of Blows needs the Attack action
rules: {preset: srd, economy: enforce}
creatures:
  m: {class: monk, level: 2}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {m: {do: dodge, bonus: {use: flurry_of_blows, target: foe}}}
    expect: {refused: true}
---
title: The bonus strike of Martial Arts needs the Attack action
rules: {preset: cells, economy: enforce}
creatures:
  m: {class: monk, level: 2}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {m: {do: unarmed, target: foe, bonus: {do: unarmed, target: foe}}}
    rolls: {m.attack: [1, 1]}
  - round: {m: {do: dodge, bonus: {do: unarmed, target: foe}}}
    expect: {refused: true}
---
title: A monk in armour has plain fists
rules: srd
creatures:
  m: {class: monk, armor: leather, abilities: {dex: 18}}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {m: {do: unarmed, target: foe}}
    rolls: {m.attack: [15]}
    expect: {foe: {hp: 99}}
---
title: A sleeping paladin's aura protects nobody
rules: srd
creatures:
  p: {class: paladin, level: 6, abilities: {cha: 16}, place: [0, 0]}
  a: {place: [2, 2]}
  b: {place: [3, 0]}
steps:
  - area: {targets: [a, b], amount: 4, save: dex, dc: 13}
    rolls: {a.save: [10], b.save: [10]}
    expect: {a: {hp: 8}, b: {hp: 6}}
  - condition: {target: p, add: unconscious}
  - area: {targets: [a], amount: 4, save: dex, dc: 13}
    rolls: {a.save: [10]}
    expect: {a: {hp: 4}}
---
title: The warlock rolls the damage of Hurl Through Hell
rules: srd
creatures:
  w: {class: warlock, level: 14, subclass: fiend, weapons: [club]}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {w: {use: club, target: foe}}
    rolls: {w.attack: [15], w.damage: [1]}
    choices: {w.hurl_through_hell: [yes]}
  - round: {}
    rolls: {w.damage: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    expect: {foe: {hp: 89}}
---
title: Devil's Sight sees out of the spell's darkness
rules: srd
creatures:
  w: {class: warlock, level: 3, features: [devils_sight], spells: [darkness, eldritch_blast]}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {w: {use: darkness, targets: [w]}}
  - round: {w: {use: eldritch_blast, target: foe}}
    rolls: {w.attack: [1, 2]}
---
title: Sculpt Spells spares those whom the area catches
rules: srd
creatures:
  w: {class: wizard, level: 5, subclass: evocation, spells: [fireball], place: [0, 0]}
  a: {place: [10, 1]}
  foe: {side: foes, max_hp: 100, place: [10, 0]}
steps:
  - round: {w: {use: fireball, at: [10, 0]}}
    rolls: {foe.save: [1], w.damage: [1, 1, 1, 1, 1, 1, 1, 1]}
    expect: {a: {hp: 10}}
---
title: Overchannel hurts from its second use
rules: srd
creatures:
  w: {class: wizard, level: 14, subclass: evocation, spells: [burning_hands]}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {w: {use: burning_hands, target: foe, extras: [overchannel]}}
    rolls: {foe.save: [1]}
    expect: {foe: {hp: 82}}
  - round: {w: {use: burning_hands, target: foe, extras: [overchannel]}}
    rolls: {foe.save: [1], w.damage: [1, 1]}
    expect: {w: {hp: 56}}
---
title: A dragonborn's fire is a cone
rules: srd
creatures:
  d: {class: fighter, level: 6, race: dragonborn, place: [5, 5]}
  foe: {side: foes, max_hp: 100, place: [7, 5]}
  a: {place: [4, 5]}
steps:
  - round: {d: {use: breath_weapon, at: [7, 5]}}
    rolls: {foe.save: [1], d.damage: [1, 1, 1]}
    expect: {foe: {hp: 97}, a: {hp: 10}}
---
title: Turn Undead reaches all around the cleric
rules: srd
creatures:
  c: {class: cleric, level: 5, place: [10, 10]}
  s: {srd: skeleton, place: [16, 10]}
  t: {srd: skeleton, place: [4, 10]}
steps:
  - round: {c: {use: turn_undead, target: s}}
    rolls: {s.save: [1], t.save: [1]}
    expect: {t: {status: dead}}
---
title: "reading.spells: a weaker Aid leaves the stronger"
rules: srd
creatures:
  c: {level: 9, spells: [aid]}
  a: {}
steps:
  - round: {c: {use: aid, target: a, slot: 4}}
    expect: {a: {hp: 25}}
  - round: {c: {use: aid, target: a, slot: 2}}
    expect: {a: {hp: 25, max_hp: 25}}
  - wait: 9h
    expect: {a: {hp: 10}}
---
title: An attack spell from Invisibility has advantage
rules: srd
creatures:
  c: {level: 3, spells: [invisibility, fire_bolt]}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {c: {use: invisibility}}
  - round: {c: {use: fire_bolt, target: foe}}
    rolls: {c.attack: [1, 2]}
    expect: {c: {lacks: [invisible]}}
---
title: "feature.altered: the dominated flank for their master"
rules: srd
creatures:
  w: {level: 9, spells: [dominate_person]}
  foe: {side: foes, max_hp: 100, actions: {hit: {kind: melee, to_hit: 5, damage: 10, type: slashing}}}
  g: {side: foes}
  r: {class: rogue, weapons: [shortbow]}
steps:
  - round: {w: {use: dominate_person, target: foe}, foe: {use: hit, target: g}, r: {use: shortbow, target: g}}
    rolls: {foe.save: [1], foe.attack: [1], r.attack: [15], r.damage: [1, 1]}
    expect: {foe: {has: [charmed]}}
---
title: "feature.altered: the enlarged can shove a Huge creature"
rules: srd
creatures:
  w: {level: 3, spells: [enlarge_reduce]}
  a: {}
  foe: {side: foes, max_hp: 100, size: huge}
steps:
  - round: {w: {use: enlarge_reduce, target: a}, a: {do: shove, target: foe}}
    rolls: {a.check: [1, 19], foe.check: [1]}
    expect: {foe: {has: [prone]}}
---
title: Shillelagh goes before the blow
rules: srd
creatures:
  c: {class: druid, abilities: {wis: 16}, spells: [shillelagh], weapons: [club]}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {c: {use: club, target: foe, bonus: {use: shillelagh}}}
    rolls: {c.attack: [5], c.damage: [8]}
    expect: {foe: {hp: 89}}
---
title: An adult gold dragon changes shape
rules: srd
creatures:
  v: {srd: adult_gold_dragon}
steps:
  - round: {v: {use: change_shape, form: wolf}}
    expect: {v: {form: wolf, hp: 256}}
---
title: A +1 written in weapons counts
rules: srd
creatures:
  a: {class: fighter, weapons: [longsword +1]}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {a: {use: longsword, target: foe}}
    rolls: {a.attack: [7], a.damage: [1]}
    expect: {foe: {hp: 98}}
---
title: A +1 written in armor counts
rules: srd
creatures:
  a: {class: fighter, armor: plate +1}
  foe: {side: foes, max_hp: 100, actions: {hit: {kind: melee, to_hit: 5, damage: 10, type: slashing}}}
steps:
  - round: {foe: {use: hit, target: a}}
    rolls: {foe.attack: [13]}
    expect: {a: {hp: 10}}
---
title: Barbed Hide hurts a grappler who is not engaged
rules: srd
creatures:
  b: {srd: barbed_devil}
  a: {max_hp: 30}
steps:
  - condition: {target: b, add: grappled, source: a}
  - round: {}
    rolls: {b.damage: [3]}
    expect: {a: {hp: 27}}
---
title: A third Overchannel of a 2nd-level slot costs 6d12
rules: srd
creatures:
  w: {class: wizard, level: 14, subclass: evocation, spells: [burning_hands]}
  foe: {side: foes, max_hp: 100, immune: fire}
steps:
  - round: {w: {use: burning_hands, target: foe, extras: [overchannel]}}
    rolls: {foe.save: [1]}
  - round: {w: {use: burning_hands, target: foe, extras: [overchannel]}}
    rolls: {foe.save: [1], w.damage: [1, 1]}
  - round: {w: {use: burning_hands, target: foe, slot: 2, extras: [overchannel]}}
    rolls: {foe.save: [1], w.damage: [1, 1, 1, 1, 1, 1]}
    expect: {w: {hp: 50}}
  - rest: {kind: long}
  - round: {w: {use: burning_hands, target: foe, extras: [overchannel]}}
    rolls: {foe.save: [1]}
---
title: "srd.hiding: an elf and a goblin see one in darkness, and a human does not"
rules: srd
creatures:
  e: {class: fighter, race: elf, weapons: [club]}
  h: {weapons: [club]}
  g: {srd: goblin}
steps:
  - condition: {target: g, add: in_darkness}
  - condition: {target: e, add: in_darkness}
  - round: {e: {use: club, target: g}, h: {use: club, target: g}, g: {use: scimitar, target: e}}
    rolls: {e.attack: [1], h.attack: [19, 1], g.attack: [1]}
---
title: Darkvision does not see the invisible
rules: srd
creatures:
  e: {class: fighter, race: elf, weapons: [club]}
  g: {side: foes}
steps:
  - condition: {target: g, add: invisible}
  - round: {e: {use: club, target: g}}
    rolls: {e.attack: [19, 1]}
---
title: Song of Rest serves a long rest under cells
rules: cells
creatures:
  b: {class: bard, level: 2, hp: 60}
steps:
  - rest: {kind: long, spend: {b: 1}}
    rolls: {b.hit_dice: [3], b.heal: [4]}
    expect: {b: {hp: 67}}
---
title: Animate Objects wakes ten tiny things
rules: srd
creatures:
  w: {level: 9, spells: [animate_objects]}
  g: {side: foes}
steps:
  - round: {w: {use: animate_objects}}
    expect: {tiny_object10: {hp: 20}}
  - round: {tiny_object1: {use: slam, target: g}}
    rolls: {tiny_object1.attack: [2], tiny_object1.damage: [1]}
    expect: {g: {hp: 5}}
---
title: "reading.items: a Vorpal Sword beheads an ogre, and wounds a vampire"
rules: srd
creatures:
  a: {items: [vorpal sword]}
  o: {srd: ogre}
  v: {side: foes, max_hp: 99, legendary_actions: 3}
steps:
  - round: {a: {use: vorpal_sword_longsword, target: o}}
    rolls: {a.attack: [20], a.damage: [1, 1]}
    expect: {o: {status: dead}}
  - round: {a: {use: vorpal_sword_longsword, target: v}}
    rolls: {a.attack: [20], a.damage: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    expect: {v: {hp: 82}}
---
title: A weaker Aid outlasts the stronger
rules: srd
creatures:
  c: {level: 9, spells: [aid]}
steps:
  - round: {c: {use: aid, slot: 4}}
  - wait: 4h
  - round: {c: {use: aid, slot: 2}}
  - wait: 5h
    expect: {c: {max_hp: 15}}
---
title: Enlarging ends though the form has changed meanwhile
rules: srd
creatures:
  w: {level: 3, spells: [enlarge_reduce]}
  d: {class: druid, level: 2}
  g: {side: foes, size: huge}
steps:
  - round: {w: {use: enlarge_reduce, target: d}, d: {use: wild_shape, form: wolf}}
  - round: {d: {do: shove, target: g}}
    rolls: {d.check: [1, 2], g.check: [9]}
  - wait: 2h
  - round: {d: {do: shove, target: g}}
---
title: The dominated go back to their side
rules: srd
creatures:
  w: {level: 9, spells: [dominate_person]}
  foe: {side: foes, max_hp: 100, actions: {hit: {kind: melee, to_hit: 5, damage: 10, type: slashing}}}
  g: {side: foes}
  r: {class: rogue, weapons: [shortbow]}
steps:
  - round: {w: {use: dominate_person, target: foe}}
    rolls: {foe.save: [1]}
  - wait: 2m
  - round: {foe: {use: hit, target: g}, r: {use: shortbow, target: g}}
    rolls: {foe.attack: [1], r.attack: [15], r.damage: [1]}
---
title: Feral Instinct spends one rage, and none if declined
rules: cells
creatures:
  a: {class: barbarian, level: 7}
steps:
  - fight: {surprised: [a]}
    choices: {a.feral_instinct: [no]}
  - round: {a: {do: dodge}}
    expect: {refused: true}
  - end_fight: {}
  - fight: {surprised: [a]}
    expect: {a: {has: [exposed]}}
  - round: {a: {do: dodge}}
---
title: Thief's Reflexes allows a second action in the first round only
rules: {preset: cells, economy: enforce}
creatures:
  r: {class: rogue, level: 17, subclass: thief}
steps:
  - fight: {}
  - round: {r: {do: dash, second: {do: dodge}}}
  - round: {r: {do: dash, second: {do: dodge}}}
    expect: {refused: true}
---
title: A spent Action Surge among the extras repeats nothing
rules: cells
creatures:
  f: {class: fighter, level: 2, weapons: [club]}
  g: {side: foes}
steps:
  - round: {f: {use: club, target: g, extras: [action_surge]}}
    rolls: {f.attack: [1, 1]}
  - round: {f: {use: club, target: g, extras: [action_surge]}}
    rolls: {f.attack: [1]}
---
title: Flurry of Blows may follow an attack that was declared earlier in the turn
rules: {preset: srd, economy: enforce}
creatures:
  m: {class: monk, level: 2}
  g: {side: foes}
steps:
  - next: {}
  - declare: {m: {do: unarmed, target: g}}
    rolls: {m.attack: [1]}
  - declare: {m: {use: flurry_of_blows, target: g}}
    rolls: {m.attack: [1, 1]}
---
title: Open Hand Technique is asked by its id
rules: srd
creatures:
  m: {class: monk, level: 3, subclass: open_hand}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {m: {use: flurry_of_blows, target: foe}}
    rolls: {m.attack: [1, 15], m.damage: [1], foe.save: [1]}
    choices: {m.open_hand_technique: [yes]}
    expect: {foe: {has: [prone]}}
---
title: Quivering Palm is asked by its id
rules: srd
creatures:
  m: {class: monk, level: 17, subclass: open_hand}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {m: {do: unarmed, target: foe}}
    rolls: {m.attack: [1, 15], m.damage: [1]}
    choices: {m.quivering_palm: [yes]}
  - round: {m: {use: quivering_palm_end, target: foe}}
    rolls: {foe.save: [1], foe.death_save: [10]}
    expect: {foe: {hp: 0}}
---
title: Metamagic may be named among the riders
rules: srd
creatures:
  s: {class: sorcerer, level: 3, features: [heightened_spell], spells: [hold_person]}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {s: {use: hold_person, target: foe, riders: [heightened_spell]}}
    rolls: {foe.save: [19, 1, 1]}
---
title: "round.simultaneous: a wolf bites though its form breaks earlier in the step"
rules: cells
creatures:
  foe: {side: foes, max_hp: 100, actions: {hit: {kind: melee, to_hit: 5, damage: 10, type: slashing}}}
  d: {class: druid, level: 2}
steps:
  - round: {d: {use: wild_shape, form: wolf}}
  - round: {d: {use: bite, target: foe}, foe: {use: hit, target: d}}
    rolls: {d.attack: [1], foe.attack: [15]}
    expect: {d: {hp: 94}}
---
title: Wild Shape with no form named goes back
rules: srd
creatures:
  d: {class: druid, level: 2}
steps:
  - round: {d: {use: wild_shape, form: wolf}}
  - round: {d: {bonus: {use: wild_shape}}}
    expect: {d: {form: null}}
---
title: One who is polymorphed still casts in that step
rules: cells
creatures:
  c: {level: 7, spells: [polymorph]}
  m: {side: foes, spells: [burning_hands]}
steps:
  - round: {c: {use: polymorph, target: m, form: frog}, m: {use: burning_hands, target: c}}
    rolls: {m.save: [1], c.save: [1], m.damage: [1, 1, 1]}
    expect: {m: {form: frog}, c: {hp: 93}}
