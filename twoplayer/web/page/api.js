// Requests to the server. A secret travels in a header, and never in an address.

import { setText, sleep } from "./dom.js";

const PATIENCE = 45000;
export const RETRY = 1000;

/** A request failed. Its status is 0 if the server could not be reached. */
class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Tell whether an error means that a game or an invitation is gone for good. */
export function isGone(error) {
  return error.status === 404 || error.status === 410;
}

/** Show or hide the notice that the server cannot be reached. */
export function showOffline(offline) {
  const notice = offline ? "Offline. Your game is safe. Trying again…" : "";
  setText(document.getElementById("offline"), notice);
}

/** Send a request, a POST if it has a body. Return the response, or throw a Refusal. */
export async function request(path, secret, body, signal = AbortSignal.timeout(PATIENCE)) {
  const isJson = body && !(body instanceof Blob);
  const headers = secret ? { Authorization: `Bearer ${secret}` } : {};
  if (isJson) headers["Content-Type"] = "application/json";
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    body: isJson ? JSON.stringify(body) : body,
    headers,
    signal,
  }).catch(() => null);
  if (response?.ok) return response;
  const problem = await response?.json().catch(() => null);
  if (problem?.detail) throw new Refusal(response.status, problem.detail);
  throw new Refusal(0, "The server cannot be reached. Try again when it is back.");
}

/** Send a request, and return its JSON. */
export async function call(path, secret, body) {
  return (await request(path, secret, body)).json();
}

/** Get some JSON, waiting for as long as the server is away. */
export async function insist(path, secret) {
  for (;;) {
    try {
      const answer = await call(path, secret);
      showOffline(false);
      return answer;
    } catch (error) {
      if (error.status) throw error;
      showOffline(true);
      await sleep(RETRY);
    }
  }
}

/** The levels, the house rules and the fleet, which the server alone defines. */
export const options = await insist("options");
