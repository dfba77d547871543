/** Copies an element's text. If that is refused, the text is left selected for the user to copy. */
export async function copyTextOf(element: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    // oxlint-disable-next-line typescript/no-deprecated -- over plain http there is no Clipboard API
    return document.execCommand('copy');
  }
}
