import { useState } from "preact/hooks";
import { orToast, request } from "../api/client";
import { useTable } from "../api/table";
import type { Api } from "../api/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field, NumberInput } from "../ui/fields";
import type { Arrange } from "./Editor";
import type { Board } from "./squares";
import { t } from "./words";

const LONGEST_SIDE = 200;

interface Props {
  board: Board;
  arrange: Arrange;
  anchor: Element;
  onClose: () => void;
}

export function Settings({ board, arrange, anchor, onClose }: Props) {
  const table = useTable();
  const [width, setWidth] = useState<number | null>(board.width);
  const [height, setHeight] = useState<number | null>(board.height);
  const change = async (changes: Api["ChangeBoard"]) => (await arrange({ board: changes })) && onClose();

  async function upload(file?: File) {
    const stored = file && (await orToast(request<Api["StoredPicture"]>("POST", table.path("/board/pictures"), file)));
    if (stored) await arrange({ board: stored });
  }

  const footer = (
    <>
      <Button kind="danger" onClick={() => change({ afresh: true })}>
        {t("putAway")}
      </Button>
      <Button type="submit" kind="primary">
        {t("resize")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t("settings")}
      size="small"
      onSubmit={() => change({ width, height })}
      {...{ anchor, footer, onClose }}
    >
      <div class="board-size">
        <Field label={t("width")}>
          <NumberInput data-autofocus min={1} max={LONGEST_SIDE} value={width} onChange={setWidth} />
        </Field>
        <Field label={t("height")}>
          <NumberInput min={1} max={LONGEST_SIDE} value={height} onChange={setHeight} />
        </Field>
      </div>
      <Field label={t("picture")} hint={t("pictureHint")}>
        <input
          type="file"
          accept="image/png,image/jpeg,image/webp"
          onChange={(event) => upload(event.currentTarget.files?.[0])}
        />
      </Field>
      {board.picture && <Button onClick={() => arrange({ board: { picture: "" } })}>{t("noPicture")}</Button>}
    </Dialog>
  );
}
