import type { ErrorCode } from '@recreo/core';

/** What a worker sends back. An error goes as its parts, since cloning would lose its class. */
export type JobMessage<Progress, Output> =
  | { readonly type: 'progress'; readonly progress: Progress }
  | { readonly type: 'done'; readonly output: Output }
  | { readonly type: 'failed'; readonly code: ErrorCode; readonly message: string };
