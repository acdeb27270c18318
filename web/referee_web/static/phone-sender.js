// Sends a phone's pictures in order, and keeps them for as long as it cannot.
"use strict";

const MOST_KEPT = 250e6; // bytes: two minutes of constant play, and more with pauses
const BATCH = 2e6;
const ANSWER_WITHIN = 15000; // milliseconds

class Refusal extends Error {}

class Sender {
  constructor(address) {
    this.address = address;
    this.session = sessionStorage.session ??= crypto.getRandomValues(new Uint32Array(3)).join("-");
    this.waiting = [];
    this.ahead = 0; // the server's clock, less this phone's
    this.battery = null;
  }

  now() {
    return Date.now() / 1000 + this.ahead;
  }

  async start() {
    await this.ask("/start");
    await this.ask("", null, true);
  }

  keep(taken, jpeg) {
    this.waiting.push({ taken, jpeg });
    // The newest go, so that what is kept has no holes. The referee marks the gap.
    if (this.waiting.reduce((size, one) => size + one.jpeg.size, 0) > MOST_KEPT) this.waiting.pop();
  }

  async send() {
    let size = 0;
    const batch = this.waiting.filter((one, n) => (size += one.jpeg.size) < BATCH || !n);
    const parts = batch.flatMap(({ taken, jpeg }) => {
      const head = new DataView(new ArrayBuffer(12));
      head.setFloat64(0, Math.min(taken, this.now()));
      head.setUint32(8, jpeg.size);
      return [head, jpeg];
    });
    const answer = await this.ask("", new Blob(parts));
    if (answer.taken) this.waiting.splice(0, batch.length);
    return answer;
  }

  async ask(path, body, setClock) {
    const about = new URLSearchParams({ session: this.session });
    if (this.battery) about.set("battery", Math.round(100 * this.battery.level));
    if (this.battery?.charging) about.set("charging", "");
    const asked = Date.now();
    const headers = { Accept: "application/json" };
    const signal = AbortSignal.timeout(ANSWER_WITHIN);
    const answer = await fetch(`${this.address}${path}?${about}`, { method: "POST", body, headers, signal });
    const said = await answer.json();
    if (answer.status === 400) this.waiting = []; // the clock has jumped, so their times are wrong
    if (answer.status === 400 && !setClock) return this.ask("", null, true);
    if (!answer.ok) throw new (answer.status < 500 ? Refusal : Error)(said.error);
    const ahead = said.now - (asked + Date.now()) / 2000;
    if (setClock || (Date.now() - asked < 200 && Math.abs(ahead - this.ahead) > 0.5)) this.ahead = ahead;
    return said;
  }
}
