const RENEW_MS = 15_000;

/** Over plain HTTP there is no wake lock, but a browser stays awake for a large video that is playing. */
function playBlankVideo(): void {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 9 });
  const video = Object.assign(document.createElement('video'), {
    className: 'wall-awake',
    muted: true,
    playsInline: true,
  });
  const context = canvas.getContext('2d');
  video.setAttribute('aria-hidden', 'true');
  video.srcObject = canvas.captureStream();
  document.body.append(video);
  function renew(): void {
    context?.fillRect(0, 0, canvas.width, canvas.height);
    if (video.paused) video.play().catch(() => undefined);
  }
  renew();
  setInterval(renew, RENEW_MS);
}

/** The browser releases the lock whenever the page is hidden, and may refuse it for a while. */
function keepWakeLock(): void {
  let lock: WakeLockSentinel | null = null;
  async function renew(): Promise<void> {
    if (lock?.released ?? true) lock = await navigator.wakeLock.request('screen').catch(() => null);
  }
  void renew();
  setInterval(() => void renew(), RENEW_MS);
}

export function keepAwake(): void {
  if ('wakeLock' in navigator) keepWakeLock();
  else if ('captureStream' in HTMLCanvasElement.prototype) playBlankVideo();
}
