// What src/hosting.rs puts above sw.js.
declare const BUILD: string;
/** Each file's name and hash. The page's hash is empty. */
declare const FILES: [string, string][];
