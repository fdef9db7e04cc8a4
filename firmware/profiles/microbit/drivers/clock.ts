export function startStopwatch(): () => number {
  const start = getTime();
  return () => ((getTime() - start) * 1000 + 0.5) | 0;
}
