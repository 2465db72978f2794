import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api, attempt, call } from "../../api";
import type { TableProps } from "../../app/feature";
import { recall, remember } from "../../app/storage";
import text from "../../catalogue/friends";
import { Button, toast } from "../../ui";
import { nameOf } from "../table/narration";

const LONGEST_MESSAGE = 300;
const TABLES_REMEMBERED = 50;

/** How many lines have been read, at the tables where there was talk most recently. */
const stored = () => recall<[tableId: string, lines: number][]>("chat-read.1") ?? [];
const read = signal(stored());

function markRead(tableId: string, lines: number): void {
  const others = stored().filter(([id]) => id !== tableId);
  read.value = [[tableId, lines], ...others.slice(0, TABLES_REMEMBERED)];
  remember("chat-read.1", read.peek());
}

/** What is typed and not yet sent outlasts the tab that it is typed in. */
const drafts = signal<Record<string, string>>({});

export function unread({ table, chat }: TableProps) {
  const marked = read.value.find(([id]) => id === table.id)?.[1] ?? 0;
  // Whatever a player has answered they have read, if only on another device.
  const answered = chat.findLastIndex((line) => table.mine.includes(line.side)) + 1;
  return chat.slice(Math.max(marked, answered));
}

/** Shows the opponent's words for a moment as they are said, while the chat is out of sight. */
export function useChatToast(props: TableProps): void {
  const [earlier] = useState(props.table.chat_lines);
  useEffect(() => {
    const line = unread(props).at(-1);
    if (!line || line.number < earlier) return;
    toast(text.says(nameOf(props.table, line.side), line.text), "plain");
  }, [props.chat.length]);
}

export function Chat({ table, chat }: TableProps) {
  const typed = drafts.value[table.id] ?? "";
  const setTyped = (words: string) => {
    drafts.value = { ...drafts.value, [table.id]: words };
  };
  const lines = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (chat.length) markRead(table.id, chat.length);
    lines.current?.scrollTo(0, lines.current.scrollHeight);
  }, [chat.length]);

  async function send(event: Event) {
    event.preventDefault();
    if (!typed.trim()) return;
    setTyped("");
    const request = { params: { path: { table_id: table.id } }, body: { text: typed } };
    const sending = call(api.POST("/api/v1/tables/{table_id}/chat", request));
    if (await attempt(sending.then(() => true))) return;
    setTyped(`${typed} ${drafts.peek()[table.id]}`.trim());
  }

  return (
    <div class="chat">
      <div class="chat-lines" role="log" ref={lines}>
        {chat.length === 0 && <span class="muted">{text.noChat}</span>}
        {chat.map(({ number, side, text: words }) => (
          <p key={number} class={table.mine.includes(side) ? "chat-own" : undefined}>
            <span class="unseen">{text.says(nameOf(table, side), "")}</span>
            <bdi>{words}</bdi>
          </p>
        ))}
      </div>
      <form class="field-row" onSubmit={send}>
        <input
          aria-label={text.message}
          placeholder={text.message}
          maxLength={LONGEST_MESSAGE}
          enterkeyhint="send"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button type="submit">{text.send}</Button>
      </form>
    </div>
  );
}
