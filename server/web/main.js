// Picks the screen that the address asks for.
import { destination, ROOT } from './net/addresses.js';
import { Session } from './net/session.js';
import { showDoor } from './ui/door.js';
import { showGame } from './ui/game.js';
import { showHome } from './ui/home.js';
import { explainTrouble, showNotice, STILL_TRYING } from './ui/notice.js';

/** @param {string} code */
function watch(code) {
  const session = new Session(code, null);
  session.onChange = () => {
    if (session.room) showGame(session);
    else showNotice(session.trouble ? explainTrouble(session.trouble, code) : STILL_TRYING);
  };
}

const room = destination(location.pathname.slice(ROOT.pathname.length));
if (!room) showHome();
else if (room.action === 'watch') watch(room.code);
else showDoor(room.code);
