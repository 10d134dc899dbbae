// A browser's translator replaces each text node with an element, while Yew goes on using the node
// that it made. When it does, the node goes back in its place, and is translated afresh.
(() => {
  /** @typedef {{ texts: Text[], elements: Element[] }} Swap */

  /** @type {WeakMap<Node, Swap>} */
  const swaps = new WeakMap();

  /** @param {Node | null} node */
  function putBack(node) {
    const swap = node && swaps.get(node);
    if (!swap) return;
    const { texts, elements } = swap;
    for (const [index, text] of texts.entries()) {
      swaps.delete(text);
      // A translator may join several texts into one element, or split one into several.
      if (index < elements.length) elements[index].replaceWith(text);
      else texts[index - 1].after(text);
    }
    for (const element of elements) element.remove();
  }

  const edits = new MutationObserver((changes) => changes.forEach(({ target }) => putBack(target)));

  /**
   * @param {Node} parent
   * @param {Swap} swap
   */
  function watch(parent, swap) {
    for (const text of swap.texts) {
      swaps.set(text, swap);
      edits.observe(text, { characterData: true });
    }
    // These two throw if the node that they are given is not in its place.
    parent.insertBefore = (node, next) => {
      [node, next].forEach(putBack);
      Node.prototype.insertBefore.call(parent, node, next);
      return node;
    };
    parent.removeChild = (node) => {
      putBack(node);
      Node.prototype.removeChild.call(parent, node);
      return node;
    };
  }

  // Yew too replaces texts with elements, but it never uses those texts again.
  const translations = new MutationObserver((changes) => {
    /** @type {Map<Node, Swap>} */
    const byParent = new Map();
    for (const { target, removedNodes, addedNodes } of changes) {
      const swap = byParent.get(target) ?? { texts: [], elements: [] };
      for (const node of removedNodes) if (node instanceof Text && !node.parentNode) swap.texts.push(node);
      for (const node of addedNodes) if (node instanceof Element && node.parentNode) swap.elements.push(node);
      byParent.set(target, swap);
    }
    for (const [parent, swap] of byParent) if (swap.texts.length && swap.elements.length) watch(parent, swap);
  });

  // The first screen's hundreds of new nodes are not worth looking through: no translator has seen them yet.
  addEventListener("battleship-started", () => translations.observe(document.body, { childList: true, subtree: true }));
})();
