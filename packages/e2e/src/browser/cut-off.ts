/**
 * This function runs in the page. It lists each text that a reader cannot see whole: it is clipped, it spills out of its box, it does
 * not fit its form control, or a line break falls inside one of its numbers or words.
 */
function findCutTexts() {
  const SLACK_PX = 1.5;
  // A run of letters that is longer than this is a code or an address, which may break anywhere.
  const UNBREAKABLE = /(?<![\w/.:=+#-])(?:\d[\d.,:]*\d|[A-Za-z][a-z]{1,15})(?![\w/@]|[.-]\w)/g;
  const faults = [];
  const root = [...document.querySelectorAll('[role=dialog], [role=alertdialog]')].at(-1) ?? document.body;
  const isRead = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('pre, code, option, textarea, .textLayer, .visually-hidden, .skip-link');

  function rectsOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  function clippingBox(node) {
    const rects = rectsOf(node);
    let isInFlow = true;
    for (let box = node.parentElement; box; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.clipPath !== 'none') return null;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const isBlock = !['inline', 'contents'].includes(style.display) && box instanceof HTMLElement;
      // A positioned element may lie outside its parent on purpose, as long as nothing clips it.
      const hasEdge = style.overflowX !== 'visible' || box === document.body || (isBlock && isInFlow);
      isInFlow &&= !['absolute', 'fixed'].includes(style.position);
      if (hasEdge && rects.some((rect) => rect.left < left - SLACK_PX || rect.right > right + SLACK_PX))
        return box;
      // A line's box is taller than its letters, so only its middle is compared.
      const isHidden = ({ y, height }) => y + height / 2 < top || y + height / 2 > bottom;
      if (['hidden', 'clip'].includes(style.overflowY) && rects.some(isHidden)) return box;
      if (box === root) return null;
    }
    return null;
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    if (!node.data.trim() || !isRead(node.parentElement)) continue;
    const box = clippingBox(node);
    if (box) faults.push(`"${node.data}" is cut by ${box.localName}.${box.getAttribute('class') ?? ''}`);
    if (rectsOf(node).length < 2) continue;
    for (const { 0: word, index } of node.data.matchAll(UNBREAKABLE))
      if (new Set(rectsOf(node, index, index + word.length).map(({ y }) => y)).size > 1)
        faults.push(`"${word}" is broken in two`);
  }

  const ruler = new OffscreenCanvas(1, 1).getContext('2d');
  for (const control of root.querySelectorAll('select, input[type=number], input:placeholder-shown')) {
    if (!isRead(control)) continue;
    const shown = control.selectedOptions?.[0]?.text ?? (control.value || control.placeholder);
    const { fontWeight, fontSize, fontFamily } = getComputedStyle(
      control,
      control.value ? null : '::placeholder',
    );
    const { paddingLeft, paddingRight } = getComputedStyle(control);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room = control.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (ruler.measureText(shown).width > room + SLACK_PX)
      faults.push(`"${shown}" does not fit its ${control.localName}`);
  }
  return faults;
}

export async function cutTexts(page) {
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  return page.evaluate(findCutTexts);
}
