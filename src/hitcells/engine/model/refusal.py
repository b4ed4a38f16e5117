"""Why the rules turn a command down, or let an action lapse. The words are in `hitcells.text`."""

from typing import Literal

from msgspec import Struct

from hitcells.engine.model.names import CreatureId

# What is beyond one turn. [turn.economy]
Breach = Literal[
    "two_actions", "two_bonus_actions", "not_a_bonus_action", "heavy_off_hand", "bonus_spell", "action_or_bonus",
    "own_turn_legendary", "second_lair_action", "out_of_turn", "not_readied", "no_attack_action",
]  # fmt: skip

RefusalReason = Literal[
    Breach,  # `creature`, `name`
    "not_an_extra",  # `creature`, `name`
    "no_student",
    "off_the_board",  # `name` is the square, and `creature` the one who would be there, if anyone.
    "in_a_wall",  # `creature`, `name`
    "square_taken",  # `creature`, `name`
    "one_way",  # `creature` named more than one of `to`, `toward` and `away`.
    "wrong_form",  # `creature`, `name`
    "too_many_summoned",  # `creature`, `name`; `number` is the most.
    "unknown_creature",  # `name`
    "unknown_action",  # `creature`, `name`
    "unknown_homebrew",  # `name`
    "too_much_homebrew",  # `number` is the limit.
    "no_house_rule",  # `name` cannot be turned on or off.
    "not_to_hold",  # `name` is a house rule or a condition.
    "id_taken",  # `name`
    "too_many_creatures",  # `number` is the limit.
    "not_up",  # `creature`
    "not_dying",  # `creature`, so it has no death saves to set.
    "surprised",  # `creature`
    "locked",  # The round's declarations are.
    "not_declared",  # `creature` has no declaration to correct.
    "already_played",  # `creature`: that part of its declaration is past correcting.
    "already_acted",  # `creature`
    "one_action",  # `creature` gave both `use` and `do`, or neither where one is needed.
    "rider_alone",  # `creature`, `name`: a rider goes with an attack.
    "not_a_rider",  # `creature`, `name`
    "potion_kind",  # `creature` did not say which potion.
    "too_many_targets",  # `creature`, `name`; `number` is the most.
    "no_reaction",  # `creature`
    "mid_round",  # Finish the round first.
    "question_waits",  # For `creature`.
    "no_question",
    "impossible_face",  # `number` on a die of `limit` sides.
    "wrong_face_count",  # `number` faces are wanted.
    "impossible_total",  # It is from `number` to `limit`.
    "not_an_option",  # `name`
    "in_peril",  # `creature` is dying, burning or bleeding.
    "teacher_no_dwarf",  # `creature`
    "kit_empty",  # `creature`
    "kit_needed",  # `creature`
    "too_many_hit_dice",  # `creature`; `number` is the most.
    "no_potion",  # `creature`
    "add_or_remove",  # A condition command takes exactly one.
    "out_of_range",  # `creature`: the field `name` is from `number` to `limit`.
    "injuries_need_cells",
    "ability_or_skill",  # `creature`'s check names neither.
]

LapseReason = Literal[
    "down", "incapacitated", "surprised", "bloodied", "target_lost", "target_dead", "out_of_range", "arms", "charmed",
    "no_uses", "no_slot", "no_legendary_actions", "kit_empty", "no_potion", "not_needed", "cannot_move", "cancelled",
    "automatic", "unmet", "unfit_target", "forbidden", "countered", "prevented", "broken_off",
]  # fmt: skip


class Refusal(Struct, frozen=True, omit_defaults=True):
    reason: RefusalReason
    creature: CreatureId | None = None
    name: str = ""
    number: int = 0
    limit: int = 0


class Refused(Exception):
    """The rules forbid the command, which has changed nothing."""

    def __init__(
        self, reason: RefusalReason, creature: CreatureId | None = None, name: str = "", number: int = 0, limit: int = 0
    ) -> None:
        super().__init__(reason, creature, name, number, limit)
        self.refusal = Refusal(reason, creature, name, number, limit)
