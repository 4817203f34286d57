/** What the routes of `mg serve` take and give. docs/page.md describes them. */
declare namespace Api {
  /** A description. It has no name if it is an edit of the server's file. */
  type Source = { text: string; name?: string };
  type Wanted = { options: Record<string, string>; match: boolean; start: string | null; moves: string[] };
  type Sitting = Source & Wanted;

  type Location = { file: string; line: number; column: number };
  type Trouble = { error: string; rule?: Location; file?: File; locked?: true; game?: string };
  type File = { name: string; path: string; text: string | null; version: string | null };
  type Entry = { id: string; name: string; aliases: string[]; regions: string[]; board: string };

  /** In UTF-16 units from the start of the text. */
  type Span = { from: number; to: number };
  type Token = Span & { kind: string };
  type Fix = Span & { title: string; text: string };
  type Diagnostic = Span & {
    severity: "error" | "warning";
    code: string;
    message: string;
    help: string | null;
    fix: Fix | null;
  };
  type Example = { title: string; line: number; failure: { message: string; help: string | null } | null };
  type Checked = { diagnostics: Diagnostic[]; examples: Example[] | null };

  type Meaning = Span & { declaration: string | null; paragraphs: string[]; board: string | null };

  type Step = { text: string; inner: Step[] };
  type Part = {
    title?: string;
    heading?: string;
    paragraph?: string;
    note?: string;
    diagram?: string;
    items?: string[];
    steps?: Step[];
  };

  type Place = {
    name: string;
    kind: "hole" | "ring_hole" | "store" | "left_end" | "right_end" | "aside";
    row: number;
    column: number;
    seeds: number;
    owner: string | null;
    closed: boolean;
    marks: [string, string][];
  };
  type Scene = {
    position: string;
    /** A `start` from which play goes on exactly as it would from here. */
    resume: string;
    to_move: string | null;
    legal: string[];
    verdict: string | null;
    /** Why the game ended. */
    ending: { text: string } | null;
    places: Place[];
    move_at: (string | null)[];
    /** The places chosen so far in a paused turn. */
    chosen: number[];
    track: number[];
    notes: string[];
    hand: number;
    over: number | null;
  };
  type Event = {
    kind: string;
    text: string;
    rule: Location;
    places: number[];
    seeds: number[];
    hand: number;
    source: string | null;
    imported: boolean;
    against_track: boolean;
  };
  type Film = { before: Scene; events: Event[]; untold: number };
  type Logged = { player: string; move: string; told: string[] };
  type Adjustable = { name: string; default: string; values: string[] };
  type Played = {
    name: string;
    players: string[];
    adjustables: Adjustable[];
    options: Record<string, string>;
    labels: string[];
    /** The places at the left and at the right, if two players face each other. */
    stores: [number, number] | null;
    start_refused: Trouble | null;
    stopped: Trouble | null;
    log: Logged[];
    last: Film | null;
    now: Scene;
  };

  type Share = { share: number; low: number; high: number; games: number };
  type Spread = { count: number; mean: number; min: number; max: number; bins: (Span & { count: number })[] };
  type Results = {
    games: number;
    shares: Record<string, Share>;
    moves: Spread | null;
    choices: Spread | null;
    laps: Spread | null;
    stalls: { games: number };
    endings: (Share & { label: string; rule: Location | null })[];
  };
  type Analysis = Results & {
    /** The description's own. */
    file: string;
    sides: string[];
    complete: boolean;
    computer: Results | null;
    opener: string | null;
    openings: { move: string; random: Share | null; computer: Share | null }[];
    duels: (Share & { more: string; less: string })[];
    unused_rules: (Location & { text: string; impossible: boolean })[];
    verdict: string[];
  };

  type Routes = {
    analysis: [Sitting & { seconds: number }, Analysis];
    file: [{ path: string; text: string; version: string | null }, { file: File }];
    games: [{ words: string }, { games: Entry[] }];
    game: [{ id: string }, { id: string; text: string }];
    highlight: [Source, { tokens: Token[] }];
    check: [Source, Checked];
    meaning: [Source & { at: number }, { meaning: Meaning | null }];
    rules: [Sitting, { rules: Part[] }];
    play: [Sitting, Played];
    choose: [Sitting & { level: string; seed: number }, { move: string | null; expected: string | null }];
    position: [Sitting & { seeds: number[]; to_move: string }, { position: string }];
    example: [Sitting & { index: number }, { title: string; text: string }];
    record: [Sitting & { players: Record<string, string> }, { text: string }];
  };
}
