import { api, call, useLoad } from "../../api";
import { link } from "../../app/router";
import text from "../../catalogue/records";
import { ask, Dialog, Notice, Spinner } from "../../ui";

interface Props {
  id: string;
  count: number;
}

function Oddities({ id, count, close }: Props & { close: () => void }) {
  const params = { path: { match_id: id } };
  const load = () => call(api.GET("/api/v1/matches/{match_id}/oddities", { params }));
  const { data: found, error } = useLoad(load, [id]);
  return (
    <Dialog title={text.oddities(count)} onClose={close}>
      <p class="muted">{text.odditiesLead}</p>
      {error ? <Notice tone="danger">{error}</Notice> : !found && <Spinner />}
      <ul class="oddities">
        {found?.map(({ mark, game, step, player }, index) => (
          <li key={index}>
            <a href={link(`/replay/${id}`, { game, step })} onClick={close}>
              {text.marks[mark].name}
            </a>
            <span class="muted small"> {text.oddityPlace(game, player)}</span>
            <p class="small">{text.marks[mark].why}</p>
          </li>
        ))}
      </ul>
      {found && found.length < count && (
        <p class="muted small">{text.more(count - found.length)}</p>
      )}
    </Dialog>
  );
}

/** Says how many untidy things a match holds, and opens the list of them. */
export function OdditiesButton(props: Props) {
  const open = () => ask<void>((answer) => <Oddities {...props} close={() => answer()} />);
  return (
    <button
      type="button"
      class="badge tone-brass oddities-button"
      title={text.odditiesHint}
      aria-haspopup="dialog"
      onClick={open}
    >
      {text.oddities(props.count)}
    </button>
  );
}
