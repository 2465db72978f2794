import { useState } from "preact/hooks";
import { api, attempt, call } from "../../api";
import { navigate } from "../../app/router";
import { me, refreshMe } from "../../app/session";
import text from "../../catalogue/players";
import { ask, Button, confirm, Dialog, Field, Notice, toast } from "../../ui";
import { LONGEST_NAME, rename } from "./identity";
import { CopyLink, publicLink, QrCode } from "./Share";

function Rename({ name }: { name: string }) {
  const [typed, setTyped] = useState(name);
  function submit(event: Event) {
    event.preventDefault();
    attempt(rename(typed).then(() => toast(text.saved)));
  }
  return (
    <form class="field-row" onSubmit={submit}>
      <Field label={text.yourName}>
        <input
          maxLength={LONGEST_NAME}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
      <Button type="submit" disabled={!typed.trim() || typed === name}>
        {text.save}
      </Button>
    </form>
  );
}

function Carry({ isOwner }: { isOwner: boolean }) {
  const [secret, setSecret] = useState<string>();
  const reveal = async () => setSecret((await attempt(call(api.GET("/api/v1/me/secret"))))?.secret);
  if (!secret) {
    return (
      <>
        <p class="muted">{text.carryHelp}</p>
        <Button onClick={reveal}>{text.showLink}</Button>
      </>
    );
  }
  const link = publicLink(`#/player/${secret}`);
  return (
    <>
      <Notice tone="brass">{isOwner ? text.keepPrivateOwner : text.keepPrivate}</Notice>
      <QrCode link={link} label={text.secretLabel} />
      <CopyLink link={link} label={text.secretLabel} />
    </>
  );
}

async function signOut(): Promise<void> {
  if (!(await confirm(text.confirmSignOut))) return;
  await attempt(call(api.DELETE("/api/v1/session")).then(refreshMe));
  navigate("/");
}

function Profile({ onClose }: { onClose: () => void }) {
  const player = me.value?.player;
  if (!player) return null;
  return (
    <Dialog title={text.you} onClose={onClose}>
      <Rename name={player.name} />
      <h3>{text.carry}</h3>
      <Carry isOwner={player.is_owner} />
      <Button kind="quiet" small class="muted" onClick={signOut}>
        {text.signOut}
      </Button>
    </Dialog>
  );
}

export function ProfileButton() {
  const player = me.value?.player;
  if (!player) return null;
  const show = () => ask((close) => <Profile onClose={() => close()} />);
  return (
    <Button kind="quiet" icon="person" class="profile-button" onClick={show}>
      <bdi>{player.name}</bdi>
    </Button>
  );
}
