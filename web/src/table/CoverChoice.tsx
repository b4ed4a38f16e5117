import type { Act } from "../api/types";
import { dictionary } from "../core/language";
import { Button } from "../ui/Button";

const t = dictionary({
  half: ["½ cover", "Укрытие ½"],
  three_quarters: ["¾ cover", "Укрытие ¾"],
});

/** The GM's word on what shelters the targets. */
export function CoverChoice({ value, onChange }: { value: Act["cover"]; onChange: (cover: Act["cover"]) => void }) {
  return (
    <>
      {(["half", "three_quarters"] as const).map((cover) => (
        <Button key={cover} pressed={value === cover} onClick={() => onChange(value === cover ? undefined : cover)}>
          {t(cover)}
        </Button>
      ))}
    </>
  );
}
