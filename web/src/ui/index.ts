export { Button } from "./Button";
export { ask, confirm, Dialog } from "./Dialog";
export { Badge, Empty, Notice, Page, Spinner, Tabs, type UiTone, useTitle } from "./display";
export { copy, save } from "./files";
export { Field, Segmented, Select, Switch } from "./forms";
export { Icon, type IconName } from "./Icon";
export { type Keys, useKeys } from "./keys";
export { useMedia } from "./media";
export { announce, toast } from "./messages";
