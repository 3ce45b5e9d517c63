// The page round the game. Words go in by textContent alone, so a file's name or notes can never become markup.

function find(selector: string, within: ParentNode = document): HTMLElement {
  const element = within.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

function stamp(template: string, into: string, name: string, colour: string): HTMLElement {
  const element = find('*', (find(template) as HTMLTemplateElement).content).cloneNode(true) as HTMLElement;
  element.style.setProperty('--colour', colour);
  find('.name', element).textContent = name;
  return find(into).appendChild(element);
}

/** A companion's card in the list, and the tag over its head. */
class Label {
  /** Pixels. It is where the tag would be with no other in its way, and null behind the camera. */
  anchor: { x: number; y: number } | null = null;
  private lift = 0;
  private speechLeft = 0;

  constructor(
    readonly card: HTMLElement,
    private readonly tag: HTMLElement,
  ) {}

  showPreset(name: string, notes: string): void {
    find('.preset', this.card).textContent = name;
    find('.notes', this.card).textContent = notes;
  }

  say(words: string): void {
    find('.speech', this.tag).textContent = words;
    this.speechLeft = 3;
  }

  /** Roughly, in pixels. To measure it would lay the page out again on every frame. */
  size(): { width: number; height: number } {
    return this.speechLeft > 0 ? { width: 170, height: 46 } : { width: 84, height: 17 };
  }

  showState(state: string): void {
    const shown = find('.state', this.tag);
    if (shown.textContent !== state) shown.textContent = state;
  }

  update(dt: number, lift: number): void {
    this.lift += (lift - this.lift) * (1 - Math.exp(-12 * dt));
    this.speechLeft -= dt;
    this.tag.classList.toggle('speaking', this.speechLeft > 0);
    this.tag.hidden = !this.anchor;
    if (this.anchor)
      this.tag.style.translate = `${this.anchor.x.toFixed(1)}px ${(this.anchor.y - this.lift).toFixed(1)}px`;
  }
}

export class Hud {
  private readonly labels: Label[] = [];
  private choice: Label | undefined;
  private timer = 0;

  addMember(name: string, colour: string): Label {
    const label = new Label(stamp('#card', '#cards', name, colour), stamp('#tag', '#tags', name, colour));
    label.card.addEventListener('click', () => this.choose(label === this.choice ? undefined : label));
    this.labels.push(label);
    return label;
  }

  /** Places the tags from the lowest up, each above any that it would cover. */
  update(dt: number): void {
    const placed: { x: number; top: number; width: number }[] = [];
    for (const label of [...this.labels].sort((a, b) => (b.anchor?.y ?? 0) - (a.anchor?.y ?? 0))) {
      const { x, y } = label.anchor ?? { x: Infinity, y: 0 };
      const { width, height } = label.size();
      const below = placed.filter((other) => Math.abs(other.x - x) < (other.width + width) / 2);
      const free = Math.min(y, ...below.map(({ top }) => top));
      placed.push({ x, top: free - height, width });
      label.update(dt, y - free);
    }
  }

  chooseNext(): void {
    this.choose(this.labels[this.choice ? this.labels.indexOf(this.choice) + 1 : 0]);
  }

  /** Whom a file dropped on `target` is for: that card's owner, or else the chosen one, or else everyone. */
  chosen(target: EventTarget | null): Label[] {
    const one = this.labels.find(({ card }) => target instanceof Node && card.contains(target)) ?? this.choice;
    return one ? [one] : this.labels;
  }

  toggleHelp(): void {
    find('#help').classList.toggle('folded');
  }

  tell(title: string, detail: string, kind = 'news'): void {
    const message = find('#message');
    find('b', message).textContent = title;
    find('p', message).textContent = detail;
    message.className = kind;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => (message.className = ''), detail ? 20_000 : 5000);
  }

  warn(title: string, error: unknown): void {
    this.tell(title, error instanceof Error ? error.message : String(error), 'error');
  }

  private choose(choice: Label | undefined): void {
    this.choice = choice;
    for (const label of this.labels) label.card.ariaPressed = String(label === choice);
    find('#takers').textContent = choice ? find('.name', choice.card).textContent : 'everyone';
  }
}
