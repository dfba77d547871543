import './wall.css';
import { type ReactElement, useEffect, useRef, useState } from 'react';

/** The ending is the last word if that is short, and otherwise the last few characters. */
const ENDING = /(?:\s\S{1,8}|\S{1,4})$/u;

/** A name that does not fit keeps its ending, which is what tells "… pump 1" from "… pump 2". */
export function TruncatedName({ name }: { name: string }): ReactElement {
  const textRef = useRef<HTMLSpanElement>(null);
  const [isTruncated, setTruncated] = useState(false);
  useEffect(() => {
    const text = textRef.current;
    const room = text?.parentElement;
    if (!text || !room) return;
    const observer = new ResizeObserver(() => setTruncated(text.scrollWidth > room.clientWidth));
    observer.observe(text);
    observer.observe(room);
    return () => observer.disconnect();
  }, [name]);
  return (
    <span className="wall-name" data-ending={isTruncated ? ENDING.exec(name)?.[0] : undefined}>
      <span ref={textRef}>{name}</span>
    </span>
  );
}
