title: Savage Attacks and Brutal Critical each add one of the weapon's dice
rules: srd
creatures:
  grom: {class: barbarian, level: 9, race: half_orc, abilities: {str: 18}, weapons: [greataxe]}
  foe: {side: foes, max_hp: 100}
steps:
  - round: {grom: {use: greataxe, target: foe}}
    rolls: {grom.attack: [20, 1], grom.damage: [1, 2, 3, 4]}
    expect: {foe: {hp: 86}}
---
title: Danger Sense gives two dice against a fireball, and a rage does not halve fire
rules: srd
creatures:
  grom: {class: barbarian, level: 2, abilities: {con: 16}}
  mage: {side: foes, class: wizard, level: 5, abilities: {int: 16}, spells: [fireball]}
steps:
  - round: {grom: {bonus: {use: rage}}, mage: {use: fireball, targets: [grom]}}
    rolls: {grom.save: [3, 14], mage.damage: [2, 2, 2, 2, 2, 2, 2, 3]}
    expect: {grom: {hp: 17}}
---
title: A bardic die turns a miss into a hit, once
rules: srd
creatures:
  lir: {class: bard, level: 5, abilities: {cha: 16}}
  bran: {class: fighter, level: 1, abilities: {str: 16}, weapons: [mace]}
  foe: {side: foes, max_hp: 50, ac: 18}
steps:
  - round: {lir: {use: bardic_inspiration, target: bran}, bran: {use: mace, target: foe}}
    rolls: {bran.attack: [6], bran.bonus_die: [7], bran.damage: [4]}
    expect: {foe: {hp: 43}}
  - {round: {bran: {use: mace, target: foe}}, rolls: {bran.attack: [12]}, expect: {foe: {hp: 43}}}
---
title: Cutting Words turn a hit on a friend into a miss
rules: srd
creatures:
  lir: {class: bard, subclass: lore, level: 3, abilities: {cha: 16}}
  bran: {max_hp: 30, ac: 15}
  foe: {side: foes, actions: {club: {kind: melee, to_hit: 4, damage: 5}}}
steps:
  - round: {foe: {use: club, target: bran}}
    rolls: {foe.attack: [13], lir.bonus_die: [3]}
    expect: {bran: {hp: 30}}
---
title: Divine Strike joins one hit, and Disciple of Life a healing word
rules: srd
creatures:
  miron: {class: cleric, subclass: life, level: 8, abilities: {str: 14, wis: 18}, weapons: [mace]}
  bran: {max_hp: 40, hp: 10}
  foe: {side: foes, max_hp: 50}
steps:
  - round: {miron: {use: mace, target: foe}}
    rolls: {miron.attack: [10], miron.damage: [3, 5]}
    expect: {foe: {hp: 40}}
  - round: {miron: {use: cure_wounds, target: bran, slot: 2}}
    rolls: {miron.heal: [3, 4]}
    expect: {bran: {hp: 25}}
---
title: Supreme Healing rolls no dice
rules: srd
creatures:
  miron: {class: cleric, subclass: life, level: 17, abilities: {wis: 20}}
  bran: {max_hp: 40, hp: 10}
steps:
  - {round: {miron: {use: cure_wounds, target: bran}}, expect: {bran: {hp: 26}}}
---
title: A champion's 19 is critical, and Second Wind adds the fighter's level alone
rules: srd
creatures:
  bran: {class: {fighter: 3, rogue: 1}, subclass: champion, abilities: {str: 16}, weapons: [mace], hp: 5}
  foe: {side: foes, max_hp: 50, ac: 30}
steps:
  - round: {bran: {use: mace, target: foe, bonus: {use: second_wind}}}
    rolls: {bran.attack: [19], bran.damage: [2, 3], bran.heal: [6]}
    expect: {foe: {hp: 42}, bran: {hp: 14}}
---
title: A champion of level 18 mends while it is at half or less
rules: srd
creatures:
  bran: {class: fighter, subclass: champion, level: 18, abilities: {con: 16}, hp: 80}
  foe: {side: foes}
steps:
  - {round: {bran: {do: dodge}}, expect: {bran: {max_hp: 166, hp: 88}}}
  - {round: {bran: {do: dodge}}, expect: {bran: {hp: 88}}}
---
title: A monk strikes twice and then twice more for a point of ki
rules: srd
creatures:
  li: {class: monk, level: 5, abilities: {dex: 16}}
  foe: {side: foes, max_hp: 50}
steps:
  - round: {li: {do: unarmed, target: foe, bonus: {use: flurry_of_blows, target: foe}}}
    rolls: {li.attack: [10, 10, 10, 10], li.damage: [1, 2, 3, 6]}
    expect: {foe: {hp: 26}, li: {speed: 40}}
---
title: Only a missile that was wholly deflected can be thrown back
rules: srd
creatures:
  foe: {side: foes, max_hp: 50, actions: {bow: {kind: ranged, to_hit: 5, damage: 9}}}
  li: {class: monk, level: 3, abilities: {dex: 16}}
steps:
  - {round: {li: {use: return_missile, target: foe}}, expect: {foe: {hp: 50}}}
  - round: {foe: {use: bow, target: li}}
    rolls: {foe.attack: [15], li.bonus_die: [1]}
    expect: {li: {hp: 16}}
  - {round: {li: {do: dash}}}
  - round: {foe: {use: bow, target: li}}
    rolls: {foe.attack: [15], li.bonus_die: [3], li.attack: [10], li.damage: [2]}
    choices: {li.return_missile: [yes]}
    expect: {li: {hp: 16}, foe: {hp: 45}}
  - {round: {li: {do: dash}}}
  - {round: {foe: {use: bow, target: li}}, rolls: {foe.attack: [15], li.bonus_die: [9]}, expect: {foe: {hp: 45}}}
---
title: A paladin's aura adds to its own save, and Improved Divine Smite to each hit
rules: srd
creatures:
  aldis: {class: paladin, level: 11, abilities: {str: 16, cha: 16}, weapons: [mace]}
  foe: {side: foes, max_hp: 50, actions: {spit: {kind: other, save: con, dc: 13, damage: 5}}}
steps:
  - round: {aldis: {use: mace, target: foe}, foe: {use: spit, target: aldis}}
    rolls: {aldis.attack: [10, 10], aldis.damage: [1, 2, 3, 4], aldis.save: [10]}
    expect: {foe: {hp: 34}, aldis: {hp: 70}}
---
title: Sacred Weapon adds Charisma to the attack and not to the damage
rules: srd
creatures:
  aldis: {class: paladin, subclass: devotion, level: 3, abilities: {str: 14, cha: 16}, weapons: [mace]}
  foe: {side: foes, max_hp: 50, ac: 17}
steps:
  - round: {aldis: {use: sacred_weapon}}
  - {round: {aldis: {use: mace, target: foe}}, rolls: {aldis.attack: [10], aldis.damage: [4]}, expect: {foe: {hp: 44}}}
---
title: Colossus Slayer waits for a wound, and Hunter's Mark does not
rules: srd
creatures:
  ela:
    {class: ranger, subclass: hunter, level: 5, abilities: {dex: 16}, weapons: [longbow], spells: [hunters_mark],
     features: [colossus_slayer, archery]}
  foe: {side: foes, max_hp: 50, ac: 18}
steps:
  - round: {ela: {use: longbow, target: foe, bonus: {use: hunters_mark, target: foe}}}
    rolls: {ela.attack: [10, 10], ela.damage: [1, 1, 2, 2, 2]}
    expect: {foe: {hp: 36}}
---
title: Sneak Attack needs a finesse weapon, and Evasion leaves nothing of a fireball
rules: srd
creatures:
  lel: {class: rogue, level: 7, abilities: {dex: 16}, weapons: [mace, rapier]}
  mage: {side: foes, class: wizard, level: 5, max_hp: 50, abilities: {int: 16}, spells: [fireball]}
steps:
  - round: {lel: {use: mace, target: mage, advantage: true}}
    rolls: {lel.attack: [10, 10], lel.damage: [2]}
    expect: {mage: {hp: 48}}
  - round: {lel: {use: rapier, target: mage, advantage: true}, mage: {use: fireball, targets: [lel]}}
    rolls: {lel.attack: [10, 10], lel.damage: [1, 1, 1, 1, 1], lel.save: [2], mage.damage: [1, 1, 1, 1, 1, 1, 1, 1]}
    expect: {mage: {hp: 40}, lel: {hp: 34}}
---
title: A dragon's blood gives HP, and Charisma to one roll of its element
rules: srd
creatures:
  zora: {class: sorcerer, subclass: draconic, level: 6, abilities: {cha: 18}, spells: [fire_bolt]}
  foe: {side: foes, max_hp: 50}
steps:
  - round: {zora: {use: fire_bolt, target: foe}}
    rolls: {zora.attack: [10], zora.damage: [3, 4]}
    expect: {foe: {hp: 39}, zora: {max_hp: 32}}
---
title: A quickened fireball goes with a cantrip
rules: {preset: srd, economy: enforce}
creatures:
  zora: {class: sorcerer, level: 5, abilities: {cha: 16}, spells: [fire_bolt, fireball], features: [quickened_spell]}
  foe: {side: foes, max_hp: 50}
steps:
  - round: {zora: {use: fire_bolt, target: foe, bonus: {use: fireball, targets: [foe]}, extras: [quickened_spell]}}
    rolls: {zora.attack: [10], zora.damage: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], foe.save: [2]}
    expect: {foe: {hp: 40}}
---
title: Potent Cantrip halves, and Empowered Evocation adds Intelligence
rules: srd
creatures:
  vera: {class: wizard, subclass: evocation, level: 10, abilities: {int: 18}, spells: [poison_spray, burning_hands]}
  foe: {side: foes, max_hp: 50}
steps:
  - round: {vera: {use: poison_spray, target: foe}}
    rolls: {foe.save: [19], vera.damage: [5, 6]}
    expect: {foe: {hp: 45}}
  - round: {vera: {use: burning_hands, targets: [foe]}}
    rolls: {foe.save: [2], vera.damage: [1, 2, 3]}
    expect: {foe: {hp: 35}}
---
title: A warlock casts at its slots' level, and has them back after a short rest
rules: srd
creatures:
  mor: {class: warlock, level: 5, abilities: {cha: 16}, spells: [burning_hands]}
  foe: {side: foes, max_hp: 50}
steps:
  - &hands
    round: {mor: {use: burning_hands, targets: [foe]}}
    rolls: {foe.save: [2], mor.damage: [1, 1, 1, 1, 1]}
  - *hands
  - {round: {mor: {use: burning_hands, targets: [foe]}}, expect: {foe: {hp: 40}}}
  - rest: {kind: short}
  - {round: {mor: {use: burning_hands, targets: [foe]}}, rolls: {foe.save: [2], mor.damage: [1, 1, 1, 1, 1]}, expect: {foe: {hp: 35}}}
---
title: A dwarf saves twice against poison and halves it; a gnome does against a charm
rules: srd
creatures:
  dain: {class: fighter, level: 1, race: hill_dwarf}
  pip: {class: fighter, level: 1, race: gnome}
  hag: {side: foes, level: 5, spells: [poison_spray, hold_person]}
steps:
  - round: {hag: {use: poison_spray, target: dain}}
    rolls: {dain.save: [2, 3], hag.damage: [4, 5]}
    expect: {dain: {max_hp: 11, hp: 7}}
  - {round: {hag: {use: hold_person, target: pip}}, rolls: {pip.save: [2, 18]}, expect: {pip: {lacks: [paralyzed]}}}
---
title: A halfling is brave, and slips between the legs of a larger foe
rules: srd
board: {walls: [[1, 1], [2, 1], [3, 1]], height: 2, width: 6}
creatures:
  lel: {class: rogue, level: 1, race: halfling, place: [0, 0]}
  ghost: {side: foes, level: 5, spells: [fear], place: [2, 0], reactions: never}
steps:
  - round: {lel: {move: {to: [4, 0]}}, ghost: {use: fear, targets: [lel]}}
    rolls: {lel.save: [2, 18]}
    expect: {lel: {place: [4, 0], lacks: [frightened]}}
---
title: Sleep takes the weakest first, passes over the undead, and ends with a blow
rules: srd
creatures:
  vera: {class: wizard, level: 1, spells: [sleep]}
  big: {side: foes, max_hp: 12}
  small: {side: foes, max_hp: 7}
  bones: {side: foes, max_hp: 2, type: undead}
steps:
  - round: {vera: {use: sleep, targets: [big, small, bones]}}
    rolls: {vera.pool: [4, 4, 4, 3, 3]}
    expect: {small: {has: [unconscious]}, big: {lacks: [unconscious]}, bones: {lacks: [unconscious]}}
  - {damage: {target: small, amount: 1}, expect: {small: {lacks: [unconscious]}}}
---
title: Aid from a third-level slot raises the maximum by ten, and wakes the dying
rules: srd
creatures: {miron: {class: cleric, level: 5, spells: [aid]}, bran: {max_hp: 20}, lel: {max_hp: 20}}
steps:
  - damage: {target: lel, amount: 20}
  - round: {miron: {use: aid, targets: [bran, lel], slot: 3}}
    expect: {bran: {max_hp: 30, hp: 30}, lel: {max_hp: 30, hp: 10, status: up}}
---
title: Haste's action is one attack, and an Action Surge is all of them
rules: srd
creatures:
  vera: {class: wizard, level: 5, spells: [haste]}
  bran: {class: fighter, level: 5, weapons: [mace]}
  foe: {side: foes, max_hp: 50}
steps:
  - round: {vera: {use: haste, target: bran}, bran: {use: mace, target: foe, second: {use: mace, target: foe}}}
    rolls: {bran.attack: [10, 10, 10], bran.damage: [1, 1, 1]}
    expect: {foe: {hp: 47}, bran: {speed: 60}}
  - round: {bran: {use: mace, target: foe, second: {use: mace, target: foe, extras: [action_surge]}}}
    rolls: {bran.attack: [10, 10, 10, 10], bran.damage: [1, 1, 1, 1]}
    expect: {foe: {hp: 43}}
  - rest: {kind: short}
  - round: {vera: {use: haste, target: bran}, bran: {use: mace, target: foe, extras: [action_surge], second: {use: mace, target: foe}}}
    rolls: {bran.attack: [10, 10, 10, 10, 10], bran.damage: [1, 1, 1, 1, 1]}
    expect: {foe: {hp: 38}}
---
title: Slow halves the speed, takes two from AC and leaves one attack
rules: srd
creatures:
  vera: {class: wizard, level: 5, spells: [slow], max_hp: 30}
  bran: {class: fighter, level: 1, weapons: [mace]}
  foe: {side: foes, max_hp: 50, ac: 14, actions: {club: {kind: melee, to_hit: 0, damage: 1, count: 2}}}
steps:
  - round: {vera: {use: slow, targets: [foe]}, bran: {use: mace, target: foe}, foe: {use: club, target: bran}}
    rolls: {foe.save: [2, 2], bran.attack: [10], bran.damage: [3], foe.attack: [15]}
    expect: {foe: {hp: 47, speed: 15}, bran: {hp: 9}}
---
title: Death Ward leaves 1 HP once, and Revivify raises the dead
rules: srd
creatures: {miron: {class: cleric, level: 7, spells: [death_ward, revivify]}, bran: {max_hp: 10}}
steps:
  - round: {miron: {use: death_ward, target: bran}}
  - {damage: {target: bran, amount: 15}, expect: {bran: {hp: 1, status: up}}}
  - {damage: {target: bran, amount: 15}, expect: {bran: {status: dead}}}
  - {round: {miron: {use: revivify, target: bran}}, expect: {bran: {hp: 1, status: up}}}
---
title: The Power Words go by hit points and roll nothing
rules: srd
creatures:
  big: {side: foes, max_hp: 101}
  small: {side: foes, max_hp: 100}
  vera: {class: wizard, level: 17, spells: [power_word_kill, power_word_stun], slots: {9: 2}}
steps:
  - {round: {vera: {use: power_word_kill, target: big}}, expect: {big: {status: up}}}
  - {round: {vera: {use: power_word_kill, target: small}}, expect: {small: {status: dead}}}
  - {round: {vera: {use: power_word_stun, target: big}}, expect: {big: {has: [stunned]}}}
---
title: Sanctuary turns away an attacker who fails, and ends when its bearer attacks
rules: srd
creatures:
  miron: {class: cleric, level: 1, spells: [sanctuary], weapons: [mace]}
  foe: {side: foes, actions: {club: {kind: melee, to_hit: 0, damage: 1}}}
steps:
  - round: {miron: {use: sanctuary, target: miron}, foe: {use: club, target: miron}}
    rolls: {foe.save: [2]}
    expect: {miron: {hp: 8}}
  - round: {miron: {use: mace, target: foe}, foe: {use: club, target: miron}}
    rolls: {miron.attack: [2], foe.attack: [15]}
    expect: {miron: {hp: 7}}
---
title: Invisibility gives one attack advantage, and ends with it
rules: srd
creatures:
  vera: {class: wizard, level: 3, spells: [invisibility]}
  bran: {class: fighter, level: 5, weapons: [mace]}
  foe: {side: foes, max_hp: 50}
steps:
  - round: {vera: {use: invisibility, target: bran}, bran: {use: mace, target: foe}}
    rolls: {bran.attack: [2, 15, 2], bran.damage: [3]}
    expect: {foe: {hp: 47}, bran: {lacks: [invisible]}}
---
title: Heroism's temporary HP come with each turn, and go with the spell
rules: srd
creatures:
  lir: {class: bard, level: 1, abilities: {cha: 16}, spells: [heroism]}
  bran: {max_hp: 20}
steps:
  - {round: {lir: {use: heroism, target: bran}}, expect: {bran: {temp_hp: 3}}}
  - {damage: {target: lir, amount: 1}, rolls: {lir.concentration: [2]}, expect: {bran: {temp_hp: 0}}}
---
title: Dispel Magic ends a low spell at once, and a higher one by a check
rules: srd
creatures:
  mage: {side: foes, class: wizard, level: 9, spells: [greater_invisibility, hold_person]}
  bran: {max_hp: 20}
  vera: {class: wizard, level: 5, abilities: {int: 16}, spells: [dispel_magic], slots: {3: 3}}
steps:
  - round: {mage: {use: hold_person, target: bran}, vera: {use: dispel_magic, target: bran}}
    rolls: {bran.save: [2, 2]}
    expect: {bran: {lacks: [paralyzed]}}
  - round: {mage: {use: greater_invisibility, target: mage}, vera: {use: dispel_magic, target: mage}}
    rolls: {vera.check: [10]}
    expect: {mage: {has: [invisible]}}
  - {round: {vera: {use: dispel_magic, target: mage}}, rolls: {vera.check: [11]}, expect: {mage: {lacks: [invisible]}}}
---
title: Counterspell stops a fireball, and Shield a hit
rules: srd
creatures:
  vera: {class: wizard, level: 5, spells: [counterspell, shield]}
  mage: {side: foes, class: wizard, level: 5, spells: [fireball], weapons: [dagger]}
steps:
  - {round: {mage: {use: fireball, targets: [vera]}}, expect: {vera: {hp: 22}}}
  - {round: {mage: {use: dagger, target: vera}}, rolls: {mage.attack: [11]}, expect: {vera: {hp: 22}}}
---
title: Polymorph makes an ogre a frog until the frog is killed
rules: srd
creatures:
  vera: {class: wizard, level: 7, spells: [polymorph]}
  ogre: {srd: ogre}
steps:
  - round: {vera: {use: polymorph, target: ogre, form: frog}}
    rolls: {ogre.save: [2]}
    expect: {ogre: {form: frog, hp: 1}}
  - {damage: {target: ogre, amount: 5}, expect: {ogre: {form: null, hp: 55}}}
---
title: Banishment keeps a foe from harm until the concentration breaks
rules: srd
creatures:
  miron: {class: cleric, level: 7, spells: [banishment]}
  bran: {class: fighter, level: 1, weapons: [mace]}
  foe: {side: foes, max_hp: 50}
steps:
  - round: {miron: {use: banishment, target: foe}, bran: {use: mace, target: foe}}
    rolls: {foe.save: [2]}
    expect: {foe: {hp: 50, has: [incapacitated]}}
  - {damage: {target: miron, amount: 1}, rolls: {miron.concentration: [2]}, expect: {foe: {lacks: [incapacitated]}}}
---
title: A commanded foe grovels, and loses its turn
rules: srd
creatures:
  miron: {class: cleric, level: 1, spells: [command]}
  foe: {side: foes, actions: {club: {kind: melee, to_hit: 0, damage: 1}}}
steps:
  - round: {miron: {use: command_grovel, target: foe}, foe: {use: club, target: miron}}
    rolls: {foe.save: [2]}
    expect: {foe: {has: [prone]}, miron: {hp: 8}}
---
title: Vicious Mockery spoils one attack, and Guiding Bolt helps one
rules: srd
creatures:
  lir: {class: bard, level: 1, spells: [vicious_mockery]}
  miron: {class: cleric, level: 1, spells: [guiding_bolt]}
  bran: {class: fighter, level: 5, weapons: [mace]}
  foe: {side: foes, max_hp: 50, actions: {club: {kind: melee, to_hit: 0, damage: 1, count: 2}}}
steps:
  - round:
      lir: {use: vicious_mockery, target: foe}
      miron: {use: guiding_bolt, target: foe}
      bran: {use: mace, target: foe}
      foe: {use: club, target: lir}
    rolls:
      {foe.save: [2], lir.damage: [2], miron.attack: [15], miron.damage: [1, 1, 1, 1], bran.attack: [2, 15, 2],
       bran.damage: [3], foe.attack: [15, 2, 15]}
    expect: {foe: {hp: 41}, lir: {hp: 7}}
---
title: Under cells, Aid is lost before any cell
rules: cells
creatures:
  miron: {class: cleric, level: 3, spells: [aid]}
  grom: {class: barbarian, level: 3, race: half_orc}
steps:
  - {round: {miron: {use: aid, targets: [grom]}}, expect: {grom: {cells: 12}}}
  - {damage: {target: grom, amount: 5}, expect: {grom: {cells: 12, hp: 144}}}
---
title: Dark One's Own Luck adds a d10 to a save that it can mend
rules: srd
creatures:
  mor: {class: warlock, subclass: fiend, level: 6}
  foe: {side: foes, actions: {spit: {kind: other, save: con, dc: 13, damage: 5}}}
steps:
  - {round: {foe: {use: spit, target: mor}}, rolls: {mor.save: [2]}, expect: {mor: {hp: 28}}}
  - {round: {foe: {use: spit, target: mor}}, rolls: {mor.save: [8], mor.bonus_die: [5]}, expect: {mor: {hp: 28}}}
---
title: Uncanny Dodge halves one hit a round
rules: srd
creatures:
  lel: {class: rogue, level: 5}
  foe: {side: foes, actions: {club: {kind: melee, to_hit: 5, damage: 7, count: 2}}}
steps:
  - {round: {foe: {use: club, target: lel}}, rolls: {foe.attack: [10, 10]}, expect: {lel: {hp: 18}}}
---
title: An open hand has one effect for a hit, and a monk's bonus blow keeps its Dexterity
rules: srd
creatures:
  li: {class: monk, subclass: open_hand, level: 5, abilities: {dex: 16}}
  foe: {side: foes, max_hp: 50}
steps:
  - round:
      li: {do: unarmed, target: foe, bonus: {use: flurry_of_blows, target: foe, riders: [open_hand_technique, open_hand_push]}}
    rolls: {li.attack: [1, 1, 1, 10], li.damage: [1], foe.save: [2]}
    expect: {foe: {hp: 46, lacks: [prone]}}
  - round: {li: {do: unarmed, target: foe, bonus: {use: unarmed_strike, target: foe}}}
    rolls: {li.attack: [1, 1, 10], li.damage: [1]}
    expect: {foe: {hp: 42}}
---
title: A hasted creature loses its next turn as the spell ends
rules: srd
creatures:
  vera: {class: wizard, level: 5, spells: [haste]}
  bran: {class: fighter, level: 1, weapons: [mace]}
  foe: {side: foes, max_hp: 50}
steps:
  - round: {vera: {use: haste, target: bran}}
  - {damage: {target: vera, amount: 1}, rolls: {vera.concentration: [2]}, expect: {bran: {speed: 0}}}
  - {round: {bran: {use: mace, target: foe}}, expect: {foe: {hp: 50}, bran: {speed: 30}}}
---
title: A mirror image takes a blow, and then there are two
rules: srd
creatures:
  vera: {class: wizard, level: 3, spells: [mirror_image]}
  foe: {side: foes, actions: {club: {kind: melee, to_hit: 0, damage: 1, count: 2}}}
steps:
  - round: {vera: {use: mirror_image}, foe: {use: club, target: vera}}
    rolls: {vera.chance: [6, 7], foe.attack: [10, 10]}
    expect: {vera: {hp: 13}}
---
title: Divine Smite stops at five dice, and has a sixth for a fiend
rules: srd
creatures:
  aldis: {class: {paladin: 2, sorcerer: 9}, weapons: [mace]}
  foe: {side: foes, max_hp: 50, type: fiend}
steps:
  - round: {aldis: {use: mace, target: foe}}
    rolls: {aldis.attack: [10], aldis.damage: [1, 1, 1, 1, 1, 1, 1]}
    choices: {aldis.divine_smite: ["5"]}
    expect: {foe: {hp: 43}}
---
title: A mindless rage shuts out fear
rules: srd
creatures:
  grom: {class: barbarian, subclass: berserker, level: 6}
  hag: {side: foes, actions: {howl: {kind: other, save: wis, dc: 30, effects: [{condition: frightened}]}}}
steps:
  - round: {grom: {bonus: {use: rage}}, hag: {use: howl, target: grom}}
    rolls: {grom.save: [2]}
    expect: {grom: {lacks: [frightened]}}
---
title: Stunning Strike lasts through the monk's next turn
rules: srd
creatures: {li: {class: monk, level: 5, abilities: {wis: 16}}, foe: {side: foes, max_hp: 50}}
steps:
  - round: {li: {do: unarmed, target: foe}}
    rolls: {li.attack: [10, 1, 1], li.damage: [1], foe.save: [13]}
    choices: {li.stunning_strike: [yes]}
    expect: {foe: {has: [stunned]}}
  - {round: {li: {do: dodge}}, expect: {foe: {lacks: [stunned]}}}
---
title: Under cells a potion of speed and a magic axe work in a declared round
rules: cells
creatures:
  bran: {class: fighter, level: 5, items: [battleaxe +1, potion of speed]}
  foe: {side: foes, hit_die: 12}
steps:
  - round: {bran: {use: potion_of_speed, target: bran}}
  - round: {bran: {use: battleaxe_plus_1, target: foe, second: {use: battleaxe_plus_1, target: foe}}}
    rolls: {bran.attack: [10, 10, 10], bran.damage: [1, 1, 1]}
    expect: {foe: {hp: 138}, bran: {speed: 60}}
