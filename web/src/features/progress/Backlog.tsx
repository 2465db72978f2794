import { api, attempt, call, type Schemas } from "../../api";
import common from "../../catalogue/common";
import text from "../../catalogue/progress";
import { Button, Spinner } from "../../ui";

const REVIEWS = "/api/v1/progress/reviews";

interface Props {
  progress: Schemas["ProgressView"];
  reload: () => void;
}

/** The matches that have no review yet, and those that are getting one. */
export function Backlog({ progress: { unreviewed, reviewing }, reload }: Props) {
  // Each button takes the other's place, so the second click of a double one must do nothing.
  const sending = (request: () => Promise<unknown>) => (event: MouseEvent) =>
    event.detail < 2 && attempt(request()).then(reload);
  return (
    <>
      {reviewing > 0 && (
        <div class="row">
          <Spinner label={text.reviewing(reviewing)} />
          <Button small onClick={sending(() => call(api.DELETE(REVIEWS)))}>
            {common.cancel}
          </Button>
        </div>
      )}
      {unreviewed.length > 0 && (
        <div class="row">
          <span class="muted small">{text.unreviewed(unreviewed.length)}</span>
          <Button small onClick={sending(() => call(api.POST(REVIEWS)))}>
            {text.reviewAll(unreviewed.length)}
          </Button>
        </div>
      )}
    </>
  );
}
