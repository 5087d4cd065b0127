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

interface Engine {
  serve: Serve;
  module: WebAssembly.Module;
}

/** A text in whichever form was at hand. `bytes` is not text at all. */
interface Held {
  text?: string;
  json?: string;
  utf8?: Uint8Array<ArrayBuffer>;
  bytes?: Uint8Array<ArrayBuffer>;
}

/** session.Text, with `shown` as JSON. */
interface GoText {
  shown: string;
  size: number;
  whole?: Held;
  isBytes?: boolean;
}

/** What Go offers the shell once it runs. */
interface GoPage {
  act(name: string, arg: string, valueJSON: string): void;
  typed(text: GoText, isReplacement: boolean): void;
  file(name: string, bytes: GoText): void;
  refuse(errorID: string): void;
}

/** What Go reports after drawing. */
interface Rendered {
  isBusy: boolean;
  focus: string;
  values: Record<string, string>;
  announcement: string;
  placeholder: string;
  request: string;
}

/** The attributes of a <url-encoder>, as they reach its frame. */
type WidgetSettings = Record<string, string | null>;

/** Filled in by web/build.go for the service worker: each file's SHA-256, or "" for a page. */
declare const BUILD: { version: string; files: Record<string, string> };

interface Window {
  pratishat: { run(request?: unknown): Promise<Record<string, unknown>> };
}
