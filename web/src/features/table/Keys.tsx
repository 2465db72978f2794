import text from "../../catalogue/table";
import { ask, Dialog } from "../../ui";

export const showKeys = () =>
  ask((close) => (
    <Dialog title={text.keysTitle} onClose={close}>
      <dl class="keys">
        {text.keys.map(([key, meaning]) => (
          <>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </Dialog>
  ));
