import { type Action, api, call, reason, type TableView } from "../../api";
import type { DraftProps, Feature } from "../../app/feature";
import review from "../../catalogue/review";
import text from "../../catalogue/tutor";
import { ask, Badge, Switch, toast } from "../../ui";
import { Lesson } from "./Lesson";
import "./tutor.css";

async function blunderIn(table: TableView, body: Action) {
  const params = { path: { table_id: table.id } };
  try {
    return (await call(api.POST("/api/v1/tables/{table_id}/tutor", { params, body }))).blunder;
  } catch (error) {
    // A tutor who cannot answer must not stop the game.
    toast(text.unavailable(reason(error)), "brass");
    return null;
  }
}

async function consult(table: TableView, action: Action): Promise<boolean> {
  const isPlainRoll = action.type === "roll" && !table.legal.includes("double");
  if (!table.settings.tutor || isPlainRoll) return true;
  const blunder = await blunderIn(table, action);
  if (!blunder) return true;
  return (
    (await ask<boolean>((answer) => (
      <Lesson tableId={table.id} action={action} blunder={blunder} onClose={answer} />
    ))) ?? false
  );
}

function TutorSwitch({ draft, update }: DraftProps) {
  if (draft.opponent !== "computer") return null;
  return (
    <Switch
      label={text.tutor}
      help={text.help}
      checked={draft.tutor ?? false}
      onChange={(tutor) => update({ tutor })}
    />
  );
}

export default {
  guards: [consult],
  slots: {
    newMatchFields: TutorSwitch,
    plate: ({ table, side }) =>
      table.settings.tutor && table.mine.includes(side) ? <Badge>{text.tutor}</Badge> : null,
    matchRow: ({ match }) => (match.settings.tutor ? <Badge>{review.withTutor}</Badge> : null),
  },
} satisfies Feature;
