import { useEffect, useRef } from "preact/hooks";
import { api, attempt, call, useLoad } from "../../api";
import { isActive, type Rollout } from "./model";

const POLL_MS = 600;
const ONE = "/api/v1/reviews/{match_id}/decisions/{number}";

/**
 * One decision in full, followed while the server looks deeper at it or rolls it out.
 * It is read again when `judgedAt` changes, as a recheck of the whole review reaches it.
 */
export function useDecision(matchId: string, number: number, isStored: boolean, judgedAt: string) {
  const params = { path: { match_id: matchId, number } };
  const load = async () => ({ ...(await call(api.GET(ONE, { params }))), number });
  const { data, error, reload } = useLoad(load, [matchId, number, isStored, judgedAt]);
  const timer = useRef(0);

  useEffect(() => {
    if (isActive(data?.work?.status)) timer.current = window.setTimeout(reload, POLL_MS);
    return () => clearTimeout(timer.current);
  }, [data]);

  const thenReload = (request: Promise<unknown>) => attempt(request).then(reload);
  return {
    data,
    error,
    deeper: (depth?: Rollout) =>
      thenReload(call(api.POST(`${ONE}/deeper`, { params: { ...params, query: { depth } } }))),
    rollOut: () => thenReload(call(api.POST(`${ONE}/rollout`, { params }))),
    cancel: () => thenReload(call(api.POST(`${ONE}/cancel`, { params }))),
  };
}

export type Studied = ReturnType<typeof useDecision>;
