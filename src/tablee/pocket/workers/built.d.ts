// What the site's build fills in.

declare const LOCK_FILE: string;
declare const VERSION: { app: string; files: Record<string, string> };
