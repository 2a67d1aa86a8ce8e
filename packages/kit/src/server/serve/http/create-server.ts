import { createServer, IncomingMessage, type RequestListener, type Server } from 'node:http';

/**
 * Once anything listens for upgrades, Node hands it every request that offers one, such as the `h2c` that Java's client
 * adds by default. Node decides by this property; its `shouldUpgradeCallback` came only after Node 20.
 */
class WebSocketsOnly extends IncomingMessage {
  declare private offersUpgrade: boolean | null;

  get upgrade(): boolean {
    return this.offersUpgrade === true && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean | null) {
    this.offersUpgrade = offered;
  }
}

/** A server that passes only WebSockets to those who listen for upgrades. `app` answers everything else. */
export function createHttpServer(app: RequestListener): Server {
  return createServer({ IncomingMessage: WebSocketsOnly }, app);
}
