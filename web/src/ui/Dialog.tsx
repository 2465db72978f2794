import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import text from "../catalogue/common";
import { Button } from "./Button";
import { wasClicked } from "./focus";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** Buttons for the foot, the main one last. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, actions, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    return () => {
      element?.close();
      // The focus returns to the opener, where Space would open the dialog again.
      if (opener instanceof HTMLElement && wasClicked(opener)) opener.blur();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog dialog-wide" : "dialog"}
      aria-labelledby={heading}
      onCancel={onClose}
      onPointerDown={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-body stack">
        <div class="dialog-head row spread">
          <h2 id={heading}>{title}</h2>
          <Button kind="quiet" small icon="close" label={text.close} onClick={onClose} />
        </div>
        {children}
        {actions && <div class="dialog-actions row">{actions}</div>}
      </div>
    </dialog>
  );
}

const open = signal<ComponentChildren>(null);
let dismiss = () => {};

/** Shows a dialog from outside any component, and gives its answer: undefined if dismissed. */
export function ask<Answer>(
  render: (answer: (value?: Answer) => void) => ComponentChildren,
): Promise<Answer | undefined> {
  dismiss();
  return new Promise((resolve) => {
    const answer = (value?: Answer) => {
      open.value = null;
      resolve(value);
    };
    dismiss = answer;
    open.value = render(answer);
  });
}

addEventListener("hashchange", () => dismiss());

interface Question {
  title: string;
  body?: string;
  /** The words on the button that agrees. */
  action: string;
  danger?: boolean;
}

export async function confirm({ title, body, action, danger }: Question): Promise<boolean> {
  const agreed = await ask<boolean>((answer) => (
    <Dialog
      title={title}
      onClose={() => answer(false)}
      actions={
        <>
          <Button onClick={() => answer(false)}>{text.cancel}</Button>
          <Button kind={danger ? "danger" : "primary"} autofocus onClick={() => answer(true)}>
            {action}
          </Button>
        </>
      }
    >
      {body && <p class="muted">{body}</p>}
    </Dialog>
  ));
  return agreed ?? false;
}

export function Dialogs() {
  return <>{open.value}</>;
}
