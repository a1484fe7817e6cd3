// The macros of pachisi.h that the page uses, without their PACHISI_ prefix. WebAssembly cannot
// export a macro, so a test holds each of these to the header.

export const OK = 0;
export const ERROR = { ARGUMENT: -1, MEMORY: -2, ILLEGAL: -5, AMBIGUOUS: -6 };
export const READ = { PARTIAL: 2 };
export const SEAT = { NONE: 4 };
export const STEP = { WAITING: 0, HOME: 84, NONE: 85 };
export const PHASE = { THROW: 0, MOVE: 1, OVER: 2 };
export const MOVE = { PASS: 1, ENTRY: 2, CAPTURE: 4, LAP: 8, HOME: 16 };
export const EFFECT = { FORCED: 2, VOID: 4, OPENING: 8, TIE: 16, AGAIN: 32 };
export const THROW = { AGAIN: 1 };
export const EVENT = { THROW: 0, MOVE: 1, RESIGN: 2 };
