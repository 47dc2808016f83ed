// The shapes of the server's answers.

type Color = "black" | "white";
type Mode = "computer" | "two-players";

interface Settings {
  mode: Mode;
  level: number;
  color: Color;
  rule: string;
  size: number;
}

/** A stone played; `point` is null for a pass. */
interface Move {
  color: Color;
  point: string | null;
}

interface Game extends Settings {
  id: number;
  revision: number;
  opened: boolean;
  setup: Move[];
  moves: Move[];
  to_move: Color;
  result: "ongoing" | "draw" | Color;
  winning: string[];
  forbidden: Record<string, string>;
  foul: string | null;
  can_pass: boolean;
  can_undo: boolean;
  can_review: boolean;
  unranked: string | null;
  score: number | null;
  xp: number | null;
}

interface Player {
  name: string;
  xp: number;
}

interface Answer {
  game: Game;
  player: Player;
  hint?: Hint;
}

interface Hint {
  point: string;
  reason: string;
  text: string;
}

interface Choices {
  levels: number[];
  rules: string[];
  sizes: number[];
  record_bytes: number;
  ranked: Omit<Settings, "mode">;
}

interface Row {
  rank: number | null;
  name: string;
  level: number | null;
  best: number;
  xp: number;
  you: boolean;
}

interface ReviewedMove extends Move {
  number: number;
  black_win_chance: number;
  mark: string | null;
  text: string | null;
  better: string | null;
}

/** What the board draws. */
interface Position {
  size: number;
  stones: Move[];
  last: string | null;
  winning: string[];
  forbidden: Record<string, string>;
  suggested: string | null;
  /** Who may place a stone now. */
  mover: Color | null;
}
