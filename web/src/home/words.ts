import { dictionary, language } from "../core/language";

export const t = dictionary({
  tagline: [
    "A live table for D&D 5e with hit cells, Rum and Death, or neither. It keeps the books; you keep the dice.",
    "Живой стол для D&D 5e с ячейками хитов, с «Ромом и смертью» или без них. Счёт ведёт он, кости бросаете вы.",
  ],
  example: ["Try a ready fight", "Попробуйте готовый бой"],
  exampleHint: [
    "Four heroes, ambushed by bandits in rain and frost. Pick the rules, and it opens.",
    "Четверо героев попали в засаду разбойников под дождём и на морозе. Выберите правила — и бой откроется.",
  ],
  play: ["Play", "Играть"],
  own: ["Your campaigns", "Ваши кампании"],
  noneYet: [
    "None yet. A campaign keeps your party, its wounds and the clock from one evening to the next.",
    "Пока ни одной. Кампания хранит ваш отряд, его раны и игровое время от вечера к вечеру.",
  ],
  create: ["New campaign", "Новая кампания"],
  begin: ["Create", "Создать"],
  name: ["Name", "Название"],
  rules: ["Rules", "Правила"],
  monsters: ["How many hit cells do monsters have?", "Сколько ячеек хитов у чудовищ?"],
  twelve: ["Twelve, as everyone", "Двенадцать, как у всех"],
  twelveHint: [
    "As the house rules say: a goblin lasts long, and a dragon falls fast.",
    "Как в домашних правилах: гоблин держится долго, а дракон падает быстро.",
  ],
  book: ["By the book's HP", "По хитам из книги"],
  bookHint: [
    "The fights of a published adventure keep about their usual length.",
    "Бои из готового приключения длятся примерно столько же, сколько обычно.",
  ],
  rulesHint: [
    "All of this can be changed later, on the rules page.",
    "Всё это можно потом изменить на странице правил.",
  ],
  import: ["Import a campaign", "Импорт кампании"],
  importHint: ["Open a campaign's exported file", "Открыть файл экспортированной кампании"],
  importedCopy: ["{name} (imported)", "{name} (импорт)"],
  imported: ["The campaign is imported.", "Кампания импортирована."],
  open: ["Open", "Открыть"],
  creatures: [
    ["{n} creature", "{n} creatures"],
    ["{n} существо", "{n} существа", "{n} существ"],
  ],
  fighting: ["in a fight", "идёт бой"],
  damaged: ["damaged", "повреждена"],
  shut: ["cannot be opened", "не открывается"],
  more: ["{name}: more", "{name}: ещё"],
  rename: ["Rename", "Переименовать"],
  export: ["Export to a file", "Экспорт в файл"],
  backups: ["Backups", "Резервные копии"],
  delete: ["Delete", "Удалить"],
  wasDeleted: ["“{name}” is among the deleted.", "«{name}» теперь среди удалённых."],
  deleted: ["Deleted: {n}", "Удалённые: {n}"],
  backupsOf: ["{name}: backups", "{name}: резервные копии"],
  backupsHint: [
    "They are made by themselves as you play. Restoring one keeps the present state as another, and removes none.",
    "Они создаются сами во время игры. При восстановлении нынешнее состояние тоже сохраняется как копия, а прежние остаются.",
  ],
  noBackups: ["There are none yet.", "Пока ни одной."],
  checking: ["Checking them…", "Проверяем…"],
  fightRound: ["a fight, round {n}", "бой, раунд {n}"],
  "before-restore": ["before a restore", "до восстановления"],
  "before-rescue": ["before a rescue", "до спасения"],
  "before-upgrade": ["before an upgrade", "до обновления"],
  "before-delete": ["as it was deleted", "на момент удаления"],
  restore: ["Restore", "Восстановить"],
  restored: ["The campaign is as it was: {when}", "Кампания восстановлена: {when}"],

  rescue: ["Rescue", "Спасти"],
  rescueMore: ["Rescue…", "Спасти…"],
  rescueOf: ["{name}: rescue", "{name}: спасение"],
  rescueHint: [
    "The campaign stays as it is now, with its seats and all the history that can be read. Damaged parts are taken from the backups, if any has them.",
    "Кампания останется как есть, с местами игроков и всей историей, которую удастся прочесть. Повреждённые части будут взяты из резервных копий, если они там есть.",
  ],
  rescueBackupHint: [
    "The campaign goes back to this backup, with all the history that can be read in it or in the other backups.",
    "Кампания вернётся к этой копии со всей историей, которую удастся прочесть в ней или в других копиях.",
  ],
  rescueKeeps: [
    "The file that is replaced is kept among the backups.",
    "Прежний файл сохраняется среди резервных копий.",
  ],
  rescued: ["The campaign is rescued.", "Кампания спасена."],
  rescuedWhole: ["The campaign is rescued, and nothing is lost.", "Кампания спасена, ничего не потеряно."],
  commandsLost: [
    ["{n} command is missing from the log and from undo.", "{n} commands are missing from the log and from undo."],
    [
      "Из журнала и отмены выпала {n} команда.",
      "Из журнала и отмены выпали {n} команды.",
      "Из журнала и отмены выпало {n} команд.",
    ],
  ],
  encountersLost: ["Prepared encounters lost: {n}.", "Потеряно заготовленных столкновений: {n}."],
  presentLost: [
    "The last command is among the lost, so check the creatures.",
    "Последняя команда тоже потеряна, поэтому проверьте существ.",
  ],

  stranger: ["This table needs a link", "За этот стол — только по ссылке"],
  player: ["If you play", "Если вы игрок"],
  playerHint: [
    "Ask the GM for your QR code or link. You need no account.",
    "Попросите у мастера свой QR-код или ссылку. Учётная запись не нужна.",
  ],
  backToSeat: ["Back to my seat", "Вернуться на своё место"],
  gm: ["If you are the GM", "Если вы мастер"],
  gmHint: [
    "Start hitcells again, by a double click or by this command. It opens the table that is running.",
    "Запустите hitcells ещё раз, двойным щелчком или этой командой: откроется уже работающий стол.",
  ],
  retry: ["Try again", "Повторить"],
});

export function when(unixTime: number, timeStyle: "short" | "medium" = "short"): string {
  return new Date(unixTime * 1000).toLocaleString(language.value, { dateStyle: "medium", timeStyle });
}
