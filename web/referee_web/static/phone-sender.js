// Sends a phone's pictures in order, and keeps them for as long as it cannot.
"use strict";

const MOST_KEPT = 250e6; // bytes: two minutes of constant play, and more with pauses
const LARGEST_BATCH = 2e6; // bytes
const ANSWER_WITHIN = 15000; // milliseconds
const QUICK_ANSWER = 200; // milliseconds, within which an answer tells the server's time well
const MOST_DRIFT = 0.5; // seconds, beyond which the clock is set again
const HTTP = { BAD_REQUEST: 400, SERVER_ERROR: 500 };

// Each picture is sent after a header, which holds when it was taken and its size.
const HEADER = { LENGTH: 12, TAKEN: 0, SIZE: 8 }; // bytes

// The server will not take this phone's pictures, so trying again is no use.
class Refusal extends Error {}

// The queue of pictures, and the server's clock by which they are timed.
class Sender {
  constructor(address) {
    sessionStorage.session ??= crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.address = address;
    this.session = sessionStorage.session;
    this.waiting = [];
    this.isFull = false; // whether the latest picture had to be left out
    this.serverAhead = 0; // seconds: the server's clock, less this phone's
    this.battery = null;
  }

  // In seconds, by the server's clock.
  now() {
    return Date.now() / 1000 + this.serverAhead;
  }

  async start() {
    await this.ask("/start");
    await this.setClock();
  }

  setClock() {
    return this.ask("", { setsClock: true });
  }

  keep(taken, jpeg) {
    const kept = this.waiting.reduce((size, picture) => size + picture.jpeg.size, 0);
    // The newest go, so that what is kept has no holes. The referee marks the gap.
    this.isFull = kept + jpeg.size > MOST_KEPT;
    if (!this.isFull) this.waiting.push({ taken, jpeg });
  }

  // The oldest pictures. One that is too large for a batch goes by itself.
  nextBatch() {
    const batch = [];
    let size = 0;
    for (const picture of this.waiting) {
      size += picture.jpeg.size;
      if (batch.length && size >= LARGEST_BATCH) break;
      batch.push(picture);
    }
    return batch;
  }

  headerOf({ taken, jpeg }) {
    const header = new DataView(new ArrayBuffer(HEADER.LENGTH));
    header.setFloat64(HEADER.TAKEN, Math.min(taken, this.now()));
    header.setUint32(HEADER.SIZE, jpeg.size);
    return header;
  }

  async send() {
    const batch = this.nextBatch();
    const body = new Blob(batch.flatMap((picture) => [this.headerOf(picture), picture.jpeg]));
    const reply = await this.ask("", { body });
    if (reply.taken) this.waiting.splice(0, batch.length);
    return reply;
  }

  query() {
    const query = new URLSearchParams({ session: this.session });
    if (this.battery) query.set("battery", Math.round(100 * this.battery.level));
    if (this.battery?.charging) query.set("charging", "");
    return query;
  }

  async ask(path, { body = null, setsClock = false } = {}) {
    const askedAt = Date.now();
    const answer = await askReferee(`${this.address}${path}?${this.query()}`, ANSWER_WITHIN, {
      method: "POST",
      body,
      headers: { Accept: "application/json" },
    });
    const reply = await answer.json();
    if (answer.status === HTTP.BAD_REQUEST) {
      this.waiting = []; // the clock has jumped, so their times are wrong
      if (!setsClock) return this.setClock();
    }
    if (answer.status >= HTTP.SERVER_ERROR) throw new Error(reply.error);
    if (!answer.ok) throw new Refusal(reply.error);

    const answeredAt = Date.now();
    const halfway = (askedAt + answeredAt) / 2;
    const serverAhead = reply.now - halfway / 1000;
    const wasQuick = answeredAt - askedAt < QUICK_ANSWER;
    const hasDrifted = Math.abs(serverAhead - this.serverAhead) > MOST_DRIFT;
    if (setsClock || (wasQuick && hasDrifted)) this.serverAhead = serverAhead;
    return reply;
  }
}
