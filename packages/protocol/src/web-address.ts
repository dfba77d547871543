/** A link as someone typed it, made into one that can only open a web page: no other scheme survives. */
export function webAddress(link: string): string {
  return /^https?:\/\//i.test(link) ? link : `http://${link}`;
}
