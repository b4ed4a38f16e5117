import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { common } from "../words/common";
import { t } from "./words";

interface Props {
  /** A heading, and a line for each creature. */
  lines: string[];
  onAgree: () => void;
  onClose: () => void;
}

/** What a change of rules would erase. */
export function LossDialog({ lines: [heading, ...lost], onAgree, onClose }: Props) {
  function agree() {
    onClose();
    onAgree();
  }
  const footer = (
    <>
      <Button data-autofocus onClick={onClose}>
        {common("cancel")}
      </Button>
      <Button kind="danger" onClick={agree}>
        {t("anyway")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("changeRules")} footer={footer} onClose={onClose}>
      <p class="muted">{heading}</p>
      <ul>
        {lost.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Dialog>
  );
}
