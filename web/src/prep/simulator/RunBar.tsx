import { dictionary } from "../../core/language";
import { Button } from "../../ui/Button";

const t = dictionary({
  stop: ["Stop", "Остановить"],
  again: ["Run with new dice", "Сыграть заново"],
});

interface Props {
  progress: string;
  done: number;
  all: number;
  method: string;
  running: boolean;
  onStop: () => void;
  onAgain: () => void;
}

/** How far a simulation has come, how to read it, and the way to stop it or run it anew. */
export function RunBar({ progress, done, all, method, running, onStop, onAgain }: Props) {
  return (
    <div class="run-bar">
      <div class="sim-progress">
        <span>{progress}</span>
        <progress aria-label={progress} max={all} value={done} />
      </div>
      <p class="hint grow">{method}</p>
      <Button icon={running ? "close" : "die"} onClick={running ? onStop : onAgain}>
        {t(running ? "stop" : "again")}
      </Button>
    </div>
  );
}
