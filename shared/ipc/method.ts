import type * as z from 'zod/mini';

/**
 * Who may call a method.
 * - `owner`: outside kiosk mode only.
 * - `player`: the owner, or a seated guest, each at their own table.
 * - `operator`: the owner, or whoever has unlocked the kiosk.
 * - `kiosk`: in kiosk mode only.
 */
export type Access = 'anyone' | 'owner' | 'player' | 'operator' | 'kiosk';

export interface Method<Payload extends z.ZodMiniType, Reply> {
  access: Access;
  payload: Payload;
  /** Carries the type only. */
  reply?: Reply;
}

export const returns = <Reply>(): Reply | undefined => undefined;

export const method = <Payload extends z.ZodMiniType, Reply>(
  access: Access,
  payload: Payload,
  reply: Reply | undefined,
): Method<Payload, Reply> => ({ access, payload, reply });
