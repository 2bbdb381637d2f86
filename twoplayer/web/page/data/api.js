// Requests to the server. A secret travels in a header, and never in an address.

import { sleep } from "../basics/dom.js";
import { showOutage } from "../basics/notices.js";

/** @import { Options } from "./types.js" */

// All times are in milliseconds.
export const RETRY_PAUSE = 1000;
const FIRST_TIME_LIMIT = 5000; // each later try waits twice as long, in case the line is slow
const LONGEST_TIME_LIMIT = 45000;
const GATEWAY_STATUSES = [502, 503, 504]; // the server is stopping, or a proxy cannot reach it

/**
 * @typedef {object} Details What goes with a request.
 * @property {string} [secret] The seat's secret, or an invitation's token.
 * @property {object} [body] A file as a Blob, or a value to send as JSON.
 * @property {string} [key] Lets the server recognise a request that is sent again.
 * @property {boolean} [asText] Whether the answer is text, and not JSON.
 * @property {AbortSignal} [until] Is aborted when the answer is no longer needed.
 */

/** The server answered, and said no. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** The server cannot serve a request now, but the same request may work later. */
export class Outage extends Error {}

/**
 * Report that the network has failed. Nothing else is called "Offline".
 * @returns {never}
 */
export function throwOffline() {
  throw new Outage("Offline.");
}

/**
 * Tell whether an error is a refusal with one of these HTTP statuses.
 * @param {unknown} error
 * @param {number[]} statuses
 */
export function hasStatus(error, ...statuses) {
  return error instanceof Refusal && statuses.includes(error.status);
}

/**
 * Tell whether an error means that a game or an invitation is gone for good.
 * @param {unknown} error
 */
export function isGone(error) {
  return hasStatus(error, 404, 410);
}

/** Return a random key, by which the server recognises a request that is sent again. */
export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Send a request, which is a POST if it has a body. Return the response if it is a success.
 * @param {string} path What follows /api/.
 * @param {Details} details
 * @param {AbortSignal} signal Breaks the request off.
 */
export async function request(path, { secret, body, key }, signal) {
  const headers = new Headers();
  if (secret) headers.set("Authorization", `Bearer ${secret}`);
  if (key) headers.set("Idempotency-Key", key);
  // Without "no-store", Firefox holds a request back until an equal one has ended.
  /** @type {RequestInit} */
  const settings = { method: body ? "POST" : "GET", cache: "no-store", headers, signal };
  if (body instanceof Blob) {
    settings.body = body;
  } else if (body) {
    settings.body = JSON.stringify(body);
    headers.set("Content-Type", "application/json");
  }
  const response = await fetch(`api/${path}`, settings).catch(throwOffline);
  if (response.ok) return response;

  // A proxy's error is a page of HTML, which has no `detail`.
  const problem = await response.json().catch(() => ({}));
  const reason = problem.detail ?? `The server answered with error ${response.status}.`;
  if (GATEWAY_STATUSES.includes(response.status)) throw new Outage(reason);
  throw new Refusal(response.status, reason);
}

/**
 * Send a request once, and return its answer.
 * @param {string} path
 * @param {Details} details
 * @returns {Promise<any>}
 */
export async function call(path, details, timeLimit = FIRST_TIME_LIMIT) {
  const response = await request(path, details, AbortSignal.timeout(timeLimit));
  const text = await response.text().catch(throwOffline);
  return details.asText ? text : JSON.parse(text);
}

/**
 * Send a request again and again until any outage is over, and return its answer.
 * @param {string} path
 * @param {Details} details
 * @returns {Promise<any>}
 */
export async function insist(path, details) {
  let timeLimit = FIRST_TIME_LIMIT;
  while (true) {
    details.until?.throwIfAborted();
    try {
      const answer = await call(path, details, timeLimit);
      details.until?.throwIfAborted();
      showOutage(null);
      return answer;
    } catch (error) {
      details.until?.throwIfAborted();
      if (error instanceof Refusal) showOutage(null);
      if (!(error instanceof Outage)) throw error;
      showOutage(error);
    }
    await sleep(RETRY_PAUSE);
    timeLimit = Math.min(2 * timeLimit, LONGEST_TIME_LIMIT);
  }
}

/**
 * The computer's levels, the named games and the house rules, which the server alone defines.
 * main.js loads them before it shows any screen.
 * @type {Options}
 */
export let options;

/**
 * Fetch the options, unless that has been done.
 * @param {AbortSignal} until
 */
export async function loadOptions(until) {
  options ??= await insist("options", { until });
}
