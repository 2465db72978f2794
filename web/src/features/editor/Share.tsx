import type { RefObject } from "preact";
import type { GameView } from "../../api";
import { toPng, toSvg } from "../../board";
import common from "../../catalogue/common";
import text from "../../catalogue/editor";
import { ask, Button, copy, Dialog, save, toast } from "../../ui";

interface Props {
  /** The button is disabled without one. */
  game: GameView | undefined;
  picture: RefObject<SVGSVGElement | null>;
  small?: boolean;
}

function idsOf({ id, xgid }: GameView): [string, string][] {
  // A game that a Position ID cannot hold is written as "name=checkers".
  if (id.includes("=")) return [[text.ids.own, id]];
  const gnu: [string, string][] = [
    [text.ids.gnu, id],
    [text.ids.position, id.split(":")[0] ?? ""],
  ];
  return xgid ? [[text.ids.xgid, xgid], ...gnu] : gnu;
}

function Share(props: { game: GameView; board: SVGSVGElement; close: () => void }) {
  const { game, board, close } = props;
  const actions = (
    <>
      <Button icon="download" onClick={() => save(toSvg(board), `${text.fileName}.svg`)}>
        {text.svg}
      </Button>
      <Button
        icon="download"
        onClick={async () => save(await toPng(board), `${text.fileName}.png`)}
      >
        {text.png}
      </Button>
    </>
  );
  return (
    <Dialog title={text.shareTitle} onClose={close} actions={actions}>
      {idsOf(game).map(([name, id]) => (
        <div key={name} class="share-id">
          <span class="field-label">{name}</span>
          <code>{id}</code>
          <Button
            kind="quiet"
            icon="copy"
            label={text.copy(name)}
            onClick={() => copy(id).then(() => toast(common.copied))}
          />
        </div>
      ))}
    </Dialog>
  );
}

/** Offers the position on a board as any ID, or as a picture. */
export function ShareButton({ game, picture, small }: Props) {
  const open = () => {
    const board = picture.current;
    if (game && board) ask<void>((close) => <Share game={game} board={board} close={close} />);
  };
  return (
    <Button small={small} icon="copy" disabled={!game} onClick={open}>
      {text.share}
    </Button>
  );
}
