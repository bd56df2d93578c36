// What build.js supplies.

/** The worker's bundled source. */
declare const WORKER: string;
/** The address of each packed file by its name. The single page holds its one file itself. */
declare const FILES: Record<string, string>;
declare const IS_SINGLE_PAGE: boolean;
/** For sw.js: every file of the site, and a name that changes when any of them does. */
declare const RELEASE: { name: string; files: string[] };
