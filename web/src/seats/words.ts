import { dictionary } from "../core/language";

export const t = dictionary({
  title: ["Players' phones", "Телефоны игроков"],
  noLan: [
    "Phones cannot reach the table yet: it is open to this computer only. Stop the server, and start it as below. The campaign and these seats will be kept.",
    "С телефонов стол пока недоступен: он открыт только для этого компьютера. Остановите сервер и запустите его, как показано ниже. Кампания и места сохранятся.",
  ],
  tv: ["Shared screen", "Общий экран"],
  gone: ["no longer at the table", "уже не за столом"],
  hasLink: ["has a link", "есть ссылка"],
  invite: ["invite", "пригласить"],
  several: ["Several creatures on one phone", "Несколько существ на одном телефоне"],
  makeSeat: ["Make a link", "Создать ссылку"],
  pick: [
    "Pick a hero, and let their player scan the code. Nobody needs an account or the internet.",
    "Выберите героя и дайте его игроку отсканировать код. Ни учётная запись, ни интернет не нужны.",
  ],
  code: ["QR code: {name}", "QR-код: {name}"],
  link: ["Link", "Ссылка"],
  scan: [
    "Scan it with a phone on the same Wi-Fi. Whoever has this link plays this seat.",
    "Отсканируйте телефоном в той же сети Wi-Fi. У кого ссылка, тот и играет на этом месте.",
  ],
  watch: [
    "For a TV: it only watches. It shows the heroes' HP and cells, but no numbers of the foes and no secrets.",
    "Для телевизора: он только показывает бой. Хиты и ячейки героев видны, числа противников и тайны — нет.",
  ],
  copy: ["Copy", "Скопировать"],
  copied: ["Copied", "Скопировано"],
  open: ["Open", "Открыть"],
  revoke: ["Revoke", "Отозвать"],
  revoked: ["{name}: the link no longer works.", "{name}: ссылка больше не действует."],
});
