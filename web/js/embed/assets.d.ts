/** What the element is built with. internal/front/site/element.go writes assets.js. */

import type { Messages } from "../game/language.js";
import type { Rules } from "../game/types.js";

export interface NamedBoard {
  /** These are the rules of the board's usual problem. */
  rules: Rules;
  /** One last peg here wins the prize, unless the finish is one other hole. */
  prize: number | null;
  prizeScore: number;
}

type Loader<T> = () => Promise<{ default: T }>;

export const styles: string;
export const english: Messages;
export const englishBoard: NamedBoard;
/** These load the other languages by their tags. */
export const languages: Map<string, Loader<Messages>>;
/** These load the words of hints and of the engine's refusals, for every language. */
export const coachWords: Map<string, Loader<Messages>>;
/** These load the other boards by their names. */
export const boards: Map<string, Loader<NamedBoard>>;
