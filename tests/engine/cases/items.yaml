title: A magic weapon adds its bonus to each attack, and hurts a werewolf
rules: srd
creatures:
  bran: {class: fighter, level: 5, abilities: {str: 16}, items: [longsword +2]}
  wolf: {side: foes, max_hp: 50, ac: 18, immune_nonmagical: [slashing]}
steps:
  - round: {bran: {use: longsword_plus_2, target: wolf}}
    rolls: {bran.attack: [10, 9], bran.damage: [4]}
    expect: {wolf: {hp: 41}}
---
title: Armour, a shield and a ring add up, and the ring goes with Mage Armor
rules: srd
creatures:
  bran: {class: fighter, level: 1, abilities: {str: 16}, items: [plate +1, shield +2, ring of protection]}
  vera: {class: wizard, level: 1, spells: [mage_armor], items: [cloak of protection]}
  foe: {side: foes, actions: {club: {kind: melee, to_hit: 10, damage: 1, count: 2}}}
steps:
  - round: {vera: {use: mage_armor, target: vera}, foe: {use: club, target: bran}}
    rolls: {foe.attack: [13, 14]}
    expect: {bran: {hp: 9}}
  - {round: {foe: {use: club, target: vera}}, rolls: {foe.attack: [3, 4]}, expect: {vera: {hp: 5}}}
---
title: Adamantine armour makes a critical hit a plain one
rules: srd
creatures:
  bran: {class: fighter, level: 1, items: [adamantine armor]}
  foe: {side: foes, actions: {club: {kind: melee, to_hit: -5, damage: 1d6}}}
steps:
  - {round: {foe: {use: club, target: bran}}, rolls: {foe.attack: [20], foe.damage: [4]}, expect: {bran: {hp: 6}}}
---
title: A flame tongue burns once it is lit, in a frenzy too
rules: srd
creatures:
  grom: {class: barbarian, subclass: berserker, level: 3, items: [flame tongue (greatsword)]}
  foe: {side: foes, max_hp: 50}
steps:
  - round: {grom: {use: flame_tongue_greatsword, target: foe, bonus: {use: rage}}}
    rolls: {grom.attack: [10], grom.damage: [1, 1]}
    expect: {foe: {hp: 46}}
  - round: {grom: {use: flame_tongue_greatsword, target: foe, bonus: {use: flame_tongue_greatsword_ignite}}}
    rolls: {grom.attack: [10], grom.damage: [1, 1, 1, 1]}
    expect: {foe: {hp: 40}}
  - round: {grom: {bonus: {use: frenzy, target: foe}}}
    rolls: {grom.attack: [10], grom.damage: [1, 1, 1, 1]}
    expect: {foe: {hp: 34}}
---
title: A vicious weapon needs a 20, and a champion's 19 is not one
rules: srd
creatures:
  bran: {class: fighter, subclass: champion, level: 5, items: [vicious weapon (mace)]}
  foe: {side: foes, max_hp: 50}
steps:
  - round: {bran: {use: vicious_weapon_mace, target: foe}}
    rolls: {bran.attack: [19, 20], bran.damage: [1, 1, 1, 1, 1, 1, 1, 1]}
    expect: {foe: {hp: 42}}
---
title: A giant slayer fells giants only
rules: srd
creatures:
  bran: {class: fighter, level: 1, items: [giant slayer (battleaxe)]}
  ogre: {srd: ogre}
  foe: {side: foes, max_hp: 50}
steps:
  - round: {bran: {use: giant_slayer_battleaxe, target: foe}}
    rolls: {bran.attack: [10], bran.damage: [1]}
    expect: {foe: {hp: 48}}
  - round: {bran: {use: giant_slayer_battleaxe, target: ogre}}
    rolls: {bran.attack: [10], bran.damage: [1, 2, 3], ogre.save: [10]}
    expect: {ogre: {hp: 52, has: [prone]}}
---
title: A dagger's venom serves one hit
rules: srd
creatures: {lel: {class: fighter, level: 5, items: [dagger of venom]}, foe: {side: foes, max_hp: 50}}
steps:
  - round: {lel: {use: dagger_of_venom_coat}}
  - round: {lel: {use: dagger_of_venom, target: foe}}
    rolls: {lel.attack: [10, 10], lel.damage: [1, 5, 5, 1], foe.save: [2]}
    expect: {foe: {hp: 36, has: [poisoned]}}
---
title: A mace of disruption destroys an undead that it leaves with 25 HP
rules: srd
creatures: {miron: {class: cleric, level: 1, items: [mace of disruption]}, foe: {side: foes, max_hp: 31, type: undead}}
steps:
  - {round: {miron: {use: mace_of_disruption, target: foe}}, rolls: {miron.attack: [10], miron.damage: [1, 1, 1]}}
  - round: {miron: {use: mace_of_disruption, target: foe}}
    rolls: {miron.attack: [10], miron.damage: [1, 1, 1], foe.save: [2]}
    expect: {foe: {status: dead}}
---
title: Life that a sword steals is its wielder's, and a Nine Lives Stealer slays
rules: srd
creatures:
  bran: {class: fighter, level: 1, items: [sword of life stealing, nine lives stealer]}
  foe: {side: foes, max_hp: 90}
steps:
  - round: {bran: {use: sword_of_life_stealing_longsword, target: foe}}
    rolls: {bran.attack: [20], bran.damage: [1, 1, 2, 2, 2, 2, 2, 2]}
    expect: {foe: {hp: 76}, bran: {temp_hp: 12}}
  - round: {bran: {use: nine_lives_stealer_longsword, target: foe}}
    rolls: {bran.attack: [20], bran.damage: [1, 1], foe.save: [2]}
    expect: {foe: {status: dead}}
---
title: Wounds of a sword of wounding add up, one a turn, until a save
rules: srd
creatures: {bran: {class: fighter, level: 5, items: [sword of wounding]}, foe: {side: foes, max_hp: 50}}
steps:
  - round: {bran: {use: sword_of_wounding_longsword, target: foe}}
    rolls: {bran.attack: [10, 10], bran.damage: [1, 1], foe.damage: [2], foe.save: [2]}
    expect: {foe: {hp: 46}}
  - round: {bran: {use: sword_of_wounding_longsword, target: foe}}
    rolls: {bran.attack: [10, 2], bran.damage: [1], foe.damage: [2, 2], foe.save: [18]}
    expect: {foe: {hp: 41}}
  - {round: {bran: {do: dodge}}, expect: {foe: {hp: 41}}}
---
title: An oathbow favours its sworn enemy, and spoils other weapons
rules: srd
creatures: {ela: {class: fighter, level: 1, weapons: [mace], items: [oathbow]}, foe: {side: foes, max_hp: 50}}
steps:
  - round: {ela: {use: oathbow, target: foe, bonus: {use: oathbow_swear, target: foe}}}
    rolls: {ela.attack: [2, 10], ela.damage: [1, 1, 1, 1]}
    expect: {foe: {hp: 46}}
  - {round: {ela: {use: mace, target: foe}}, rolls: {ela.attack: [2, 10]}, expect: {foe: {hp: 46}}}
---
title: A defender trades its bonus for AC
rules: srd
creatures:
  bran: {class: fighter, level: 1, items: [defender]}
  foe: {side: foes, max_hp: 50, actions: {club: {kind: melee, to_hit: 0, damage: 1}}}
steps:
  - round: {bran: {use: defender_longsword, target: foe, extras: [defender_longsword_guard_2]}, foe: {use: club, target: bran}}
    rolls: {bran.attack: [7], bran.damage: [4], foe.attack: [11]}
    expect: {foe: {hp: 45}, bran: {hp: 10}}
---
title: A javelin of lightning strikes its target and those in between, once
rules: srd
creatures: {bran: {class: fighter, level: 1, items: [javelin of lightning]}, foe: {side: foes, max_hp: 50, count: 2}}
steps:
  - round: {bran: {use: javelin_of_lightning_bolt, target: foe1, bonus: {use: javelin_of_lightning_line, targets: [foe2]}}}
    rolls: {bran.attack: [10], bran.damage: [1, 1, 1, 1, 1, 2, 2, 2, 2], foe2.save: [15]}
    expect: {foe1: {hp: 45}, foe2: {hp: 46}}
  - {round: {bran: {use: javelin_of_lightning_bolt, target: foe1}}, expect: {foe1: {hp: 45}}}
---
title: A wand takes a charge for each level, and has some back at dawn
rules: srd
creatures: {bran: {class: fighter, level: 1, items: [wand of fireballs]}, foe: {side: foes, max_hp: 500}}
steps:
  - round: {bran: {use: wand_of_fireballs, targets: [foe], slot: 8}}
    rolls: {foe.save: [14], bran.damage: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    expect: {foe: {hp: 487}}
  - {round: {bran: {use: wand_of_fireballs, targets: [foe], slot: 4}}, expect: {foe: {hp: 487}}}
  - {rest: {kind: long}, rolls: {bran.recharge: [1]}}
  - {round: {bran: {use: wand_of_fireballs, targets: [foe], slot: 6}}, expect: {foe: {hp: 500}}}
  - round: {bran: {use: wand_of_fireballs, targets: [foe], slot: 5}}
    rolls: {foe.save: [15], bran.chance: [2], bran.damage: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    expect: {foe: {hp: 495}}
---
title: A wand spends no slot, and crumbles on a 1 with its last charge
rules: srd
creatures:
  vera: {class: wizard, level: 1, slots: {1: 1}, spells: [magic_missile], items: [wand of magic missiles]}
  foe: {side: foes, max_hp: 50}
steps:
  - round: {vera: {use: wand_of_magic_missiles, target: foe, slot: 7}}
    rolls: {vera.chance: [1], vera.damage: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
    expect: {foe: {hp: 32}}
  - {round: {vera: {use: magic_missile, target: foe}}, rolls: {vera.damage: [1, 1, 1]}, expect: {foe: {hp: 26}}}
  - rest: {kind: long}
  - {round: {vera: {use: wand_of_magic_missiles, target: foe}}, expect: {foe: {hp: 50}}}
---
title: A ring of evasion buys a Dexterity save with a reaction
rules: srd
creatures:
  bran: {max_hp: 30, items: [ring of evasion]}
  foe: {side: foes, actions: {spit: {kind: other, save: dex, dc: 13, damage: 6, half: true}}}
steps:
  - {round: {foe: {use: spit, target: bran}}, rolls: {bran.save: [2]}, expect: {bran: {hp: 27}}}
---
title: A ring of the ram pushes five feet for each charge
rules: srd
creatures:
  bran: {items: [ring of the ram], place: [0, 0]}
  foe: {side: foes, max_hp: 50, place: [2, 0]}
steps:
  - round: {bran: {use: ring_of_the_ram, target: foe, slot: 2}}
    rolls: {bran.attack: [3], bran.damage: [1, 1, 1, 1]}
    expect: {foe: {hp: 46, place: [4, 0]}}
---
title: A cloak of displacement fails from a wound until its wearer's turn
rules: srd
creatures:
  bran: {max_hp: 30, items: [cloak of displacement]}
  foe: {side: foes, actions: {club: {kind: melee, to_hit: 0, damage: 1, count: 2}}}
steps:
  - {round: {foe: {use: club, target: bran}}, rolls: {foe.attack: [15, 15, 15]}, expect: {bran: {hp: 28}}}
  - {round: {foe: {use: club, target: bran}}, rolls: {foe.attack: [15, 2, 15, 2]}, expect: {bran: {hp: 28}}}
---
title: A potion of heroism needs no concentration, and no rest brings it back
rules: srd
creatures: {bran: {class: fighter, level: 1, weapons: [mace], items: [potion of heroism]}, foe: {side: foes, ac: 15}}
steps:
  - {round: {bran: {use: potion_of_heroism, target: bran}}, expect: {bran: {temp_hp: 10, lacks: [concentrating]}}}
  - round: {bran: {use: mace, target: foe}}
    rolls: {bran.attack: [10], bran.bonus_die: [3], bran.damage: [1]}
    expect: {foe: {hp: 9}}
  - rest: {kind: long}
  - {round: {bran: {use: potion_of_heroism, target: bran}}, expect: {bran: {temp_hp: 0}}}
---
title: A giant's strength adds what its drinker's falls short of
rules: srd
creatures:
  bran: {class: fighter, level: 1, abilities: {str: 14}, weapons: [mace], items: [potion of hill giant strength]}
  foe: {side: foes, ac: 17}
steps:
  - round: {bran: {use: potion_of_giant_strength_hill}}
  - {round: {bran: {use: mace, target: foe}}, rolls: {bran.attack: [10], bran.damage: [1]}, expect: {foe: {hp: 4}}}
---
title: In a Wild Shape a ring does nothing
rules: srd
creatures: {iva: {class: druid, level: 2, items: [ring of resistance (fire)]}}
steps:
  - {damage: {target: iva, amount: 4, type: fire}, expect: {iva: {hp: 11}}}
  - round: {iva: {use: wild_shape, form: wolf}}
  - {damage: {target: iva, amount: 4, type: fire}, expect: {iva: {hp: 7}}}
