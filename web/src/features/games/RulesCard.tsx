import { variantNamed } from "../../app/session";
import text from "../../catalogue/games";
import "./games.css";

export function RulesCard({ name, titled = true }: { name: string; titled?: boolean }) {
  const card = text.cards[name];
  if (!card) return null;
  return (
    <div class="rules-card stack">
      {titled && <h2>{variantNamed(name).title}</h2>}
      {card.reconstruction && (
        <p class="notice tone-brass">
          <b>{text.rebuiltBy(card.reconstruction.author)}</b> {card.reconstruction.history}
        </p>
      )}
      <ul>
        {card.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </div>
  );
}
