import { useState } from "preact/hooks";
import { api, call, type TurnView, useLoad } from "../../api";
import { link } from "../../app/router";
import { variantNamed } from "../../app/session";
import { Board, checkersOf, POINTS } from "../../board";
import text from "../../catalogue/games";
import { MoveEntry } from "../../entry";
import { Button, Notice, Page } from "../../ui";

/**
 * Agathias, Greek Anthology 9.482, in the usual reading of its named lines. Zeno is White. An ID
 * with no side named has Black on roll and written first, which is how things stand after his throw.
 */
export const ZENO = {
  variant: "tabula",
  id: "17x2,14x2,13x2,12,11x2,10x2,7x2,4x2/19x7,16,15x2,6x2,5x2,2",
  dice: [6, 5, 2],
};

export function Zeno() {
  const variant = variantNamed(ZENO.variant);
  const query = { id: ZENO.id, variant: ZENO.variant };
  const { data: game, error } = useLoad(
    () => call(api.GET("/api/v1/game", { params: { query } })),
    [],
  );
  const [played, setPlayed] = useState<TurnView | null>(null);
  const blots = played
    ? POINTS.filter((point) => checkersOf(played.position, 0).points[point - 1] === 1)
    : [];
  return (
    <Page title={text.zeno.title}>
      {error && <Notice tone="danger">{error}</Notice>}
      <div class="with-panel">
        {played ? (
          <Board
            position={played.position}
            variant={variant}
            highlights={blots.map((place) => ({ side: 0, place }))}
          />
        ) : (
          game && (
            <MoveEntry
              position={game.position}
              side={0}
              dice={ZENO.dice}
              board={{ courses: [0] }}
              onConfirm={setPlayed}
            />
          )
        )}
        <div class="card stack">
          <p>{text.cards[ZENO.variant]?.reconstruction?.history}</p>
          <p>{text.zeno.story}</p>
          {played && (
            <>
              <Notice tone="brass">{text.zeno.aftermath}</Notice>
              <Button
                kind="primary"
                href={link("/", { variant: ZENO.variant, start: played.position.id, side: 0 })}
              >
                {text.zeno.playOn}
              </Button>
            </>
          )}
          <a href={link(`/games/${ZENO.variant}`)}>{text.rulesOf(variant.title)}</a>
        </div>
      </div>
    </Page>
  );
}
