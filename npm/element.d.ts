/** How the game stands. */
export interface Standing {
  /** These have been made, each written like "d2-d4". */
  jumps: string[];
  /** A run of jumps by one peg is one move. */
  moveCount: number;
  /** These holes have pegs. */
  pegs: string[];
  score: number;
  solved: boolean;
  /** Some of the jumps came after a hint. */
  helped: boolean;
}

export interface Jumped extends Standing {
  from: string;
  over: string;
  to: string;
}

export interface PegSolitaireEvents extends HTMLElementEventMap {
  jump: CustomEvent<Jumped>;
  end: CustomEvent<Standing>;
}

export interface PegSolitaireElement extends HTMLElement {
  addEventListener<Name extends keyof PegSolitaireEvents>(
    name: Name,
    listener: (this: PegSolitaireElement, event: PegSolitaireEvents[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "peg-solitaire": PegSolitaireElement;
  }
}
