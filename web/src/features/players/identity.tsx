/** Becoming a player by giving a name, or by a secret that was carried from another device. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, call } from "../../api";
import { useProblem } from "../../app/problem";
import { refreshMe } from "../../app/session";
import text from "../../catalogue/players";
import { Button, Field, Notice, toast } from "../../ui";

export const LONGEST_NAME = 40;

export async function becomePlayer(name: string, invitation?: string): Promise<void> {
  await call(api.POST("/api/v1/players", { body: { name, invitation } }));
  await refreshMe();
}

export async function rename(name: string): Promise<void> {
  await call(api.PATCH("/api/v1/me", { body: { name } }));
  await refreshMe();
}

export async function signIn(token: string): Promise<void> {
  const player = await call(api.POST("/api/v1/session", { body: { token } }));
  await refreshMe();
  toast(text.signedIn(player.name));
}

interface FormProps {
  action: string;
  /** Given what was typed in the form's one field, if it has one. */
  onSubmit: (typed: string) => Promise<unknown>;
  children?: ComponentChildren;
}

export function ShortForm({ action, onSubmit, children }: FormProps) {
  const [problem, report] = useProblem();
  const [busy, setBusy] = useState(false);
  function submit(event: Event) {
    event.preventDefault();
    const typed = (event.currentTarget as HTMLFormElement).querySelector("input")?.value ?? "";
    setBusy(true);
    onSubmit(typed.trim())
      .catch(report)
      .finally(() => setBusy(false));
  }
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      {problem && <Notice tone="danger">{problem}</Notice>}
      <Button kind="primary" type="submit" disabled={busy}>
        {action}
      </Button>
    </form>
  );
}

export function NameField() {
  return (
    <Field label={text.yourName} help={text.nameHelp}>
      <input required pattern=".*\S.*" maxLength={LONGEST_NAME} autocomplete="nickname" />
    </Field>
  );
}

export function HaveSecret({ open }: { open?: boolean }) {
  async function enter(typed: string) {
    const secret = /[\w-]{20,100}$/.exec(typed)?.[0];
    return secret ? signIn(secret) : toast(text.notASecret, "danger");
  }
  return (
    <details class="have-secret" open={open}>
      <summary class="muted small">{text.haveSecret}</summary>
      <ShortForm action={text.signIn} onSubmit={enter}>
        <Field label={text.secretLabel} help={text.secretHelp}>
          <input required autocomplete="off" spellcheck={false} />
        </Field>
      </ShortForm>
    </details>
  );
}
