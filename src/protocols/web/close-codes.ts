/** Why the host closed a WebSocket. After one of 4000 or more, there is no use in coming straight back. */
export const CLOSE_CODES = { closing: 1001, misbehaved: 1008, replaced: 4001, revoked: 4003, outdated: 4010 };
