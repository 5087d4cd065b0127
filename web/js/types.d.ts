/** Go's wasm_exec.js, which web/bundle.go wraps in a function. */
declare module "go:runtime" {
  export default function install(global: object, decoder: unknown, fs: object): void;
}

/** The messages between the glue and Go; see app/wire. */
interface Message {
  header: Record<string, unknown>;
  body: string | Uint8Array<ArrayBuffer>;
  /** Leaves the reply's body as bytes, which move between threads for free. */
  wantsBytes?: boolean;
}

interface Reply {
  json: string;
  body: string | Uint8Array<ArrayBuffer>;
}

type OnProgress = (done: number) => void;
type Serve = (message: Message, onProgress?: OnProgress) => Reply;

/** `bytes` is there where an offline copy is to be kept. */
interface Wasm {
  module: WebAssembly.Module;
  bytes?: ArrayBuffer;
}

interface Engine {
  serve: Serve;
  module: WebAssembly.Module;
}

/** A large text in whichever form was at hand, or bytes that are not text. */
interface Held {
  text?: string;
  bytes?: Uint8Array<ArrayBuffer>;
  file?: File;
}

/** Replaces a range of a textarea. */
interface Splice {
  start: number;
  end: number;
  inserted: string;
}

// These are the types of app/internal/session/protocol.go, which describes their fields.

interface SessionText {
  head: string;
  size: number;
  id?: number;
  isBytes?: boolean;
}

type Span = [number, number];

interface FieldState {
  text: SessionText;
  selection: Span;
}

interface Edit extends FieldState {
  run: string;
  isContinued: boolean;
  isReplacement: boolean;
}

interface PageEvent {
  action: string;
  arg?: string;
  value?: string;
  run?: string;
  selections?: Record<string, Span>;
  isHurried?: boolean;
  edit?: Edit;
  start?: object;
  text?: SessionText;
  job?: number;
  progress?: number;
}

/** The body of a "done" event is the job's reply, as the worker wrote it. */
type Send = (event: PageEvent, body?: string) => void;

interface PendingRequest {
  fields: Record<string, string>;
  modes: Record<string, string>;
  input: FieldState;
  expected: FieldState;
  typed?: Record<string, string>;
  link?: string;
  fileName?: string;
  fileBytes?: SessionText;
}

interface Effect {
  kind: "hold" | "run" | "cancel" | "copy" | "download";
  text?: SessionText;
  name?: string;
  id?: number;
  job?: object;
  isSlow?: boolean;
  expected?: SessionText;
}

interface Frame {
  fields?: Record<string, FieldState>;
  effects?: Effect[];
  held: number[];
  focus?: string;
  keepsScroll?: boolean;
  request: { lang: string; op?: string; mode?: string; values?: unknown };
  isBusy?: boolean;
  isBehind?: boolean;
  readOnly: boolean;
  canUndo: boolean;
  canRedo: boolean;
  values?: Record<string, string>;
  placeholder?: string;
  announcement?: string;
}

/** What app/ui/prerender.go writes into the shell. */
interface Outline {
  screenUnits: number;
  inputBytes: number;
  words: Record<string, string>;
  ops: Record<string, {
    modes: string[];
    canSwap: boolean;
    names: Record<string, string>;
    inputs: Record<string, string>;
    placeholder: string;
    hints: Record<string, string>;
    outputs: Record<string, string>;
  }>;
}

/** Filled in by web/build.go for embed.js, by language. */
declare const FRAME_TITLES: Record<string, string>;

/** The attributes of a <url-encoder>, as they reach its frame. */
type WidgetSettings = Record<string, string | null>;

/** Filled in by web/build.go for the service worker. */
declare const BUILD: { version: string; wasmHash: string; pages: string[]; extras: string[] };

interface Window {
  pratishat: { run(request?: unknown): Promise<Record<string, unknown>> };
}
