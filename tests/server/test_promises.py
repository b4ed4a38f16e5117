"""A client that was generated from a release's OpenAPI document finds all its names in today's."""

RELEASED_SCHEMAS = """
Abilities AbilityLine Accepted Act ActNow Action ActionGroup ActionLine ActionOption Answer ApiError Area Backup
BackupList Blow BlowOdds CampaignList Cause CellTrack ChangeCondition ChangeWeather Check ClauseView CommandBody Correct
Created CreatureReport CreatureView Damage Declaration DeclarationView Done DyingOdds Edit Effect Encounter
EncounterList EncounterStart EndFight Equipping Estimate Example Extra Forecast Found FoundCreatures FoundGear Gear
Glimpse GmCreatureView GmView Heal ImportPreview ImportedCreature KeptInLibrary LogLine LogPage Mark Move NewCampaign
NewEncounter NewInLibrary NewSeat Next OnHit OneCreature OneFight Opportunity Passage PlayOut Potion PresetView Prompt
Redo Regenerate Remove Renaming Repeat Reply Report Rest RuleBook RuleSet SeatLink SeatList SeatView Set SettingChoice
SettingView Sheet SideReport Simulation Stabilise StartFight StatBlock Summary Supply TacticList TacticView TopicView
Train Traumatic Undo Upcast Vitals Weather
"""
RELEASED_OPERATIONS = """
add_seat catalogue command create_campaign delete_campaign delete_kept describe equip export_campaign gear
import_campaign join keep kept_sheet list_backups list_campaigns list_encounters list_seats log_as_markdown log_page
odds one_fight prepare_encounter preview remove_encounter rename_campaign replace_encounter replace_kept restore_backup
revoke_seat rule_book seat_qr_code sheet simulation start_encounter stream tactics undelete_campaign undelete_kept view
"""


def test_the_released_schemas_and_operations_keep_their_names(server):
    document = server.app.openapi()
    operations = {each["operationId"] for methods in document["paths"].values() for each in methods.values()}
    assert set(RELEASED_SCHEMAS.split()) - set(document["components"]["schemas"]) == set()
    assert set(RELEASED_OPERATIONS.split()) - operations == set()


def test_a_command_keeps_its_name_beside_a_node_of_the_same(server):
    schemas = server.app.openapi()["components"]["schemas"]
    assert [name for name in schemas if not name.isidentifier()] == []
    assert schemas["Heal"]["required"] == ["target", "amount"]
    assert schemas["HealNode"]["properties"]["node"] == {"enum": ["heal"]}
