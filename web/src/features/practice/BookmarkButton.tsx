import { useState } from "preact/hooks";
import { api, attempt, call, type GameView, type Schemas } from "../../api";
import text from "../../catalogue/practice";
import { announce, Button } from "../../ui";

type Place = Schemas["PositionBookmark" | "DecisionBookmark" | "TableBookmark"];

interface Props {
  game: GameView;
  at: Place;
  kind?: "plain" | "quiet";
  disabled?: boolean;
}

/** Makes a puzzle of a position: `at` a table, in a review, or in an ID. */
export function BookmarkButton({ game, at, kind, disabled }: Props) {
  const [saved, setSaved] = useState<string>();
  const key = JSON.stringify([at, game.id]);
  async function bookmark() {
    if (!(await attempt(call(api.POST("/api/v1/puzzles", { body: at }))))) return;
    setSaved(key);
    announce(text.bookmarked);
  }
  return (
    <Button
      small
      kind={kind}
      disabled={disabled}
      icon={saved === key ? "check" : "bookmark"}
      onClick={bookmark}
    >
      {saved === key ? text.saved : text.bookmark}
    </Button>
  );
}
