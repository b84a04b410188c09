import '@recreo/ui/style.css';
import './page.css';
import './views/saved.css';
import { h, mountPage, onFileDrop, segmented, watch } from '@recreo/ui';
import { help } from './help';
import { openFile } from './importing';
import { createSite, VIEWS } from './site';
import { playView } from './views/play';
import { savedView } from './views/saved';
import { seedView } from './views/seed';
import { universeView } from './views/universe';
import { t } from './words';

const site = createSite();
const universe = universeView(site);
const forms = { universe: universe.element, seed: seedView(site), saved: savedView(site) };

const tabs = segmented({
  label: () => t().steps,
  choices: VIEWS,
  name: (view) => t().views[view],
  value: site.view,
  onChange: (view) => (site.view() === 'universe' ? universe.leaveFor(view) : site.show(view)),
});

// The game stays in the document while it is out of sight, and so keeps its worker.
const outlet = h('div');
const content = h('div', { class: 'outlet', tabindex: -1 }, outlet, playView(site));
mountPage({ id: 'life', title: () => t().title, help, navigation: tabs, content: [content] });
site.showAddress();
watch(site.view, (view) => {
  const hadFocus = content.contains(document.activeElement);
  outlet.replaceChildren(...(view === 'play' ? [] : [forms[view]]));
  if (hadFocus) content.focus({ preventScroll: true });
  scrollTo(0, 0);
});
onFileDrop((bytes, name) => void openFile(site, bytes, name));
