import { useLayoutEffect, useRef } from "preact/hooks";
import type { Action } from "../../api";
import review from "../../catalogue/review";
import text from "../../catalogue/tutor";
import { Button, Dialog } from "../../ui";
import { BookmarkButton } from "../practice/BookmarkButton";
import { Comparison, DecisionBoard } from "../review/DecisionBoard";
import type { Decision } from "../review/model";
import { Reasons } from "../review/Reasons";

interface Props {
  tableId: string;
  action: Action;
  blunder: Decision;
  /** With true, the action is made all the same. */
  onClose: (goOn: boolean) => void;
}

export function Lesson({ tableId, action, blunder, onClose }: Props) {
  const lesson = useRef<HTMLDivElement>(null);
  // Giving the focus to a button at the foot scrolls a tall lesson past its beginning.
  useLayoutEffect(() => lesson.current?.closest("dialog")?.scrollTo(0, 0), []);
  const actions = (
    <>
      <Button onClick={() => onClose(true)}>{text.goOn}</Button>
      <Button kind="primary" autofocus onClick={() => onClose(false)}>
        {text.tryAgain}
      </Button>
    </>
  );
  return (
    <Dialog wide title={text.title} actions={actions} onClose={() => onClose(false)}>
      <div class="tutor-lesson" ref={lesson}>
        <DecisionBoard decision={blunder} />
        <div class="stack">
          <Comparison decision={blunder} label={text.yours} />
          <Reasons decision={blunder} />
          <div class="row spread">
            <p class="muted small">{text.cost(review.choice(blunder.played), blunder.loss)}</p>
            {blunder.kind !== "resign" && (
              <BookmarkButton
                kind="quiet"
                game={blunder.state}
                at={{ table_id: tableId, action }}
              />
            )}
          </div>
        </div>
      </div>
    </Dialog>
  );
}
