import { useEffect, useState } from "preact/hooks";
import { api, call, type PositionView, type TurnView, useLoad } from "../../api";
import { link, navigate } from "../../app/router";
import { Board, type BoardProps, countAt } from "../../board";
import text from "../../catalogue/learn";
import { EntryButtons, EntryStatus, entryProps, useEntry } from "../../entry";
import { Button, Notice, useKeys } from "../../ui";
import { LESSONS, type Lesson } from "./lessons";
import { keepPlace } from "./place";

function fulfils({ goal = {}, hits }: Lesson, turn: TurnView): boolean {
  const reached = Object.entries(goal).every(
    ([place, count]) => countAt(turn.position, 0, Number(place)) >= count,
  );
  return reached && (!hits || turn.steps.some((step) => step.hit));
}

function cubeIn({ dice, doubled }: Lesson, done: boolean): BoardProps["cube"] {
  if (dice) return null;
  if (done) return { value: 2, owner: doubled ? 0 : 1 };
  return doubled ? { value: 2, owner: null, offeredTo: 0 } : { value: 1, owner: null };
}

function Steps({ index }: { index: number }) {
  return (
    <nav class="lesson-steps" aria-label={text.title}>
      {LESSONS.map(({ name }, step) => (
        <a
          key={name}
          href={link(`/learn/${name}`)}
          class={step <= index ? "lesson-reached" : undefined}
          title={text.lessons[name].title}
          aria-current={step === index ? "step" : undefined}
        >
          <span class="unseen">{text.lessons[name].title}</span>
        </a>
      ))}
    </nav>
  );
}

export function LessonPage({ lesson }: { lesson: Lesson }) {
  const { dice, answer = [], lit = [] } = lesson;
  const words = text.lessons[lesson.name];
  const index = LESSONS.indexOf(lesson);
  const following = LESSONS[index + 1];
  const onward = following ? link(`/learn/${following.name}`) : link("/", { first: 1, level: 1 });
  // An ID lists Black's checkers first.
  const query = { id: lesson.position.toReversed().join("/"), variant: "backgammon" };
  const { data: game, error } = useLoad(
    () => call(api.GET("/api/v1/game", { params: { query } })),
    [],
  );
  const [solved, setSolved] = useState<PositionView | null>(null);
  const [objection, setObjection] = useState<string | null>(null);
  const [shown, setShown] = useState(false);

  const task = game && dice && !solved ? { position: game.position, side: 0 as const, dice } : null;
  const entry = useEntry(task, (turn) => {
    const right = fulfils(lesson, turn);
    setObjection(right ? null : text.notThat);
    if (right) setSolved(turn.position);
    return right;
  });
  useEffect(() => keepPlace(solved ? following : lesson), [solved]);
  useKeys({ Enter: solved && (() => navigate(onward)) });
  if (!game) return error ? <Notice tone="danger">{error}</Notice> : null;

  const choose = (wrong?: string) => {
    setObjection(wrong ?? null);
    if (!wrong) setSolved(game.position);
  };
  const begun = solved || entry?.turn.value?.steps.length;
  const steps = answer.map(([origin, target]) => ({ origin, target }));
  return (
    <div class="lesson">
      <div class="lesson-head">
        <Steps index={index} />
        <span class="muted small numeric">{text.progress(index + 1, LESSONS.length)}</span>
        <Button kind="quiet" small icon="close" label={text.leave} href="#/" />
      </div>
      <div class="lesson-board">
        <Board
          fill
          numbers="fixed"
          position={solved ?? game.position}
          cube={cubeIn(lesson, solved !== null)}
          courses={index === 0 ? [0] : []}
          highlights={solved ? [] : lit.map((place) => ({ side: 0, place }))}
          arrows={shown && !begun ? [{ side: 0, steps, stepwise: true }] : []}
          {...(entry && entryProps(entry))}
        />
      </div>
      <div class="lesson-words stack">
        <h1>{words.title}</h1>
        <p>{words.body}</p>
      </div>
      <div class="lesson-task stack">
        <Notice tone={solved ? "accent" : "brass"}>{solved ? words.done : words.task}</Notice>
        {objection && <Notice tone="danger">{objection}</Notice>}
        {entry && <EntryStatus entry={entry}>{text.thenConfirm}</EntryStatus>}
        <div class="row">
          {solved && (
            <Button kind="primary" href={onward} shortcut="Enter">
              {following ? text.next : text.firstMatch}
            </Button>
          )}
          {entry && (
            <>
              <Button icon="hint" onClick={() => entry.reset().then(() => setShown(true))}>
                {text.showMe}
              </Button>
              <EntryButtons entry={entry} />
            </>
          )}
          {!solved &&
            words.choices?.map((choice) => (
              <Button key={choice.label} onClick={() => choose(choice.objection)}>
                {choice.label}
              </Button>
            ))}
        </div>
      </div>
    </div>
  );
}
