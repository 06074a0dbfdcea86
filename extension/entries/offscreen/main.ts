/** Chrome's service worker cannot start a Worker, so this hidden page does. It closes when no tab needs it. */
import { hostEngine } from "../../messaging/engine/host";

hostEngine(() => window.close());
