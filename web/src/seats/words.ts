import { dictionary } from "../core/language";

export const t = dictionary({
  title: ["Players' phones", "Телефоны игроков"],
  shut: ["Phones cannot reach the table yet.", "С телефонов стол пока недоступен."],
  firewall: [
    "They must be on the same Wi-Fi as this computer. If the firewall asks, allow hitcells (or Python) in.",
    "Они должны быть в той же сети Wi-Fi, что и этот компьютер. Если брандмауэр спросит, разрешите доступ для hitcells (или Python).",
  ],
  letIn: ["Let phones in", "Впустить телефоны"],
  letInToo: ["Let the home network in too", "Впустить и домашнюю сеть"],
  shutOut: ["Shut phones out", "Закрыть доступ"],
  linksLead: ["Links lead to", "Ссылки ведут на"],
  network: ["Network", "Сеть"],
  noNetwork: [
    "This computer is on no network. Join a Wi-Fi, or a phone's hotspot.",
    "Этот компьютер не подключён к сети. Подключитесь к Wi-Fi или к точке доступа на телефоне.",
  ],
  lookAgain: ["Look again", "Проверить снова"],
  trouble: ["A phone does not connect?", "Телефон не подключается?"],
  troubleNetwork: [
    "It must be on the network named above, not on mobile data. Guest and café Wi-Fi keeps devices apart; a phone's hotspot will do instead.",
    "Он должен быть в указанной выше сети, а не в мобильном интернете. Гостевой Wi-Fi и сети кафе разделяют устройства; вместо них подойдёт точка доступа на телефоне.",
  ],
  troubleFirewall: [
    "The firewall must let hitcells (or Python) in. On Windows, open “Allow an app through firewall”, and tick both Private and Public: a new Wi-Fi counts as public.",
    "Брандмауэр должен пропускать hitcells (или Python). В Windows откройте «Разрешить работу с приложением через брандмауэр» и отметьте и частную, и публичную сеть: новый Wi-Fi считается публичным.",
  ],
  troubleVpn: [
    "A VPN on either device can hide the home network. Switch it off, unless you play through it.",
    "VPN на любом из устройств может скрывать домашнюю сеть. Выключите его, если играете не через него.",
  ],
  stop: ["Stop the server", "Остановить сервер"],
  stopYes: ["Stop", "Остановить"],
  stopHint: [
    "Everything is saved. All screens lose the table until you start hitcells again, and everyone keeps their seat.",
    "Всё сохранено. Стол пропадёт со всех экранов, пока вы не запустите hitcells снова; места игроков останутся за ними.",
  ],
  replace: ["Replace the GM's link", "Сменить ссылку мастера"],
  replaceYes: ["Replace", "Сменить"],
  replaceHint: [
    "Do this if somebody else has seen your link. The old one stops working at once, everywhere but in this browser. Players' links stay; revoke those separately.",
    "Сделайте это, если вашу ссылку увидел кто-то ещё. Прежняя сразу перестанет действовать, и доступ останется только у этого браузера. Ссылки игроков не изменятся: их отзывают отдельно.",
  ],
  replaced: ["The GM's new link", "Новая ссылка мастера"],
  replacedHint: [
    "This browser has it already. It is the key to every campaign, so keep it to yourself.",
    "В этом браузере она уже действует. Это ключ ко всем кампаниям, никому его не показывайте.",
  ],
  tv: ["Shared screen", "Общий экран"],
  gone: ["no longer at the table", "уже не за столом"],
  hasLink: ["has a link", "есть ссылка"],
  invite: ["invite", "пригласить"],
  several: ["Several creatures on one phone", "Несколько существ на одном телефоне"],
  makeSeat: ["Make a link", "Создать ссылку"],
  pick: [
    "Pick a hero, and let their player scan the code. Nobody needs an account.",
    "Выберите героя и дайте его игроку отсканировать код. Учётная запись не нужна.",
  ],
  code: ["QR code: {name}", "QR-код: {name}"],
  link: ["Link", "Ссылка"],
  scan: [
    "Scan it with a phone on the same network. Whoever has this link plays this seat.",
    "Отсканируйте телефоном в той же сети. У кого ссылка, тот и играет на этом месте.",
  ],
  local: [
    "This link opens only on this computer, until phones are let in.",
    "Пока телефоны не впущены, ссылка открывается только на этом компьютере.",
  ],
  send: [
    "Send it to the player: it works from anywhere. Whoever has this link plays this seat.",
    "Отправьте её игроку: она работает откуда угодно. У кого ссылка, тот и играет на этом месте.",
  ],
  watch: [
    "For a TV: it only watches. It shows the heroes' HP and cells, but no numbers of the foes and no secrets.",
    "Для телевизора: он только показывает бой. Хиты и ячейки героев видны, числа противников и тайны — нет.",
  ],
  copy: ["Copy", "Копировать"],
  copied: ["Copied", "Скопировано"],
  open: ["Open", "Открыть"],
  revoke: ["Revoke", "Отозвать"],
  revoked: ["{name}: the link no longer works.", "{name}: ссылка больше не действует."],
});
