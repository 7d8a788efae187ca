// The build writes these in. Names of assets count from the folder that all of them are in.

declare const CORE_WORKER: string;
declare const SOLVER_WORKER: string;
declare const CORE_MODULE: string;
/** By language, and then by message. */
declare const WORDS: Record<string, Record<string, string>>;
declare const NETWORK: { file: string; length: number; checksum: number; licence: string } | null;
declare const LARGE_NETWORK: { file: string; length: number; sha256: string } | null;
/** `length` is that of the string. */
declare const PARTS: Record<string, { file: string; length: number }>;
declare const OFFLINE: { version: string; files: string[] };
/** By language, and then by the kind of notice. */
declare const NOTICE_WORDS: Record<string, Record<string, string>>;
/** From the site's root. */
declare const ICON: string;
