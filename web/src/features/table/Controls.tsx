import type { ActionType } from "../../api";
import { me, warming } from "../../app/session";
import hintText from "../../catalogue/hint";
import text from "../../catalogue/table";
import { type Entry, EntryButtons, EntryStatus } from "../../entry";
import { Button, useKeys } from "../../ui";
import type { Actions } from "./actions";
import { DicePad, type PartialThrow } from "./DicePad";
import type { Hint } from "./Hint";
import { deed, situation } from "./narration";
import type { Scene } from "./playback";

interface Props {
  scene: Scene;
  actions: Actions;
  entry: Entry | null;
  hint: Hint;
  thrown: PartialThrow;
}

/** The cube's buttons stand apart, so that a hand going for the dice never lands on one. */
const CUBE_BUTTONS: { type: ActionType; label: string; key?: string; primary?: boolean }[] = [
  { type: "double", label: text.double, key: "D" },
  { type: "take", label: text.take, key: "T", primary: true },
  { type: "drop", label: text.pass, key: "P" },
  { type: "beaver", label: text.beaver },
  { type: "raccoon", label: text.raccoon },
  { type: "accept_resignation", label: text.accept, key: "T", primary: true },
  { type: "reject_resignation", label: text.refuse, key: "P" },
];

function CubeButtons({ actions }: { actions: Actions }) {
  const open = CUBE_BUTTONS.filter(({ type }) => actions.can(type));
  useKeys(
    Object.fromEntries(open.map(({ type, key }) => [key?.toLowerCase(), actions.handler(type)])),
  );
  return (
    <div class="stage-cube">
      {open.map(({ type, label, key, primary }) => (
        <Button
          key={type}
          kind={primary ? "primary" : "plain"}
          shortcut={key}
          onClick={actions.handler(type)}
        >
          {label}
        </Button>
      ))}
    </div>
  );
}

function Status({ scene, entry, hint, thrown }: Props) {
  const { table, showing, events } = scene;
  const last = events.at(-1);
  const failure = table.settings.opponent === "computer" ? me.value?.engine_failure : null;
  // A refused resignation leaves no mark on the board, so it has to be said.
  const news = last?.type === "reject_resignation" ? `${deed(last, table)} ` : "";
  const words = showing
    ? deed(showing, table)
    : (failure ?? hint.sentence ?? news + situation(table, warming.value));
  if (entry) return <EntryStatus entry={entry}>{words}</EntryStatus>;
  return (
    <div class="entry-status">
      <p class="status">{words}</p>
      {thrown.dice.length > 0 && (
        <Button icon="undo" label={text.clearDice} onClick={thrown.clear} />
      )}
    </div>
  );
}

function MainButtons({ scene: { table }, actions, entry, hint, thrown }: Props) {
  const byHand = table.settings.physical_dice;
  const roll = byHand ? undefined : actions.handler("roll");
  useKeys({ " ": roll, Enter: roll, h: hint.ask });
  const side = table.game.turn ?? (thrown.dice.length ? 1 : 0);
  if (actions.can("choose_double")) {
    const choose = (die: number) => actions.send({ type: "choose_double", die });
    return <DicePad side={side} label={text.chooseDouble} onPick={choose} />;
  }
  if (byHand && actions.can("roll"))
    return <DicePad side={side} label={text.die} onPick={thrown.add} />;
  if (!table.mine.length || table.status !== "playing" || table.game.result) return null;
  const suggested = entry?.turn.value?.steps.length === 0 ? hint.chosen : undefined;
  const answering = actions.can("take") || actions.can("accept_resignation");
  return (
    <>
      {suggested && <Button onClick={() => entry?.play(suggested.steps)}>{hintText.playIt}</Button>}
      {!suggested && table.settings.opponent !== "friend" && (
        <Button
          icon="hint"
          label={hintText.hint}
          shortcut="H"
          disabled={!hint.ask}
          onClick={hint.ask}
        />
      )}
      {entry && <EntryButtons entry={entry} />}
      {!entry && !answering && (
        <Button kind="primary" shortcut="Space" disabled={!roll} onClick={roll}>
          {text.roll}
        </Button>
      )}
    </>
  );
}

export function Controls(props: Props) {
  return (
    <>
      <CubeButtons actions={props.actions} />
      <div class="stage-status">
        <Status {...props} />
      </div>
      <div class="stage-buttons">
        <MainButtons {...props} />
      </div>
    </>
  );
}
