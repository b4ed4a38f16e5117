// Made by `npm run types`. Do not edit.
export type paths = Record<string, never>;
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        RuleBook: {
            preset: "cells" | "combined" | "rum" | "srd";
            presets: components["schemas"]["PresetView"][];
            settings: components["schemas"]["SettingView"][];
            clauses: components["schemas"]["ClauseView"][];
            summary: components["schemas"]["TopicView"][];
            numbers: components["schemas"]["NumberView"][];
        };
        PresetView: {
            id: string;
            title: string;
            text: string;
            has_cells: boolean;
        };
        SettingView: {
            key: string;
            kind: "part" | "ruling" | "switch";
            name: string;
            value: string | boolean;
            choices: components["schemas"]["SettingChoice"][];
            clause: string;
            changed: boolean;
            active: boolean;
        };
        SettingChoice: {
            value: string | boolean;
            text: string;
        };
        ClauseView: {
            id: string;
            section: string;
            title: string;
            source: string;
            text: string;
            ruling: string;
            active: boolean;
        };
        TopicView: {
            title: string;
            points: string[];
        };
        NumberView: {
            key: string;
            name: string;
            value: number | string;
            usual: number | string;
            clause: string;
            active: boolean;
        };
        CampaignList: {
            campaigns: components["schemas"]["Summary"][];
            deleted: components["schemas"]["Summary"][];
            presets: components["schemas"]["PresetView"][];
            lan: boolean;
        };
        Summary: {
            id: string;
            name: string;
            changed: number;
            creatures: number;
            fighting: boolean;
            preset: ("cells" | "combined" | "rum" | "srd") | null;
            problem: string | null;
            damaged: boolean;
            opens: boolean;
        };
        Created: {
            id: string;
        };
        NewCampaign: {
            name?: string | null;
            example?: boolean;
            rules?: string | Record<string, unknown> | null;
            creatures?: Record<string, unknown>;
            homebrew?: Record<string, unknown>;
            board?: components["schemas"]["Board"] | null;
        };
        Board: {
            walls?: [
                number,
                number
            ][];
            rough?: [
                number,
                number
            ][];
            width?: number;
            height?: number;
            picture?: string;
        };
        Done: Record<string, unknown>;
        Renaming: {
            name: string;
        };
        BackupList: {
            backups: components["schemas"]["Backup"][];
        };
        Backup: {
            name: string;
            made: number;
            occasion: ("before-rescue" | "before-restore" | "before-upgrade" | "deleted") | null;
            holds: components["schemas"]["Contents"] | null;
            problem: string | null;
            damaged: boolean;
        };
        Contents: {
            played: number;
            clock: number;
            round: number | null;
            creatures: number;
            party: components["schemas"]["Hero"][];
            log: string[];
        };
        Hero: {
            name: string;
            hp: number;
            max_hp: number;
        };
        Rescued: {
            commands_lost: number;
            encounters_lost: number;
            present_lost: boolean;
        };
        Preview: {
            plans: {
                [key: string]: components["schemas"]["Plan"];
            };
            declarations: {
                [key: string]: string;
            };
            reach: [
                number,
                number,
                number
            ][];
        };
        Plan: {
            way: [
                number,
                number
            ][];
            beyond: [
                number,
                number
            ][];
            feet: number;
            provokes: string[];
            area: [
                number,
                number,
                number
            ][];
            caught: components["schemas"]["Caught"][];
            aimed: string[];
            moves_first: boolean;
            lapses: boolean;
            text: string;
        };
        Caught: {
            id: string;
            friend: boolean;
        };
        Intention: {
            declare: {
                [key: string]: components["schemas"]["Declaration"];
            };
            out_of_turn?: boolean;
        };
        Declaration: {
            use?: string | null;
            do?: ("cast" | "dash" | "disengage" | "dodge" | "escape" | "extinguish" | "grapple" | "help" | "hide" | "kit" | "medicine" | "other" | "potion" | "shove" | "simple" | "unarmed") | null;
            kind?: ("medium" | "strong" | "weak") | null;
            target?: string | null;
            targets?: string[];
            distance?: number | null;
            target_lost?: boolean;
            maim?: ("arm" | "bleeding" | "body" | "head" | "leg") | null;
            slot?: number | null;
            amount?: number | null;
            riders?: string[];
            advantage?: boolean;
            disadvantage?: boolean;
            ready?: boolean;
            note?: string;
            extras?: string[];
            cover?: ("half" | "three_quarters") | null;
            at?: [
                number,
                number
            ] | null;
            form?: string | null;
            count?: number | null;
            push?: boolean | null;
            bonus?: components["schemas"]["Act"] | null;
            move?: components["schemas"]["Move"] | null;
            move_first?: boolean;
            second?: components["schemas"]["Act"] | null;
        };
        Act: {
            use?: string | null;
            do?: ("cast" | "dash" | "disengage" | "dodge" | "escape" | "extinguish" | "grapple" | "help" | "hide" | "kit" | "medicine" | "other" | "potion" | "shove" | "simple" | "unarmed") | null;
            kind?: ("medium" | "strong" | "weak") | null;
            target?: string | null;
            targets?: string[];
            distance?: number | null;
            target_lost?: boolean;
            maim?: ("arm" | "bleeding" | "body" | "head" | "leg") | null;
            slot?: number | null;
            amount?: number | null;
            riders?: string[];
            advantage?: boolean;
            disadvantage?: boolean;
            ready?: boolean;
            note?: string;
            extras?: string[];
            cover?: ("half" | "three_quarters") | null;
            at?: [
                number,
                number
            ] | null;
            form?: string | null;
            count?: number | null;
        };
        Move: {
            provokes?: string[];
            stand?: boolean;
            to?: [
                number,
                number
            ] | null;
            toward?: string | null;
            away?: string | null;
        };
        StoredPicture: {
            picture: string;
        };
        BoardView: {
            width: number;
            height: number;
            walls: [
                number,
                number,
                number
            ][];
            rough: [
                number,
                number,
                number
            ][];
            picture: string;
            tokens: components["schemas"]["Token"][];
            zones: components["schemas"]["ZoneView"][];
            plans: {
                [key: string]: components["schemas"]["Plan"];
            };
        };
        Token: {
            id: string;
            name: string;
            side: string;
            place: [
                number,
                number
            ] | null;
            size: number;
            trail: [
                number,
                number
            ][];
            health: "badly_hurt" | "dead" | "down" | "hurt" | "unhurt";
            health_text: string;
            vitals: components["schemas"]["Vitals"] | null;
            marks: string[];
            hidden: boolean;
        };
        Vitals: {
            hp: number;
            max_hp: number;
            temp_hp: number;
            track: components["schemas"]["CellTrack"] | null;
        };
        CellTrack: {
            size: number;
            held: number[];
            death_one: number;
            death_two: number;
            rallied: number | null;
        };
        ZoneView: {
            name: string;
            source: string;
            squares: [
                number,
                number,
                number
            ][];
        };
        Arrangement: {
            place?: {
                [key: string]: [
                    number,
                    number
                ] | null;
            } | null;
            board?: components["schemas"]["ChangeBoard"] | null;
            set_out?: components["schemas"]["SetOut"] | null;
        };
        ChangeBoard: {
            walls?: [
                number,
                number
            ][];
            rough?: [
                number,
                number
            ][];
            clear?: [
                number,
                number
            ][];
            width?: number | null;
            height?: number | null;
            picture?: string | null;
            afresh?: boolean;
        };
        SetOut: {
            distance?: number;
        };
        FoundCreatures: {
            found: components["schemas"]["Found"][];
            problem: string | null;
        };
        Found: {
            source: "bestiary" | "deleted" | "heroes" | "library";
            id: string;
            name: string;
            detail: string;
            shorthand?: Record<string, unknown> | null;
            number?: number | null;
        };
        FoundGear: {
            found: components["schemas"]["Gear"][];
        };
        Gear: {
            book: "features" | "items" | "spells" | "traits" | "weapons";
            id: string;
            name: string;
            detail: string;
        };
        Sheet: {
            name?: string;
            name_ru?: string;
            side?: string;
            level?: number;
            hit_die?: number;
            max_hp?: number;
            cells?: number | null;
            life_cells_only?: boolean;
            ac?: number;
            speed?: number;
            flies?: boolean;
            fly_speed?: number;
            abilities?: components["schemas"]["Abilities"];
            saves?: {
                [key: string]: number;
            };
            skills?: {
                [key: string]: number;
            };
            initiative?: number | null;
            size?: "gargantuan" | "huge" | "large" | "medium" | "small" | "tiny";
            type?: "aberration" | "beast" | "celestial" | "construct" | "dragon" | "elemental" | "fey" | "fiend" | "giant" | "humanoid" | "monstrosity" | "ooze" | "plant" | "undead";
            challenge?: string | null;
            wears?: ("heavy_armor" | "light_armor" | "medium_armor" | "metal_armor" | "shield")[];
            resist?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder")[];
            immune?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder")[];
            vulnerable?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder")[];
            resist_nonmagical?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder")[];
            immune_nonmagical?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder")[];
            overcome_by?: ("adamantine" | "silvered")[];
            condition_immune?: ("blinded" | "bloodied" | "burning" | "charmed" | "common_cold" | "concentrating" | "deafened" | "disarmed" | "dodging" | "exhaustion" | "exposed" | "frightened" | "frozen" | "grappled" | "hiding" | "in_darkness" | "incapacitated" | "invisible" | "on_feet" | "paralyzed" | "petrified" | "poisoned" | "prone" | "rallied" | "restrained" | "sniping" | "soaked" | "stunned" | "unconscious")[];
            magic_resistance?: boolean;
            evasion?: boolean;
            critical_on?: number;
            legendary_actions?: number;
            legendary_resistance?: number;
            dies_at_zero?: boolean;
            race?: string;
            raised_by_dwarves?: boolean;
            warm_clothes?: boolean;
            sheltered?: boolean;
            actions?: {
                [key: string]: components["schemas"]["Action"];
            };
            powers?: {
                [key: string]: components["schemas"]["Feature"];
            };
            slots?: {
                [key: string]: number;
            };
            slots_per?: "long" | "short";
            pact_slots?: {
                [key: string]: number;
            };
            traits?: {
                [key: string]: string;
            };
            bound?: {
                [key: string]: string[];
            };
            holds?: {
                [key: string]: string[];
            };
            house_rules?: {
                [key: string]: components["schemas"]["Feature"];
            };
            build?: components["schemas"]["Build"] | null;
            hidden?: boolean;
            notes?: string;
            dice?: "hand" | "program";
            reactions?: "always" | "ask" | "never";
            place?: [
                number,
                number
            ] | null;
            hp?: number | null;
            temp_hp?: number;
            hit_dice?: number | null;
            exhaustion?: number;
            kit_uses?: number;
            potions?: {
                [key: string]: number;
            } | null;
        };
        Abilities: {
            str?: number;
            dex?: number;
            con?: number;
            int?: number;
            wis?: number;
            cha?: number;
        };
        Action: {
            kind: "melee" | "other" | "ranged" | "spell";
            name?: string;
            name_ru?: string;
            text?: string;
            manual?: boolean;
            cost?: ("action" | "bonus" | "free" | "lair" | "legendary" | "reaction" | "rider") | null;
            legendary_cost?: number;
            trigger?: ("acts" | "advantage" | "attacks" | "casts" | "daily" | "damaged" | "deflects" | "dies" | "drops" | "ends" | "faints" | "fells" | "fight_start" | "healed" | "helped" | "hit" | "hits" | "rests" | "source_dies" | "source_turn_end" | "source_turn_start" | "turn_end" | "turn_start" | "was_attacked" | "was_hit" | "would_be_hit" | "would_be_slain" | "would_be_targeted" | "would_cast" | "would_drop" | "would_fail" | "would_succeed") | null;
            range?: [
                number,
                number
            ] | null;
            reach?: number | null;
            distance?: number | null;
            max_targets?: number | null;
            area?: number | null;
            shape?: ("around" | "cone" | "cube" | "front" | "line" | "sphere" | "wall") | null;
            width?: number | null;
            catches?: ("appearing" | "each_step" | "entering" | "inside" | "turn_end" | "turn_start")[];
            to_hit?: number | null;
            count?: number;
            unerring?: boolean;
            two_handed?: boolean;
            firearm?: boolean;
            magical?: boolean;
            on_hit?: components["schemas"]["OnHit"][];
            multiattack?: {
                [key: string]: string | number;
            };
            save?: ("cha" | "con" | "dex" | "int" | "str" | "wis") | null;
            dc?: number;
            half?: boolean;
            damage?: (string | number) | null;
            type?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | null;
            extra?: components["schemas"]["Extra"][];
            traumatic?: components["schemas"]["Traumatic"] | null;
            drains?: boolean;
            disintegrates?: boolean;
            heal?: (string | number) | null;
            pool?: boolean;
            temp_hp?: (string | number) | null;
            stabilises?: boolean;
            regenerates?: boolean;
            cures?: ("blinded" | "bloodied" | "burning" | "charmed" | "common_cold" | "concentrating" | "deafened" | "disarmed" | "dodging" | "exhaustion" | "exposed" | "frightened" | "frozen" | "grappled" | "hiding" | "in_darkness" | "incapacitated" | "invisible" | "on_feet" | "paralyzed" | "petrified" | "poisoned" | "prone" | "rallied" | "restrained" | "sniping" | "soaked" | "stunned" | "unconscious")[];
            self_only?: boolean;
            halves?: boolean;
            effects?: components["schemas"]["Effect"][];
            concentration?: boolean;
            sustained?: boolean;
            again?: ("action" | "bonus" | "free" | "lair" | "legendary" | "reaction" | "rider") | null;
            again_under?: string;
            way_of?: string | null;
            slot?: number | null;
            slotless?: boolean;
            upcast?: components["schemas"]["Upcast"] | null;
            uses?: number | null;
            per?: "long" | "never" | "short" | "turn";
            recharge?: number | null;
            shares?: string | null;
            spends?: number;
            tags?: ("abjuration" | "acid" | "acrobatics" | "adamantine" | "advantage" | "animal_handling" | "arcana" | "athletics" | "attack" | "badly" | "blinded" | "bloodied" | "bludgeoning" | "bonus_action" | "bought" | "burning" | "cantrip" | "cell_save" | "cha" | "charmed" | "check" | "cold" | "common_cold" | "con" | "concentrating" | "concentration" | "conjuration" | "conjured" | "critical" | "curse" | "damaging" | "deafened" | "death_one" | "death_save" | "death_two" | "deception" | "delayed" | "dex" | "disadvantage" | "disarmed" | "disease" | "divination" | "dodging" | "dominating" | "enchantment" | "enlarging" | "escape" | "evocation" | "exhaustion" | "exposed" | "finesse" | "fire" | "firearm" | "flanked" | "follow_up" | "for_half" | "force" | "frightened" | "frozen" | "grappled" | "harmful" | "heavy" | "hiding" | "history" | "hit" | "hit_dice" | "ignores_cover" | "illusion" | "in_darkness" | "incapacitated" | "initiative" | "insight" | "int" | "intimidation" | "investigation" | "invisible" | "item" | "leaves_one" | "light" | "lightning" | "line" | "loading" | "long_rest" | "magical" | "martial" | "maximised" | "meanwhile" | "medicine" | "melee" | "missile" | "monk" | "natural_20" | "nature" | "necromancy" | "necrotic" | "off_hand" | "on_feet" | "opportunity" | "outright" | "paired" | "paralyzed" | "perception" | "performance" | "persuasion" | "petrified" | "piercing" | "poison" | "poisoned" | "potion" | "proficient" | "prone" | "psychic" | "radiant" | "rallied" | "ran_out" | "ranged" | "reaction" | "readied" | "reducing" | "religion" | "restrained" | "rough" | "run_up" | "save" | "second_action" | "selective" | "shapechange" | "short_rest" | "silvered" | "simple" | "slashing" | "sleep" | "sleight_of_hand" | "sniping" | "soaked" | "spell" | "stealth" | "str" | "stunned" | "survival" | "thrown" | "thunder" | "transmutation" | "turn_undead" | "two_handed" | "unarmed" | "unconscious" | "verbal" | "weapon" | "wis")[];
            ability?: ("cha" | "con" | "dex" | "int" | "str" | "wis") | null;
            spell_level?: number | null;
            when?: components["schemas"]["When"] | null;
            or_when?: components["schemas"]["When"][];
            instead?: string | null;
            replaces?: string[];
            do?: (components["schemas"]["Hurt"] | components["schemas"]["HealNode"] | components["schemas"]["Save"] | components["schemas"]["Contest"] | components["schemas"]["CheckNode"] | components["schemas"]["Apply"] | components["schemas"]["RemoveNode"] | components["schemas"]["Sap"] | components["schemas"]["Injure"] | components["schemas"]["Fate"] | components["schemas"]["Push"] | components["schemas"]["Use"] | components["schemas"]["Restore"] | components["schemas"]["Revive"] | components["schemas"]["Become"] | components["schemas"]["Summon"] | components["schemas"]["If"] | components["schemas"]["Chance"] | components["schemas"]["Pool"] | components["schemas"]["Dispel"] | components["schemas"]["Prevent"] | components["schemas"]["Adjust"] | components["schemas"]["Note"])[];
            otherwise?: (components["schemas"]["Hurt"] | components["schemas"]["HealNode"] | components["schemas"]["Save"] | components["schemas"]["Contest"] | components["schemas"]["CheckNode"] | components["schemas"]["Apply"] | components["schemas"]["RemoveNode"] | components["schemas"]["Sap"] | components["schemas"]["Injure"] | components["schemas"]["Fate"] | components["schemas"]["Push"] | components["schemas"]["Use"] | components["schemas"]["Restore"] | components["schemas"]["Revive"] | components["schemas"]["Become"] | components["schemas"]["Summon"] | components["schemas"]["If"] | components["schemas"]["Chance"] | components["schemas"]["Pool"] | components["schemas"]["Dispel"] | components["schemas"]["Prevent"] | components["schemas"]["Adjust"] | components["schemas"]["Note"])[];
            unaimed?: (components["schemas"]["Hurt"] | components["schemas"]["HealNode"] | components["schemas"]["Save"] | components["schemas"]["Contest"] | components["schemas"]["CheckNode"] | components["schemas"]["Apply"] | components["schemas"]["RemoveNode"] | components["schemas"]["Sap"] | components["schemas"]["Injure"] | components["schemas"]["Fate"] | components["schemas"]["Push"] | components["schemas"]["Use"] | components["schemas"]["Restore"] | components["schemas"]["Revive"] | components["schemas"]["Become"] | components["schemas"]["Summon"] | components["schemas"]["If"] | components["schemas"]["Chance"] | components["schemas"]["Pool"] | components["schemas"]["Dispel"] | components["schemas"]["Prevent"] | components["schemas"]["Adjust"] | components["schemas"]["Note"])[];
            rules?: (components["schemas"]["Sway"] | components["schemas"]["Add"] | components["schemas"]["Defend"] | components["schemas"]["Forbid"] | components["schemas"]["Allow"] | components["schemas"]["Reroll"] | components["schemas"]["Imbue"] | components["schemas"]["See"] | components["schemas"]["On"])[];
        };
        OnHit: {
            save?: ("cha" | "con" | "dex" | "int" | "str" | "wis") | null;
            dc?: number;
            damage?: (string | number) | null;
            type?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | null;
            half?: boolean;
            effects?: components["schemas"]["Effect"][];
            when?: components["schemas"]["When"] | null;
            do?: (components["schemas"]["Hurt"] | components["schemas"]["HealNode"] | components["schemas"]["Save"] | components["schemas"]["Contest"] | components["schemas"]["CheckNode"] | components["schemas"]["Apply"] | components["schemas"]["RemoveNode"] | components["schemas"]["Sap"] | components["schemas"]["Injure"] | components["schemas"]["Fate"] | components["schemas"]["Push"] | components["schemas"]["Use"] | components["schemas"]["Restore"] | components["schemas"]["Revive"] | components["schemas"]["Become"] | components["schemas"]["Summon"] | components["schemas"]["If"] | components["schemas"]["Chance"] | components["schemas"]["Pool"] | components["schemas"]["Dispel"] | components["schemas"]["Prevent"] | components["schemas"]["Adjust"] | components["schemas"]["Note"])[];
            otherwise?: (components["schemas"]["Hurt"] | components["schemas"]["HealNode"] | components["schemas"]["Save"] | components["schemas"]["Contest"] | components["schemas"]["CheckNode"] | components["schemas"]["Apply"] | components["schemas"]["RemoveNode"] | components["schemas"]["Sap"] | components["schemas"]["Injure"] | components["schemas"]["Fate"] | components["schemas"]["Push"] | components["schemas"]["Use"] | components["schemas"]["Restore"] | components["schemas"]["Revive"] | components["schemas"]["Become"] | components["schemas"]["Summon"] | components["schemas"]["If"] | components["schemas"]["Chance"] | components["schemas"]["Pool"] | components["schemas"]["Dispel"] | components["schemas"]["Prevent"] | components["schemas"]["Adjust"] | components["schemas"]["Note"])[];
        };
        Effect: {
            condition?: ("blinded" | "bloodied" | "burning" | "charmed" | "common_cold" | "concentrating" | "deafened" | "disarmed" | "dodging" | "exhaustion" | "exposed" | "frightened" | "frozen" | "grappled" | "hiding" | "in_darkness" | "incapacitated" | "invisible" | "on_feet" | "paralyzed" | "petrified" | "poisoned" | "prone" | "rallied" | "restrained" | "sniping" | "soaked" | "stunned" | "unconscious") | null;
            name?: string;
            name_ru?: string;
            note?: string;
            key?: string;
            rules?: (components["schemas"]["Sway"] | components["schemas"]["Add"] | components["schemas"]["Defend"] | components["schemas"]["Forbid"] | components["schemas"]["Allow"] | components["schemas"]["Reroll"] | components["schemas"]["Imbue"] | components["schemas"]["See"] | components["schemas"]["On"])[];
            parts?: components["schemas"]["Effect"][];
            stacks?: boolean;
            tags?: ("abjuration" | "acid" | "acrobatics" | "adamantine" | "advantage" | "animal_handling" | "arcana" | "athletics" | "attack" | "badly" | "blinded" | "bloodied" | "bludgeoning" | "bonus_action" | "bought" | "burning" | "cantrip" | "cell_save" | "cha" | "charmed" | "check" | "cold" | "common_cold" | "con" | "concentrating" | "concentration" | "conjuration" | "conjured" | "critical" | "curse" | "damaging" | "deafened" | "death_one" | "death_save" | "death_two" | "deception" | "delayed" | "dex" | "disadvantage" | "disarmed" | "disease" | "divination" | "dodging" | "dominating" | "enchantment" | "enlarging" | "escape" | "evocation" | "exhaustion" | "exposed" | "finesse" | "fire" | "firearm" | "flanked" | "follow_up" | "for_half" | "force" | "frightened" | "frozen" | "grappled" | "harmful" | "heavy" | "hiding" | "history" | "hit" | "hit_dice" | "ignores_cover" | "illusion" | "in_darkness" | "incapacitated" | "initiative" | "insight" | "int" | "intimidation" | "investigation" | "invisible" | "item" | "leaves_one" | "light" | "lightning" | "line" | "loading" | "long_rest" | "magical" | "martial" | "maximised" | "meanwhile" | "medicine" | "melee" | "missile" | "monk" | "natural_20" | "nature" | "necromancy" | "necrotic" | "off_hand" | "on_feet" | "opportunity" | "outright" | "paired" | "paralyzed" | "perception" | "performance" | "persuasion" | "petrified" | "piercing" | "poison" | "poisoned" | "potion" | "proficient" | "prone" | "psychic" | "radiant" | "rallied" | "ran_out" | "ranged" | "reaction" | "readied" | "reducing" | "religion" | "restrained" | "rough" | "run_up" | "save" | "second_action" | "selective" | "shapechange" | "short_rest" | "silvered" | "simple" | "slashing" | "sleep" | "sleight_of_hand" | "sniping" | "soaked" | "spell" | "stealth" | "str" | "stunned" | "survival" | "thrown" | "thunder" | "transmutation" | "turn_undead" | "two_handed" | "unarmed" | "unconscious" | "verbal" | "weapon" | "wis")[];
            most_bearers?: number | null;
            rounds?: number | null;
            duration?: number | null;
            longer?: {
                [key: string]: number;
            };
            until?: ("source_turn_end" | "source_turn_start" | "this_turn" | "turn_end" | "turn_start") | null;
            dc?: number | null;
            escape?: ("acrobatics" | "action" | "animal_handling" | "arcana" | "athletics" | "cha" | "con" | "deception" | "dex" | "history" | "insight" | "int" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight_of_hand" | "stealth" | "str" | "survival" | "wis") | null;
            or_escape?: ("acrobatics" | "animal_handling" | "arcana" | "athletics" | "cha" | "con" | "deception" | "dex" | "history" | "insight" | "int" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight_of_hand" | "stealth" | "str" | "survival" | "wis") | null;
            most_damage?: number | null;
            on_self?: boolean;
            save?: ("cha" | "con" | "dex" | "int" | "str" | "wis") | null;
            save_first?: boolean;
            once?: boolean;
            ends_on_damage?: boolean;
            ac?: number;
            speed?: number;
            advantage?: ("attack" | "attacked" | "cha_check" | "cha_save" | "check" | "con_check" | "con_save" | "dex_check" | "dex_save" | "int_check" | "int_save" | "perception" | "save" | "str_check" | "str_save" | "wis_check" | "wis_save")[];
            disadvantage?: ("attack" | "attacked" | "cha_check" | "cha_save" | "check" | "con_check" | "con_save" | "dex_check" | "dex_save" | "int_check" | "int_save" | "perception" | "save" | "str_check" | "str_save" | "wis_check" | "wis_save")[];
            attack_bonus?: (string | number) | null;
            save_bonus?: (string | number) | null;
            check_bonus?: (string | number) | null;
            weapon_damage?: (string | number) | null;
            melee_damage?: (string | number) | null;
            mark_damage?: (string | number) | null;
            turn_damage?: (string | number) | null;
            type?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | null;
            turn_heal?: number;
            resist?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder")[];
            no_reactions?: boolean;
            no_healing?: boolean;
            saps?: boolean;
            stops_unerring?: boolean;
        };
        Sway: {
            node: "sway";
            when?: components["schemas"]["When"] | null;
            aura?: components["schemas"]["Aura"] | null;
            rolls: ("attack" | "attacked" | "check" | "resisted" | "save")[];
            way?: "advantage" | "critical" | "disadvantage" | "fail" | "hit" | "no_advantage" | "pass" | "spared";
            most?: number | null;
            more?: number;
            once?: boolean;
        };
        When: {
            me?: components["schemas"]["Who"] | null;
            other?: components["schemas"]["Who"] | null;
            source?: components["schemas"]["Who"] | null;
            tags?: ("abjuration" | "acid" | "acrobatics" | "adamantine" | "advantage" | "animal_handling" | "arcana" | "athletics" | "attack" | "badly" | "blinded" | "bloodied" | "bludgeoning" | "bonus_action" | "bought" | "burning" | "cantrip" | "cell_save" | "cha" | "charmed" | "check" | "cold" | "common_cold" | "con" | "concentrating" | "concentration" | "conjuration" | "conjured" | "critical" | "curse" | "damaging" | "deafened" | "death_one" | "death_save" | "death_two" | "deception" | "delayed" | "dex" | "disadvantage" | "disarmed" | "disease" | "divination" | "dodging" | "dominating" | "enchantment" | "enlarging" | "escape" | "evocation" | "exhaustion" | "exposed" | "finesse" | "fire" | "firearm" | "flanked" | "follow_up" | "for_half" | "force" | "frightened" | "frozen" | "grappled" | "harmful" | "heavy" | "hiding" | "history" | "hit" | "hit_dice" | "ignores_cover" | "illusion" | "in_darkness" | "incapacitated" | "initiative" | "insight" | "int" | "intimidation" | "investigation" | "invisible" | "item" | "leaves_one" | "light" | "lightning" | "line" | "loading" | "long_rest" | "magical" | "martial" | "maximised" | "meanwhile" | "medicine" | "melee" | "missile" | "monk" | "natural_20" | "nature" | "necromancy" | "necrotic" | "off_hand" | "on_feet" | "opportunity" | "outright" | "paired" | "paralyzed" | "perception" | "performance" | "persuasion" | "petrified" | "piercing" | "poison" | "poisoned" | "potion" | "proficient" | "prone" | "psychic" | "radiant" | "rallied" | "ran_out" | "ranged" | "reaction" | "readied" | "reducing" | "religion" | "restrained" | "rough" | "run_up" | "save" | "second_action" | "selective" | "shapechange" | "short_rest" | "silvered" | "simple" | "slashing" | "sleep" | "sleight_of_hand" | "sniping" | "soaked" | "spell" | "stealth" | "str" | "stunned" | "survival" | "thrown" | "thunder" | "transmutation" | "turn_undead" | "two_handed" | "unarmed" | "unconscious" | "verbal" | "weapon" | "wis")[];
            any_tags?: ("abjuration" | "acid" | "acrobatics" | "adamantine" | "advantage" | "animal_handling" | "arcana" | "athletics" | "attack" | "badly" | "blinded" | "bloodied" | "bludgeoning" | "bonus_action" | "bought" | "burning" | "cantrip" | "cell_save" | "cha" | "charmed" | "check" | "cold" | "common_cold" | "con" | "concentrating" | "concentration" | "conjuration" | "conjured" | "critical" | "curse" | "damaging" | "deafened" | "death_one" | "death_save" | "death_two" | "deception" | "delayed" | "dex" | "disadvantage" | "disarmed" | "disease" | "divination" | "dodging" | "dominating" | "enchantment" | "enlarging" | "escape" | "evocation" | "exhaustion" | "exposed" | "finesse" | "fire" | "firearm" | "flanked" | "follow_up" | "for_half" | "force" | "frightened" | "frozen" | "grappled" | "harmful" | "heavy" | "hiding" | "history" | "hit" | "hit_dice" | "ignores_cover" | "illusion" | "in_darkness" | "incapacitated" | "initiative" | "insight" | "int" | "intimidation" | "investigation" | "invisible" | "item" | "leaves_one" | "light" | "lightning" | "line" | "loading" | "long_rest" | "magical" | "martial" | "maximised" | "meanwhile" | "medicine" | "melee" | "missile" | "monk" | "natural_20" | "nature" | "necromancy" | "necrotic" | "off_hand" | "on_feet" | "opportunity" | "outright" | "paired" | "paralyzed" | "perception" | "performance" | "persuasion" | "petrified" | "piercing" | "poison" | "poisoned" | "potion" | "proficient" | "prone" | "psychic" | "radiant" | "rallied" | "ran_out" | "ranged" | "reaction" | "readied" | "reducing" | "religion" | "restrained" | "rough" | "run_up" | "save" | "second_action" | "selective" | "shapechange" | "short_rest" | "silvered" | "simple" | "slashing" | "sleep" | "sleight_of_hand" | "sniping" | "soaked" | "spell" | "stealth" | "str" | "stunned" | "survival" | "thrown" | "thunder" | "transmutation" | "turn_undead" | "two_handed" | "unarmed" | "unconscious" | "verbal" | "weapon" | "wis")[];
            not_tags?: ("abjuration" | "acid" | "acrobatics" | "adamantine" | "advantage" | "animal_handling" | "arcana" | "athletics" | "attack" | "badly" | "blinded" | "bloodied" | "bludgeoning" | "bonus_action" | "bought" | "burning" | "cantrip" | "cell_save" | "cha" | "charmed" | "check" | "cold" | "common_cold" | "con" | "concentrating" | "concentration" | "conjuration" | "conjured" | "critical" | "curse" | "damaging" | "deafened" | "death_one" | "death_save" | "death_two" | "deception" | "delayed" | "dex" | "disadvantage" | "disarmed" | "disease" | "divination" | "dodging" | "dominating" | "enchantment" | "enlarging" | "escape" | "evocation" | "exhaustion" | "exposed" | "finesse" | "fire" | "firearm" | "flanked" | "follow_up" | "for_half" | "force" | "frightened" | "frozen" | "grappled" | "harmful" | "heavy" | "hiding" | "history" | "hit" | "hit_dice" | "ignores_cover" | "illusion" | "in_darkness" | "incapacitated" | "initiative" | "insight" | "int" | "intimidation" | "investigation" | "invisible" | "item" | "leaves_one" | "light" | "lightning" | "line" | "loading" | "long_rest" | "magical" | "martial" | "maximised" | "meanwhile" | "medicine" | "melee" | "missile" | "monk" | "natural_20" | "nature" | "necromancy" | "necrotic" | "off_hand" | "on_feet" | "opportunity" | "outright" | "paired" | "paralyzed" | "perception" | "performance" | "persuasion" | "petrified" | "piercing" | "poison" | "poisoned" | "potion" | "proficient" | "prone" | "psychic" | "radiant" | "rallied" | "ran_out" | "ranged" | "reaction" | "readied" | "reducing" | "religion" | "restrained" | "rough" | "run_up" | "save" | "second_action" | "selective" | "shapechange" | "short_rest" | "silvered" | "simple" | "slashing" | "sleep" | "sleight_of_hand" | "sniping" | "soaked" | "spell" | "stealth" | "str" | "stunned" | "survival" | "thrown" | "thunder" | "transmutation" | "turn_undead" | "two_handed" | "unarmed" | "unconscious" | "verbal" | "weapon" | "wis")[];
            actions?: string[];
            named?: boolean;
            level_at_most?: number | null;
            damage_at_least?: number | null;
            damage_at_most?: number | null;
        };
        Who: {
            types?: ("aberration" | "beast" | "celestial" | "construct" | "dragon" | "elemental" | "fey" | "fiend" | "giant" | "humanoid" | "monstrosity" | "ooze" | "plant" | "undead")[];
            not_types?: ("aberration" | "beast" | "celestial" | "construct" | "dragon" | "elemental" | "fey" | "fiend" | "giant" | "humanoid" | "monstrosity" | "ooze" | "plant" | "undead")[];
            not_races?: string[];
            largest?: ("gargantuan" | "huge" | "large" | "medium" | "small" | "tiny") | null;
            smallest?: ("gargantuan" | "huge" | "large" | "medium" | "small" | "tiny") | null;
            challenge_at_most?: string | null;
            int_at_least?: number | null;
            int_at_most?: number | null;
            can_be?: ("blinded" | "bloodied" | "burning" | "charmed" | "common_cold" | "concentrating" | "deafened" | "disarmed" | "dodging" | "exhaustion" | "exposed" | "frightened" | "frozen" | "grappled" | "hiding" | "in_darkness" | "incapacitated" | "invisible" | "on_feet" | "paralyzed" | "petrified" | "poisoned" | "prone" | "rallied" | "restrained" | "sniping" | "soaked" | "stunned" | "unconscious")[];
            has?: ("able" | "accompanied" | "ally" | "ambushed" | "at_zero" | "blinded" | "bloodied" | "bright_light" | "burning" | "charmed" | "common_cold" | "concentrating" | "dead" | "deafened" | "dim_light" | "disarmed" | "dodging" | "dying" | "enemy" | "exhaustion" | "exposed" | "eyes_averted" | "fighting" | "flying" | "frightened" | "frozen" | "grappled" | "grappler" | "grappling" | "half_or_less" | "heavy_armor" | "hiding" | "hurt" | "idle" | "in_darkness" | "incapacitated" | "invisible" | "itself" | "legendary" | "light_armor" | "medium_armor" | "metal_armor" | "on_feet" | "paralyzed" | "petrified" | "poisoned" | "prone" | "rallied" | "restrained" | "rocky_ground" | "running_water" | "seeing" | "seen" | "sensing" | "shapechanger" | "shield" | "short_of_slots" | "sniping" | "snow" | "soaked" | "source" | "stable" | "stunned" | "sunlight" | "surprised" | "unconscious" | "underwater" | "up" | "yet_to_act")[];
            has_any?: ("able" | "accompanied" | "ally" | "ambushed" | "at_zero" | "blinded" | "bloodied" | "bright_light" | "burning" | "charmed" | "common_cold" | "concentrating" | "dead" | "deafened" | "dim_light" | "disarmed" | "dodging" | "dying" | "enemy" | "exhaustion" | "exposed" | "eyes_averted" | "fighting" | "flying" | "frightened" | "frozen" | "grappled" | "grappler" | "grappling" | "half_or_less" | "heavy_armor" | "hiding" | "hurt" | "idle" | "in_darkness" | "incapacitated" | "invisible" | "itself" | "legendary" | "light_armor" | "medium_armor" | "metal_armor" | "on_feet" | "paralyzed" | "petrified" | "poisoned" | "prone" | "rallied" | "restrained" | "rocky_ground" | "running_water" | "seeing" | "seen" | "sensing" | "shapechanger" | "shield" | "short_of_slots" | "sniping" | "snow" | "soaked" | "source" | "stable" | "stunned" | "sunlight" | "surprised" | "unconscious" | "underwater" | "up" | "yet_to_act")[];
            lacks?: ("able" | "accompanied" | "ally" | "ambushed" | "at_zero" | "blinded" | "bloodied" | "bright_light" | "burning" | "charmed" | "common_cold" | "concentrating" | "dead" | "deafened" | "dim_light" | "disarmed" | "dodging" | "dying" | "enemy" | "exhaustion" | "exposed" | "eyes_averted" | "fighting" | "flying" | "frightened" | "frozen" | "grappled" | "grappler" | "grappling" | "half_or_less" | "heavy_armor" | "hiding" | "hurt" | "idle" | "in_darkness" | "incapacitated" | "invisible" | "itself" | "legendary" | "light_armor" | "medium_armor" | "metal_armor" | "on_feet" | "paralyzed" | "petrified" | "poisoned" | "prone" | "rallied" | "restrained" | "rocky_ground" | "running_water" | "seeing" | "seen" | "sensing" | "shapechanger" | "shield" | "short_of_slots" | "sniping" | "snow" | "soaked" | "source" | "stable" | "stunned" | "sunlight" | "surprised" | "unconscious" | "underwater" | "up" | "yet_to_act")[];
            out_of?: string;
            hp_at_most?: number | null;
            took_at_least?: number | null;
            within?: number | null;
            beyond?: number | null;
            under?: string[];
            not_under?: string[];
            mine?: string[];
            not_mine?: string[];
        };
        Aura: {
            feet: number;
            whom?: "allies" | "enemies" | "friends" | "others";
            entering?: boolean;
        };
        Add: {
            node: "add";
            when?: components["schemas"]["When"] | null;
            aura?: components["schemas"]["Aura"] | null;
            to: ("ac" | "attack" | "attacked" | "attacks" | "check" | "critical_dice" | "critical_range" | "critical_rolls" | "damage" | "damage_taken" | "duration" | "healing" | "max_hp" | "range" | "resisted" | "save" | "speed" | "targets")[];
            amount?: (string | number) | null;
            more?: (string | number) | null;
            ability?: ("cha" | "con" | "dex" | "int" | "str" | "used" | "wis") | null;
            type?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | null;
            way?: "add" | "at_least" | "at_most" | "base" | "double" | "halve";
            once?: boolean;
        };
        Defend: {
            node: "defend";
            when?: components["schemas"]["When"] | null;
            aura?: components["schemas"]["Aura"] | null;
            way?: "absorbs" | "evades" | "immune" | "resistant" | "unaffected" | "vulnerable";
            types?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder")[];
            conditions?: ("blinded" | "bloodied" | "burning" | "charmed" | "common_cold" | "concentrating" | "deafened" | "disarmed" | "dodging" | "exhaustion" | "exposed" | "frightened" | "frozen" | "grappled" | "hiding" | "in_darkness" | "incapacitated" | "invisible" | "on_feet" | "paralyzed" | "petrified" | "poisoned" | "prone" | "rallied" | "restrained" | "sniping" | "soaked" | "stunned" | "unconscious")[];
        };
        Forbid: {
            node: "forbid";
            when?: components["schemas"]["When"] | null;
            aura?: components["schemas"]["Aura"] | null;
            what: ("acting" | "barring" | "both" | "countering" | "critical_hits" | "death" | "healing" | "invisibility" | "last_reaction" | "poor_healing" | "provoking" | "reactions" | "resting" | "rough_ground" | "slowing" | "standing" | "surprise" | "temp_hp")[];
        };
        Allow: {
            node: "allow";
            when?: components["schemas"]["When"] | null;
            aura?: components["schemas"]["Aura"] | null;
            basic?: ("cast" | "dash" | "disengage" | "dodge" | "escape" | "extinguish" | "grapple" | "help" | "hide" | "kit" | "medicine" | "other" | "potion" | "shove" | "simple" | "unarmed")[];
            second?: boolean;
            price?: components["schemas"]["Price"] | null;
        };
        Price: {
            cost?: "action" | "bonus" | "free" | "lair" | "legendary" | "reaction" | "rider";
            uses?: number;
            by_level?: boolean;
            of?: string;
            slot?: number | null;
            slotless?: boolean;
        };
        Reroll: {
            node: "reroll";
            when?: components["schemas"]["When"] | null;
            aura?: components["schemas"]["Aura"] | null;
            rolls: ("attack" | "check" | "damage" | "save")[];
            up_to?: number;
            least?: number;
            most?: number | null;
            price?: components["schemas"]["Price"] | null;
        };
        Imbue: {
            node: "imbue";
            when?: components["schemas"]["When"] | null;
            aura?: components["schemas"]["Aura"] | null;
            tags: ("abjuration" | "acid" | "acrobatics" | "adamantine" | "advantage" | "animal_handling" | "arcana" | "athletics" | "attack" | "badly" | "blinded" | "bloodied" | "bludgeoning" | "bonus_action" | "bought" | "burning" | "cantrip" | "cell_save" | "cha" | "charmed" | "check" | "cold" | "common_cold" | "con" | "concentrating" | "concentration" | "conjuration" | "conjured" | "critical" | "curse" | "damaging" | "deafened" | "death_one" | "death_save" | "death_two" | "deception" | "delayed" | "dex" | "disadvantage" | "disarmed" | "disease" | "divination" | "dodging" | "dominating" | "enchantment" | "enlarging" | "escape" | "evocation" | "exhaustion" | "exposed" | "finesse" | "fire" | "firearm" | "flanked" | "follow_up" | "for_half" | "force" | "frightened" | "frozen" | "grappled" | "harmful" | "heavy" | "hiding" | "history" | "hit" | "hit_dice" | "ignores_cover" | "illusion" | "in_darkness" | "incapacitated" | "initiative" | "insight" | "int" | "intimidation" | "investigation" | "invisible" | "item" | "leaves_one" | "light" | "lightning" | "line" | "loading" | "long_rest" | "magical" | "martial" | "maximised" | "meanwhile" | "medicine" | "melee" | "missile" | "monk" | "natural_20" | "nature" | "necromancy" | "necrotic" | "off_hand" | "on_feet" | "opportunity" | "outright" | "paired" | "paralyzed" | "perception" | "performance" | "persuasion" | "petrified" | "piercing" | "poison" | "poisoned" | "potion" | "proficient" | "prone" | "psychic" | "radiant" | "rallied" | "ran_out" | "ranged" | "reaction" | "readied" | "reducing" | "religion" | "restrained" | "rough" | "run_up" | "save" | "second_action" | "selective" | "shapechange" | "short_rest" | "silvered" | "simple" | "slashing" | "sleep" | "sleight_of_hand" | "sniping" | "soaked" | "spell" | "stealth" | "str" | "stunned" | "survival" | "thrown" | "thunder" | "transmutation" | "turn_undead" | "two_handed" | "unarmed" | "unconscious" | "verbal" | "weapon" | "wis")[];
        };
        See: {
            node: "see";
            when?: components["schemas"]["When"] | null;
            aura?: components["schemas"]["Aura"] | null;
            feet: number;
            blind?: boolean;
            dark?: boolean;
            truly?: boolean;
        };
        On: {
            node: "on";
            when?: components["schemas"]["When"] | null;
            aura?: components["schemas"]["Aura"] | null;
            moment: "acts" | "attacks" | "casts" | "daily" | "damaged" | "deflects" | "dies" | "drops" | "ends" | "faints" | "fells" | "fight_start" | "healed" | "helped" | "hits" | "rests" | "source_dies" | "source_turn_end" | "source_turn_start" | "turn_end" | "turn_start" | "was_attacked" | "was_hit" | "would_be_hit" | "would_be_slain" | "would_be_targeted" | "would_cast" | "would_drop" | "would_fail" | "would_succeed";
            do: (components["schemas"]["Hurt"] | components["schemas"]["HealNode"] | components["schemas"]["Save"] | components["schemas"]["Contest"] | components["schemas"]["CheckNode"] | components["schemas"]["Apply"] | components["schemas"]["RemoveNode"] | components["schemas"]["Sap"] | components["schemas"]["Injure"] | components["schemas"]["Fate"] | components["schemas"]["Push"] | components["schemas"]["Use"] | components["schemas"]["Restore"] | components["schemas"]["Revive"] | components["schemas"]["Become"] | components["schemas"]["Summon"] | components["schemas"]["If"] | components["schemas"]["Chance"] | components["schemas"]["Pool"] | components["schemas"]["Dispel"] | components["schemas"]["Prevent"] | components["schemas"]["Adjust"] | components["schemas"]["Note"])[];
            price?: components["schemas"]["Price"] | null;
            unasked?: "no" | "yes";
        };
        Hurt: {
            node: "hurt";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            dice?: (string | number) | null;
            type?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | null;
            more?: (string | number) | null;
            most_more?: number | null;
            share?: ("all" | "half") | null;
        };
        HealNode: {
            node: "heal";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            dice?: (string | number) | null;
            more?: (string | number) | null;
            share?: ("all" | "half") | null;
            share_of?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | null;
            way?: "heal" | "pool" | "regain" | "shared" | "temporary";
        };
        Save: {
            node: "save";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            ability: "cha" | "con" | "dex" | "int" | "str" | "wis";
            or_ability?: ("cha" | "con" | "dex" | "int" | "str" | "wis") | null;
            dc?: number | null;
            dc_plus_damage?: boolean;
            half?: boolean;
            fail?: (components["schemas"]["Hurt"] | components["schemas"]["HealNode"] | components["schemas"]["Save"] | components["schemas"]["Contest"] | components["schemas"]["CheckNode"] | components["schemas"]["Apply"] | components["schemas"]["RemoveNode"] | components["schemas"]["Sap"] | components["schemas"]["Injure"] | components["schemas"]["Fate"] | components["schemas"]["Push"] | components["schemas"]["Use"] | components["schemas"]["Restore"] | components["schemas"]["Revive"] | components["schemas"]["Become"] | components["schemas"]["Summon"] | components["schemas"]["If"] | components["schemas"]["Chance"] | components["schemas"]["Pool"] | components["schemas"]["Dispel"] | components["schemas"]["Prevent"] | components["schemas"]["Adjust"] | components["schemas"]["Note"])[];
            success?: (components["schemas"]["Hurt"] | components["schemas"]["HealNode"] | components["schemas"]["Save"] | components["schemas"]["Contest"] | components["schemas"]["CheckNode"] | components["schemas"]["Apply"] | components["schemas"]["RemoveNode"] | components["schemas"]["Sap"] | components["schemas"]["Injure"] | components["schemas"]["Fate"] | components["schemas"]["Push"] | components["schemas"]["Use"] | components["schemas"]["Restore"] | components["schemas"]["Revive"] | components["schemas"]["Become"] | components["schemas"]["Summon"] | components["schemas"]["If"] | components["schemas"]["Chance"] | components["schemas"]["Pool"] | components["schemas"]["Dispel"] | components["schemas"]["Prevent"] | components["schemas"]["Adjust"] | components["schemas"]["Note"])[];
        };
        Contest: {
            node: "contest";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            skill: "acrobatics" | "animal_handling" | "arcana" | "athletics" | "cha" | "con" | "deception" | "dex" | "history" | "insight" | "int" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight_of_hand" | "stealth" | "str" | "survival" | "wis";
            against: ("acrobatics" | "animal_handling" | "arcana" | "athletics" | "cha" | "con" | "deception" | "dex" | "history" | "insight" | "int" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight_of_hand" | "stealth" | "str" | "survival" | "wis")[];
            then?: (components["schemas"]["Hurt"] | components["schemas"]["HealNode"] | components["schemas"]["Save"] | components["schemas"]["Contest"] | components["schemas"]["CheckNode"] | components["schemas"]["Apply"] | components["schemas"]["RemoveNode"] | components["schemas"]["Sap"] | components["schemas"]["Injure"] | components["schemas"]["Fate"] | components["schemas"]["Push"] | components["schemas"]["Use"] | components["schemas"]["Restore"] | components["schemas"]["Revive"] | components["schemas"]["Become"] | components["schemas"]["Summon"] | components["schemas"]["If"] | components["schemas"]["Chance"] | components["schemas"]["Pool"] | components["schemas"]["Dispel"] | components["schemas"]["Prevent"] | components["schemas"]["Adjust"] | components["schemas"]["Note"])[];
            bonus?: number | null;
        };
        CheckNode: {
            node: "check";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            skill: "acrobatics" | "animal_handling" | "arcana" | "athletics" | "cha" | "con" | "deception" | "dex" | "history" | "insight" | "int" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight_of_hand" | "stealth" | "str" | "survival" | "wis";
        };
        Apply: {
            node: "apply";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            effect: components["schemas"]["Effect"];
        };
        RemoveNode: {
            node: "end";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            named?: string[];
            tags?: ("abjuration" | "acid" | "acrobatics" | "adamantine" | "advantage" | "animal_handling" | "arcana" | "athletics" | "attack" | "badly" | "blinded" | "bloodied" | "bludgeoning" | "bonus_action" | "bought" | "burning" | "cantrip" | "cell_save" | "cha" | "charmed" | "check" | "cold" | "common_cold" | "con" | "concentrating" | "concentration" | "conjuration" | "conjured" | "critical" | "curse" | "damaging" | "deafened" | "death_one" | "death_save" | "death_two" | "deception" | "delayed" | "dex" | "disadvantage" | "disarmed" | "disease" | "divination" | "dodging" | "dominating" | "enchantment" | "enlarging" | "escape" | "evocation" | "exhaustion" | "exposed" | "finesse" | "fire" | "firearm" | "flanked" | "follow_up" | "for_half" | "force" | "frightened" | "frozen" | "grappled" | "harmful" | "heavy" | "hiding" | "history" | "hit" | "hit_dice" | "ignores_cover" | "illusion" | "in_darkness" | "incapacitated" | "initiative" | "insight" | "int" | "intimidation" | "investigation" | "invisible" | "item" | "leaves_one" | "light" | "lightning" | "line" | "loading" | "long_rest" | "magical" | "martial" | "maximised" | "meanwhile" | "medicine" | "melee" | "missile" | "monk" | "natural_20" | "nature" | "necromancy" | "necrotic" | "off_hand" | "on_feet" | "opportunity" | "outright" | "paired" | "paralyzed" | "perception" | "performance" | "persuasion" | "petrified" | "piercing" | "poison" | "poisoned" | "potion" | "proficient" | "prone" | "psychic" | "radiant" | "rallied" | "ran_out" | "ranged" | "reaction" | "readied" | "reducing" | "religion" | "restrained" | "rough" | "run_up" | "save" | "second_action" | "selective" | "shapechange" | "short_rest" | "silvered" | "simple" | "slashing" | "sleep" | "sleight_of_hand" | "sniping" | "soaked" | "spell" | "stealth" | "str" | "stunned" | "survival" | "thrown" | "thunder" | "transmutation" | "turn_undead" | "two_handed" | "unarmed" | "unconscious" | "verbal" | "weapon" | "wis")[];
            only_mine?: boolean;
        };
        Sap: {
            node: "sap";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            effect: components["schemas"]["Effect"];
            dice?: (string | number) | null;
            share_of?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | null;
        };
        Injure: {
            node: "injure";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            injury: "arm" | "bleeding" | "body" | "burns" | "head" | "leg";
            cells?: number;
            dc?: number | null;
        };
        Fate: {
            node: "fate";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            becomes: "at_zero" | "dead" | "dust" | "regenerated" | "stable";
        };
        Push: {
            node: "push";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            way?: "away" | "moves" | "teleports" | "toward";
            feet?: number;
        };
        Use: {
            node: "use";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            action: string;
        };
        Restore: {
            node: "restore";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            of?: string;
            uses?: number;
            dice?: (string | number) | null;
            more?: number;
            cost?: ("action" | "bonus" | "reaction") | null;
            slot?: number | null;
            slot_levels?: number;
        };
        Revive: {
            node: "revive";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            hp?: number | null;
            dead_for?: number | null;
            restores_body?: boolean;
            makes_body?: boolean;
        };
        Become: {
            node: "become";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            forms: components["schemas"]["Forms"];
            effect: components["schemas"]["Effect"];
            keeps_mind?: boolean;
            casts?: boolean;
            keeps_hp?: boolean;
            only_looks?: boolean;
        };
        Forms: {
            monsters?: string[];
            types?: ("aberration" | "beast" | "celestial" | "construct" | "dragon" | "elemental" | "fey" | "fiend" | "giant" | "humanoid" | "monstrosity" | "ooze" | "plant" | "undead")[];
            challenge?: string | null;
            more_challenge?: number;
            up_to_target?: boolean;
            not_moving?: ("fly" | "swim")[];
        };
        Summon: {
            node: "summon";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            forms: components["schemas"]["Forms"];
            effect: components["schemas"]["Effect"];
            count?: (string | number) | null;
            counts?: {
                [key: string]: number;
            };
            more?: number;
            multiplies?: boolean;
        };
        If: {
            node: "if";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            then?: (components["schemas"]["Hurt"] | components["schemas"]["HealNode"] | components["schemas"]["Save"] | components["schemas"]["Contest"] | components["schemas"]["CheckNode"] | components["schemas"]["Apply"] | components["schemas"]["RemoveNode"] | components["schemas"]["Sap"] | components["schemas"]["Injure"] | components["schemas"]["Fate"] | components["schemas"]["Push"] | components["schemas"]["Use"] | components["schemas"]["Restore"] | components["schemas"]["Revive"] | components["schemas"]["Become"] | components["schemas"]["Summon"] | components["schemas"]["If"] | components["schemas"]["Chance"] | components["schemas"]["Pool"] | components["schemas"]["Dispel"] | components["schemas"]["Prevent"] | components["schemas"]["Adjust"] | components["schemas"]["Note"])[];
            otherwise?: (components["schemas"]["Hurt"] | components["schemas"]["HealNode"] | components["schemas"]["Save"] | components["schemas"]["Contest"] | components["schemas"]["CheckNode"] | components["schemas"]["Apply"] | components["schemas"]["RemoveNode"] | components["schemas"]["Sap"] | components["schemas"]["Injure"] | components["schemas"]["Fate"] | components["schemas"]["Push"] | components["schemas"]["Use"] | components["schemas"]["Restore"] | components["schemas"]["Revive"] | components["schemas"]["Become"] | components["schemas"]["Summon"] | components["schemas"]["If"] | components["schemas"]["Chance"] | components["schemas"]["Pool"] | components["schemas"]["Dispel"] | components["schemas"]["Prevent"] | components["schemas"]["Adjust"] | components["schemas"]["Note"])[];
        };
        Chance: {
            node: "chance";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            dice: string | number;
            at_least: number;
            same?: boolean;
            then?: (components["schemas"]["Hurt"] | components["schemas"]["HealNode"] | components["schemas"]["Save"] | components["schemas"]["Contest"] | components["schemas"]["CheckNode"] | components["schemas"]["Apply"] | components["schemas"]["RemoveNode"] | components["schemas"]["Sap"] | components["schemas"]["Injure"] | components["schemas"]["Fate"] | components["schemas"]["Push"] | components["schemas"]["Use"] | components["schemas"]["Restore"] | components["schemas"]["Revive"] | components["schemas"]["Become"] | components["schemas"]["Summon"] | components["schemas"]["If"] | components["schemas"]["Chance"] | components["schemas"]["Pool"] | components["schemas"]["Dispel"] | components["schemas"]["Prevent"] | components["schemas"]["Adjust"] | components["schemas"]["Note"])[];
            otherwise?: (components["schemas"]["Hurt"] | components["schemas"]["HealNode"] | components["schemas"]["Save"] | components["schemas"]["Contest"] | components["schemas"]["CheckNode"] | components["schemas"]["Apply"] | components["schemas"]["RemoveNode"] | components["schemas"]["Sap"] | components["schemas"]["Injure"] | components["schemas"]["Fate"] | components["schemas"]["Push"] | components["schemas"]["Use"] | components["schemas"]["Restore"] | components["schemas"]["Revive"] | components["schemas"]["Become"] | components["schemas"]["Summon"] | components["schemas"]["If"] | components["schemas"]["Chance"] | components["schemas"]["Pool"] | components["schemas"]["Dispel"] | components["schemas"]["Prevent"] | components["schemas"]["Adjust"] | components["schemas"]["Note"])[];
        };
        Pool: {
            node: "pool";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            dice: string | number;
            more?: (string | number) | null;
            then?: (components["schemas"]["Hurt"] | components["schemas"]["HealNode"] | components["schemas"]["Save"] | components["schemas"]["Contest"] | components["schemas"]["CheckNode"] | components["schemas"]["Apply"] | components["schemas"]["RemoveNode"] | components["schemas"]["Sap"] | components["schemas"]["Injure"] | components["schemas"]["Fate"] | components["schemas"]["Push"] | components["schemas"]["Use"] | components["schemas"]["Restore"] | components["schemas"]["Revive"] | components["schemas"]["Become"] | components["schemas"]["Summon"] | components["schemas"]["If"] | components["schemas"]["Chance"] | components["schemas"]["Pool"] | components["schemas"]["Dispel"] | components["schemas"]["Prevent"] | components["schemas"]["Adjust"] | components["schemas"]["Note"])[];
        };
        Dispel: {
            node: "dispel";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            ability: "cha" | "con" | "dex" | "int" | "str" | "wis";
            bonus?: number | null;
        };
        Prevent: {
            node: "prevent";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
        };
        Adjust: {
            node: "adjust";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            add?: (string | number) | null;
            reroll?: boolean;
            sway?: ("advantage" | "disadvantage") | null;
            ac?: number;
            halve?: boolean;
            reduce?: (string | number) | null;
            delay?: boolean;
            decoy?: number | null;
        };
        Note: {
            node: "note";
            when?: components["schemas"]["When"] | null;
            to?: "affected" | "me" | "near" | "source" | "target";
            within?: number;
            text: string;
            text_ru?: string;
        };
        Extra: {
            damage: string | number;
            type?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | null;
        };
        Traumatic: {
            injury: "arm" | "bleeding" | "body" | "burns" | "head" | "leg";
            cells?: number;
            dc?: number | null;
        };
        Upcast: {
            damage?: (string | number) | null;
            heal?: (string | number) | null;
            temp_hp?: (string | number) | null;
            turn_damage?: (string | number) | null;
            count?: number;
            targets?: number;
            every?: number;
            unheld_from?: number | null;
            most?: number | null;
        };
        Feature: {
            name?: string;
            name_ru?: string;
            text?: string;
            rules?: (components["schemas"]["Sway"] | components["schemas"]["Add"] | components["schemas"]["Defend"] | components["schemas"]["Forbid"] | components["schemas"]["Allow"] | components["schemas"]["Reroll"] | components["schemas"]["Imbue"] | components["schemas"]["See"] | components["schemas"]["On"])[];
            uses?: number | null;
            per?: "long" | "never" | "short" | "turn";
            tags?: ("abjuration" | "acid" | "acrobatics" | "adamantine" | "advantage" | "animal_handling" | "arcana" | "athletics" | "attack" | "badly" | "blinded" | "bloodied" | "bludgeoning" | "bonus_action" | "bought" | "burning" | "cantrip" | "cell_save" | "cha" | "charmed" | "check" | "cold" | "common_cold" | "con" | "concentrating" | "concentration" | "conjuration" | "conjured" | "critical" | "curse" | "damaging" | "deafened" | "death_one" | "death_save" | "death_two" | "deception" | "delayed" | "dex" | "disadvantage" | "disarmed" | "disease" | "divination" | "dodging" | "dominating" | "enchantment" | "enlarging" | "escape" | "evocation" | "exhaustion" | "exposed" | "finesse" | "fire" | "firearm" | "flanked" | "follow_up" | "for_half" | "force" | "frightened" | "frozen" | "grappled" | "harmful" | "heavy" | "hiding" | "history" | "hit" | "hit_dice" | "ignores_cover" | "illusion" | "in_darkness" | "incapacitated" | "initiative" | "insight" | "int" | "intimidation" | "investigation" | "invisible" | "item" | "leaves_one" | "light" | "lightning" | "line" | "loading" | "long_rest" | "magical" | "martial" | "maximised" | "meanwhile" | "medicine" | "melee" | "missile" | "monk" | "natural_20" | "nature" | "necromancy" | "necrotic" | "off_hand" | "on_feet" | "opportunity" | "outright" | "paired" | "paralyzed" | "perception" | "performance" | "persuasion" | "petrified" | "piercing" | "poison" | "poisoned" | "potion" | "proficient" | "prone" | "psychic" | "radiant" | "rallied" | "ran_out" | "ranged" | "reaction" | "readied" | "reducing" | "religion" | "restrained" | "rough" | "run_up" | "save" | "second_action" | "selective" | "shapechange" | "short_rest" | "silvered" | "simple" | "slashing" | "sleep" | "sleight_of_hand" | "sniping" | "soaked" | "spell" | "stealth" | "str" | "stunned" | "survival" | "thrown" | "thunder" | "transmutation" | "turn_undead" | "two_handed" | "unarmed" | "unconscious" | "verbal" | "weapon" | "wis")[];
            flavour?: boolean;
            manual?: boolean;
        };
        Build: {
            class: {
                [key: string]: number;
            };
            subclass?: string[];
            race?: string;
            abilities?: components["schemas"]["Abilities"];
            armor?: string | null;
            shield?: boolean;
            weapons?: string[];
            items?: string[];
            spells?: string[];
            spell_ability?: ("cha" | "con" | "dex" | "int" | "str" | "wis") | null;
            features?: string[];
            proficiencies?: ("acrobatics" | "animal_handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight_of_hand" | "stealth" | "survival")[];
            expertise?: ("acrobatics" | "animal_handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight_of_hand" | "stealth" | "survival")[];
            overrides?: string[];
        };
        Equipping: {
            creature: Record<string, unknown>;
            book: "features" | "items" | "spells" | "traits" | "weapons";
            id: string;
            spell_ability?: ("cha" | "con" | "dex" | "int" | "str" | "wis") | null;
        };
        StatBlock: {
            name: string;
            kind: string;
            vitals: components["schemas"]["Passage"][];
            abilities: components["schemas"]["AbilityLine"][];
            facts: components["schemas"]["Passage"][];
            traits: components["schemas"]["Trait"][];
            groups: components["schemas"]["ActionGroup"][];
            sheet: components["schemas"]["Sheet"];
            cells: number;
            book_cells: number | null;
        };
        Passage: {
            heading: string;
            text: string;
        };
        AbilityLine: {
            ability: "cha" | "con" | "dex" | "int" | "str" | "wis";
            score: number;
            modifier: number;
            save: number;
        };
        Trait: {
            heading: string;
            text: string;
            id?: string;
            limits?: string;
            account?: string;
            played?: ("flavour" | "gm" | "partly" | "runs") | null;
        };
        ActionGroup: {
            title: string;
            actions: components["schemas"]["ActionLine"][];
        };
        ActionLine: {
            id: string;
            name: string;
            limits: string;
            summary: string;
            text: string;
            manual: boolean;
            account: string;
            snag?: string;
        };
        OneCreature: {
            creature: Record<string, unknown>;
        };
        BuildBook: {
            classes: components["schemas"]["Calling"][];
            races: components["schemas"]["Calling"][];
            armor: components["schemas"]["Pickable"][];
            weapons: components["schemas"]["Pickable"][];
            items: components["schemas"]["Pickable"][];
            spells: components["schemas"]["Pickable"][];
            features: components["schemas"]["Pickable"][];
            skills: components["schemas"]["Pickable"][];
        };
        Calling: {
            id: string;
            name: string;
            choices: components["schemas"]["FeatureChoice"][];
            subclass?: components["schemas"]["Pickable"] | null;
        };
        FeatureChoice: {
            title: string;
            level: number;
            subclass: string | null;
            options: components["schemas"]["Pickable"][];
        };
        Pickable: {
            id: string;
            name: string;
            words: string;
            detail?: string;
        };
        Rebuilding: {
            creature: Record<string, unknown>;
            build: Record<string, unknown>;
            reset?: string[];
        };
        Promotion: {
            title: string;
            class_id: string;
            classes: components["schemas"]["Pickable"][];
            choices: components["schemas"]["NewChoice"][];
            changes: components["schemas"]["Change"][];
            kept: components["schemas"]["Change"][];
            sheet: components["schemas"]["Sheet"];
        };
        NewChoice: {
            about: string;
            title: string;
            number: number;
            options: components["schemas"]["Pickable"][];
        };
        Change: {
            name: string;
            before: string | null;
            after: string | null;
        };
        Levelling: {
            target: string;
            class?: string | null;
            chosen?: {
                [key: string]: string[];
            };
        };
        Compared: {
            names: {
                [key: string]: string;
            };
            reports: components["schemas"]["Report"][];
            problem?: string | null;
        };
        Report: {
            rules: string;
            seed: number;
            fights: number;
            wins: {
                [key: string]: number;
            };
            draws: number;
            unfinished: number;
            attacks: number;
            intervals: {
                [key: string]: components["schemas"]["Estimate"];
            };
            rounds: components["schemas"]["Estimate"];
            lengths: {
                [key: string]: number;
            };
            sides: {
                [key: string]: components["schemas"]["SideReport"];
            };
            creatures: {
                [key: string]: components["schemas"]["CreatureReport"];
            };
            examples: components["schemas"]["Example"][];
            distance: number | null;
            surprised: string[];
            weather: components["schemas"]["Weather"];
            round_limit: number;
            unused: {
                [key: string]: string[];
            };
            unarmed: string[];
            board?: boolean;
            verdict: "deadly" | "easy" | "hard" | "medium";
            range?: components["schemas"]["Range"] | null;
        };
        Estimate: {
            value: number;
            low: number;
            high: number;
        };
        SideReport: {
            tactics: ("careless" | "default" | "frugal" | "maim" | "push_on" | "random" | "ruthless" | "skirmish")[];
            wins: components["schemas"]["Estimate"];
            down: components["schemas"]["Estimate"];
            death: components["schemas"]["Estimate"];
            wiped_out: components["schemas"]["Estimate"];
        };
        CreatureReport: {
            side: string;
            hero: boolean;
            bloodied: components["schemas"]["Estimate"];
            down: components["schemas"]["Estimate"];
            maimed: components["schemas"]["Estimate"];
            dead: components["schemas"]["Estimate"];
            slots: components["schemas"]["Estimate"];
            potions: components["schemas"]["Estimate"];
            kits: components["schemas"]["Estimate"];
            hp_lost: components["schemas"]["Estimate"];
            cells_lost: components["schemas"]["Estimate"] | null;
        };
        Example: {
            what: "death" | "draw" | "unfinished" | "win";
            side: string | null;
            fight: number;
        };
        Weather: {
            rain?: boolean;
            frost?: boolean;
        };
        Range: {
            careless: components["schemas"]["Extreme"];
            ruthless: components["schemas"]["Extreme"];
        };
        Extreme: {
            tactics: ("careless" | "default" | "frugal" | "maim" | "push_on" | "random" | "ruthless" | "skirmish")[];
            fights: number;
            verdict: "deadly" | "easy" | "hard" | "medium";
            rounds: components["schemas"]["Estimate"];
            party: components["schemas"]["SideReport"];
        };
        Comparison: {
            encounters: number[];
            fights?: number;
            seed?: number;
        };
        Repertoire: {
            actions: {
                [key: string]: components["schemas"]["Handle"];
            };
        };
        Handle: {
            words: string;
            pool: string | null;
        };
        Objections: {
            use: {
                [key: string]: {
                    [key: string]: string;
                };
            };
            do: {
                [key: string]: {
                    [key: string]: string;
                };
            };
        };
        FormOptions: {
            forms: components["schemas"]["FormOption"][];
        };
        FormOption: {
            id: string;
            name: string;
            words: string;
            challenge: string;
            most: number;
            summary: string;
        };
        DayList: {
            days: components["schemas"]["PlannedDay"][];
        };
        PlannedDay: {
            id: number;
            name: string;
            stages: components["schemas"]["DayStage"][];
        };
        DayStage: {
            encounter?: number | null;
            rest?: ("long" | "short") | null;
            wait?: number | null;
        };
        NewDay: {
            name: string;
            stages?: components["schemas"]["DayStage"][];
        };
        ChangedDay: {
            name: string;
            stages?: components["schemas"]["DayStage"][];
            was?: Record<string, unknown> | null;
        };
        DayForecast: {
            heroes: {
                [key: string]: components["schemas"]["Wayfarer"];
            };
            report?: components["schemas"]["DayReport"] | null;
            problem?: string | null;
        };
        Wayfarer: {
            name: string;
            hp: number;
            cells: number;
            death_cells: number;
        };
        DayReport: {
            rules: string;
            seed: number;
            days: number;
            start: components["schemas"]["Muster"];
            stages: components["schemas"]["StageReport"][];
        };
        Muster: {
            creatures: {
                [key: string]: components["schemas"]["Standing"];
            };
            party: components["schemas"]["Standing"];
        };
        Standing: {
            hp: components["schemas"]["Amount"];
            cells: components["schemas"]["Amount"];
            slots: components["schemas"]["Amount"];
            hit_dice: components["schemas"]["Amount"];
            kits: components["schemas"]["Amount"];
            potions: components["schemas"]["Amount"];
            injuries: components["schemas"]["Amount"];
            exhaustion: components["schemas"]["Amount"];
            bloodied: components["schemas"]["Estimate"];
            down: components["schemas"]["Estimate"];
            dead: components["schemas"]["Estimate"];
        };
        Amount: {
            value: number;
            low: number;
            high: number;
            p10: number;
            p90: number;
        };
        StageReport: {
            creatures: {
                [key: string]: components["schemas"]["Standing"];
            };
            party: components["schemas"]["Standing"];
            kind: "fight" | "long" | "short" | "wait";
            title: string;
            beaten: components["schemas"]["Estimate"];
            fought?: components["schemas"]["Estimate"] | null;
            won?: components["schemas"]["Estimate"] | null;
            rounds?: components["schemas"]["Estimate"] | null;
        };
        DaySimulation: {
            stages: components["schemas"]["DayStage"][];
            party?: ("careless" | "default" | "frugal" | "maim" | "push_on" | "random" | "ruthless" | "skirmish")[];
            foes?: "careless" | "ruthless" | "sensible";
            days?: number;
            seed?: number;
        };
        GmView: {
            role: "gm";
            revision: number;
            name: string;
            rules: components["schemas"]["RuleSet"];
            clock: number;
            rain: boolean;
            frost: boolean;
            fighting: boolean;
            round: number;
            phase: "between" | "declaring" | "steps" | "turns";
            roster: string[];
            order: string[];
            whose_turn: string | null;
            up_next: string | null;
            awaited: string[];
            at: components["schemas"]["Moment"];
            waiting: components["schemas"]["Prompt"][];
            log: components["schemas"]["LogPage"];
            board?: components["schemas"]["BoardView"] | null;
            creatures: {
                [key: string]: components["schemas"]["GmCreatureView"];
            };
            step: number;
            steps: number[];
            markable: ("arm" | "beheaded" | "bleeding" | "blinded" | "bloodied" | "body" | "burning" | "burns" | "charmed" | "common_cold" | "concentrating" | "deafened" | "disarmed" | "dodging" | "exhaustion" | "exposed" | "frightened" | "frozen" | "grappled" | "head" | "hiding" | "in_darkness" | "incapacitated" | "invisible" | "leg" | "on_feet" | "paralyzed" | "petrified" | "poisoned" | "prone" | "rallied" | "restrained" | "sniping" | "soaked" | "stunned" | "unconscious")[];
            next: string;
            in_peril: boolean;
            unplayed: components["schemas"]["Unplayed"];
            undo: string | null;
            undo_answer: boolean;
            redo: string | null;
            trouble: components["schemas"]["Trouble"] | null;
            reminders: components["schemas"]["Reminder"][];
            contested: boolean;
            over: boolean;
            victor: string | null;
        };
        RuleSet: {
            health: "cells" | "hp";
            dying: "rum" | "srd";
            initiative: "declared" | "turns";
            kit_dependency?: boolean;
            exposure?: boolean;
            weather?: boolean;
            injuries?: boolean;
            open_checks?: boolean;
            dwarven_firearms?: boolean;
            cell_save?: "per_cell" | "per_hit";
            exposed_until?: "next_round_end" | "round_end";
            dodge_from?: "declaration" | "its_step";
            concentration_cells?: "all_lost" | "this_hit";
            healed_wake?: "at_once" | "minutes";
            severe_burns?: "body" | "mark";
            rum_threshold?: "modifier" | "score";
            rum_threshold_at_zero?: "max_hp" | "same";
            rum_dc_resets?: "long_rest" | "recovery";
            rum_medicine?: "stabilise" | "success";
            rum_medicine_dc?: "current" | "ten";
            economy?: "enforce" | "warn";
            monster_cells?: "book" | "twelve";
            hp_count?: "actual" | "scaled";
            critical?: "double_dice" | "double_total" | "max_plus_roll";
            cell_save_dc?: number;
            death_line_dc?: number;
            concentration_per_cell?: number;
            sniper_range?: number;
            burning_dice?: string | number;
            burns_dc?: number;
            long_rest_dice?: number;
            rum_dc?: number;
            rum_dc_step?: number;
        };
        Moment: {
            clock: number;
            fight: number | null;
            round: number;
            phase: "between" | "declaring" | "steps" | "turns";
            turn: string | null;
            step: number;
        };
        Prompt: {
            id: string;
            creature: string;
            purpose: string;
            wants: "choice" | "d20" | "dice";
            title: string;
            hint: string;
            dice: string;
            sides: number[];
            sway: number;
            bonus: number;
            dc: number | null;
            lowest: number;
            highest: number;
            replies: components["schemas"]["Reply"][];
            target: string | null;
            so_far: components["schemas"]["LogLine"][];
            pending_hp: {
                [key: string]: number;
            };
        };
        Reply: {
            value: string;
            label: string;
        };
        LogLine: {
            kind: "event" | "round" | "step" | "turn";
            text: string;
            tone: "good" | "grave" | "harm" | "heading" | "plain" | "quiet" | "warning";
            clause: string;
            creature: string | null;
            features: components["schemas"]["FeatureLink"][];
        };
        FeatureLink: {
            creature: string;
            id: string;
        };
        LogPage: {
            lines: components["schemas"]["LogLine"][];
            more: boolean;
        };
        GmCreatureView: {
            status: "dead" | "dying" | "stable" | "up";
            hp: number;
            max_hp: number;
            temp_hp: number;
            cells: number | null;
            successes: number;
            failures: number;
            death_dc: number;
            exhaustion: number;
            hit_dice: number;
            kit_uses: number;
            speed: number;
            firearms: boolean;
            conditions: ("blinded" | "bloodied" | "burning" | "charmed" | "common_cold" | "concentrating" | "deafened" | "disarmed" | "dodging" | "exhaustion" | "exposed" | "frightened" | "frozen" | "grappled" | "hiding" | "in_darkness" | "incapacitated" | "invisible" | "on_feet" | "paralyzed" | "petrified" | "poisoned" | "prone" | "rallied" | "restrained" | "sniping" | "soaked" | "stunned" | "unconscious")[];
            injuries: ("arm" | "beheaded" | "bleeding" | "body" | "burns" | "head" | "leg")[];
            form?: string | null;
            place?: [
                number,
                number
            ] | null;
            id: string;
            name: string;
            side: string;
            group: string;
            owner: string | null;
            form_name: string;
            ac: number;
            hit_die: number;
            track: components["schemas"]["CellTrack"] | null;
            marks: components["schemas"]["Mark"][];
            wakes: string;
            wakes_in: number | null;
            dice: "hand" | "program";
            reactions: "always" | "ask" | "never";
            warm_clothes: boolean;
            sheltered: boolean;
            slots: {
                [key: string]: components["schemas"]["Supply"];
            };
            potions: {
                [key: string]: number;
            } | null;
            legendary_actions: components["schemas"]["Supply"] | null;
            legendary_resistance: components["schemas"]["Supply"] | null;
            spendable_hit_dice: {
                [key: string]: number;
            };
            lessons: number;
            dwarf: boolean;
            initiative: number | null;
            surprised: boolean;
            acted: boolean;
            reacted: boolean;
            can_react: boolean;
            can_declare: boolean;
            declaration: components["schemas"]["DeclarationView"] | null;
            last_declaration: components["schemas"]["DeclarationView"] | null;
            readied: components["schemas"]["Act"] | null;
            options: components["schemas"]["ActionOption"][];
            add_ons: {
                [key: string]: components["schemas"]["AddOn"];
            };
            extras: string[];
            pools: components["schemas"]["Stock"][];
            crowded: boolean;
            maimable: boolean;
            provokes: string[];
            due: boolean;
            hidden: boolean;
            notes: string;
            odds: components["schemas"]["DyingOdds"] | null;
            toggles: components["schemas"]["Toggle"][];
            engaged: string[];
            auras: string[];
            in_aura: string[];
        };
        Mark: {
            kind: "condition" | "effect" | "injury";
            key: string;
            name: string;
            causes: components["schemas"]["Cause"][];
            clause: string;
        };
        Cause: {
            text: string;
            ends: string;
            note: string;
        };
        Supply: {
            left: number;
            total: number;
        };
        DeclarationView: {
            declared: components["schemas"]["Declaration"];
            text: string;
            steps: number[];
            spends: string;
            rest?: components["schemas"]["Declaration"] | null;
        };
        ActionOption: {
            use: string | null;
            do: ("cast" | "dash" | "disengage" | "dodge" | "escape" | "extinguish" | "grapple" | "help" | "hide" | "kit" | "medicine" | "other" | "potion" | "shove" | "simple" | "unarmed") | null;
            kind: ("medium" | "strong" | "weak") | null;
            name: string;
            summary: string;
            cost: "action" | "bonus" | "free" | "lair" | "legendary" | "reaction" | "rider";
            step: number;
            aim: "ally" | "any" | "enemy" | "self";
            max_targets: number | null;
            weapon: boolean;
            pool: boolean;
            level: number | null;
            slots: number[];
            uses: components["schemas"]["Supply"] | null;
            needs_push: boolean;
            blocked: string | null;
            as_bonus?: boolean;
            second_by?: string | null;
            prepares?: boolean;
            riders?: string[];
            extras?: string[];
            maims?: boolean;
            shot?: boolean;
            revives?: boolean;
            at?: ("area" | "around" | "spot") | null;
            takes_form?: boolean;
            slotless?: boolean;
            way_of?: string | null;
            family?: string | null;
            way?: string | null;
        };
        AddOn: {
            name: string;
            summary: string;
            slots: number[];
        };
        Stock: {
            left: number;
            total: number;
            id: string;
            name: string;
        };
        DyingOdds: {
            death: number;
            helped: {
                [key: string]: number;
            };
        };
        Toggle: {
            id: "bright_light" | "dim_light" | "eyes_averted" | "flying" | "rocky_ground" | "running_water" | "snow" | "sunlight" | "underwater";
            name: string;
            on: boolean;
        };
        Unplayed: {
            lost: string[];
            played: string[];
        };
        Trouble: {
            text: string;
            damaged: boolean;
        };
        Reminder: {
            what: "hiding" | "lair" | "legendary";
            creature: string;
            text: string;
            actions: string[];
        };
        SeatView: {
            role: "seat";
            revision: number;
            name: string;
            rules: components["schemas"]["RuleSet"];
            clock: number;
            rain: boolean;
            frost: boolean;
            fighting: boolean;
            round: number;
            phase: "between" | "declaring" | "steps" | "turns";
            roster: string[];
            order: string[];
            whose_turn: string | null;
            up_next: string | null;
            awaited: string[];
            at: components["schemas"]["Moment"];
            waiting: components["schemas"]["Prompt"][];
            log: components["schemas"]["LogPage"];
            board?: components["schemas"]["BoardView"] | null;
            creatures: {
                [key: string]: components["schemas"]["CreatureView"];
            };
            others: {
                [key: string]: components["schemas"]["Glimpse"];
            };
        };
        CreatureView: {
            status: "dead" | "dying" | "stable" | "up";
            hp: number;
            max_hp: number;
            temp_hp: number;
            cells: number | null;
            successes: number;
            failures: number;
            death_dc: number;
            exhaustion: number;
            hit_dice: number;
            kit_uses: number;
            speed: number;
            firearms: boolean;
            conditions: ("blinded" | "bloodied" | "burning" | "charmed" | "common_cold" | "concentrating" | "deafened" | "disarmed" | "dodging" | "exhaustion" | "exposed" | "frightened" | "frozen" | "grappled" | "hiding" | "in_darkness" | "incapacitated" | "invisible" | "on_feet" | "paralyzed" | "petrified" | "poisoned" | "prone" | "rallied" | "restrained" | "sniping" | "soaked" | "stunned" | "unconscious")[];
            injuries: ("arm" | "beheaded" | "bleeding" | "body" | "burns" | "head" | "leg")[];
            form?: string | null;
            place?: [
                number,
                number
            ] | null;
            id: string;
            name: string;
            side: string;
            group: string;
            owner: string | null;
            form_name: string;
            ac: number;
            hit_die: number;
            track: components["schemas"]["CellTrack"] | null;
            marks: components["schemas"]["Mark"][];
            wakes: string;
            wakes_in: number | null;
            dice: "hand" | "program";
            reactions: "always" | "ask" | "never";
            warm_clothes: boolean;
            sheltered: boolean;
            slots: {
                [key: string]: components["schemas"]["Supply"];
            };
            potions: {
                [key: string]: number;
            } | null;
            legendary_actions: components["schemas"]["Supply"] | null;
            legendary_resistance: components["schemas"]["Supply"] | null;
            spendable_hit_dice: {
                [key: string]: number;
            };
            lessons: number;
            dwarf: boolean;
            initiative: number | null;
            surprised: boolean;
            acted: boolean;
            reacted: boolean;
            can_react: boolean;
            can_declare: boolean;
            declaration: components["schemas"]["DeclarationView"] | null;
            last_declaration: components["schemas"]["DeclarationView"] | null;
            readied: components["schemas"]["Act"] | null;
            options: components["schemas"]["ActionOption"][];
            add_ons: {
                [key: string]: components["schemas"]["AddOn"];
            };
            extras: string[];
            pools: components["schemas"]["Stock"][];
            crowded: boolean;
            maimable: boolean;
            provokes: string[];
        };
        Glimpse: {
            id: string;
            name: string;
            side: string;
            health: "badly_hurt" | "dead" | "down" | "hurt" | "unhurt";
            health_text: string;
            vitals: components["schemas"]["Vitals"] | null;
            marks: components["schemas"]["Mark"][];
            maimable: boolean;
        };
        Accepted: {
            revision: number;
        };
        CommandBody: {
            damage?: components["schemas"]["Damage"];
            area?: components["schemas"]["Area"];
            heal?: components["schemas"]["Heal"];
            potion?: components["schemas"]["Potion"];
            regenerate?: components["schemas"]["Regenerate"];
            stabilise?: components["schemas"]["Stabilise"];
            condition?: components["schemas"]["ChangeCondition"];
            set?: components["schemas"]["Set"];
            add?: Record<string, unknown>;
            edit?: components["schemas"]["Edit"];
            remove?: components["schemas"]["Remove"];
            rules?: string | Record<string, unknown>;
            homebrew?: components["schemas"]["ChangeHomebrew"];
            place?: {
                [key: string]: [
                    number,
                    number
                ] | null;
            };
            board?: components["schemas"]["ChangeBoard"];
            set_out?: components["schemas"]["SetOut"];
            fight?: components["schemas"]["StartFight"];
            end_fight?: components["schemas"]["EndFight"];
            round?: {
                [key: string]: components["schemas"]["Declaration"];
            };
            declare?: {
                [key: string]: components["schemas"]["Declaration"] | null;
            };
            repeat?: components["schemas"]["Repeat"];
            correct?: components["schemas"]["Correct"];
            next?: components["schemas"]["Next"];
            act?: components["schemas"]["ActNow"];
            opportunity?: components["schemas"]["Opportunity"];
            play_out?: components["schemas"]["PlayOut"];
            wait?: string | number;
            weather?: components["schemas"]["ChangeWeather"];
            rest?: components["schemas"]["Rest"];
            check?: components["schemas"]["Check"];
            train?: components["schemas"]["Train"];
            answer?: components["schemas"]["Answer"];
            undo?: components["schemas"]["Undo"];
            redo?: components["schemas"]["Redo"];
            rolls?: {
                [key: string]: number[];
            };
            together?: Record<string, unknown>[];
            propose?: components["schemas"]["Counsel"];
            at?: components["schemas"]["Moment"] | null;
            merge?: boolean;
            careful?: boolean;
            approach?: boolean;
            request_id?: string | number | null;
            revision?: number | null;
        };
        Damage: {
            target: string;
            amount: string | number;
            type?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | null;
            attack?: boolean;
            critical?: boolean;
            magical?: boolean;
            traumatic?: components["schemas"]["Traumatic"] | null;
            material?: ("adamantine" | "silvered") | null;
        };
        Area: {
            targets: string[];
            amount: string | number;
            type?: ("acid" | "bludgeoning" | "cold" | "fire" | "force" | "lightning" | "necrotic" | "piercing" | "poison" | "psychic" | "radiant" | "slashing" | "thunder") | null;
            save?: ("cha" | "con" | "dex" | "int" | "str" | "wis") | null;
            dc?: number;
            half?: boolean;
            magical?: boolean;
        };
        Heal: {
            target: string;
            amount: string | number;
        };
        Potion: {
            target: string;
            kind: "medium" | "strong" | "weak";
            owner?: string | null;
        };
        Regenerate: {
            target: string;
            strong?: boolean;
        };
        Stabilise: {
            target: string;
        };
        ChangeCondition: {
            target: string;
            add?: ("arm" | "beheaded" | "bleeding" | "blinded" | "bloodied" | "body" | "burning" | "burns" | "charmed" | "common_cold" | "concentrating" | "deafened" | "disarmed" | "dodging" | "exhaustion" | "exposed" | "frightened" | "frozen" | "grappled" | "head" | "hiding" | "in_darkness" | "incapacitated" | "invisible" | "leg" | "on_feet" | "paralyzed" | "petrified" | "poisoned" | "prone" | "rallied" | "restrained" | "sniping" | "soaked" | "stunned" | "unconscious") | null;
            remove?: ("arm" | "beheaded" | "bleeding" | "blinded" | "bloodied" | "body" | "burning" | "burns" | "charmed" | "common_cold" | "concentrating" | "deafened" | "disarmed" | "dodging" | "exhaustion" | "exposed" | "frightened" | "frozen" | "grappled" | "head" | "hiding" | "in_darkness" | "incapacitated" | "invisible" | "leg" | "on_feet" | "paralyzed" | "petrified" | "poisoned" | "prone" | "rallied" | "restrained" | "sniping" | "soaked" | "stunned" | "unconscious") | null;
            add_effect?: string;
            remove_effect?: string;
            note?: string;
            source?: string | null;
            rounds?: number | null;
            duration?: number | null;
            until?: ("source_turn_end" | "source_turn_start" | "this_turn" | "turn_end" | "turn_start") | null;
            save?: ("cha" | "con" | "dex" | "int" | "str" | "wis") | null;
            dc?: number | null;
        };
        Set: {
            target: string;
            warm_clothes?: boolean | null;
            sheltered?: boolean | null;
            hidden?: boolean | null;
            notes?: string | null;
            dice?: ("hand" | "program") | null;
            reactions?: ("always" | "ask" | "never") | null;
            status?: ("dead" | "dying" | "stable" | "up") | null;
            hp?: number | null;
            temp_hp?: number | null;
            exhaustion?: number | null;
            successes?: number | null;
            failures?: number | null;
            death_dc?: number | null;
            hit_dice?: number | null;
            kit_uses?: number | null;
            lessons?: number | null;
            initiative?: number | null;
            potions?: {
                [key: string]: number;
            } | null;
            slots?: {
                [key: string]: number;
            } | null;
            uses?: {
                [key: string]: number;
            } | null;
            place?: [
                number,
                number
            ] | null;
            engaged?: string[] | null;
            in_aura?: {
                [key: string]: boolean;
            } | null;
            circumstances?: {
                [key: string]: boolean;
            } | null;
        };
        Edit: {
            target: string;
            sheet: components["schemas"]["Sheet"];
        };
        Remove: {
            targets: string[];
        };
        ChangeHomebrew: {
            id: string;
            define?: components["schemas"]["Homebrew"] | null;
            on?: boolean | null;
            give?: string[];
            take?: string[];
            drop?: boolean;
        };
        Homebrew: {
            name?: string;
            name_ru?: string;
            text?: string;
            rules?: (components["schemas"]["Sway"] | components["schemas"]["Add"] | components["schemas"]["Defend"] | components["schemas"]["Forbid"] | components["schemas"]["Allow"] | components["schemas"]["Reroll"] | components["schemas"]["Imbue"] | components["schemas"]["See"] | components["schemas"]["On"])[];
            uses?: number | null;
            per?: "long" | "never" | "short" | "turn";
            tags?: ("abjuration" | "acid" | "acrobatics" | "adamantine" | "advantage" | "animal_handling" | "arcana" | "athletics" | "attack" | "badly" | "blinded" | "bloodied" | "bludgeoning" | "bonus_action" | "bought" | "burning" | "cantrip" | "cell_save" | "cha" | "charmed" | "check" | "cold" | "common_cold" | "con" | "concentrating" | "concentration" | "conjuration" | "conjured" | "critical" | "curse" | "damaging" | "deafened" | "death_one" | "death_save" | "death_two" | "deception" | "delayed" | "dex" | "disadvantage" | "disarmed" | "disease" | "divination" | "dodging" | "dominating" | "enchantment" | "enlarging" | "escape" | "evocation" | "exhaustion" | "exposed" | "finesse" | "fire" | "firearm" | "flanked" | "follow_up" | "for_half" | "force" | "frightened" | "frozen" | "grappled" | "harmful" | "heavy" | "hiding" | "history" | "hit" | "hit_dice" | "ignores_cover" | "illusion" | "in_darkness" | "incapacitated" | "initiative" | "insight" | "int" | "intimidation" | "investigation" | "invisible" | "item" | "leaves_one" | "light" | "lightning" | "line" | "loading" | "long_rest" | "magical" | "martial" | "maximised" | "meanwhile" | "medicine" | "melee" | "missile" | "monk" | "natural_20" | "nature" | "necromancy" | "necrotic" | "off_hand" | "on_feet" | "opportunity" | "outright" | "paired" | "paralyzed" | "perception" | "performance" | "persuasion" | "petrified" | "piercing" | "poison" | "poisoned" | "potion" | "proficient" | "prone" | "psychic" | "radiant" | "rallied" | "ran_out" | "ranged" | "reaction" | "readied" | "reducing" | "religion" | "restrained" | "rough" | "run_up" | "save" | "second_action" | "selective" | "shapechange" | "short_rest" | "silvered" | "simple" | "slashing" | "sleep" | "sleight_of_hand" | "sniping" | "soaked" | "spell" | "stealth" | "str" | "stunned" | "survival" | "thrown" | "thunder" | "transmutation" | "turn_undead" | "two_handed" | "unarmed" | "unconscious" | "verbal" | "weapon" | "wis")[];
            flavour?: boolean;
            manual?: boolean;
            kind?: "condition" | "feat" | "house_rule" | "spell" | "weapon";
            action?: components["schemas"]["Action"] | null;
            effect?: components["schemas"]["Effect"] | null;
            actions?: {
                [key: string]: components["schemas"]["Action"];
            };
            powers?: {
                [key: string]: components["schemas"]["Feature"];
            };
            ability?: ("cha" | "con" | "dex" | "int" | "str" | "wis") | null;
            adds_modifier?: boolean;
            grows?: boolean;
            fixed?: boolean;
            off?: boolean;
            modifier_in_nodes?: boolean;
            more_attacks?: boolean;
        };
        StartFight: {
            surprised?: string[];
        };
        EndFight: Record<string, unknown>;
        Repeat: {
            actors: string[];
        };
        Correct: {
            actor: string;
            bonus?: boolean;
            distance?: number | null;
            target_lost?: boolean | null;
            advantage?: boolean | null;
            disadvantage?: boolean | null;
            provokes?: string[] | null;
            cancel?: boolean;
            cover?: ("half" | "none" | "three_quarters") | null;
        };
        Next: Record<string, unknown>;
        ActNow: {
            actor: string;
            action?: components["schemas"]["Act"];
            reaction?: boolean;
            push?: boolean | null;
        };
        Opportunity: {
            actor: string;
            target: string;
        };
        PlayOut: {
            rounds?: number;
        };
        ChangeWeather: {
            rain?: boolean;
            frost?: boolean;
        };
        Rest: {
            kind: "long" | "short";
            spend?: {
                [key: string]: number;
            };
            kit?: {
                [key: string]: string;
            };
        };
        Check: {
            actor: string;
            ability?: ("cha" | "con" | "dex" | "int" | "str" | "wis") | null;
            skill?: ("acrobatics" | "animal_handling" | "arcana" | "athletics" | "deception" | "history" | "insight" | "intimidation" | "investigation" | "medicine" | "nature" | "perception" | "performance" | "persuasion" | "religion" | "sleight_of_hand" | "stealth" | "survival") | null;
            conceal?: ("careful" | "plain") | null;
            advantage?: boolean;
            disadvantage?: boolean;
        };
        Train: {
            student?: string | null;
            students?: string[];
            teacher: string;
            days?: number;
        };
        Answer: {
            creature?: string | null;
            purpose?: string;
            faces?: number[];
            total?: number | null;
            choice?: string | null;
            all?: boolean;
            question?: string;
        };
        Undo: {
            answer?: boolean;
        };
        Redo: Record<string, unknown>;
        Counsel: {
            tactics?: {
                [key: string]: ("careless" | "default" | "frugal" | "maim" | "push_on" | "random" | "ruthless" | "skirmish")[];
            };
        };
        EncounterList: {
            encounters: components["schemas"]["Encounter"][];
        };
        Encounter: {
            id: number;
            name: string;
            creatures: {
                [key: string]: components["schemas"]["Sheet"];
            };
            board?: components["schemas"]["Board"] | null;
            places?: {
                [key: string]: [
                    number,
                    number
                ];
            };
            surprised?: "foes" | "nobody" | "party";
        };
        NewEncounter: {
            name: string;
            creatures: Record<string, unknown>;
            board?: components["schemas"]["Board"] | null;
            places?: {
                [key: string]: [
                    number,
                    number
                ];
            } | null;
            surprised?: ("foes" | "nobody" | "party") | null;
        };
        ChangedEncounter: {
            name: string;
            creatures: Record<string, unknown>;
            board?: components["schemas"]["Board"] | null;
            places?: {
                [key: string]: [
                    number,
                    number
                ];
            } | null;
            surprised?: ("foes" | "nobody" | "party") | null;
            was?: Record<string, unknown> | null;
        };
        Handout: {
            id: number;
            name: string;
            surprised: "foes" | "nobody" | "party";
            troops: components["schemas"]["Troop"][];
        };
        Troop: {
            block: components["schemas"]["StatBlock"];
            members: components["schemas"]["Member"][];
        };
        Member: {
            name: string;
            vitals: components["schemas"]["Vitals"];
        };
        EncounterStart: {
            request_id?: string | number | null;
            surprised?: string[] | null;
            join?: boolean;
        };
        Grammar: {
            shapes: {
                [key: string]: components["schemas"]["FormShape"];
            };
            nodes: {
                [key: string]: string[];
            };
            words: {
                [key: string]: components["schemas"]["FormWord"][];
            };
        };
        FormShape: {
            tag: string | null;
            label: string;
            lead: string;
            fields: components["schemas"]["FormField"][];
        };
        FormField: {
            key: string;
            label: string;
            value: components["schemas"]["FormValue"];
            required: boolean;
            usual: boolean;
            silent: boolean;
            default: string | number | null;
        };
        FormValue: {
            form: "dice" | "duration" | "flag" | "list" | "map" | "node" | "number" | "part" | "prose" | "range" | "text" | "word";
            of?: string;
            low?: number | null;
            high?: number | null;
            key?: components["schemas"]["FormValue"] | null;
            item?: components["schemas"]["FormValue"] | null;
        };
        FormWord: {
            key: string;
            label: string;
            group: string;
        };
        OwnFeatures: {
            features: components["schemas"]["OwnFeature"][];
            deleted: components["schemas"]["OwnFeature"][];
            problem: string | null;
        };
        OwnFeature: {
            id: string;
            kind: "condition" | "feat" | "house_rule" | "spell" | "weapon";
            name: string;
            account: string;
            feature: components["schemas"]["Homebrew"];
            number: number | null;
            here?: boolean;
            kept?: components["schemas"]["Homebrew"] | null;
            on?: boolean;
            holders?: string[];
        };
        KeptFeatures: {
            names: string[];
            replaced: string[];
        };
        NewFeatures: {
            homebrew: Record<string, unknown>;
        };
        SheetChanges: {
            fields: Record<string, unknown>;
        };
        Giving: {
            creature: Record<string, unknown>;
            id: string;
            instead_of?: [
                "actions" | "powers" | "traits",
                string
            ] | null;
        };
        FoundStarts: {
            found: components["schemas"]["Start"][];
        };
        Start: {
            book: "blanks" | "features" | "spells" | "templates" | "traits" | "weapons";
            id: string;
            name: string;
            detail: string;
        };
        Tried: {
            account: string;
            lines: components["schemas"]["LogLine"][];
            felt: boolean;
            remark: string;
        };
        Trying: {
            feature: Record<string, unknown>;
            bout?: components["schemas"]["Bout"];
        };
        Bout: {
            luck?: "critical" | "hit" | "miss" | "random" | "telling";
            arm?: "dagger" | "fire_bolt" | "greatsword" | "longbow";
            on_self?: boolean | null;
            seed?: number;
        };
        FitView: {
            fit: components["schemas"]["Fit"] | null;
            names: string[];
            notes: string[];
            problem?: string | null;
        };
        Fit: {
            wish: components["schemas"]["Wish"];
            was: components["schemas"]["Band"][];
            bands: components["schemas"]["Band"][];
            before: components["schemas"]["Report"];
            after: components["schemas"]["Report"];
            shortfalls: ("between" | "frailest" | "party_falls" | "too_risky" | "too_safe" | "toughest")[];
            fights: number;
            complete: boolean;
        };
        Wish: {
            rounds?: number;
            risk?: number | null;
            of?: "death" | "defeat" | "down";
        };
        Band: {
            members: string[];
            count: number;
            cells: number | null;
            max_hp: number;
        };
        Fitting: {
            rounds?: number;
            risk?: number | null;
            of?: "death" | "defeat" | "down";
            fights?: number;
            seed?: number;
        };
        NewBands: {
            bands: components["schemas"]["Band"][];
        };
        Hosting: {
            lan: boolean;
            networks: components["schemas"]["Network"][];
            public_url: string | null;
        };
        Network: {
            name: string;
            address: string;
        };
        HostingChange: {
            lan: boolean;
        };
        GmLink: {
            token: string;
            url: string;
        };
        KeptInLibrary: {
            numbers: number[];
        };
        NewInLibrary: {
            creatures: Record<string, unknown>[];
        };
        ImportPreview: {
            format: "5etools" | "foundry" | "lss" | "scenario" | "stat_block";
            creatures: components["schemas"]["ImportedCreature"][];
            warnings: string[];
        };
        ImportedCreature: {
            id: string;
            creature: Record<string, unknown>;
            needs_hit_die: boolean;
            marks: {
                [key: string]: "derived" | "left" | "missing" | "partly" | "read";
            };
            warnings: string[];
            unread: string[];
            left: components["schemas"]["LeftToTheGm"][];
        };
        LeftToTheGm: {
            field: "actions" | "powers" | "traits";
            key: string;
            name: string;
            text: string;
            partly: boolean;
        };
        BlowOdds: {
            hit: number;
            critical: number;
            hp_lost: number;
            cells_lost: {
                [key: string]: number;
            };
            exposed: number;
            bloodied: number;
            injured: number;
            dying: number;
            dead: number;
        };
        Blow: {
            actor: string;
            use: string;
            target: string;
            advantage?: boolean;
            disadvantage?: boolean;
            distance?: number | null;
            slot?: number | null;
        };
        SeatList: {
            seats: components["schemas"]["SeatLink"][];
            lan: boolean;
        };
        SeatLink: {
            id: number;
            creatures: string[];
            token: string;
            url: string;
            gone: string[];
        };
        NewSeat: {
            creatures?: string[];
        };
        TacticList: {
            tactics: components["schemas"]["TacticView"][];
        };
        TacticView: {
            id: "careless" | "default" | "frugal" | "maim" | "push_on" | "random" | "ruthless" | "skirmish";
            title: string;
            text: string;
        };
        Forecast: {
            reports: components["schemas"]["Report"][];
            names: {
                [key: string]: string;
            };
            unused: {
                [key: string]: string[];
            };
            problem?: string | null;
        };
        Simulation: {
            encounter?: number | null;
            tactics?: {
                [key: string]: ("careless" | "default" | "frugal" | "maim" | "push_on" | "random" | "ruthless" | "skirmish")[];
            };
            distance?: number | null;
            surprised?: string[] | null;
            weather?: components["schemas"]["Weather"] | null;
            seed?: number;
            rules?: (string | Record<string, unknown> | null)[];
            fights?: number;
            range?: boolean;
        };
        ToldFight: {
            lines: components["schemas"]["LogLine"][];
            more: boolean;
            frames: components["schemas"]["Still"][];
        };
        Still: {
            lines: number;
            acting: string | null;
            board: components["schemas"]["BoardView"];
        };
        OneFight: {
            encounter?: number | null;
            tactics?: {
                [key: string]: ("careless" | "default" | "frugal" | "maim" | "push_on" | "random" | "ruthless" | "skirmish")[];
            };
            distance?: number | null;
            surprised?: string[] | null;
            weather?: components["schemas"]["Weather"] | null;
            seed?: number;
            rules?: string | Record<string, unknown> | null;
            fight?: number;
        };
        Proposals: {
            proposals: {
                [key: string]: components["schemas"]["Proposal"];
            };
            out_of_turn: components["schemas"]["OutOfTurn"][];
        };
        Proposal: {
            declaration: components["schemas"]["Declaration"];
            text: string;
            spends: string;
        };
        OutOfTurn: {
            actor: string;
            action: components["schemas"]["Act"];
            push: boolean | null;
            text: string;
            spends: string;
        };
        ApiError: {
            message: string;
            code: string;
            plain?: string;
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export type operations = Record<string, never>;
