/** News that the database has changed. Without a `matchId`, anything in it may have. */
export interface Change {
  readonly matchId?: string;
  readonly erased?: boolean;
}

const listeners = new Set<(change: Change) => void>();
let channel: BroadcastChannel | undefined;

function otherTabs(): BroadcastChannel {
  channel ??= Object.assign(new BroadcastChannel('shoot'), {
    onmessage: ({ data }: MessageEvent<Change>) => tellThisTab(data),
  });
  return channel;
}

export function tellThisTab(change: Change): void {
  for (const listener of listeners) listener(change);
}

export function tellOtherTabs(change: Change): void {
  otherTabs().postMessage(change);
}

export function tellEveryTab(change: Change = {}): void {
  tellOtherTabs(change);
  tellThisTab(change);
}

export function onChange(listener: (change: Change) => void): () => void {
  otherTabs();
  listeners.add(listener);
  return () => listeners.delete(listener);
}
