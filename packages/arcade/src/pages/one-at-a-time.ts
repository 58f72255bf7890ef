/** However many calls come while the work is under way, they lead to one more round of it. */
export function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let latest = Promise.resolve();
  let waiting = false;
  return () => {
    if (waiting) return latest;
    waiting = true;
    return (latest = latest.then(() => {
      waiting = false;
      return work();
    }));
  };
}
