/** Brings the page's HTML up to date in place, so that focus, typed text, scrolling and animations carry on. */

type Field = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const IDENTIFYING = ["id", "name", "data-region", "data-command", "data-value"];

const SIGHT_MARGIN = 6;

export class Regions {
  private readonly root: HTMLElement;
  private readonly prefix: string;
  private html = "";
  private sighted = "";
  private revealed = new Map<Element, string | null>();

  /** `prefix` goes before each address of a screen. */
  constructor(root: HTMLElement, prefix: string) {
    [this.root, this.prefix] = [root, prefix];
  }

  show(regions: Readonly<Record<string, string>>, isNewScreen: boolean): void {
    const { root } = this;
    const html = Object.entries(regions).map(([name, html]) => `<div data-region="${name}">${html}</div>`).join("")
      .replaceAll(' href="/', ` href="${this.prefix}/`);
    if (html === this.html && !isNewScreen) return;
    const isFirst = this.html === "";
    const hadFocus = root.contains(document.activeElement);
    const focusable = new Set(root.querySelectorAll("[autofocus]"));
    const template = document.createElement("template");
    template.innerHTML = this.html = html;
    // Closing a dialog, unlike removing it, gives the focus back to where it was.
    if (!template.content.querySelector("dialog")) root.querySelector("dialog")?.close();
    if (isNewScreen) root.replaceChildren(template.content);
    else patchChildren(root, template.content);

    if (isNewScreen ? !isFirst : hadFocus && !root.contains(document.activeElement)) {
      root.focus({ preventScroll: true });
    }
    const dialog = root.querySelector<HTMLDialogElement>("dialog:not([open])");
    dialog?.showModal();
    // Opening it gives the focus to its first control, and scrolls to that, however far down it is.
    dialog?.scrollTo(0, 0);
    const wanted = [...root.querySelectorAll<HTMLElement>("[autofocus]")].find((element) => !focusable.has(element)) ??
      dialog?.querySelector<HTMLElement>(".primary");
    wanted?.focus({ preventScroll: true });
    if (wanted instanceof HTMLInputElement) wanted.select();
    this.reveal();
  }

  /** On a small screen, what must be read or pressed next may lie below the fold. */
  bringIntoSight(): void {
    const items = [...this.root.querySelectorAll<HTMLElement>("[data-sight]")].filter((item) => item.textContent);
    const sighted = items.map((item) => item.textContent).join();
    const below = Math.max(...items.map((item) => item.getBoundingClientRect().bottom)) + SIGHT_MARGIN - innerHeight;
    if (sighted !== this.sighted && below > 0) scrollBy(0, below);
    this.sighted = sighted;
  }

  /** Scrolls only the element's own list: the page stays where the player put it. */
  private reveal(): void {
    const before = this.revealed;
    this.revealed = new Map([...this.root.querySelectorAll("[data-reveal]")].map((item) => [item, item.textContent]));
    for (const [item, text] of this.revealed) {
      const list = item.closest(".scrolls");
      if (!list || before.get(item) === text) continue;
      const [inner, outer] = [item.getBoundingClientRect(), list.getBoundingClientRect()];
      list.scrollTop += Math.min(0, inner.top - outer.top) || Math.max(0, inner.bottom - outer.bottom);
    }
  }
}

/** Nodes with the same identity may stand for one another, in order. */
function identityOf(node: Node): string {
  if (!(node instanceof Element)) return node.nodeName;
  if (node.id) return `${node.nodeName}#${node.id}`;
  return [node.nodeName, ...IDENTIFYING.map((name) => node.getAttribute(name))].join();
}

function patchChildren(parent: Element, model: ParentNode): void {
  const spare = Map.groupBy([...parent.childNodes].reverse(), identityOf);
  const pairs = [...model.childNodes].map((wanted) => [spare.get(identityOf(wanted))?.pop(), wanted] as const);
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());
  let next = parent.firstChild;
  for (const [old, wanted] of pairs) {
    if (old && old === next) next = old.nextSibling;
    else parent.insertBefore(old ?? wanted, next);
    if (old instanceof Element) patchElement(old, wanted as Element);
    else if (old && old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
  }
}

function patchElement(element: Element, model: Element): void {
  if (element.hasAttribute("data-board") || element.isEqualNode(model)) return;
  const field = element.matches("input:not([type=file]), textarea, select") ? element as Field : undefined;
  const before = field && givenValue(field);
  for (const name of element.getAttributeNames()) {
    if (name !== "open" && !model.hasAttribute(name)) element.removeAttribute(name);
  }
  for (const { name, value } of model.attributes) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
  patchChildren(element, model);
  if (field && givenValue(field) !== before) takeGivenValue(field);
}

/** The value that the server last gave a field, whatever has been typed since. */
function givenValue(field: Field): string | boolean | undefined {
  if (field instanceof HTMLSelectElement) return [...field.options].find((option) => option.defaultSelected)?.value;
  return field.matches("[type=checkbox], [type=radio]") ? field.hasAttribute("checked") : field.defaultValue;
}

function takeGivenValue(field: Field): void {
  const value = givenValue(field);
  // While a field reports each edit, what the server gives is only an echo, and may be behind.
  const isEchoed = field === document.activeElement && field.closest("[data-change]");
  if (typeof value === "boolean") (field as HTMLInputElement).checked = value;
  else if (value !== undefined && !isEchoed) field.value = value;
}
