// A WebRTC data channel that behaves like UDP. The server is ICE-lite, so its whole answer is a few
// values, and no other server is asked anything.

/** @typedef {{ufrag: string, pwd: string, fingerprint: string, port: number, hosts: string[]}} Answer */

/** @param {Answer} answer @param {string} mid */
function describe(answer, mid) {
  return [
    'v=0', 'o=- 1 1 IN IP4 0.0.0.0', 's=-', 't=0 0', 'a=ice-lite', `a=group:BUNDLE ${mid}`,
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel', 'c=IN IP4 0.0.0.0', `a=mid:${mid}`,
    `a=ice-ufrag:${answer.ufrag}`, `a=ice-pwd:${answer.pwd}`,
    `a=fingerprint:sha-256 ${answer.fingerprint}`, 'a=setup:passive',
    'a=sctp-port:5000', 'a=max-message-size:512',
    ...answer.hosts.map((host, i) => `a=candidate:${i + 1} 1 udp 2130706431 ${host} ${answer.port} typ host`),
    'a=end-of-candidates', '',
  ].join('\r\n');
}

/** @param {unknown} error */
const stayOnSocket = error => console.info('No data channel:', error);

/**
 * Returns null in a browser without WebRTC. Any later failure just leaves the channel unopened.
 * @param {(text: string) => void} signal sends to the server, whose reply goes to `hear`
 * @param {(packet: ArrayBuffer) => void} onPacket
 */
export function openChannel(signal, onPacket) {
  /** @type {RTCPeerConnection} */
  let peer;
  try {
    peer = new RTCPeerConnection();
  } catch (error) {
    stayOnSocket(error);
    return null;
  }
  const channel = peer.createDataChannel('', { negotiated: true, id: 0, ordered: false, maxRetransmits: 0 });
  channel.binaryType = 'arraybuffer';
  channel.onmessage = ({ data }) => onPacket(data);

  /** @param {RegExp} pattern */
  const offered = pattern => peer.localDescription?.sdp.match(pattern)?.[1] ?? '';
  peer.setLocalDescription()
    .then(() => signal(JSON.stringify({ type: 'offer', fingerprint: offered(/a=fingerprint:sha-256 (\S+)/) })))
    .catch(stayOnSocket);

  /** @param {string} text */
  async function answer(text) {
    await peer.setRemoteDescription({ type: 'answer', sdp: describe(JSON.parse(text), offered(/a=mid:(\S+)/)) });
  }

  return {
    channel,
    hear: (/** @type {string} */ text) => answer(text).catch(stayOnSocket),
    close() {
      channel.onmessage = null;
      peer.close();
    },
  };
}
