// Picks the screen that the address asks for.
import { ROOT } from './net/addresses.js';
import { Session } from './net/session.js';
import { findRoom } from './text/links.js';
import { watchArena } from './ui/arena/projector.js';
import { showDoor } from './ui/door.js';
import { showHome } from './ui/home.js';
import { explainTrouble, noticeOutside, showNotice } from './ui/notice.js';
import { showGame } from './ui/play/game.js';
import { listRaces } from './ui/play/races.js';

/** A room's races outlive it. @param {string} code */
function watch(code) {
  const session = new Session(code, null);
  session.onChange = async () => {
    const { room, trouble } = session;
    if (trouble?.code === 'is_arena') return watchArena(session);
    const hasRaces = trouble?.code === 'no_such_room' && (await listRaces(code, 0).catch(() => [])).length > 0;
    if (room || hasRaces) showGame(session, '');
    else showNotice(noticeOutside(session));
  };
}

const path = location.pathname.slice(ROOT.pathname.length);
const room = findRoom(`/${path}`);
if (!path) showHome();
else if (!room) showNotice(explainTrouble({ code: 'no_such_room' }, ''));
else if (room.action === 'watch') watch(room.code);
else showDoor(room.code);
