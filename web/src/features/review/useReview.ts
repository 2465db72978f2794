import { useEffect, useState } from "preact/hooks";
import { api, attempt, call, reason } from "../../api";
import text from "../../catalogue/review";
import { announce } from "../../ui";
import { isActive, type Review } from "./model";

const POLL_MS = 500;

/** Starts a match's review if it needs one, and follows it as it fills in. */
export function useReview(matchId: string) {
  const [{ review, error }, setState] = useState<{ review?: Review; error?: string }>({});
  const path = { match_id: matchId };
  const show = (latest: Review) => setState({ review: latest });
  const fail = (problem: unknown) => setState({ error: reason(problem) });
  const read = (first: number) =>
    call(api.GET("/api/v1/reviews/{match_id}", { params: { path, query: { first } } }));
  const start = (again: boolean) =>
    call(api.POST("/api/v1/reviews/{match_id}", { params: { path }, body: { again } }));
  const open = () => start(false).then(show, fail);

  useEffect(() => void open(), [matchId]);

  useEffect(() => {
    if (!review || !isActive(review.status)) return;
    let wanted = true;
    const extend = (more: Review) => {
      if (!wanted) return;
      show({ ...more, decisions: [...review.decisions, ...more.decisions] });
      if (more.status === "done") announce(text.finished);
    };
    const timer = setTimeout(() => read(review.decisions.length).then(extend, fail), POLL_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [review]);

  return {
    review,
    error,
    open,
    refresh: () => read(0).then(show, fail),
    restart: () => attempt(start(true).then(show)),
    cancel: () =>
      attempt(call(api.POST("/api/v1/reviews/{match_id}/cancel", { params: { path } }))),
  };
}
