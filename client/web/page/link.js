// Packets to and from the page's own server, for client/web/network.c. They start on a WebSocket,
// and move to a data channel for as long as that works.
import { openChannel } from './channel.js';
import { bytesAt } from './wasm.js';

const CHANNEL_TRUSTED_MS = 500;
const DIAL_PATIENCE_MS = 4000;
const BACKLOG_MAX_BYTES = 2048; // a late packet is worth less than none
const INBOX_MAX = 256;

/** What the page does about the link. */
export const hooks = { onPacket() {}, onOpen() {} };

/** @type {WebSocket | null} */
let socket = null;
/** @type {ReturnType<typeof openChannel>} */
let rtc = null;
let dialledAt = 0;
let channelHeardAt = -Infinity;
/** @type {ArrayBuffer[]} */
let inbox = [];

/** @param {ArrayBuffer} packet */
function arrive(packet) {
  if (inbox.push(packet) > INBOX_MAX) {
    inbox.shift();
  }
  hooks.onPacket();
}

/** Says no goodbye, so the server holds the seat. */
export function hangUp() {
  if (socket) {
    socket.onopen = socket.onmessage = null;
    socket.close();
  }
  rtc?.close();
  socket = rtc = null;
  channelHeardAt = -Infinity;
  inbox = [];
}

export function connect() {
  if (socket?.readyState === WebSocket.CONNECTING && performance.now() - dialledAt < DIAL_PATIENCE_MS) {
    return; // it is as good as a new one, and nearer to opening
  }
  hangUp();
  dialledAt = performance.now();
  const url = new URL('play', location.href).href.replace(/^http/, 'ws');
  const opened = socket = new WebSocket(url, 'caveman');
  opened.binaryType = 'arraybuffer';
  opened.onmessage = ({ data }) => (typeof data === 'string' ? rtc?.hear(data) : arrive(data));
  opened.onopen = () => {
    if (new URLSearchParams(location.hash.slice(1)).get('link') !== 'websocket') {
      rtc = openChannel(signal => opened.send(signal), packet => {
        channelHeardAt = performance.now();
        arrive(packet);
      });
    }
    hooks.onOpen();
  };
}

/** @param {number} at @param {number} size */
export function send(at, size) {
  if (socket?.readyState !== WebSocket.OPEN) {
    return false;
  }
  const packet = bytesAt(at, size).slice();
  if (rtc?.channel.readyState === 'open' && rtc.channel.bufferedAmount < BACKLOG_MAX_BYTES) {
    rtc.channel.send(packet);
  }
  if (performance.now() - channelHeardAt > CHANNEL_TRUSTED_MS && socket.bufferedAmount < BACKLOG_MAX_BYTES) {
    socket.send(packet);
  }
  return true;
}

/** @param {number} at @param {number} capacity */
export function receive(at, capacity) {
  for (let packet = inbox.shift(); packet; packet = inbox.shift()) {
    if (packet.byteLength > 0 && packet.byteLength <= capacity) {
      bytesAt(at, capacity).set(new Uint8Array(packet));
      return packet.byteLength;
    }
  }
  return 0;
}
