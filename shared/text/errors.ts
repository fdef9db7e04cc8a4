/** Wrong usage or an unreadable file: exit status 2. The message gives the cause and the way out. */
export class UsageError extends Error {}

/** A true "no", such as no route or no board: exit status 1. The message gives the cause and the way out. */
export class Failure extends Error {}
