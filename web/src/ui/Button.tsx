import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  kind?: "plain" | "primary" | "quiet" | "danger";
  small?: boolean;
  icon?: IconName;
  /** Names a button that shows only an icon, and is its tooltip. */
  label?: string;
  /** Makes it a link. */
  href?: string;
  download?: string | boolean;
  type?: "button" | "submit";
  disabled?: boolean;
  autofocus?: boolean;
  /** The key that does the same, as `aria-keyshortcuts` spells it. */
  shortcut?: string;
  class?: string;
  onClick?: (event: MouseEvent) => void;
  children?: ComponentChildren;
}

export function Button(props: Props) {
  const { kind = "plain", icon, label, shortcut, children } = props;
  const classes = [
    `button button-${kind}`,
    props.small && "button-small",
    !children && "button-icon",
  ];
  const shared = {
    class: [...classes, props.class].filter(Boolean).join(" "),
    title: [label, shortcut && `(${shortcut})`].filter(Boolean).join(" ") || undefined,
    "aria-label": label,
    "aria-keyshortcuts": shortcut,
    autofocus: props.autofocus,
    onClick: props.onClick,
  };
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children}
    </>
  );
  return props.href ? (
    <a {...shared} href={props.href} download={props.download}>
      {content}
    </a>
  ) : (
    <button {...shared} type={props.type ?? "button"} disabled={props.disabled}>
      {content}
    </button>
  );
}
