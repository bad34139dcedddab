// The shapes of /api/v1, as far as the page reads them. The server's OpenAPI description has them in full.

type Child = import("./lib/dom.js").Child;

/** One colour for each peg, from 0. */
type Code = number[];
type Score = { black: number; white: number };
type Count = { n: number; exact: boolean };
type Board = { pegs: number; colors: number; repeats: boolean; attempts: number };
/** A board, and in the assistant the user's own names for its colours. */
type Look = Board & { symbols?: string[] };
type Row = Score & { guess: Code | null; left?: Count | null };
type Suspect = { row: number; scores: Score[] };

interface Session {
  shared: boolean;
  notice: string | null;
  resume: string | null;
}

interface Seat {
  player: "human" | "computer";
  name: string;
  you: boolean;
  taken: boolean;
  connected: boolean;
  points: number;
  hints: boolean;
}

interface Game {
  maker: number | null;
  breaker: number;
  scoring: "auto" | "table" | "head";
  turn: "hide" | "guess" | "answer" | "reveal" | "over";
  to_move: number | null;
  over: boolean;
  won: boolean;
  given_up: boolean;
  helped: boolean;
  rows: Row[];
  pending: Code | null;
  secret: Code | null;
  commitment: string | null;
  salt: string | null;
  suspects: Suspect[] | null;
}

interface Match {
  id: string;
  mode: "local" | "daily" | "duel" | "race";
  version: number;
  step: number;
  board: Board;
  level: string;
  devious: boolean;
  scoring: Game["scoring"];
  rounds: number;
  day: string | null;
  status: "waiting" | "playing" | "over";
  ending: "played" | "resigned" | "abandoned" | null;
  winner: number | null;
  seats: Seat[];
  games: Game[];
  current: number;
  may: string[];
  hints: boolean;
  link: string | null;
  rematch: string | null;
  watchers: number;
}

interface Help {
  hint: Code | null;
  left: Count | null;
  ruled_out_by: number[] | null;
}

interface Rated extends Score {
  guess: Code;
  before: Count;
  after: Count;
  consistent: boolean;
  ruled_out_by: number | null;
  better: Code | null;
  verdict: "best" | "good" | "fair" | "weak" | null;
  label: string;
  remarks: string[];
}

interface Review {
  rows: Rated[];
  advice: string;
  computer: Row[];
}

interface Advice {
  board: Board;
  rows: (Score & { guess: Code })[];
  left: Count;
  examples: Code[];
  guess: Code | null;
  certain: string[];
  notes: string[];
  conflict: string[];
  suspects: Suspect[];
}

interface PastMatch {
  id: string;
  mode: Match["mode"];
  time: number;
  board: Board;
  maker: Seat["player"];
  breaker: Seat["player"];
  rounds: number;
  over: boolean;
  won: boolean | null;
  guesses: number;
  helped: boolean;
  opponent: string | null;
}

interface Statistics {
  board: Board;
  games: number;
  wins: number;
  helped: number;
  streak: number;
  best_streak: number;
  average: number | null;
  spread: number[];
}

/** What the router shows. */
interface Page {
  /** The link of the header that leads here. */
  section: string;
  view(): Child;
  open?(): void;
  close?(): void;
  /** Says whether it used the key. */
  press?(event: KeyboardEvent): boolean;
  /** Fetches again what the server worded in the other language. */
  reword?(): void;
}
