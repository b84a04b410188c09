import '@recreo/ui/style.css';
import './page.css';
import './views/saved.css';
import { h, mountPage, onFileDrop, refresh, segmented, watch } from '@recreo/ui/legacy';
import { help } from './help';
import { createSite, VIEWS } from './site';
import { playView } from './views/play';
import { savedView } from './views/saved';
import { seedView } from './views/seed';
import { universeView } from './views/universe';
import { t } from './words';

const site = createSite();
site.arrive();

const views = {
  universe: universeView(site),
  seed: seedView(site),
  play: playView(site),
  saved: savedView(site),
};

const tabs = segmented({
  label: () => t().steps,
  choices: VIEWS,
  name: (view) => t().views[view],
  value: site.view,
  onChange: site.show,
});

// Only the view in sight is in the document, so that a running game refreshes nothing else.
const outlet = h('div', { class: 'outlet', tabindex: -1 });
watch(outlet, site.view, (view) => {
  const hadFocus = outlet.contains(document.activeElement);
  outlet.replaceChildren(views[view]);
  refresh(views[view]);
  if (hadFocus) outlet.focus({ preventScroll: true });
  scrollTo(0, 0);
});

mountPage({ id: 'life', title: () => t().title, help, content: [h('nav', {}, tabs), outlet] });
onFileDrop(site.openFile);
