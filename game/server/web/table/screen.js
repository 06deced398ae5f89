/** @file A game on screen: it joins the cards, the playback, the seats and the panels, and sends the player's moves. */

import { SEATS, whoAt } from "../net/room.js";
import { pace, settings } from "../settings.js";
import { play, setMusicScene } from "../sound.js";
import { button } from "../widgets/controls.js";
import { dialogIsOpen } from "../widgets/dialog.js";
import { afterNextFrame, el, focusDefault, redraw } from "../widgets/dom.js";
import { paintFelt } from "../widgets/felt.js";
import { hideToast, narrate, toast } from "../widgets/messages.js";
import { Gestures } from "./gestures.js";
import { Hand } from "./hand.js";
import { prompt, scoreboard } from "./hud.js";
import { layOut, playLine } from "./layout.js";
import { openPhrases, openTableMenu } from "./menu.js";
import { Moments } from "./moments.js";
import { BidPanel } from "./panels/bid.js";
import { BlindPanel } from "./panels/blind.js";
import { gameEndPanel } from "./panels/game_end.js";
import { openLastTrick } from "./panels/last_trick.js";
import { passPanel } from "./panels/passing.js";
import { handScorePanel } from "./panels/sheet.js";
import { Piles } from "./piles.js";
import { Playback } from "./playback.js";
import { comeBackPanel, playForOffer, turnClock, watchersBar } from "./remedies.js";
import { Seats } from "./seats.js";

/** @import { Room } from "../net/room.js" */
/** @import { Bidding, HeldCard, Position, Seat, Update } from "../types.js" */
/** @import { Child } from "../widgets/dom.js" */

/**
 * What a panel may ask of the table.
 * @typedef {Pick<TableScreen, "move" | "drawPanel" | "focusPanel" | "neverBlind">} PanelHost
 */

const AUTOMATIC_MOVE_MS = 450;
const LONGEST_FRAME_MS = 120;
/** How long a score sheet stays for someone whom the game does not wait for. */
const SHEET_MS = 8000;
/** A move that was accepted and not heard of for this long shows that the socket is dead. */
const ECHO_MS = 4000;
/** Longer than the first hand takes to arrive, so that the music never competes with it. */
const MUSIC_DELAY_MS = 8000;
/** @type {Record<string, string>} */
const PANEL_NAMES = {
  bid: "Your bid",
  blind: "Your cards are face down",
  pass: "Cards to pass",
  sheet: "Score sheet",
  end: "The result",
  resume: "A bot is playing for you",
};

/** One game at one table. */
export class TableScreen {
  name = "table";
  /** Whether the player has asked not to be offered a blind bid again. */
  neverBlind = false;
  piles = new Piles();
  hand = new Hand(
    this.piles,
    (card) => this.#playCard(card),
    () => this.refresh(),
  );
  #moments = new Moments(this.piles);
  playback = new Playback(this.piles, this.#moments, {
    show: (position) => this.#show(position),
    react: (expressions) => {
      this.#seats.react(expressions);
      this.#drawSeats(true);
    },
    changed: () => this.refresh(),
  });
  /** @type {{draw: () => Child[]} | null} */
  panel = null;

  #board = el("section.scoreboard", { "aria-label": "Scores" });
  #seats = new Seats();
  #prompt = el(".prompt-layer");
  #panels = el(".panel-layer");
  #watching = el(".watching");
  #toolbar = el("nav.toolbar", { "aria-label": "Table" }, this.#tools());
  element = el(
    ".table",
    // Anywhere else, a screen reader keeps the letters and arrows for itself.
    { role: "application" },
    el("h1.unseen", {}, "Spades table"),
    [this.piles.books.element, this.#board, this.#seats.element, this.#prompt, el(".play-line")],
    [this.piles.element, this.#panels, this.#watching, this.#toolbar, this.#moments.element],
  );
  #gestures = new Gestures(this.element, this.piles, this.hand);

  /** @type {object | null} a token for the move that has been sent and not yet heard of */
  #pending = null;
  /** @type {string | null} */
  #asks = null;
  #asksKey = "";
  /** @type {Position["words"] | null} what the scoreboard shows */
  #scored = null;
  /** Whether the frame that answers a move is yet to be drawn. The rest of the table waits for the one after. */
  #answeringTouch = false;
  #askedAt = 0;
  #lastMoveAt = performance.now();
  #openedAt = performance.now();
  #lastTick = 0;
  #ticker = 0;
  #closed = new AbortController();

  /**
   * @param {Room} room
   * @param {Position} position
   */
  constructor(room, position) {
    this.room = room;
    this.shown = position;
    this.element.onclick = ({ target }) => {
      if (target instanceof Element && !target.closest("button, .panel, .last-book, [data-id=hand]")) this.#tapFelt();
    };
  }

  opened() {
    narrate(
      settings.screenReader ? "Question mark lists the keys." : "With a keyboard, F2 turns screen reader keys on.",
    );
    redraw(this.#board, scoreboard(this.shown.words));
    this.#layOut();
    this.jump(this.shown);
    this.#ticker = setInterval(() => this.#tick(), 250);
    const { signal } = this.#closed;
    addEventListener("focus", () => this.hand.raise(null), { signal });
    document.addEventListener("visibilitychange", () => this.hand.raise(null), { signal });
  }

  closed() {
    this.#closed.abort();
    this.playback.stop();
    clearInterval(this.#ticker);
    setMusicScene(null);
    delete document.body.dataset.asks;
    delete document.body.dataset.hasPanel;
    document.title = "Spades";
  }

  resized() {
    this.#layOut();
    this.#gestures.cancel();
    this.piles.arrange(0);
    this.refresh();
  }

  /**
   * Drops whatever is playing, and draws a position as it stands.
   * @param {Position} position
   */
  jump(position) {
    // A phone often locks while its owner reads the scores, and they should still be there.
    if (this.playback.atSheet && position.words.sheet?.hand === this.shown.words.sheet?.hand) {
      this.playback.skipTo(position);
      return this.refresh();
    }
    const interrupted = this.playback.busy;
    this.playback.stop();
    this.#pending = null;
    if (interrupted || position.view.handNumber !== this.shown.view.handNumber) this.piles.clear();
    this.piles.match(position, 0);
    this.#show(position);
  }

  /** @param {Update} update */
  receive(update) {
    if (update.events.length) {
      this.#pending = null;
      this.#lastMoveAt = performance.now();
    }
    const changesOnlyTheRoom = !update.events.length && update.view.seat === this.shown.view.seat;
    const wasBusy = this.playback.busy;
    // Played back, such an update would close an open panel, or pull back a card that is on its way.
    if (changesOnlyTheRoom && !wasBusy) return this.#show(update);
    this.playback.add(update);
    // Moves that only join the queue change nothing on screen yet.
    if (!wasBusy || !update.events.length) this.refresh();
  }

  /**
   * @param {Seat} seat
   * @param {string} text
   * @returns {boolean} whether the seat is in view to say it
   */
  say(seat, text) {
    if (this.#asks === "sheet" || this.#asks === "end" || dialogIsOpen()) return false;
    this.#seats.say(seat, text);
    this.#drawSeats();
    return true;
  }

  /**
   * Sends a move. Until the server answers, nothing more is asked of the player.
   * @param {string} action
   * @param {object} [body]
   */
  async move(action, body) {
    const token = {};
    this.#pending = token;
    this.#answeringTouch = true;
    afterNextFrame(() => {
      this.#answeringTouch = false;
      if (!this.#closed.signal.aborted) this.refresh();
    });
    hideToast();
    this.refresh();
    // Sending, and reading the reply, would delay that frame. A hidden page draws none.
    await new Promise((done) => {
      afterNextFrame(() => done(null));
      setTimeout(done, LONGEST_FRAME_MS);
    });
    const accepted = await this.room.move(action, body, () => this.#pending === token);
    if (this.#pending !== token || this.#closed.signal.aborted) return;
    if (accepted) {
      setTimeout(() => this.#pending === token && this.room.reconnect(), ECHO_MS);
    } else {
      this.neverBlind = false; // or a refused look would be sent again without end
      this.jump(this.room.latest);
    }
  }

  refresh() {
    const { words, view } = this.shown;
    const asks = this.#asked();
    const key = `${asks}/${view.handNumber}/${asks === "pass" && words.passing?.title}`;
    const isNew = key !== this.#asksKey;
    const focusWasFree = this.#focusIsFree();
    this.#asks = asks;
    this.#asksKey = key;
    if (isNew) this.panel = this.#makePanel(asks);
    document.body.dataset.asks = asks ?? "";
    document.body.toggleAttribute("data-has-panel", this.panel !== null);
    this.hand.show(words, asks);
    this.drawPanel();
    if (asks || !this.#answeringTouch) this.#drawTable();
    if (isNew) this.#beginAsking(focusWasFree);
  }

  #drawTable() {
    const { words, view } = this.shown;
    const asks = this.#asks;
    this.hand.dress();
    if (words !== this.#scored) redraw(this.#board, scoreboard(words));
    this.#scored = words;
    this.#drawSeats();
    const feltIsBare = !asks && !this.playback.busy && !this.#pending && view.phase !== "playing";
    redraw(
      this.#prompt,
      asks === "card" && prompt(words.turn, this.piles.layout),
      feltIsBare && el("p.waiting-for", {}, words.turn.text),
    );
    redraw(this.#watching, !this.room.view.seat && !words.end && watchersBar(this.room));
  }

  drawPanel() {
    const asks = this.#asks;
    const attributes = { "data-id": `panel.${asks}`, "aria-label": PANEL_NAMES[asks ?? ""], tabindex: -1 };
    redraw(this.#panels, this.panel && el(`section.panel.${asks}`, attributes, this.panel.draw()));
  }

  focusPanel() {
    const panel = this.#panels.firstElementChild;
    if (panel instanceof HTMLElement) focusDefault(panel);
  }

  openMenu() {
    openTableMenu(this.room, () => this.shown);
  }

  /** What the player may do now: one of the server's asks, "forced" for a bid with no choice, "sheet", "end", "resume", or null. */
  #asked() {
    const { words } = this.shown;
    if (this.room.view.stoodInFor && !this.room.latest.words.end) return "resume";
    if (this.playback.atSheet) return "sheet";
    if (this.playback.busy || this.#pending) return null;
    if (words.bidding?.options.filter(({ refusal }) => !refusal).length === 1) return "forced";
    return words.end ? "end" : words.turn.asks;
  }

  /** @param {string | null} asks */
  #makePanel(asks) {
    const { bidding, blind, passing, end } = this.shown.words;
    if (asks === "bid" && bidding) return new BidPanel(bidding, this);
    if (asks === "blind" && blind) return this.neverBlind ? null : new BlindPanel(blind, this);
    if (asks === "pass" && passing) return { draw: () => passPanel(passing, this.hand.picked, this) };
    if (asks === "sheet") return { draw: () => handScorePanel(this.shown, () => this.playback.resume()) };
    if (asks === "end" && end) return { draw: () => gameEndPanel(end, this.shown, this.room) };
    return asks === "resume" ? { draw: () => comeBackPanel(this.room) } : null;
  }

  /** The focus follows the game, unless the player has taken it to a dialog or the toolbar. */
  #focusIsFree() {
    return !dialogIsOpen() && !this.#toolbar.querySelector(":focus-visible");
  }

  /** @param {boolean} takeFocus */
  #beginAsking(takeFocus) {
    const { turn, bidding, blind, passing, hand, end } = this.shown.words;
    const asks = this.#asks;
    const ownTurn = asks !== null && asks === turn.asks;
    this.#askedAt = performance.now();
    document.title = ownTurn ? "Your turn · Spades" : "Spades";
    if (asks === "blind" && !this.panel) return void this.move("reveal-hand");
    if (asks === "forced" && bidding) return this.#placeOnlyBid(bidding);
    if (ownTurn) {
      const question = bidding?.prompt ?? passing?.title ?? (blind ? `${blind.title} ${blind.earlier}` : turn.text);
      narrate(`Your turn. ${question}`);
      play("turn");
    }
    if (asks === "end") narrate(`${end?.title} ${end?.reason}`);
    if (takeFocus && (asks === "card" || asks === "pass"))
      this.hand.focus([...this.piles.raised, ...this.hand.reachable][0]);
    else if (takeFocus) this.focusPanel();

    const [only, other] = this.hand.reachable;
    if (asks === "card" && only && !other && (hand?.length === 1 || settings.playOnlyCard)) {
      const askedAt = this.#askedAt;
      const stillAsked = () => askedAt === this.#askedAt && !this.#closed.signal.aborted;
      setTimeout(() => stillAsked() && this.hand.commit(only), AUTOMATIC_MOVE_MS * pace());
    }
  }

  /**
   * Places a bid that is no choice, and says why the others are refused.
   * @param {Bidding} bidding
   */
  #placeOnlyBid({ options }) {
    const why = options.find(({ bid, refusal }) => refusal && typeof bid === "number")?.refusal;
    if (why) toast(why);
    this.move("bid", { bid: options.find(({ refusal }) => !refusal)?.bid });
  }

  /** @param {Position} position */
  #show(position) {
    this.shown = position;
    this.piles.mark(position.words.trick?.winning ?? null);
    this.refresh();
  }

  /** @param {HeldCard} card */
  #playCard(card) {
    const { seat } = this.shown.view;
    if (!seat) return;
    this.playback.throw(seat, card, this.shown.words.seats[seat].name);
    this.move("play", { card: card.card });
  }

  #tapFelt() {
    if (this.playback.busy) this.playback.hurry();
    else this.hand.raise(null);
  }

  #layOut() {
    const { element } = this;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const layout = layOut(
      element.clientWidth,
      element.clientHeight,
      rem,
      this.#board.offsetTop + this.#board.offsetHeight,
    );
    const { card, trickCard, avatar, book, handTop, centre } = layout;
    const lengths = {
      card,
      avatar,
      book,
      "trick-card": trickCard,
      "hand-top": handTop,
      "centre-y": centre.y,
      line: playLine(layout),
    };
    for (const [name, pixels] of Object.entries(lengths)) element.style.setProperty(`--${name}`, `${pixels}px`);
    element.style.setProperty("--unshrink", String(card / trickCard));
    document.body.style.setProperty("--toast-bottom", `${layout.height - handTop + rem}px`);
    this.piles.layout = layout;
    paintFelt(element.getBoundingClientRect().top + layout.railTop);
  }

  #drawSeats(onlyIfTimeShows = false) {
    const { turn } = this.shown.words;
    // The player's own turn shows only once they can take it.
    const early = turn.seat === this.shown.view.seat && this.#asks !== turn.asks;
    const news = {
      turn: early ? null : turn.seat,
      latest: this.room.latest,
      clock: turnClock(this.room),
      playFor: this.playback.busy ? null : playForOffer(this.room, this.#lastMoveAt),
    };
    this.#seats.draw(this.shown, this.piles.layout, news, onlyIfTimeShows);
  }

  #tools() {
    const look = "glass tool";
    const last = () => openLastTrick(this.shown.words);
    return [
      button({ id: "say", label: "Say", icon: "chat", look, action: () => openPhrases(this.room) }),
      button(
        { id: "last-trick", label: "Last", icon: "last-trick", look, action: last },
        { "aria-label": "Last trick" },
      ),
      button({ id: "menu", label: "Menu", icon: "menu", look, action: () => this.openMenu() }),
    ];
  }

  /** Does what depends on the time and not on the server. */
  #tick() {
    const { view } = this.room;
    const now = performance.now();
    const clock = turnClock(this.room);
    const ownClock = clock?.seat === view.seat ? clock : null;
    if (ownClock?.urgent && ownClock.left && ownClock.left !== this.#lastTick) {
      if (!this.#lastTick) toast("Your time is nearly up");
      play("tick");
    }
    this.#lastTick = ownClock?.urgent ? ownClock.left : 0;

    const timeIsShort = ownClock && (ownClock.part < 0.6 || now - this.#askedAt > SHEET_MS);
    const watched = !this.shown.view.seat && now - this.#askedAt > SHEET_MS;
    if (view.stoodInFor || timeIsShort || watched) this.playback.resume();
    if (now - this.#openedAt > MUSIC_DELAY_MS) {
      const people = SEATS.filter((seat) => !whoAt(view, seat)?.isBot).length;
      setMusicScene(view.seat && people === 1 ? "alone" : "company");
    }
    this.#drawSeats(true);
  }
}
