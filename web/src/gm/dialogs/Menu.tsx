import { address } from "../../api/client";
import { dictionary } from "../../core/language";
import { gmLink } from "../../core/router";
import { exportCampaign } from "../../home/exporting";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Icon, type IconName } from "../../ui/Icon";
import { common } from "../../words/common";
import { useDesk } from "../desk";
import { Tool } from "../Tool";
import type { DialogName, TableProps } from "./Dialogs";

const t = dictionary({
  encounters: ["Prepared encounters", "Заготовленные столкновения"],
  day: ["The adventuring day", "День приключений"],
  features: ["Features and house rules of your own", "Свои умения и правила"],
  simulate: ["How deadly is this fight?", "Насколько опасен этот бой?"],
  seats: ["Phones and the shared screen", "Телефоны и общий экран"],
  lessons: ["Firearm lessons", "Уроки стрельбы"],
  rules: ["Rules", "Правила"],
  sheets: ["Cell sheets to print", "Листы ячеек хитов для печати"],
  log: ["The log as Markdown", "Журнал в Markdown"],
  export: ["Export the campaign", "Экспортировать кампанию"],
});

export function MenuDialog({ view, anchor, onClose }: TableProps) {
  const desk = useDesk();
  const { table } = desk;
  const opener = (name: DialogName & Parameters<typeof t>[0], icon: IconName) => (
    <Button kind="quiet" icon={icon} onClick={() => desk.open(name)}>
      {t(name)}
    </Button>
  );
  const link = (href: string, icon: IconName, text: string) => (
    <a class="button quiet" href={href} download={href.startsWith("#") ? undefined : ""} onClick={onClose}>
      <Icon name={icon} /> {text}
    </a>
  );
  return (
    <Dialog title={view.name || "hitcells"} size="small" anchor={anchor} onClose={onClose}>
      <nav class="menu">
        <Tool tool="add" kind="quiet" icon="plus" />
        {opener("encounters", "sword")}
        {opener("day", "sun")}
        {opener("features", "edit")}
        {opener("simulate", "chart")}
        {opener("seats", "phone")}
        <hr />
        <Tool tool="rest" kind="quiet" icon="tent" />
        {view.rules.dwarven_firearms && opener("lessons", "target")}
        <hr />
        {link(gmLink(table.id, "rules"), "book", t("rules"))}
        {view.rules.health === "cells" && link(gmLink(table.id, "sheets"), "print", t("sheets"))}
        {link(address(table.path("/log.md")), "download", t("log"))}
        <Button
          kind="quiet"
          icon="download"
          onClick={() => exportCampaign({ id: table.id, name: view.name }).then(onClose)}
        >
          {t("export")}
        </Button>
        <hr />
        {link("#/", "back", common("campaigns"))}
      </nav>
    </Dialog>
  );
}
