import { useEffect, useState } from 'react';

const REPEAT_MS = 2000;
const TONES_HZ = [880, 660];
const TONE_S = 0.3;
const GESTURES = ['pointerup', 'keydown'];

function beep(audio: AudioContext): void {
  const tone = audio.createOscillator();
  tone.type = 'triangle';
  TONES_HZ.forEach((hertz, index) =>
    tone.frequency.setValueAtTime(hertz, audio.currentTime + index * TONE_S),
  );
  tone.connect(audio.destination);
  tone.onended = () => tone.disconnect();
  tone.start();
  tone.stop(audio.currentTime + TONES_HZ.length * TONE_S);
}

/**
 * Most browsers block sound until someone has touched the page. `isBlocked` reports that before any alarm
 * needs the siren.
 */
export function useSiren(isOn: boolean, isSounding: boolean): { isBlocked: boolean } {
  const [running, setRunning] = useState<AudioContext | null>(null);

  useEffect(() => {
    if (!isOn) return;
    const audio = new AudioContext();
    const follow = (): void => setRunning(audio.state === 'running' ? audio : null);
    const wake = (): void => void audio.resume().catch(follow);
    audio.addEventListener('statechange', follow);
    audio.resume().then(follow, follow);
    for (const gesture of GESTURES) addEventListener(gesture, wake);
    return () => {
      for (const gesture of GESTURES) removeEventListener(gesture, wake);
      void audio.close();
    };
  }, [isOn]);

  useEffect(() => {
    if (!running || !isOn || !isSounding) return;
    beep(running);
    const timer = setInterval(() => beep(running), REPEAT_MS);
    return () => clearInterval(timer);
  }, [running, isOn, isSounding]);

  return { isBlocked: isOn && running === null };
}
