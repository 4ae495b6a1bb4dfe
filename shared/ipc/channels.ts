/** Apart from the contract, so that the preload does not bundle the schemas. */
export const CHANNELS = { call: 'call', event: 'event', heartbeat: 'heartbeat' } as const;

export const HEARTBEAT_MS = 500;
